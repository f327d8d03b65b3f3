package idle_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestMain(m *testing.M) {
	// Seeded, so that a failure is the code's and not the day's. The command line can choose others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.steps", "120")
	os.Exit(m.Run())
}

func ourGames() []challenge.Definition {
	return []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()}
}

var anyInput = rapid.OneOf(
	rapid.Map(rapid.SampledFrom([]challenge.Control{
		challenge.Up, challenge.Down, challenge.Left, challenge.Right, challenge.Confirm, challenge.Cancel, challenge.ToggleMenu,
		challenge.Decline, challenge.Hint, challenge.Undo, challenge.Resign, challenge.Flip, challenge.NextOption, challenge.Other, "unheard of",
	}), challenge.Press),
	rapid.Map(rapid.IntRange(-1, 5), challenge.Pick),
	rapid.Map(rapid.StringMatching("[a-i][0-9]"), func(cell string) challenge.Input { return challenge.Click(challenge.CellID(cell)) }),
	rapid.Map(rapid.StringMatching("[a-i][0-9]"), func(cell string) challenge.Input { return challenge.Drop(challenge.CellID(cell)) }),
	rapid.Map(rapid.IntRange(-1, 5), challenge.Seek),
	rapid.Map(rapid.String(), challenge.Type),
)

// A machine drives a host at random, and keeps its own account of what must be true.
type machine struct {
	config   idle.Config
	host     *idle.Host
	store    *flakyStore
	bank     *bank
	busy     bool
	ended    int
	earned   int64
	revision challenge.Revision
	screen   string
}

func (m *machine) open(t *rapid.T) {
	host, err := idle.New(m.config)
	if err != nil {
		t.Fatal(err)
	}
	m.host, m.busy, m.screen = host, false, ""
}

func (m *machine) advance(elapsed time.Duration) {
	for _, event := range m.host.Advance(elapsed) {
		switch event.Kind {
		case challenge.Ended:
			m.ended++
		case challenge.Rewarded:
			m.earned += event.Reward[challenge.Prestige]
		}
	}
}

func (m *machine) Input(t *rapid.T) { m.host.Handle(anyInput.Draw(t, "input")) }

func (m *machine) Accept(*rapid.T) {
	for _, control := range []challenge.Control{challenge.ToggleMenu, challenge.Confirm, challenge.Confirm} {
		m.host.Handle(challenge.Press(control))
	}
}

func (m *machine) Move(t *rapid.T) {
	actions := m.host.Actions()
	if len(actions) == 0 {
		return
	}
	text := rapid.SampledFrom(actions).Draw(t, "action").Text
	if record, _ := m.host.Record(); record.Ticket.Game == "quick" && len(record.Actions) == 0 {
		text = winningMove
	}
	if err := m.host.Try(challenge.Type(text)); err != nil {
		t.Fatal(err)
	}
}

func (m *machine) Step(t *rapid.T) {
	pending := m.host.Pending()
	gated := m.busy || m.host.Playing()
	m.advance(rapid.SampledFrom([]time.Duration{-time.Second, 16 * time.Millisecond, time.Second, time.Minute, week}).Draw(t, "elapsed"))
	if gated && m.host.Pending() != pending {
		t.Fatal("a challenge was discovered through a closed gate")
	}
}

func (m *machine) Busy(t *rapid.T) {
	m.busy = rapid.IntRange(0, 3).Draw(t, "busy") == 0
	m.host.SetBusy(m.busy)
}

func (m *machine) Outage(t *rapid.T) {
	m.store.down, m.bank.down = rapid.Bool().Draw(t, "store"), rapid.Bool().Draw(t, "bank")
	if err := m.host.Flush(); err != nil && !m.store.down && !m.bank.down {
		t.Fatal(err)
	}
}

func (m *machine) Reload(t *rapid.T) {
	m.store.down, m.bank.down = false, false
	if err := m.host.Flush(); err != nil {
		t.Fatal(err)
	}
	before, playing := m.host.Record()
	m.open(t)
	after, _ := m.host.Record()
	if !m.config.Transient && playing && before.Result == challenge.Ongoing && asJSON(after) != asJSON(before) {
		t.Fatalf("%s came back as %s", asJSON(before), asJSON(after))
	}
	if paid := int64(m.host.Rank()) + m.bank.ranks; paid != m.earned {
		t.Fatalf("%d ranks were paid, and %d earned", paid, m.earned)
	}
}

func (m *machine) Check(t *rapid.T) {
	m.advance(0)
	if record, _ := m.host.Record(); record.Result != challenge.Ongoing {
		m.advance(time.Minute) // a settled run reports its end when its last moves have been shown
	}
	view, shown := m.host.View()
	screen := asJSON(view) + m.host.PendingNotice()
	played := 0
	for _, stats := range m.host.Profile().Games {
		played += stats.Won + stats.Lost + stats.Drawn
	}
	switch {
	case m.host.Playing() != (view.Play != nil):
		t.Fatal("Playing and the view disagree")
	case m.busy && shown && view.Play == nil:
		t.Fatal("the menu is open while the host is busy")
	case m.host.Pending() > len(m.config.Games):
		t.Fatalf("%d challenges are pending", m.host.Pending())
	case played != m.ended:
		t.Fatalf("%d games are counted, and %d ended", played, m.ended)
	case m.screen != "" && screen != m.screen && m.host.Revision() == m.revision:
		t.Fatal("the view changed, but not the revision")
	}
	m.screen, m.revision = screen, m.host.Revision()
}

func asJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestAHostKeepsItsInvariants(t *testing.T) {
	games := append(ourGames(), quickGame("quick", 40))
	var earned int64
	rapid.Check(t, func(t *rapid.T) {
		m := &machine{store: &flakyStore{}, bank: newBank()}
		m.config = idle.Config{
			Games: games, Store: m.store, MinRank: idle.NoRankGate, MeanWait: time.Second,
			Seed:      challenge.Seed(rapid.Uint64Min(1).Draw(t, "seed")),
			Transient: rapid.Bool().Draw(t, "transient"), AllowHints: rapid.Bool().Draw(t, "hints"),
		}
		if rapid.Bool().Draw(t, "own economy") {
			m.config.Rewarder = m.bank
		}
		m.open(t)
		t.Repeat(rapid.StateMachineActions(m))
		m.Reload(t)
		earned += m.earned
	})
	if earned == 0 {
		t.Error("no run won anything, so the accounts were never tested")
	}
}

func FuzzSave(f *testing.F) {
	store := &idle.MemoryStore{}
	host := newHost(f, idle.Config{Games: ourGames(), Store: store})
	for _, game := range ourGames() {
		accept(f, host, game.Info().ID, 0)
		play(f, host, host.Actions()[0].Text)
		must(f, host.Flush())
		f.Add(store.Data)
		press(f, host, challenge.Resign)
		host.Suspend()
	}
	games := ourGames()
	f.Fuzz(func(t *testing.T, data []byte) {
		config := idle.Config{Games: games, Store: &idle.MemoryStore{Data: data}, Seed: 1, Rewarder: newBank()}
		host, err := idle.New(config)
		if err != nil {
			return
		}
		// Whatever loads can be played on, saved and loaded again.
		for _, control := range []challenge.Control{challenge.ToggleMenu, challenge.Confirm, challenge.Confirm, challenge.Resign, challenge.Other} {
			host.Advance(time.Hour)
			host.Handle(challenge.Press(control))
			host.View()
		}
		equal(t, "profile", asJSON(reload(t, host, config).Profile()), asJSON(host.Profile()))
	})
}

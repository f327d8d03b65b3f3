package teaui

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

var namedKeys = map[string]tea.KeyPressMsg{
	"enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "tab": {Code: tea.KeyTab},
	"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "backspace": {Code: tea.KeyBackspace}, "f2": {Code: tea.KeyF2},
	"right": {Code: tea.KeyRight}, "f1": {Code: tea.KeyF1},
	"alt+esc": {Code: tea.KeyEscape, Mod: tea.ModAlt}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
}

// press takes names of keys and words to type, and returns what came of the last key.
func press(m *Model, script string) (handled bool, cmd tea.Cmd) {
	for word := range strings.FieldsSeq(script) {
		if msg, ok := namedKeys[word]; ok {
			handled, cmd = m.Update(msg)
			continue
		}
		for _, r := range word {
			handled, cmd = m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return handled, cmd
}

func TestKeys(t *testing.T) {
	type inputs = []challenge.Input
	control, typed := challenge.Press, challenge.Type
	for _, test := range []struct {
		view, script string
		want         inputs
		unhandled    bool
	}{
		{"chess", "Qh5+!? enter", inputs{typed("Qh5+!?")}, false},
		{"chess", "d4 enter hint enter", inputs{typed("d4"), typed("hint")}, false},
		{"chess", "e8q enter", inputs{typed("e8q")}, false},
		{"chess", "♘♘ backspace f3 enter", inputs{typed("♘f3")}, false},
		{"chess", "e4 esc", nil, false},
		{"chess", "e4 up enter", inputs{control(challenge.Up), control(challenge.Confirm)}, false},
		{"chess", "! < /", inputs{control(challenge.Hint), control(challenge.Undo), control(challenge.Flip)}, false},
		{"chess", "alt+esc", inputs{control(challenge.Cancel), control(challenge.Cancel)}, false},
		{"chess", "qq", nil, true},
		{"chess", "qd3 enter", inputs{typed("qd3")}, false},
		{"chess", "e ctrl+c", nil, true},
		{"end", "q", inputs{control(challenge.Other)}, false},
		{"end", "ctrl+c", nil, true},
		{"detail", "d D", inputs{control(challenge.Decline), control(challenge.Decline)}, false},
		{"list", "tab q", inputs{control(challenge.ToggleMenu)}, true},
		{"gems", "f2", inputs{typed("bank")}, false},
		{"dice", "down down enter", inputs{control(challenge.Down), control(challenge.Down), typed("bank")}, false},
	} {
		m, source := show(views[test.view](), 80, 24, colorprofile.TrueColor, false)
		if handled, _ := press(m, test.script); handled == test.unhandled {
			t.Errorf("%s, %q: handled = %t", test.view, test.script, handled)
		}
		if diff := cmp.Diff(test.want, source.inputs); diff != "" {
			t.Errorf("%s, %q (-want +got):\n%s", test.view, test.script, diff)
		}
	}
}

func TestKeptKeysAreShownAndLeftToTheParentExceptDuringAGame(t *testing.T) {
	for name, kept := range map[string]bool{"end": true, "list": true, "chess": false} {
		m, source := show(views[name](), 80, 24, colorprofile.TrueColor, false)
		m.options.KeptKeys = func(challenge.View) []key.Binding {
			return []key.Binding{key.NewBinding(key.WithKeys("r"), key.WithHelp("r", "Review"))}
		}
		m.fetch()
		shown := strings.Contains(ansi.Strip(m.View()), "r Review")
		if handled, _ := press(m, "r"); shown != kept || handled == kept || len(source.inputs) > 0 {
			t.Errorf("%s: shown %t, handled %t, inputs %v", name, shown, handled, source.inputs)
		}
	}
}

func TestPasteIsLimitedAndPlaysNothing(t *testing.T) {
	m, source := show(chessView(), 80, 24, colorprofile.TrueColor, false)
	m.Update(tea.PasteMsg{Content: "e4\n\x1b[2J" + strings.Repeat("♘", challenge.MaxTypedBytes)})
	checkPicture(t, m.View(), 80, 24)
	if len(source.inputs) > 0 || len(m.local.typed) > challenge.MaxTypedBytes || !strings.Contains(ansi.Strip(m.View()), "♘_") {
		t.Errorf("inputs %v, %d bytes typed:\n%s", source.inputs, len(m.local.typed), m.View())
	}
}

// find returns where a text is on the parent's screen.
func find(t *testing.T, m *Model, text string) tea.Mouse {
	t.Helper()
	for y, l := range strings.Split(ansi.Strip(m.View()), "\n") {
		if before, _, ok := strings.Cut(l, text); ok {
			return tea.Mouse{X: m.bounds.Min.X + ansi.StringWidth(before), Y: m.bounds.Min.Y + y, Button: tea.MouseLeft}
		}
	}
	t.Fatalf("no %q in\n%s", text, m.View())
	return tea.Mouse{}
}

func TestClicks(t *testing.T) {
	for _, test := range []struct {
		view, text string
		want       challenge.Input
	}{
		{"promotion", "♜", challenge.Point(challenge.PointerDown, "a1")},
		{"promotion", "Knight", challenge.Pick(3)},
		{"list", "Chess Puzzles", challenge.Pick(1)},
		{"detail", "Master", challenge.Pick(1)},
		{"detail", "Black", challenge.Choose("color", "black")},
		{"detail", "Decline", challenge.Press(challenge.Decline)},
		{"gems", "Roll again", challenge.Type("roll")},
		{"dice", "bank", challenge.Type("bank")},
		{"end", "VICTORY", challenge.Press(challenge.Other)},
	} {
		m, source := show(views[test.view](), 0, 0, colorprofile.TrueColor, false)
		m.SetBounds(60, 3, 60, 24)
		at := find(t, m, test.text)
		m.Update(tea.MouseClickMsg(at))
		at.Button = tea.MouseMiddle
		m.Update(tea.MouseClickMsg(at))
		if handled, _ := m.Update(tea.MouseClickMsg{X: 59, Y: 5, Button: tea.MouseLeft}); handled {
			t.Error("a click outside the bounds was handled")
		}
		if diff := cmp.Diff([]challenge.Input{test.want}, source.inputs); diff != "" {
			t.Errorf("%s, %q (-want +got):\n%s", test.view, test.text, diff)
		}
	}
}

func TestDrawsOnlyAfterAChange(t *testing.T) {
	m, source := show(chessView(), 80, 24, colorprofile.TrueColor, false)
	m.View()
	if m.Update(tickMsg{m}); !m.drawn || source.asked != 1 {
		t.Errorf("after an idle tick: drawn %t, asked for %d views", m.drawn, source.asked)
	}
	if handled, _ := m.Update(tickMsg{&Model{}}); handled {
		t.Error("another model's tick was handled")
	}
}

// A table is a real host under a clock that the test moves.
type table struct {
	*Model
	host  *idle.Host
	clock time.Time
}

func sit(t *testing.T, def challenge.Definition) *table {
	t.Helper()
	host, err := idle.New(idle.Config{Games: []challenge.Definition{def}, Seed: 1, DeferThinking: true})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Model: New(host, Options{}), host: host}
	tb.now = func() time.Time { return tb.clock }
	tb.Init()
	tb.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	if handled, _ := press(tb.Model, "tab"); handled || tb.View() != "" {
		t.Fatalf("with nothing pending: handled %t, view %q", handled, tb.View())
	}
	if err := host.Summon(""); err != nil {
		t.Fatal(err)
	}
	press(tb.Model, "tab enter enter")
	return tb
}

func (tb *table) wait(d time.Duration) {
	tb.clock = tb.clock.Add(d)
	tb.Update(tickMsg{tb.Model})
}

func (tb *table) click(cell challenge.CellID, button tea.MouseButton) {
	at := squares(tb.Model)[cell].Min
	tb.Update(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: button})
}

func (tb *table) actions() []string {
	record, _ := tb.host.Record()
	return record.Actions
}

func TestOpponentThinksInACommandAndWaitsItsTime(t *testing.T) {
	tb := sit(t, chessgame.New())
	tb.clock = tb.clock.Add(time.Minute) // the player's time is not the opponent's
	_, cmd := press(tb.Model, "e4 enter")
	batch := cmd().(tea.BatchMsg)
	if events := batch[0]().(EventsMsg); events[0].Action != "e2e4" {
		t.Errorf("events = %v", events)
	}
	tb.Update(batch[1]())
	before := tb.View()
	if tb.wait(tickInterval); len(tb.actions()) != 1 || tb.View() == before {
		t.Errorf("after one tick: actions %v, spinner moved %t", tb.actions(), tb.View() != before)
	}
	if tb.wait(7 * time.Second); len(tb.actions()) != 2 {
		t.Errorf("no reply: %v", tb.actions())
	}
}

func TestMouseMoves(t *testing.T) {
	tb := sit(t, chessgame.New())
	tb.click("g1", tea.MouseLeft)
	for range 3 {
		tb.click("f3", tea.MouseRight)
	}
	tb.click("f3", tea.MouseLeft)
	tb.click("g1", tea.MouseLeft)
	corner := squares(tb.Model)["f2"].Min // just below the half blocks between a pawn and a target
	tb.Update(tea.MouseClickMsg{X: corner.X, Y: corner.Y - 1, Button: tea.MouseLeft})
	tb.click("e2", tea.MouseLeft)
	drop := squares(tb.Model)["e4"].Min
	tb.Update(tea.MouseReleaseMsg{X: drop.X, Y: drop.Y, Button: tea.MouseLeft})
	if diff := cmp.Diff([]string{"e2e4"}, tb.actions()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAPieceCanBeDraggedAgainAfterARefusal(t *testing.T) {
	tb := sit(t, chessgame.New())
	drag := func(to challenge.CellID) {
		tb.click("e2", tea.MouseLeft)
		drop := squares(tb.Model)[to].Min
		tb.Update(tea.MouseReleaseMsg{X: drop.X, Y: drop.Y, Button: tea.MouseLeft})
	}
	if drag("e5"); tb.view.NoticeID != "move.out-of-reach" {
		t.Errorf("the notice is %q", tb.view.Notice)
	}
	if drag("e2"); tb.hasSelected("e2") {
		t.Error("a click on the selected piece keeps it")
	}
	drag("e5")
	drag("e4")
	if diff := cmp.Diff([]string{"e2e4"}, tb.actions()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestForfeitNeedsTwoEscapesInARow(t *testing.T) {
	tb := sit(t, chessgame.New())
	if press(tb.Model, "esc n esc q esc up e alt+esc"); !tb.host.Playing() {
		t.Fatal("forfeited without confirmation")
	}
	if press(tb.Model, "esc"); tb.host.Playing() || tb.View() != "" {
		t.Errorf("still on screen:\n%s", tb.View())
	}
}

// endless is chess against an opponent that thinks until it is stopped.
type endless struct{ challenge.Definition }

type endlessGame struct{ challenge.Game }

func (e endless) Start(setup challenge.Setup) (challenge.Game, error) {
	game, err := e.Definition.Start(setup)
	return endlessGame{game}, err
}

func (g endlessGame) Next(seed challenge.Seed) (challenge.Step, bool) {
	step, due := g.Game.Next(seed)
	step.Think = func(ctx context.Context) (string, error) {
		<-ctx.Done()
		return "", ctx.Err()
	}
	return step, due
}

func TestThinkingIsCancelled(t *testing.T) {
	for name, stop := range map[string]func(*Model){"close": (*Model).Close, "forfeit": func(m *Model) { press(m, "alt+esc") }} {
		tb := sit(t, endless{chessgame.New()})
		_, cmd := press(tb.Model, "e2e4 enter")
		done := make(chan tea.Msg, 1)
		go func() { done <- cmd().(tea.BatchMsg)[1]() }()
		stop(tb.Model)
		select {
		case <-done:
		case <-time.After(10 * time.Second):
			t.Errorf("still thinking after %s", name)
		}
	}
}

func (m *Model) hasSelected(id challenge.CellID) bool {
	return slices.ContainsFunc(m.view.Play.Grid.Cells, func(cell challenge.Cell) bool { return cell.ID == id && cell.Has(challenge.Selected) })
}

func TestEscAndThenATypedMove(t *testing.T) {
	esc, rest := tea.KeyPressMsg{Code: tea.KeyEscape}, []tea.KeyPressMsg{{Code: 'c', Text: "c"}, {Code: '3', Text: "3"}, {Code: tea.KeyEnter}}
	for name, keys := range map[string][]tea.KeyPressMsg{
		"slowly":  {esc, {Code: 'n', Text: "N", Mod: tea.ModShift}},
		"quickly": {{Code: 'n', Mod: tea.ModAlt | tea.ModShift}},
	} {
		host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}})
		ticket, _ := host.Ticket(chessgame.ID)
		if err != nil || host.Start(ticket) != nil {
			t.Fatal(err)
		}
		m := New(host, Options{})
		for _, key := range append(keys, rest...) {
			m.Update(key)
		}
		if record, _ := host.Record(); !slices.Equal(record.Actions, []string{"b1c3"}) {
			t.Errorf("%s: %v was played", name, record.Actions)
		}
	}
}

func TestAButtonThatIsNewToUsHasAKey(t *testing.T) {
	view := views["chess"]()
	view.Buttons = []challenge.Button{{ID: "sing", Label: "Sing", Input: challenge.Press("sing"), Enabled: true, Group: "songs"}}
	m, source := show(view, 80, 24, colorprofile.TrueColor, false)
	m.Update(tea.KeyPressMsg{Code: tea.KeyF1})
	m.Update(tea.MouseClickMsg(find(t, m, "Sing")))
	if want := []challenge.Input{challenge.Press("sing"), challenge.Press("sing")}; !slices.Equal(source.inputs, want) {
		t.Errorf("got %v", source.inputs)
	}
}

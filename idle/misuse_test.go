package idle_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// quirky is a quickGame whose setup or game has been tampered with.
type quirky struct {
	challenge.Definition
	data  string
	start func(challenge.Game) (challenge.Game, error)
}

func (q quirky) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	setup, err := q.Definition.Deal(ticket)
	if q.data != "" {
		setup.Data = []byte(q.data)
	}
	return setup, err
}

func (q quirky) Start(setup challenge.Setup) (challenge.Game, error) {
	game, err := q.Definition.Start(setup)
	if err != nil {
		return nil, err
	}
	return q.start(game)
}

func withStart(start func(challenge.Game) (challenge.Game, error)) []challenge.Definition {
	return []challenge.Definition{quirky{Definition: quickGame("chess", 1), start: start}}
}

// rowdy announces an end at every move, and panics when it should think.
type rowdy struct{ challenge.Game }

func (r rowdy) Apply(action string) ([]challenge.Event, error) {
	_, err := r.Game.Apply(action)
	return []challenge.Event{{Kind: challenge.Ended}}, err
}

func (r rowdy) Next(seed challenge.Seed) (challenge.Step, bool) {
	step, due := r.Game.Next(seed)
	step.Think = func(context.Context) (string, error) { panic("no idea") }
	return step, due
}

func TestARowdyGameIsCountedOnceAndCannotCrashTheHost(t *testing.T) {
	host := newHost(t, idle.Config{Games: withStart(func(game challenge.Game) (challenge.Game, error) { return rowdy{game}, nil })})
	accept(t, host, "chess", 0)
	play(t, host, "f1f8")
	dismiss(t, host)
	accept(t, host, "chess", 0)
	play(t, host, "f1a1")
	events := host.Advance(time.Minute)
	equal(t, "last event", events[len(events)-1].Kind, challenge.Warning)
	press(t, host, challenge.Resign)
	equal(t, "stats", host.Profile().Games["chess"], idle.Stats{Played: 2, Won: 1, Lost: 1, Earned: challenge.Reward{challenge.Prestige: 1}, Beaten: []challenge.TierID{challenge.Novice}})
}

func TestAGameThatCouldNotBePlayedOrSavedDoesNotStart(t *testing.T) {
	for want, games := range map[error][]challenge.Definition{
		challenge.ErrBadDefinition: withStart(func(challenge.Game) (challenge.Game, error) { return nil, nil }),
		challenge.ErrBadSetup:      {quirky{Definition: quickGame("chess", 1), data: "3,4"}},
	} {
		host := newHost(t, idle.Config{Games: games})
		ticket, _ := host.Ticket("chess")
		if err := host.Start(ticket); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestTheRankNeverLeavesWhatASaveCanHold(t *testing.T) {
	fine := challenge.Customize(quickGame("chess", 1), func(info *challenge.Info) { info.Tiers[0].Win[challenge.Prestige] = -1 })
	if _, err := idle.New(idle.Config{Games: []challenge.Definition{fine}}); !errors.Is(err, challenge.ErrBadDefinition) {
		t.Errorf("a negative reward: %v", err)
	}
	config := idle.Config{Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	host.SetRank(math.MaxInt64 - 1)
	accept(t, host, "chess", 3)
	play(t, host, winningMove)
	equal(t, "rank", reload(t, host, config).Rank(), math.MaxInt64)
}

func TestATicketIsGoodForOneGame(t *testing.T) {
	host := newHost(t, idle.Config{})
	ticket, _ := host.Ticket("chess")
	must(t, host.Start(ticket))
	for _, next := range []func(){func() {}, host.Suspend, func() { must(t, host.Resume("chess")); play(t, host, winningMove); dismiss(t, host) }} {
		if next(); !errors.Is(host.Start(ticket), challenge.ErrBadSetup) {
			t.Error("it started again")
		}
	}
}

func TestARewarderMayFlush(t *testing.T) {
	var host *idle.Host
	calls := 0
	host = newHost(t, idle.Config{Rewarder: idle.RewarderFunc(func(idle.Payout) error {
		if calls++; calls > 1 {
			return nil
		}
		return host.Flush()
	})})
	accept(t, host, "chess", 0)
	play(t, host, winningMove)
	must(t, host.Flush())
	equal(t, "payments", calls, 1)
}

func TestAcceptingAChallengeNeverForfeitsAnother(t *testing.T) {
	host := newHost(t, idle.Config{})
	accept(t, host, "chess", 0)
	play(t, host, "Qa1")
	host.Suspend()
	must(t, host.Summon("chess"))
	press(t, host, challenge.ToggleMenu, challenge.Down, challenge.Confirm)
	if err := host.Try(challenge.Press(challenge.Confirm)); !errors.Is(err, challenge.ErrNotNow) || view(t, host).Notice == "" {
		t.Errorf("got %v", err)
	}
	equal(t, "in the menu", host.Pending(), 2)
}

func TestAGameComesBackAfterAPassingFailure(t *testing.T) {
	config := idle.Config{Store: &idle.MemoryStore{}}
	failing := config
	failing.Games = withStart(func(challenge.Game) (challenge.Game, error) { return nil, errDown })
	host := newHost(t, config)
	accept(t, host, "chess", 0)
	play(t, host, "Qa1")
	host = reload(t, host, failing)
	equal(t, "playing while it fails", host.Playing(), false)
	must(t, reload(t, host, config).Resume("chess"))
}

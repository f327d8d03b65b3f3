package idle_test

import (
	"errors"
	"testing"
	"time"

	. "github.com/intermezzo/intermezzo/challenge" //nolint:revive // the inputs read as a script
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func twoGames() []Definition { return []Definition{quickGame("a", 1), quickGame("b", 1)} }

func TestInputPriority(t *testing.T) {
	host := newHost(t, idle.Config{})
	equal(t, "menu key with nothing pending", host.Handle(Press(ToggleMenu)), false)
	must(t, host.Summon(""))
	equal(t, "notice", host.PendingNotice(), "1 challenge pending")
	equal(t, "other key, menu shut", host.Handle(Press(Other)), false)
	equal(t, "menu key", host.Handle(Press(ToggleMenu)), true)
	equal(t, "notice, menu open", host.PendingNotice(), "")
	equal(t, "other key, menu open", host.Handle(Press(Other)), true)
	equal(t, "playing, menu open", host.Playing(), false)
	press(t, host, Confirm, Confirm)
	equal(t, "playing", host.Playing(), true)
	equal(t, "refused move in a game", host.Handle(Type("nonsense")), true)
}

func TestMenuKeys(t *testing.T) {
	host := newHost(t, idle.Config{Games: twoGames()})
	must(t, errors.Join(host.Summon("a"), host.Summon("b")))
	equal(t, "notice", host.PendingNotice(), "2 challenges pending")
	for _, key := range []Control{ToggleMenu, Cancel} {
		press(t, host, ToggleMenu, Down, key)
		equal(t, "on screen after "+string(key), onScreen(host), false)
	}
	press(t, host, ToggleMenu)
	equal(t, "selected on opening", view(t, host).List.Selected, 0)
	press(t, host, Down, Down, Confirm, Down, Down, Down, Down, Up)
	detail := view(t, host).Detail
	equal(t, "tier", detail.Tiers[detail.Selected], TierView{ID: Journeyman, Label: "Journeyman", Detail: "~1350", Reward: "+3 Prestige Ranks"})
	equal(t, "terms", detail.Terms, []string{"Lose: No penalty", "Draw: +5000 XP"})
	press(t, host, Cancel, Confirm)
	equal(t, "tier after going back", view(t, host).Detail.Selected, 0)
	press(t, host, Decline)
	equal(t, "left after declining", view(t, host).List.Items[0].Game, "a")
	press(t, host, Confirm, Decline)
	equal(t, "on screen with nothing left", onScreen(host), false)
}

func TestMenuByPointer(t *testing.T) {
	host := newHost(t, idle.Config{Games: []Definition{chessgame.New()}, Arcade: true})
	for _, in := range []Input{Pick(0), Choose(chessgame.ColorOption, "Black"), Pick(3), Pick(3)} {
		must(t, host.Try(in))
	}
	play := view(t, host).Play
	equal(t, "tier", play.Tier, Master)
	equal(t, "colour", play.Facts[chessgame.ColorFact], "black")
}

func TestBusyClosesTheMenuButNotAGame(t *testing.T) {
	host := newHost(t, idle.Config{})
	must(t, host.Summon(""))
	press(t, host, ToggleMenu)
	host.SetBusy(true)
	equal(t, "menu on screen", onScreen(host), false)
	equal(t, "menu key while busy", host.Handle(Press(ToggleMenu)), false)
	host.SetBusy(false)
	press(t, host, ToggleMenu, Confirm, Confirm)
	host.SetBusy(true)
	equal(t, "game on screen", onScreen(host), true)
}

func TestWinPaysItsTierOnceWhenTheGameEnds(t *testing.T) {
	for tier, ranks := range []idle.Rank{1, 2, 3, 5} {
		host := newHost(t, idle.Config{})
		accept(t, host, "chess", tier)
		play(t, host, winningMove)
		equal(t, "rank under the overlay", host.Rank(), ranks)
		press(t, host, Left, Right)
		dismiss(t, host)
		equal(t, "rank afterwards", host.Rank(), ranks)
		equal(t, "playing", host.Playing(), false)
	}
}

func TestResultsReachOverlayLogAndProfile(t *testing.T) {
	host := newHost(t, idle.Config{})
	host.SetRank(5)
	accept(t, host, "chess", 2)
	host.Advance(0)
	play(t, host, winningMove)
	equal(t, "overlay", view(t, host).Play.End.Reward, "+3 Prestige Ranks (P5 → P8)")
	equal(t, "log", logged(host.Advance(0)), []string{
		"♟ Checkmate! The traveller bows and leaves you the board.",
		"♟ +3 Prestige Ranks (P5 → P8)",
		"♟ Achievement: Chess Journeyman",
	})
	for _, move := range []string{winningMove, drawingMove, "resign"} {
		dismiss(t, host)
		accept(t, host, "chess", 2)
		play(t, host, move)
	}
	equal(t, "profile", host.Profile(), idle.Profile{
		Prestige: 11, XP: 5000,
		Games: map[GameID]idle.Stats{"chess": {Played: 4, Won: 2, Drawn: 1, Lost: 1, Beaten: []TierID{Journeyman}, Earned: Reward{Prestige: 6, XP: 5000}}},
		Achievements: []idle.Achievement{{
			Game: "chess", Tier: Journeyman, Title: "Chess Journeyman", Description: "Win at Journeyman difficulty in Chess Challenge.",
		}},
	})
}

func TestHints(t *testing.T) {
	host := newHost(t, idle.Config{})
	accept(t, host, "chess", 0)
	if err := host.Try(Press(Hint)); !errors.Is(err, ErrNotNow) {
		t.Errorf("a hint in a discovered challenge: %v", err)
	}

	host = newHost(t, idle.Config{AllowHints: true})
	accept(t, host, "chess", 0)
	press(t, host, Hint)
	play(t, host, winningMove)
	equal(t, "rank where hints are allowed", host.Rank(), 1)

	host = newHost(t, idle.Config{Arcade: true})
	press(t, host, Confirm, Confirm, Hint)
	play(t, host, winningMove)
	equal(t, "profile after practice", host.Profile(), idle.Profile{
		Games: map[GameID]idle.Stats{"chess": {Played: 1, Won: 1}}, Achievements: []idle.Achievement{},
	})
}

func TestArcadeKeepsItsMenu(t *testing.T) {
	host := newHost(t, idle.Config{Games: twoGames(), Arcade: true})
	press(t, host, Cancel, Down, Confirm, Decline, Confirm)
	play(t, host, winningMove)
	dismiss(t, host)
	equal(t, "offers", len(view(t, host).List.Items), 2)
	equal(t, "selected", view(t, host).List.Selected, 1)
}

func TestPrestigeResetClearsPendingAndKeepsStats(t *testing.T) {
	host := newHost(t, idle.Config{})
	accept(t, host, "chess", 0)
	play(t, host, winningMove)
	dismiss(t, host)
	must(t, host.Summon(""))
	press(t, host, ToggleMenu)
	host.PrestigeReset(2)
	equal(t, "pending", host.Pending(), 0)
	equal(t, "on screen", onScreen(host), false)
	equal(t, "rank", host.Rank(), 2)
	equal(t, "wins", host.Profile().Games["chess"].Won, 1)
}

func startGame(t *testing.T, host *idle.Host, game GameID) {
	t.Helper()
	ticket, err := host.Ticket(game)
	must(t, err)
	must(t, host.Start(ticket))
}

func TestStartingOverResignsOnlyABegunGameOfTheSameKind(t *testing.T) {
	host := newHost(t, idle.Config{Games: twoGames()})
	startGame(t, host, "a")
	startGame(t, host, "a")
	play(t, host, "Qa1")
	startGame(t, host, "b")
	equal(t, "games counted so far", len(host.Profile().Games), 0)
	startGame(t, host, "a")
	equal(t, "stats", host.Profile().Games, map[GameID]idle.Stats{"a": {Played: 1, Lost: 1}})
	must(t, host.Resume("b"))
	equal(t, "on screen", view(t, host).Game, "b")
}

func TestABadTicketLeavesTheGameAlone(t *testing.T) {
	host := newHost(t, idle.Config{})
	startGame(t, host, "chess")
	play(t, host, "Qa1")
	before, _ := host.Record()
	ticket, err := host.Ticket("chess")
	must(t, err)
	ticket.Tier = "legend"
	if err := host.Start(ticket); !errors.Is(err, ErrUnknownTier) {
		t.Errorf("got %v", err)
	}
	after, _ := host.Record()
	equal(t, "record", after, before)
}

func TestBadConfig(t *testing.T) {
	chess := chessgame.New()
	for name, config := range map[string]idle.Config{
		"no games":      {},
		"nil game":      {Games: []Definition{nil}},
		"twice":         {Games: []Definition{chess, chess}},
		"no tiers":      {Games: []Definition{chessgame.New(chessgame.WithTiers())}},
		"negative wait": {Games: []Definition{chess}, MeanWait: -time.Second},
	} {
		if _, err := idle.New(config); !errors.Is(err, idle.ErrBadConfig) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAQuietFrameAllocatesNothing(t *testing.T) {
	host := newHost(t, idle.Config{Games: []Definition{chessgame.New()}, Store: &idle.MemoryStore{}, Seed: 1})
	host.SetRank(1)
	check := func(when string) {
		frame := func() {
			host.SetBusy(false)
			host.SetRank(1)
			host.Advance(time.Microsecond)
			host.PendingNotice()
			must(t, host.Flush())
		}
		frame()
		before := host.Revision()
		equal(t, "allocations "+when, testing.AllocsPerRun(100, frame), 0)
		equal(t, "revision "+when, host.Revision(), before)
	}
	check("while waiting for a discovery")
	must(t, host.Summon(""))
	check("with a challenge pending")
	press(t, host, ToggleMenu, Confirm, Confirm)
	check("on the player's turn")
	play(t, host, "e4")
	check("while the opponent thinks")
}

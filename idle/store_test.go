package idle_test

import (
	"errors"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func reload(t testing.TB, host *idle.Host, config idle.Config) *idle.Host {
	t.Helper()
	must(t, host.Flush())
	return newHost(t, config)
}

func TestOnlyTheProfileOutlivesATransientHost(t *testing.T) {
	config := idle.Config{Games: twoGames(), Store: &idle.MemoryStore{}, Transient: true}
	host := newHost(t, config)
	accept(t, host, "a", 3)
	play(t, host, winningMove)
	dismiss(t, host)
	accept(t, host, "a", 0)
	must(t, host.Summon("b"))
	want := host.Profile()
	forfeited := want.Games["a"]
	forfeited.Played, forfeited.Lost = 2, 1
	want.Games["a"] = forfeited

	host = reload(t, host, config)
	equal(t, "profile", host.Profile(), want)
	equal(t, "pending", host.Pending(), 0)
	equal(t, "playing", host.Playing(), false)
}

func TestAGameResumesWhileTheOpponentThinks(t *testing.T) {
	config := idle.Config{Games: []challenge.Definition{chessgame.New()}, Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	accept(t, host, "chess", 1)
	must(t, host.Summon("chess"))
	play(t, host, "e4")

	reloaded := reload(t, host, config)
	equal(t, "pending", reloaded.Pending(), 1)
	host.Advance(time.Minute)
	reloaded.Advance(time.Minute)
	equal(t, "view", view(t, reloaded), view(t, host))
}

func TestAnOpenPromotionSurvivesAReload(t *testing.T) {
	config := idle.Config{Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	ticket, err := host.Ticket("chess")
	must(t, err)
	ticket.Options = challenge.Options{chessgame.FENOption: "8/P6k/8/8/8/8/8/K7 w - - 0 1"}
	must(t, host.Start(ticket))
	must(t, host.Flush())
	must(t, errors.Join(host.Try(challenge.Click("a7")), host.Try(challenge.Click("a8"))))
	equal(t, "view", view(t, reload(t, host, config)), view(t, host))
}

func TestQuittingUnderTheOverlayKeepsTheRewardOnce(t *testing.T) {
	config := idle.Config{Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	accept(t, host, "chess", 1)
	play(t, host, winningMove)
	host = reload(t, reload(t, host, config), config)
	equal(t, "rank", host.Rank(), 2)
	equal(t, "playing", host.Playing(), false)
}

func TestHistoryKeepsTheLastFiftyOfEachKind(t *testing.T) {
	host := newHost(t, idle.Config{Games: twoGames()})
	finish := func(game challenge.GameID, move string) {
		startGame(t, host, game)
		play(t, host, move)
	}
	finish("b", drawingMove)
	finish("a", drawingMove)
	for range 50 {
		finish("a", winningMove)
	}
	history := host.History()
	equal(t, "length", len(history), 51)
	equal(t, "oldest", history[0].Ticket.Game, "b")
	equal(t, "oldest of the other kind", history[1].Result, challenge.Win)
}

func TestDamagedSaveWithoutARecovererIsRefusedAndKept(t *testing.T) {
	for _, damaged := range []string{"{", "null", "{}", `{"format":1}`, `{"format":1,"profile":{"prestige":-1}}`} {
		store := &idle.MemoryStore{Data: []byte(damaged)}
		if _, err := idle.New(idle.Config{Games: twoGames(), Store: store}); !errors.Is(err, idle.ErrDamagedSave) {
			t.Errorf("%s: got %v", damaged, err)
		}
		equal(t, "save", string(store.Data), damaged)
	}
}

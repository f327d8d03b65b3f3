package idle_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// oneFork is a run of one puzzle, whose line goes on for two plies after the deciding move.
func oneFork(t *testing.T, modifiers ...puzzle.Modifier) challenge.Definition {
	t.Helper()
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(strings.NewReader(`{"fen":"r3k3/7p/8/3N4/8/8/7P/4K3 w - -","solution":"Nc7 Kd7 Nxa8"}`)))
	must(t, err)
	return puzzle.New(append(modifiers, puzzle.WithSource(pack))...)
}

func TestAWonRunCannotBeLost(t *testing.T) {
	for name, then := range map[string]func(*idle.Host){
		"quitting":   func(*idle.Host) {},
		"Esc Esc":    func(host *idle.Host) { press(t, host, challenge.Cancel, challenge.Cancel) },
		"resigning":  func(host *idle.Host) { play(t, host, "resign") },
		"an undo":    func(host *idle.Host) { press(t, host, challenge.Undo) },
		"a new game": func(host *idle.Host) { startNew(t, host, puzzle.ID) },
	} {
		config := idle.Config{Games: []challenge.Definition{oneFork(t)}, Store: &idle.MemoryStore{}}
		host := newHost(t, config)
		startNew(t, host, puzzle.ID)
		play(t, host, "Nc7")
		then(host)
		must(t, host.Flush())

		host.Suspend()
		equal(t, name+": log", len(logged(host.Advance(0))), 3)

		host = newHost(t, config)
		stats := host.Profile().Games[puzzle.ID]
		equal(t, name+": played, won and rank", [3]int{stats.Played, stats.Won, int(host.Rank())}, [3]int{1, 1, 2})
		mustVerify(t, config.Games, host.History()[0])
	}
}

func TestASettledRunIsStillShownAtItsOwnPace(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{oneFork(t)}})
	startNew(t, host, puzzle.ID)
	play(t, host, "Nc7")
	host.Advance(0)
	for _, want := range []string{"e8d7", "c7a8"} {
		equal(t, "events before their time", len(host.Advance(799*time.Millisecond)), 0)
		equal(t, "the move shown", host.Advance(time.Millisecond)[0].Action, want)
		equal(t, "still showing", view(t, host).Play.End == nil && view(t, host).Play.Waiting, true)
	}
	host.Advance(time.Second)
	equal(t, "reward", view(t, host).Play.End.Reward, "+2 Prestige Ranks (P0 → P2)")
	press(t, host, challenge.Other)
	equal(t, "a key at that moment leaves the result on screen", onScreen(host), true)
}

func TestARunSavedAfterItsDecidingMoveIsSettledOnResuming(t *testing.T) {
	def := oneFork(t)
	session, err := challenge.NewSession(def, challenge.Ticket{ID: "t"})
	must(t, err)
	record := session.Record()
	record.Actions = []string{"d5c7"}
	data, err := json.Marshal(record)
	must(t, err)
	save := `{"format":1,"profile":{},"unfinished":{"puzzle":{"record":` + string(data) + `}}}`
	host := newHost(t, idle.Config{Games: []challenge.Definition{def}, Store: &idle.MemoryStore{Data: []byte(save)}})
	startNew(t, host, puzzle.ID)
	equal(t, "won", host.Profile().Games[puzzle.ID].Won, 1)
}

func TestTheMenuPromisesNoRewardForPractice(t *testing.T) {
	promises := func(def challenge.Definition, inputs ...challenge.Input) (string, []string) {
		host := newHost(t, idle.Config{Games: []challenge.Definition{def}, Arcade: true})
		press(t, host, challenge.Confirm)
		for _, in := range inputs {
			must(t, host.Try(in))
		}
		return view(t, host).Detail.Tiers[0].Reward, view(t, host).Detail.Terms
	}
	reward, terms := promises(microchess.New())
	equal(t, "the usual setup", append(terms, reward), []string{"Lose: No penalty", "Draw: +1000 XP", "+1 Prestige Rank"})
	reward, terms = promises(microchess.New(), challenge.Choose(chessgame.SetupOption, microchess.Mirrored))
	equal(t, "the mirrored setup", append(terms, reward), []string{"Lose: No penalty", "No reward"})
	reward, _ = promises(oneFork(t, puzzle.PracticeOnly()))
	equal(t, "a pack of the player's", reward, "No reward")
	reward, _ = promises(chessgame.New(chessgame.WithEngine(engine.New(engine.Novice(), nil))))
	equal(t, "an outside engine", reward, "No reward")
}

func TestEveryOptionCanBeSetByKey(t *testing.T) {
	both := challenge.Customize(microchess.New(), func(info *challenge.Info) {
		info.Options = append(info.Options, chessgame.New().Info().Options[0])
	})
	host := newHost(t, idle.Config{Games: []challenge.Definition{both}, Arcade: true})
	press(t, host, challenge.Confirm, challenge.Right, challenge.NextOption, challenge.Right)
	equal(t, "focus", view(t, host).Detail.Options[1].Focused, true)
	press(t, host, challenge.Confirm)
	record, _ := host.Record()
	equal(t, "options", record.Ticket.Options, challenge.Options{"setup": "mirrored", "color": "black"})
}

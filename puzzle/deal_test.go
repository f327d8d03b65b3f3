package puzzle_test

import (
	"encoding/json"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

func deal(t *testing.T, def challenge.Definition, ticket *challenge.Ticket) []puzzle.Puzzle {
	t.Helper()
	ticket.Seed++
	setup, err := def.Deal(*ticket)
	must(t, err)
	ticket.Memory = setup.NextMemory
	var data struct{ Puzzles []puzzle.Puzzle }
	must(t, json.Unmarshal(setup.Data, &data))
	return data.Puzzles
}

func TestNoPuzzleRepeatsUntilItsTierIsUsedUp(t *testing.T) {
	ticket := challenge.Ticket{Tier: challenge.Novice, Memory: []byte("damaged")}
	size := puzzle.Builtin().Count(challenge.Novice)
	other := withPack(t, twoRooks)
	times := map[string]int{}
	for dealt := 0; dealt < 2*size; {
		inRun := map[string]bool{}
		for _, p := range deal(t, puzzle.New(), &ticket) {
			if dealt++; dealt <= size && times[p.ID] > 0 || inRun[p.ID] {
				t.Fatalf("%s came again as number %d of %d", p.ID, dealt, size)
			}
			times[p.ID]++
			inRun[p.ID] = true
		}
		deal(t, other, &ticket) // a run from another pack must not make the host forget
	}
	equal(t, "puzzles seen", len(times), size)
}

func TestASavedRunDoesNotNeedItsPack(t *testing.T) {
	session := start(t, ladder)
	play(t, session, "Rb7")
	resumed, err := challenge.Resume(puzzle.New(), session.Record())
	must(t, err)
	equal(t, "view", resumed.View(), session.View())
}

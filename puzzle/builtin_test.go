package puzzle_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// shippedPuzzles reads the pack's file, since Builtin would pass over a bad row.
func shippedPuzzles(t testing.TB) (puzzles []puzzle.Puzzle) {
	t.Helper()
	rows, err := os.ReadFile("pack.jsonl")
	must(t, err)
	for p, err := range puzzle.Read(strings.NewReader(string(rows))) {
		must(t, err)
		puzzles = append(puzzles, p)
	}
	if len(puzzles) == 0 {
		t.Fatal("the pack is empty")
	}
	return puzzles
}

func TestBuiltinIsProvenAndPlayable(t *testing.T) {
	for _, p := range shippedPuzzles(t) {
		if err := p.Prove(); err != nil {
			t.Fatalf("%s: %v", p.ID, err)
		}
		solve(t, p)
	}
}

func TestBuiltinQuotas(t *testing.T) {
	counts := map[challenge.TierID]map[string]int{}
	for _, p := range shippedPuzzles(t) {
		if counts[p.Tier] == nil {
			counts[p.Tier] = map[string]int{}
		}
		for _, trait := range []string{"all", p.Position.Turn().String(), string(p.Goal), "main " + string(p.Themes[0])} {
			counts[p.Tier][trait]++
		}
		for _, theme := range p.Themes {
			counts[p.Tier]["has "+string(theme)]++
		}
	}
	for tier, quotas := range map[challenge.TierID]map[string]int{
		challenge.Novice:     {},
		challenge.Apprentice: {"main fork": 40, "main pin": 40, "main skewer": 40},
		challenge.Journeyman: {},
		challenge.Master: {
			"main sacrifice": 40, "main discoveredAttack": 40, "main backRankMate": 25,
			"best-move": 40, "has mateIn2": 40, "has mateIn3": 40,
		},
	} {
		quotas["all"], quotas["white"], quotas["black"] = 250, 90, 90
		for trait, least := range quotas {
			if got := counts[tier][trait]; got < least {
				t.Errorf("%s, %s: %d, want at least %d", tier, trait, got, least)
			}
		}
		equal(t, string(tier)+": embedded", puzzle.Builtin().Count(tier), counts[tier]["all"])
	}
}

func TestBuiltinRatingsRiseWithTheTiers(t *testing.T) {
	ratings, bands := map[challenge.TierID][]challenge.Rating{}, map[challenge.Rating]int{}
	for _, p := range shippedPuzzles(t) {
		if p.Rating == 0 {
			t.Errorf("%s has no rating", p.ID)
		}
		ratings[p.Tier] = append(ratings[p.Tier], p.Rating)
		bands[(p.Rating+100)/200*200]++
	}
	var below challenge.Rating
	for _, tier := range puzzle.New().Info().Tiers {
		sorted := slices.Sorted(slices.Values(ratings[tier.ID]))
		median := sorted[len(sorted)/2]
		if median < below+200 {
			t.Errorf("%s has the median %d, after %d", tier.ID, median, below)
		}
		below = median
	}
	for rating := challenge.Rating(600); rating <= 2200; rating += 200 {
		if bands[rating] < 5 {
			t.Errorf("only %d puzzles are near %d, too few for an adaptive run", bands[rating], rating)
		}
	}
}

func TestBuiltinIsDistinct(t *testing.T) {
	ids, positions, games := map[string]bool{}, map[board.Key]bool{}, map[string]int{}
	for _, p := range shippedPuzzles(t) {
		game, _, _ := strings.Cut(p.ID, "-")
		if games[game]++; ids[p.ID] || positions[p.Position.Key()] || games[game] > 2 {
			t.Errorf("%s repeats an ID or a position, or is the third from its game", p.ID)
		}
		ids[p.ID], positions[p.Position.Key()] = true, true
	}
}

func TestBuiltinIsFair(t *testing.T) {
	for _, p := range shippedPuzzles(t) {
		require := func(rule string, holds bool) {
			if !holds {
				t.Errorf("%s breaks the rule: %s", p.ID, rule)
			}
		}
		solver, moves := p.Position.Turn(), (len(p.Solution)+1)/2
		mover := p.Position.At(p.LastMove.To())
		require("the last move is the opponent's",
			mover != board.NoPiece && mover.Color() != solver && p.Position.At(p.LastMove.From()) == board.NoPiece)
		require("the solver is at most two pawns ahead", motif.Lead(&p.Position, solver) <= 2)
		require("the themes are on the board", slices.EqualFunc(p.Themes, motif.Detect(p.Position, p.Solution),
			func(stored puzzle.Theme, found motif.Theme) bool { return string(stored) == string(found) }))
		require("the goal suits the tier", map[challenge.TierID]bool{
			challenge.Novice:     p.Goal == puzzle.Mate && moves == 1,
			challenge.Apprentice: p.Goal == puzzle.BestMove,
			challenge.Journeyman: p.Goal == puzzle.Mate && moves == 2,
			challenge.Master:     p.Goal == puzzle.BestMove || moves == 2 || moves == 3,
		}[p.Tier])

		if p.Goal == puzzle.Mate {
			_, sooner := engine.ProveMate(p.Position, solver, moves-1)
			require("no mate is quicker", !sooner)
			continue
		}
		end := p.Position
		for _, move := range p.Solution {
			end.PlayUnchecked(move, &end)
		}
		require("the line ends on the solver's move", end.Turn() != solver && moves > 1)
		require("it says how many moves it asks for", p.Asks > 0)
		require("the line shows the gain", motif.Lead(&end, solver) >= motif.Lead(&p.Position, solver)+2)
		require("no piece simply hangs", !takesHangingPiece(p.Position, p.Solution[0]))
	}
}

func takesHangingPiece(position board.Position, move board.Move) bool {
	gain := motif.Worth(position.Victim(move).Kind())
	taker := motif.Worth(position.Mover(move).Kind())
	position.PlayUnchecked(move, &position)
	if slices.ContainsFunc(position.LegalMoves(), func(reply board.Move) bool { return reply.To() == move.To() }) {
		gain -= taker
	}
	return gain >= 2
}

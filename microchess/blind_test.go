package microchess_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

var searchBlind = flag.Bool("blind", false, "search for the fixed lines that beat each tier most often, and print them")

// A blind line is a list of moves that the player makes whatever the computer does.
const longestLine = 6

// A trial is one game against the computer, with the player to move unless it is over.
type trial struct {
	game  *board.Game
	level engine.Level
	seed  uint64
}

// deal starts a game for each of count seeds.
func deal(t *testing.T, level engine.Level, player board.Color, firstSeed, count uint64) []trial {
	t.Helper()
	trials := make([]trial, count)
	for i := range trials {
		trials[i] = trial{board.NewGame(board.Microchess.Start()), level, firstSeed + uint64(i)}
		if player == board.Black {
			trials[i].reply(t)
		}
	}
	return trials
}

func (tr trial) reply(t testing.TB) {
	t.Helper()
	move, err := engine.New(tr.level, microchess.Evaluator()).BestMove(t.Context(), engine.Request{Game: tr.game, Seed: tr.seed})
	if err != nil || tr.game.Play(move) != nil {
		t.Fatalf("%v: %v", move, err)
	}
}

// winRate is the percentage of the trials that a line wins. A move that is illegal when its turn
// comes is passed over, as it is when a line is pasted into the game.
func winRate(t *testing.T, trials []trial, line []board.Move) float64 {
	t.Helper()
	wins := 0
	for _, tr := range trials {
		tr.game = tr.game.Clone()
		for _, move := range line {
			if tr.game.Status() != board.Ongoing || tr.game.Play(move) != nil {
				continue
			}
			if status := tr.game.Status(); status == board.Checkmate {
				wins++
			} else if status == board.Ongoing {
				tr.reply(t)
			}
		}
	}
	return 100 * float64(wins) / float64(len(trials))
}

type scoredLine struct {
	moves []board.Move
	wins  int
}

// A lineSearch tries every line on a set of trials, and keeps the best few. It gives a trial up at
// the first illegal move.
type lineSearch struct {
	t    *testing.T
	best []scoredLine // most wins first
}

const shortlist = 12

// toBeat is how many wins a line must exceed to join the shortlist.
func (s *lineSearch) toBeat() int {
	if len(s.best) < shortlist {
		return 0
	}
	return s.best[shortlist-1].wins
}

func (s *lineSearch) extend(line scoredLine, trials []trial) {
	legalIn := map[board.Move][]trial{}
	for _, tr := range trials {
		for _, move := range tr.game.Position().LegalMoves() {
			legalIn[move] = append(legalIn[move], tr)
		}
	}
	for _, move := range slices.Sorted(maps.Keys(legalIn)) {
		if line.wins+len(legalIn[move]) <= s.toBeat() {
			continue
		}
		longer := scoredLine{append(slices.Clip(line.moves), move), line.wins}
		wins, open := s.play(move, legalIn[move], longestLine-len(longer.moves))
		if longer.wins += wins; wins > 0 && longer.wins > s.toBeat() {
			s.best = append(s.best, longer)
			slices.SortStableFunc(s.best, func(a, b scoredLine) int { return cmp.Compare(b.wins, a.wins) })
			s.best = s.best[:min(len(s.best), shortlist)]
		}
		s.extend(longer, open)
	}
}

// play makes a move in each trial, and returns those that may still be won with the moves left.
func (s *lineSearch) play(move board.Move, trials []trial, movesLeft int) (wins int, open []trial) {
	for _, tr := range trials {
		position := tr.game.Position()
		player := position.Turn()
		position.PlayUnchecked(move, &position)
		if position.InCheck() && !position.HasLegalMove() {
			wins++
			continue
		}
		// A wary computer falls only to a mate that is already forced, which spares most of the search.
		if movesLeft == 0 || movesLeft <= engine.MaxProofMoves && tr.level.WaryMoves >= longestLine {
			if _, forced := engine.ProveMate(position, player, movesLeft); !forced {
				continue
			}
		}
		if tr.game = tr.game.Clone(); tr.game.Play(move) == nil && tr.game.Status() == board.Ongoing {
			if tr.reply(s.t); tr.game.Status() == board.Ongoing {
				open = append(open, tr)
			}
		}
	}
	return wins, open
}

// bestLine makes a shortlist on the first few trials, and chooses from it on the rest.
func bestLine(t *testing.T, trials []trial, few int) (best []board.Move) {
	t.Helper()
	search := lineSearch{t: t}
	search.extend(scoredLine{}, trials[:few])
	highest := -1.0
	for _, line := range search.best {
		if rate := winRate(t, trials[few:], line.moves); rate > highest {
			best, highest = line.moves, rate
		}
	}
	return best
}

func byOpening(trials []trial) map[board.Move][]trial {
	groups := map[board.Move][]trial{}
	for _, tr := range trials {
		opening := tr.game.Moves()[0]
		groups[opening] = append(groups[opening], tr)
	}
	return groups
}

// The figures come from seeds that had no part in choosing the line.
const freshSeed, freshGames = 1_000_000, 10_000

func TestSearchForBlindLines(t *testing.T) {
	if !*searchBlind {
		t.Skip("run with -blind")
	}
	const searched, chosenOn = 400, 1600
	for _, tier := range microchess.Tiers() {
		for _, player := range []board.Color{board.White, board.Black} {
			t.Run(fmt.Sprint(tier.ID, "/", player), func(t *testing.T) {
				line := bestLine(t, deal(t, tier.Level, player, 0, searched+chosenOn), searched)
				t.Logf("%v wins %.2f%%", line, winRate(t, deal(t, tier.Level, player, freshSeed, freshGames), line))
			})
		}
	}
}

// A player with Black may restart until the computer opens as they wish, and have a line for that.
func TestSearchForBlindLinesAfterRestarts(t *testing.T) {
	if !*searchBlind {
		t.Skip("run with -blind")
	}
	const searched, chosenOn = 100, 400
	for _, tier := range microchess.Tiers() {
		t.Run(string(tier.ID), func(t *testing.T) {
			known := byOpening(deal(t, tier.Level, board.Black, 0, freshGames))
			fresh := byOpening(deal(t, tier.Level, board.Black, freshSeed, freshGames))
			for _, opening := range slices.Sorted(maps.Keys(known)) {
				trials := known[opening][:min(len(known[opening]), searched+chosenOn)]
				line := bestLine(t, trials, min(searched, len(trials)/2))
				t.Logf("after %v, %v wins %.2f%% of %d games", opening, line, winRate(t, fresh[opening], line), len(fresh[opening]))
			}
		})
	}
}

// BenchmarkMove times each tier's first six moves in the same games, wary and not.
func BenchmarkMove(b *testing.B) {
	for _, tier := range microchess.Tiers() {
		without := tier.Level
		without.WaryMoves, without.Vigilant = 0, false
		var requests []engine.Request
		for seed := range uint64(30) {
			for tr := (trial{board.NewGame(board.Microchess.Start()), tier.Level, seed}); tr.game.Status() == board.Ongoing && len(tr.game.Moves()) < 2*longestLine; tr.reply(b) {
				requests = append(requests, engine.Request{Game: tr.game.Clone(), Seed: seed})
			}
		}
		for _, level := range []engine.Level{without, tier.Level} {
			b.Run(fmt.Sprint(tier.ID, "/wary=", level.WaryMoves), func(b *testing.B) {
				opponent := engine.New(level, microchess.Evaluator())
				for i := 0; b.Loop(); i++ {
					if _, err := opponent.BestMove(b.Context(), requests[i%len(requests)]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

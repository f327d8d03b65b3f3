package mine

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A Game is a game to look through.
type Game struct {
	// ID begins the IDs of its puzzles, which go on with the move: "s1g207-23b".
	ID string
	// Load runs on a worker, so that games can be played or parsed on all cores.
	Load func(context.Context) (*board.Game, error)
}

// Recorded numbers games that have been played already: with the prefix "g", from "g1".
// A game must not change once it is yielded.
func Recorded(prefix string, games iter.Seq[*board.Game]) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		number := 0
		for game := range games {
			number++
			if !yield(Game{fmt.Sprint(prefix, number), func(context.Context) (*board.Game, error) { return game, nil }}) {
				return
			}
		}
	}
}

// SelfPlay yields the given number of games of the engine against itself. Each depends only on the
// seed and its number. The players use the engine's evaluation with a shallow search of varying
// depth, so they rarely hang a piece but often allow a tactic.
func SelfPlay(seed challenge.Seed, games int) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for number := 1; number <= games; number++ {
			play := func(ctx context.Context) (*board.Game, error) {
				return selfPlay(ctx, seed.Derive("game", number).Rand())
			}
			if !yield(Game{fmt.Sprintf("s%dg%d", seed, number), play}) {
				return
			}
		}
	}
}

const (
	maxGamePlies = 130
	// A game is given up once a side has been resignLead ahead for resignPlies.
	resignLead  motif.Pawns = 4
	resignPlies int         = 6
	// A player chooses among the moves that seem nearly best to it.
	nearlyBest engine.Score = 20
	// maxSlip is how much worse than the best a move may seem and still be chosen because it
	// allows a mate.
	maxSlip engine.Score = 70
)

// For each move, a player draws one of searchLimits at random.
var searchLimits = []engine.Limits{{Depth: 1, MultiPV: 8}, {Depth: 1, MultiPV: 8}, {Depth: 1, MultiPV: 8}, {Depth: 2, MultiPV: 2}}

func selfPlay(ctx context.Context, random *rand.Rand) (*board.Game, error) {
	game := board.NewGame(board.Chess.Start())
	for text := range strings.FieldsSeq(openings[random.IntN(len(openings))]) {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	searcher := newSearcher(aggressiveEvaluator{engine.DefaultEvaluator(board.Chess), random.IntN(maxAggression + 1)})
	for ply, pliesAhead := 0, 0; ply < maxGamePlies && pliesAhead < resignPlies && game.Status() == board.Ongoing; ply++ {
		result, err := searcher.Search(ctx, game, searchLimits[random.IntN(len(searchLimits))])
		if err == nil {
			err = game.Play(choose(game.Position(), result.Lines, random))
		}
		if err != nil {
			return nil, err
		}
		position := game.Position()
		lead := motif.Lead(&position, board.White)
		if pliesAhead++; max(lead, -lead) < resignLead {
			pliesAhead = 0
		}
	}
	return game, nil
}

// choose picks one of the lines. It prefers a reasonable move that allows a mating attack, because
// a fair draw would seldom pick one. It allows a mate in one less often, since that ends the game.
func choose(position board.Position, lines []engine.Line, random *rand.Rand) board.Move {
	const oneIn = 4
	good := 0
	for _, line := range lines {
		behind := lines[0].Score - line.Score
		if behind > maxSlip {
			break
		}
		var next board.Position
		position.PlayUnchecked(line.Moves[0], &next)
		if matesByChecks(&next, engine.MaxProofMoves) && (!matesByChecks(&next, 1) || random.IntN(oneIn) == 0) {
			return line.Moves[0]
		}
		if behind <= nearlyBest {
			good++
		}
	}
	return lines[random.IntN(good)].Moves[0]
}

// newSearcher has a small table, which is quick to clear and ample for these searches.
func newSearcher(evaluator engine.Evaluator) *engine.Searcher {
	return engine.NewSearcher(engine.Options{HashMB: 1, Evaluator: evaluator})
}

// An aggressiveEvaluator favours pieces that attack the squares around the enemy king, as people
// do.
type aggressiveEvaluator struct {
	base       engine.Evaluator
	aggression int // hundredths of a pawn for each attack on a square beside the king
}

const maxAggression = 24

func (a aggressiveEvaluator) Evaluate(p *board.Position) engine.Score {
	side := p.Turn()
	return a.base.Evaluate(p) + engine.Score(a.aggression*(pressure(p, side)-pressure(p, side.Other())))
}

func pressure(p *board.Position, by board.Color) (attacks int) {
	zone := board.KingAttacks(p.King(by.Other()))
	for square := range (p.Side(by) &^ p.OfKind(board.Pawn) &^ p.OfKind(board.King)).Squares() {
		attacks += (board.Attacks(p.At(square), square, p.Occupied()) & zone).Count()
	}
	return attacks
}

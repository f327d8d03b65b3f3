package mine

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// EstimateRating tells how hard a puzzle's whole line is to find, on the scale of Lichess's puzzles,
// from 400 to 3000. It takes about two milliseconds, and is safe for concurrent use. The result is
// zero if the puzzle is not valid, or not of standard chess.
func EstimateRating(p puzzle.Puzzle) challenge.Rating {
	const lowest, highest = 400, 3000
	if p.Validate() != nil || !p.Position.Variant().Orthodox() {
		return 0
	}
	return challenge.Rating(min(max(math.Round(weigh(ratingWeights, signsOf(p))), lowest), highest))
}

// A sign is something that makes a puzzle harder or easier.
type sign uint8

// A surprise is the logarithm of one over the chance that people play a move.
const (
	baseline             sign = iota
	firstSurprisesWeak        // the surprise of the first move, among weak players
	firstSurprisesStrong      // and among strong ones
	restSurprisesWeak         // that of the solver's other moves together
	restSurprisesStrong
	lineSurprisesWeak // the root of all surprises, since each adds less than the one before
	lineSurprisesStrong
	repliesSurprise
	temptation // how often strong players choose the likeliest wrong first move
	lineLength // the logarithm of the solver's moves
	singleMove
	endsInMate
	mateInOne
	mateSurprises
	startsWithCheck
	startsWithCapture
	startsInCheck
	quietMoves // the solver's that neither check nor take
	retreats
	piecesUsed
	kingMoves
	offers     // the solver's pieces that are taken where they have just moved
	sacrifices // the line leaves the solver two pawns down for a while
	hasFork
	hasPin
	hasDiscovery
	onBackRank
	crowd        // the men on the board, in tens
	choices      // the logarithm of the legal moves
	checksToTry  // and of the checks
	materialWon  // by the end of a line that does not mate, up to a queen
	glanceMisses // the solver's moves that a search of one ply does not find
	searchMisses // or one of three
	signCount
)

// signs holds a number for each sign: how much of it a puzzle has, or what that is worth.
type signs [signCount]float64

func weigh(weights, s signs) (sum float64) {
	for i, weight := range weights {
		sum += float64(weight * s[i]) // the conversion forbids a fused multiply-add, which only some processors have
	}
	return sum
}

func (s *signs) count(which sign, present bool) {
	if present {
		s[which]++
	}
}

var raters = sync.Pool{New: func() any { return newSearcher() }}

func signsOf(p puzzle.Puzzle) (s signs) {
	s.addOutline(p)
	searcher := raters.Get().(*engine.Searcher)
	defer raters.Put(searcher)
	searcher.Clear()
	game := board.NewGame(p.Position)
	for ply, move := range p.Solution {
		position := game.Position()
		if ply%2 == 0 {
			isRight := func(other board.Move) bool {
				next, _ := position.Play(other)
				return other == move || ply == 0 && slices.Contains(p.Alternatives, other) || next.InCheck() && !next.HasLegalMove()
			}
			s.addSurprises(game, isRight, ply == 0)
			s.addMove(position, move)
			best := func(depth int) board.Move {
				return search(context.Background(), searcher, position, engine.Limits{Depth: depth, Nodes: 3_000})[0].Moves[0]
			}
			s.count(glanceMisses, !isRight(best(1)))
			s.count(searchMisses, !isRight(best(3)))
		} else {
			found, _ := chances(game, sidelineRating, func(reply board.Move) bool { return reply == move })
			s[repliesSurprise] -= math.Log(found)
			s.count(offers, move.To() == p.Solution[ply-1].To())
		}
		if game.Play(move) != nil {
			break // the line runs on past a draw
		}
	}
	s[lineSurprisesWeak] = math.Sqrt(s[firstSurprisesWeak] + s[restSurprisesWeak])
	s[lineSurprisesStrong] = math.Sqrt(s[firstSurprisesStrong] + s[restSurprisesStrong])
	s[mateSurprises] = s[endsInMate] * s[lineSurprisesStrong]
	for _, tally := range []sign{repliesSurprise, quietMoves, retreats, kingMoves, offers, glanceMisses, searchMisses} {
		s[tally] = math.Sqrt(s[tally])
	}
	return s
}

// chances returns how often people play any right move, and how often their favourite wrong one.
func chances(game *board.Game, rating human.Rating, isRight func(board.Move) bool) (right, wrong float64) {
	const rarest = 0.001 // below this, the model's doubt says more than its figure
	for _, likely := range human.Builtin().Predict(game, rating) {
		if share := float64(likely.Chance) / float64(certain); isRight(likely.Move) {
			right += share
		} else {
			wrong = max(wrong, share)
		}
	}
	return min(right+rarest, 1), wrong
}

func (s *signs) addSurprises(game *board.Game, isRight func(board.Move) bool, first bool) {
	const weakRating, strongRating human.Rating = 900, 2100
	weak, _ := chances(game, weakRating, isRight)
	strong, wrong := chances(game, strongRating, isRight)
	if first {
		s[firstSurprisesWeak], s[firstSurprisesStrong], s[temptation] = -math.Log(weak), -math.Log(strong), wrong
	} else {
		s[restSurprisesWeak] -= math.Log(weak)
		s[restSurprisesStrong] -= math.Log(strong)
	}
}

func (s *signs) addMove(position board.Position, move board.Move) {
	next, _ := position.Play(move)
	advance := move.To().Rank() - move.From().Rank()
	if position.Turn() == board.Black {
		advance = -advance
	}
	s.count(quietMoves, !next.InCheck() && position.Victim(move) == board.NoPiece)
	s.count(retreats, advance < 0)
	s.count(kingMoves, position.Mover(move).Kind() == board.King)
}

// addOutline adds what shows without asking the model or the engine.
func (s *signs) addOutline(p puzzle.Puzzle) {
	start, moves := p.Position, (len(p.Solution)+1)/2
	afterFirst, _ := start.Play(p.Solution[0])
	s[baseline], s[lineLength] = 1, math.Log(float64(moves))
	s.count(singleMove, moves == 1)
	s.count(endsInMate, p.Goal == puzzle.Mate)
	s.count(mateInOne, p.Goal == puzzle.Mate && moves == 1)
	s.count(startsWithCheck, afterFirst.InCheck())
	s.count(startsWithCapture, start.Victim(p.Solution[0]) != board.NoPiece)
	s.count(startsInCheck, start.InCheck())
	themes := motif.Detect(start, p.Solution)
	for which, theme := range map[sign]motif.Theme{
		sacrifices: motif.Sacrifice, hasFork: motif.Fork, hasPin: motif.Pin, hasDiscovery: motif.DiscoveredAttack, onBackRank: motif.BackRankMate,
	} {
		s.count(which, slices.Contains(themes, theme))
	}
	s[crowd] = float64(start.Occupied().Count()) / 10
	for _, move := range start.LegalMoves() {
		next, _ := start.Play(move)
		s[choices]++
		s.count(checksToTry, next.InCheck())
	}
	s[choices], s[checksToTry] = math.Log(s[choices]), math.Log1p(s[checksToTry])

	end, moved := start, board.Bitboard(0)
	for ply, move := range p.Solution {
		if ply%2 == 0 {
			s.count(piecesUsed, !moved.Has(move.From()))
			moved |= move.To().Bitboard()
		}
		end.PlayUnchecked(move, &end)
	}
	if p.Goal != puzzle.Mate {
		s[materialWon] = float64(min(max(motif.Lead(&end, start.Turn())-motif.Lead(&start, start.Turn()), 0), motif.Worth(board.Queen)))
	}
}

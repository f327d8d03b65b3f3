// Package review finds and explains the mistakes in a game, in any variant.
//
// [Analyze] searches every position at full strength and judges each move by the winning chances
// that it gave up, so going from +9 to +7 is no mistake. Searches are bounded by nodes: the same
// game and options always give the same [Report]. [Annotate] writes a report into the game's PGN.
package review

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// ErrNoGame means that [Analyze] was given a nil or zero game.
var ErrNoGame = errors.New("no game to review")

// DefaultNodes is the usual search for one position: about a twentieth of a second.
const DefaultNodes = 100_000

const (
	// secondLook is how many times longer a suspect move is searched before it is blamed.
	secondLook = 4
	// suspect is the loss that earns a second look. It is below an inaccuracy, since it may grow.
	suspect Chance = 3.5
)

// Options change an analysis. The zero value is ready to use.
type Options struct {
	Nodes     uint64           // for each position; 0 means DefaultNodes
	Evaluator engine.Evaluator // nil means the engine's own; microchess has a better one
	HashMB    int              // as in [engine.Options]
	// Theory is how many of the first plies are a known opening. None of them is called an
	// inaccuracy; books also name traps, so a mistake or blunder still is.
	Theory int
	// Progress, if set, is called after each move judged, on the caller's goroutine.
	Progress func(done, total int)
}

// Analyze judges every move of a game, which it leaves as it is. If ctx ends first, it returns
// ctx's error and no report. Calls share nothing, and may run at the same time.
func Analyze(ctx context.Context, game *board.Game, options Options) (Report, error) {
	analysis, err := Begin(game, options)
	for err == nil && !analysis.Done() {
		err = analysis.Step(ctx)
	}
	if err != nil {
		return Report{}, err
	}
	return analysis.Report(), nil
}

// An Analysis is [Analyze] in small steps, for a program that has frames to draw in between.
type Analysis struct {
	analyst
	game     *board.Game
	progress func(done, total int)
	report   Report // its Start is the evaluation before the earliest move judged so far
	next     int    // the move to judge; one more than the last stands for the final position
}

// Begin returns an analysis that has judged nothing yet.
func Begin(game *board.Game, options Options) (*Analysis, error) {
	if game == nil || game.Start() == (board.Position{}) {
		return nil, ErrNoGame
	}
	a := analyst{theory: options.Theory, nodes: min(cmp.Or(options.Nodes, DefaultNodes), math.MaxUint64/secondLook)}
	a.searcher = engine.NewSearcher(engine.Options{Evaluator: options.Evaluator, HashMB: options.HashMB})
	plies := len(game.Moves())
	return &Analysis{analyst: a, game: game.Clone(), progress: options.Progress, report: Report{Plies: make([]Ply, plies)}, next: plies}, nil
}

// Done reports whether every move has been judged.
func (a *Analysis) Done() bool { return a.next < 0 }

// Step judges the final position first, and then one more move each time. It goes backwards, so that
// each search already knows what its position led to. After an error the step can be taken again.
func (a *Analysis) Step(ctx context.Context) (err error) {
	moves, i := a.game.Moves(), a.next
	switch {
	case a.Done():
		return nil
	case i == len(moves):
		if a.report.Start, err = a.evaluateEnd(ctx, a.game); err != nil {
			return err
		}
	default:
		ply, err := a.judge(ctx, extended(board.NewGame(a.game.Start()), moves[:i]...), moves[i], a.report.Start)
		if err != nil {
			return err
		}
		if a.report.Plies[i], a.report.Start = ply, ply.Before; a.progress != nil {
			a.progress(len(moves)-i, len(moves))
		}
	}
	a.next--
	return nil
}

// Report is complete once the analysis is done.
func (a *Analysis) Report() Report { return a.report }

type analyst struct {
	searcher *engine.Searcher
	nodes    uint64
	theory   int
}

func (a analyst) search(ctx context.Context, game *board.Game, limits engine.Limits) (best engine.Line, depth int, err error) {
	result, err := a.searcher.Search(ctx, game, limits)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return best, 0, err
	}
	return result.Lines[0], result.Depth, nil
}

func (a analyst) evaluateEnd(ctx context.Context, game *board.Game) (Evaluation, error) {
	turn := game.Position().Turn()
	if game.Status() == board.Ongoing {
		best, _, err := a.search(ctx, game, engine.Limits{Nodes: a.nodes})
		return Evaluation{best.Score, turn}, err
	}
	switch winner, won := game.Winner(); {
	case !won:
		return Evaluation{engine.Draw, turn}, nil
	case winner == turn:
		return Evaluation{-engine.Mate(0), turn}, nil
	default:
		return Evaluation{engine.Mate(0), turn}, nil
	}
}

// judge takes the game before the move, and the evaluation after it.
func (a analyst) judge(ctx context.Context, game *board.Game, move board.Move, after Evaluation) (Ply, error) {
	position := game.Position()
	best, _, err := a.search(ctx, game, engine.Limits{Nodes: a.nodes})
	ply := Ply{Position: position, Move: move, Before: Evaluation{best.Score, position.Turn()}, After: after}
	if err != nil || len(position.LegalMoves()) == 1 {
		return ply, err
	}
	if ply.Loss() < suspect && ply.grade() == Sound {
		return ply, nil
	}

	// Both moves get the same depth from the same position, so that their scores can be compared.
	best, depth, err := a.search(ctx, game, engine.Limits{Nodes: secondLook * a.nodes})
	if ply.Before.Score = best.Score; err != nil || best.Moves[0] == move {
		return ply, err
	}
	played, _, err := a.search(ctx, game, engine.Limits{Depth: depth, Nodes: secondLook * a.nodes, Moves: []board.Move{move}})
	if err != nil {
		return ply, err
	}
	ply.After.Score = forOpponent(played.Score)
	verdict := ply.grade()
	if verdict == Sound || verdict == Inaccuracy && len(game.Moves()) < a.theory {
		return ply, nil
	}
	ply.Verdict = verdict
	return a.explain(ctx, game, ply, best.Moves, played.Moves)
}

// forOpponent turns a move's score into that of the position after it.
func forOpponent(score engine.Score) engine.Score {
	moves, isMate := score.MateIn()
	switch {
	case !isMate, moves == 0: // the second is a move that loses by the goal
		return -score
	case moves > 0:
		return engine.Mate(1 - moves)
	}
	return engine.Mate(-moves)
}

// extended returns a copy of game after some legal moves.
func extended(game *board.Game, moves ...board.Move) *board.Game {
	game = game.Clone()
	for _, move := range moves {
		_ = game.Play(move)
	}
	return game
}

package mine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
)

// An Analyst is another engine, such as a *uci.Client. Its verdicts repeat if it searches to a
// fixed depth on one thread.
type Analyst interface {
	// NewGame makes it forget what it has learnt.
	NewGame(context.Context) error
	// Analyze returns its best lines, best first.
	Analyze(ctx context.Context, game *board.Game, lines int) (engine.Result, error)
}

const (
	// decisive is the bar for a best move. The move must score at least this much, and beat the
	// next best by as much. The next best must score less than this.
	decisive engine.Score = 200
	// safetyMargin is how far a new puzzle must clear that bar, so that another search agrees too.
	safetyMargin engine.Score = 50
)

// confirm asks an analyst for a second opinion on a valid puzzle. If it disagrees the error wraps
// [puzzle.ErrBadPuzzle]; any other error is the analyst's own.
func confirm(ctx context.Context, analyst Analyst, p puzzle.Puzzle, margin engine.Score) error {
	if p.Goal == puzzle.Mate {
		lines, err := analyze(ctx, analyst, p.Position, 1)
		if moves := (len(p.Solution) + 1) / 2; err == nil && lines[0].Score != engine.Mate(moves) {
			return refuted("the engine's best is %s (%v), not mate in %d", p.Position.SAN(lines[0].Moves[0]), lines[0].Score, moves)
		}
		return err
	}
	position, alternatives := p.Position, p.Alternatives
	for ply, move := range p.Solution[:2*max(p.Asks, 1)-1] {
		if ply%2 == 0 {
			answers := append([]board.Move{move}, alternatives...)
			lines, err := analyze(ctx, analyst, position, len(answers)+1)
			if err != nil {
				return err
			}
			if err := standsOut(position, lines, answers, margin); err != nil && ply > 0 {
				return fmt.Errorf("%w, at the solver's move %d", err, ply/2+1)
			} else if err != nil {
				return err
			}
		}
		position.PlayUnchecked(move, &position)
		alternatives = nil
	}
	return nil
}

var errNoLine = errors.New("the engine gave too few lines")

func analyze(ctx context.Context, analyst Analyst, position board.Position, lines int) ([]engine.Line, error) {
	if err := analyst.NewGame(ctx); err != nil {
		return nil, err
	}
	result, err := analyst.Analyze(ctx, board.NewGame(position), lines)
	if err == nil && len(result.Lines) < max(1, min(lines, len(position.LegalMoves()))) {
		err = errNoLine
	}
	return result.Lines, err
}

// standsOut checks that every answer wins, and is clearly better than the best move that is not an
// answer.
func standsOut(position board.Position, lines []engine.Line, answers []board.Move, margin engine.Score) error {
	describe := func(line engine.Line) string { return fmt.Sprintf("%s (%v)", position.SAN(line.Moves[0]), line.Score) }
	rival := slices.IndexFunc(lines, func(line engine.Line) bool { return !slices.Contains(answers, line.Moves[0]) })
	right := lines
	if rival >= 0 {
		right = lines[:rival]
	}
	for _, answer := range answers {
		if !slices.ContainsFunc(right, func(line engine.Line) bool { return line.Moves[0] == answer }) {
			return refuted("the engine prefers %s to %s", describe(lines[max(rival, 0)]), position.SAN(answer))
		}
	}
	switch weakest := right[len(right)-1]; {
	case weakest.Score < decisive+margin:
		return refuted("%s wins less than two pawns", describe(weakest))
	case rival < 0:
		return nil
	case lines[rival].Score >= decisive-margin:
		return refuted("%s wins too, beside %s", describe(lines[rival]), describe(weakest))
	case weakest.Score-lines[rival].Score < decisive+margin:
		return refuted("%s is within two pawns of %s", describe(lines[rival]), describe(weakest))
	}
	return nil
}

func refuted(format string, args ...any) error {
	return fmt.Errorf("%w: %s", puzzle.ErrBadPuzzle, fmt.Sprintf(format, args...))
}

// A Reviewer is one worker's second opinion on new puzzles.
type Reviewer struct {
	// Quick searches briefly. It rejects weak puzzles before Deep spends time on them, and checks
	// the later moves of a best-move puzzle. It may be nil.
	Quick Analyst
	// Deep makes the final decision. A puzzle that it passes also passes [Check] with the same
	// analyst.
	Deep Analyst
}

func (r Reviewer) review(ctx context.Context, p puzzle.Puzzle) error {
	if r.Quick != nil && p.Goal == puzzle.BestMove {
		if err := confirm(ctx, r.Quick, p, safetyMargin); err != nil {
			return err
		}
		if err := confirmLine(ctx, r.Quick, p); err != nil {
			return err
		}
	}
	return confirm(ctx, r.Deep, p, safetyMargin)
}

// confirmLine makes sure that no move of the line, by either side, is a blunder, and that the solver
// would have a choice of winning moves wherever the line is played out.
func confirmLine(ctx context.Context, analyst Analyst, p puzzle.Puzzle) error {
	const blunder engine.Score = 150
	position := p.Position
	var before engine.Score // for the side that has just moved
	for ply, move := range p.Solution {
		position.PlayUnchecked(move, &position)
		playedOut, wanted := ply%2 == 1 && ply+1 >= 2*p.Asks, 1
		if playedOut {
			wanted = 2
		}
		lines, err := analyze(ctx, analyst, position, wanted)
		if err != nil {
			return err
		}
		if playedOut && len(lines) > 1 && lines[1].Score < decisive+safetyMargin {
			return refuted("move %d of the line may be the only good one, and is not asked for", ply+2)
		}
		after := -lines[0].Score
		if ply > 0 && after < before-blunder || ply%2 == 0 && after < decisive {
			return refuted("move %d of the line is a mistake", ply+1)
		}
		before = -after
	}
	return nil
}

package mine

import (
	"context"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

const (
	// At the start of a puzzle, the solver's material lead lies between minLead and maxLead.
	maxLead, minLead motif.Pawns = 2, -9
	// minGain is what a best move wins, on the board.
	minGain motif.Pawns = 2
	// easyWin is a score at which a mate is not needed any more.
	easyWin engine.Score = 300

	maxLinePlies = 7
)

// Each search is dearer than the one before. Nearly every position is rejected after the first.
var (
	tinySearch   = engine.Limits{Depth: 2, Nodes: 1_000}
	shortSearch  = engine.Limits{Depth: 4, Nodes: 6_000}
	mediumSearch = engine.Limits{Depth: 6, Nodes: 40_000}
	deepSearch   = engine.Limits{Depth: 8, Nodes: 200_000, MultiPV: 2}
)

// A candidate is a puzzle that has passed our own engine's checks, but no reviewer's yet.
type candidate struct {
	puzzle.Puzzle
	kind kind
	game int // counted from 0
	ply  int
}

// A scanner looks through one game at a time.
type scanner struct {
	screener, examiner *engine.Searcher
}

func newScanner() scanner { return scanner{newSearcher(nil), newSearcher(nil)} }

// scan returns the game's candidates of the kinds that are still wanted.
func (s scanner) scan(ctx context.Context, id string, game *board.Game, wanted quotas) ([]candidate, error) {
	position := game.Start()
	if position.Variant() != board.Chess {
		return nil, nil
	}
	s.screener.Clear()
	var found []candidate
	for ply, last := range game.Moves() {
		captured := position.Victim(last) != board.NoPiece
		position.PlayUnchecked(last, &position)
		if lead := motif.Lead(&position, position.Turn()); lead > maxLead || lead < minLead || !position.HasLegalMove() {
			continue
		}
		c := candidate{Puzzle: puzzle.Puzzle{Position: position, LastMove: last}, ply: ply}
		var ok bool
		if hasMate(position) {
			ok = s.findMate(ctx, &c, wanted)
		} else if line := s.promisingLine(ctx, position, wanted); line != nil && (!captured || line[0].To() != last.To()) {
			ok = s.findBestMove(ctx, &c, line, wanted)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if ok {
			c.ID, c.Tier = fmt.Sprintf("%s-%d%.1s", id, position.MoveNumber(), position.Turn()), kinds[c.kind].tier
			for _, theme := range motif.Detect(position, c.Solution) {
				c.Themes = append(c.Themes, puzzle.Theme(theme))
			}
			found = append(found, c)
		}
	}
	return found, nil
}

// search needs a position with a legal move. It leaves out the game's history, which the solver
// will not see either. It can fail only because ctx ends. The result is still usable then, and
// scan reports the error.
func search(ctx context.Context, searcher *engine.Searcher, position board.Position, limits engine.Limits) []engine.Line {
	result, _ := searcher.Search(ctx, board.NewGame(position), limits)
	return result.Lines
}

// hasMate finds every mate in one or two, and mates in three that are all checks.
func hasMate(position board.Position) bool {
	if matesByChecks(&position, engine.MaxProofMoves) {
		return true
	}
	_, mates := engine.ProveMate(position, position.Turn(), 2)
	return mates
}

// promisingLine returns a line that seems to win by more than a plain capture, or nil.
func (s scanner) promisingLine(ctx context.Context, position board.Position, wanted quotas) []board.Move {
	if position.InCheck() {
		return nil
	}
	const promising = decisive - safetyMargin
	var first engine.Line
	if wanted.wantPlainTactics() {
		first = search(ctx, s.screener, position, tinySearch)[0]
	}
	limits := shortSearch
	if first.Score < promising {
		// The first search is too short to see a sacrifice pay off, so try those separately.
		if limits.Moves = checksEnPrise(position); limits.Moves == nil || wanted[sacrifice] == 0 {
			return nil
		}
	} else if winsByPlainCapture(position, first.Moves[0]) {
		return nil
	}
	best := search(ctx, s.screener, position, limits)[0]
	if best.Score < promising || winsByPlainCapture(position, best.Moves[0]) {
		return nil
	}
	return best.Moves
}

// checksEnPrise returns the checks after which the moved piece can be taken.
func checksEnPrise(position board.Position) (checks []board.Move) {
	var next board.Position
	for _, move := range position.LegalMoves() {
		if position.PlayUnchecked(move, &next); next.InCheck() && canTake(next, move.To()) {
			checks = append(checks, move)
		}
	}
	return checks
}

func canTake(position board.Position, square board.Square) bool {
	return slices.ContainsFunc(position.LegalMoves(), func(move board.Move) bool { return move.To() == square })
}

// findMate fills in c and returns true if the position has a proven mate, and the solver would not
// win easily without it.
func (s scanner) findMate(ctx context.Context, c *candidate, wanted quotas) bool {
	solver := c.Position.Turn()
	line, ok := engine.ProveMate(c.Position, solver, engine.MaxProofMoves)
	if !ok {
		return false
	}
	c.Goal, c.Solution = puzzle.Mate, line
	if c.kind, ok = kindOf(c.Position, c.Goal, line); !ok || wanted[c.kind] == 0 {
		return false
	}
	moves := c.Position.LegalMoves()
	limits := mediumSearch
	limits.Moves = slices.DeleteFunc(slices.Clone(moves), func(move board.Move) bool {
		var next board.Position
		c.Position.PlayUnchecked(move, &next)
		_, mates := engine.ProveMate(next, solver, len(line)/2)
		return mates
	})
	// A Master puzzle must have only one mating first move, since a second one may not use the
	// motif.
	if len(limits.Moves) == 0 || kinds[c.kind].tier == challenge.Master && len(moves)-len(limits.Moves) > 1 {
		return false
	}
	s.examiner.Clear()
	return search(ctx, s.examiner, c.Position, limits)[0].Score < easyWin
}

// findBestMove fills in c and returns true if deeper searches confirm that the promising line is
// the only way to win material.
func (s scanner) findBestMove(ctx context.Context, c *candidate, promising []board.Move, wanted quotas) bool {
	c.Goal = puzzle.BestMove
	isWanted := func(line []board.Move) (ok bool) {
		c.kind, ok = kindOf(c.Position, c.Goal, line)
		return ok && wanted[c.kind] > 0
	}
	if !isWanted(promising[:min(len(promising), 3)]) {
		return false
	}
	s.examiner.Clear()
	for _, limits := range []engine.Limits{mediumSearch, deepSearch} {
		limits.MultiPV = 2
		lines := search(ctx, s.examiner, c.Position, limits)
		if lines[0].Score.IsMate() || standsOut(c.Position, lines, promising[:1], 0) != nil {
			return false
		}
	}
	if _, mates := engine.ProveMate(c.Position, c.Position.Turn(), engine.MaxProofMoves); mates {
		return false
	}
	c.Solution = s.lineToGain(ctx, c.Position, promising[0])
	return c.Solution != nil && isWanted(c.Solution)
}

// winsByPlainCapture reports whether a move takes a piece that cannot be taken back, or one worth more than the taker.
func winsByPlainCapture(position board.Position, move board.Move) bool {
	victim := motif.Worth(position.Victim(move).Kind())
	if victim < minGain {
		return false
	}
	if victim > motif.Worth(position.Mover(move).Kind()) {
		return true
	}
	position.PlayUnchecked(move, &position)
	return !canTake(position, move.To())
}

// lineToGain follows best play from the first move to the solver's capture that secures the gain.
// It returns nil if there is none soon.
func (s scanner) lineToGain(ctx context.Context, position board.Position, first board.Move) []board.Move {
	solver := position.Turn()
	goal := max(motif.Lead(&position, solver), -1) + minGain // winning back what was lost is no gain
	var line []board.Move
	for move := first; len(line) < maxLinePlies; {
		takes := position.Victim(move) != board.NoPiece
		line = append(line, move)
		if position.PlayUnchecked(move, &position); !position.HasLegalMove() {
			return nil
		}
		if takes && len(line) > 1 && position.Turn() != solver && motif.Lead(&position, solver) >= goal &&
			s.settledLead(ctx, position, solver) >= goal {
			return line
		}
		move = search(ctx, s.examiner, position, mediumSearch)[0].Moves[0]
	}
	return nil
}

// settledLead is a side's lead once best play has run out of captures and checks.
func (s scanner) settledLead(ctx context.Context, position board.Position, side board.Color) motif.Pawns {
	for range maxLinePlies {
		if !position.HasLegalMove() {
			break
		}
		move := search(ctx, s.examiner, position, mediumSearch)[0].Moves[0]
		forcing := position.InCheck() || position.Victim(move) != board.NoPiece
		if position.PlayUnchecked(move, &position); !forcing && !position.InCheck() {
			break
		}
	}
	return motif.Lead(&position, side)
}

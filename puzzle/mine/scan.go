package mine

import (
	"context"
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
	deepSearch   = engine.Limits{Depth: 8, Nodes: 100_000}
)

// A candidate is a puzzle that has passed our own engine's checks, but no reviewer's yet.
type candidate struct {
	puzzle.Puzzle
	kind kind
	luck luck
	game int // counted from 0
	ply  int
}

// A scanner looks through one game at a time.
type scanner struct {
	screener, examiner *engine.Searcher
	sidelines          int
}

func newScanner(sidelines int) scanner { return scanner{newSearcher(), newSearcher(), sidelines} }

// examine returns the puzzle that the last move allows, if there is one and it is wanted. If not, the
// candidate's goal still tells whether there is a mate.
func (w *walk) examine(ctx context.Context, position board.Position, last board.Move) (c candidate, ok bool) {
	captured := position.Victim(last) != board.NoPiece
	position.PlayUnchecked(last, &position)
	if lead := motif.Lead(&position, position.Turn()); lead > maxLead || lead < minLead || !position.HasLegalMove() {
		return c, false
	}
	c.Position, c.LastMove = position, last
	if hasMate(position) {
		c.Goal = puzzle.Mate
		ok = w.findMate(ctx, &c)
	} else if line := w.promisingLine(ctx, position); line != nil && (!captured || line[0].To() != last.To()) {
		ok = w.findBestMove(ctx, &c, line)
	}
	if ok {
		c.Tier = kinds[c.kind].tier
		c.Rating = EstimateRating(c.Puzzle)
		for _, theme := range motif.Detect(position, c.Solution) {
			c.Themes = append(c.Themes, puzzle.Theme(theme))
		}
	}
	return c, ok && w.wanted.mayAdmit(c)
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
func (w *walk) promisingLine(ctx context.Context, position board.Position) []board.Move {
	if position.InCheck() || w.onDetour || !w.wanted.wantPlainTactics() || hasFreePiece(position) {
		return nil
	}
	const promising = decisive - safetyMargin
	limits := tinySearch
	if w.wanted.balanced { // another game is cheaper than a search of every move
		if limits.Moves = tacticalMoves(position, w.wanted); limits.Moves == nil {
			return nil
		}
	}
	first := search(ctx, w.screener, position, limits)[0]
	if limits = shortSearch; first.Score < promising {
		// The first search is too short to see a sacrifice pay off, so try those separately.
		if w.wanted.balanced {
			return nil
		}
		if limits.Moves = checksEnPrise(position); limits.Moves == nil {
			return nil
		}
	}
	best := search(ctx, w.screener, position, limits)[0]
	if best.Score < promising || winsByPlainCapture(position, best.Moves[0]) {
		return nil
	}
	return best.Moves
}

// tacticalMoves returns the moves that look like the start of a tactic that is still wanted.
func tacticalMoves(position board.Position, wanted *quotas) (moves []board.Move) {
	var list board.MoveList
	var next board.Position
	position.Generate(&list, board.AllMoves)
	for _, move := range list.Moves() {
		position.PlayUnchecked(move, &next)
		is := func(k kind, theme motif.Theme) bool {
			return wanted.want(k) && motif.LooksLike(theme, &position, &next, move)
		}
		if is(fork, motif.Fork) || is(pin, motif.Pin) || is(skewer, motif.Skewer) || is(discovery, motif.DiscoveredAttack) {
			moves = append(moves, move)
		}
	}
	return moves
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
	var captures board.MoveList
	position.Generate(&captures, board.NoisyMoves)
	return slices.ContainsFunc(captures.Moves(), func(move board.Move) bool { return move.To() == square })
}

// findMate fills in c and returns true if the position has a proven mate, and the solver would not
// win easily without it.
func (w *walk) findMate(ctx context.Context, c *candidate) bool {
	solver := c.Position.Turn()
	line, ok := engine.ProveMate(c.Position, solver, engine.MaxProofMoves)
	if !ok {
		return false
	}
	c.Solution = line
	if c.kind, ok = kindOf(c.Position, c.Goal, line); !ok || !w.wanted.want(c.kind) {
		return false
	}
	// The first of these tests is much the cheaper, and few pass it.
	if c.luck.startsByCheck = randomCheck.finds(c.Puzzle, 1); !w.improves(*c) {
		return false
	}
	if c.luck = luckOf(c.Puzzle); !w.improves(*c) {
		return false
	}
	moves := c.Position.LegalMoves()
	others := slices.DeleteFunc(slices.Clone(moves), func(move board.Move) bool {
		var next board.Position
		c.Position.PlayUnchecked(move, &next)
		_, mates := engine.ProveMate(next, solver, len(line)/2)
		return mates
	})
	// A Master puzzle must have only one mating first move, since a second one may not use the
	// motif.
	if len(others) == 0 || kinds[c.kind].tier == challenge.Master && len(moves)-len(others) > 1 {
		return false
	}
	w.examiner.Clear()
	for _, limits := range []engine.Limits{tinySearch, mediumSearch} {
		if limits.Moves = others; search(ctx, w.examiner, c.Position, limits)[0].Score >= easyWin {
			return false
		}
	}
	return true
}

// findBestMove fills in c and returns true if deeper searches confirm that the promising line is
// the only way to win material.
func (w *walk) findBestMove(ctx context.Context, c *candidate, promising []board.Move) bool {
	c.Goal = puzzle.BestMove
	isWanted := func(line []board.Move) (ok bool) {
		if c.kind, ok = kindOf(c.Position, c.Goal, line); !ok || !w.wanted.want(c.kind) {
			return false
		}
		c.Solution, c.Asks = line, (len(line)+1)/2
		c.luck = luckOf(c.Puzzle)
		return w.improves(*c)
	}
	if !isWanted(promising[:min(len(promising), 3)]) {
		return false
	}
	w.examiner.Clear()
	isClear := func(limits engine.Limits) bool {
		limits.MultiPV = 2
		lines := search(ctx, w.examiner, c.Position, limits)
		return !lines[0].Score.IsMate() && standsOut(c.Position, lines, promising[:1], 0) == nil
	}
	if !isClear(shortSearch) || !isClear(mediumSearch) {
		return false
	}
	if line := w.lineToGain(ctx, c.Position, promising[0]); line == nil || !isWanted(line) {
		return false
	}
	c.Asks = w.onlyMoves(ctx, c.Position, c.Solution)
	if c.luck = luckOf(c.Puzzle); !w.improves(*c) || !isClear(deepSearch) {
		return false
	}
	_, mates := engine.ProveMate(c.Position, c.Position.Turn(), engine.MaxProofMoves)
	return !mates
}

// onlyMoves counts the solver's moves of a line up to the first that has a good rival. The line's
// first move is known to have none.
func (s scanner) onlyMoves(ctx context.Context, position board.Position, line []board.Move) int {
	limits := mediumSearch
	limits.MultiPV = 2
	for ply, move := range line {
		if ply > 0 && ply%2 == 0 && standsOut(position, search(ctx, s.examiner, position, limits), []board.Move{move}, 0) != nil {
			return ply / 2
		}
		position.PlayUnchecked(move, &position)
	}
	return (len(line) + 1) / 2
}

// hasFreePiece reports whether a plain capture wins a piece. A tactic then seldom stands out, so such a
// position is not worth a search.
func hasFreePiece(position board.Position) bool {
	var captures board.MoveList
	position.Generate(&captures, board.NoisyMoves)
	return slices.ContainsFunc(captures.Moves(), func(move board.Move) bool { return winsByPlainCapture(position, move) })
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

// newSearcher has a small table, which is quick to clear and ample for these searches.
func newSearcher() *engine.Searcher { return engine.NewSearcher(engine.Options{HashMB: 1}) }

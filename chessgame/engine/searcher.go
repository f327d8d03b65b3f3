package engine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The sizes of a [Searcher]'s transposition table, in mebibytes.
const (
	DefaultHashMB = 16
	MaxHashMB     = 1024
)

// Options configure a [Searcher].
type Options struct {
	HashMB    int       // 0 means DefaultHashMB; more than MaxHashMB means that
	Evaluator Evaluator // nil means the built-in one for each position's variant
}

// Limits say what to search and when to stop. A zero field sets no limit.
// Depth 1 always completes, whatever the limits and the context say.
type Limits struct {
	Depth   int          // in plies, at most MaxDepth
	Nodes   uint64       // positions visited, quiescence included
	Moves   []board.Move // consider only these first moves; illegal ones are ignored
	MultiPV int          // how many best moves to find a line for; 0 means 1

	// Progress, if set, gets the result of each finished iteration, and may keep it.
	Progress func(Result)
}

// Line is a principal variation: best play as far as the search saw it.
type Line struct {
	Score Score        // for the side to move at its start
	Moves []board.Move // never empty
}

// Result is what a search has found.
type Result struct {
	Depth int // the last iteration that finished
	Nodes uint64
	Lines []Line // best first
}

// Best returns the first move of the best line, or board.NoMove if there is none.
func (r Result) Best() board.Move {
	if len(r.Lines) == 0 || len(r.Lines[0].Moves) == 0 {
		return board.NoMove
	}
	return r.Lines[0].Moves[0]
}

// Searcher searches at full strength. What it learns speeds up later searches,
// and may change their results, until [Searcher.Clear]. It serves one goroutine
// at a time. The zero value has the default options.
type Searcher struct {
	options Options
	tree    *tree
}

// NewSearcher returns a Searcher, which takes its memory at the first search or [Searcher.Clear].
func NewSearcher(options Options) *Searcher { return &Searcher{options: options} }

// Clear makes s search like a new Searcher. It also takes the memory, if s has none yet, so that
// the next search loses no time on a large table.
func (s *Searcher) Clear() {
	s.takeMemory()
	s.tree.forget()
}

func (s *Searcher) takeMemory() {
	if s.tree == nil {
		size := min(cmp.Or(max(s.options.HashMB, 0), DefaultHashMB), MaxHashMB)
		s.tree = &tree{table: make(table, size<<20/entryBytes)}
		s.tree.filled.count = math.MaxInt32 // only writing to all of it makes the system hand the memory over
	}
}

// Search looks for the best moves in the game's current position. If ctx ends
// before a limit is reached, it returns the result so far with ctx's error.
// With no move to choose from, the error is [ErrNoMove].
func (s *Searcher) Search(ctx context.Context, game *board.Game, limits Limits) (Result, error) {
	if game == nil {
		return Result{}, ErrNoMove
	}
	s.takeMemory()
	t := s.tree
	t.begin(ctx, game, s.options.Evaluator, cmp.Or(limits.Nodes, math.MaxUint64))
	defer t.end()
	if len(limits.Moves) > 0 {
		t.roots = slices.DeleteFunc(t.roots, func(r rootMove) bool { return !slices.Contains(limits.Moves, r.move) })
	}
	if len(t.roots) == 0 {
		return Result{}, ErrNoMove
	}

	lines := make([]Line, min(max(limits.MultiPV, 1), len(t.roots)))
	finished := 0
	for depth := 1; depth <= min(cmp.Or(max(limits.Depth, 0), MaxDepth), MaxDepth); depth++ {
		t.allowStop(depth > 1)
		if lines = t.iterate(lines, depth); t.stopped {
			return Result{finished, t.nodes, lines}, ctx.Err()
		}
		finished = depth
		if limits.Progress != nil {
			limits.Progress(Result{finished, t.nodes, lines})
		}
	}
	return Result{finished, t.nodes, lines}, nil
}

// iterate returns the lines at the next depth. If the search is stopped part way, a single line
// keeps any improvement found. Several lines all stay as they were, because scores from different
// depths cannot be compared.
func (t *tree) iterate(previous []Line, depth int) []Line {
	lines := slices.Clone(previous)
	for i := range lines {
		if score, found := t.aspirationSearch(t.roots[i:], depth, previous[i].Score); found {
			lines[i] = Line{score, slices.Clone(t.best.moves[:t.best.length])}
		}
		if t.stopped && len(lines) > 1 {
			return previous
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	return lines
}

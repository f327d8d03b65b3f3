package mine

import (
	"context"
	"errors"
	"iter"
	"runtime"

	"github.com/intermezzo/intermezzo/puzzle"
)

// Check proves each puzzle with [puzzle.Puzzle.Prove] on all cores, and asks one of the analysts,
// if there are any, for a second opinion. The analysts must be interchangeable, and work in parallel.
// For a mate, the analyst must find one of the same length. Each best move that is asked for
// must score at least two pawns, and two more than any other move. No other move may score two pawns.
//
// It yields every row in its order. A puzzle that fails comes with an error that wraps
// [puzzle.ErrBadPuzzle]; a row that came with such an error keeps it. Any other error is the last
// thing it yields.
func Check(ctx context.Context, rows iter.Seq2[puzzle.Puzzle, error], analysts ...Analyst) iter.Seq2[puzzle.Puzzle, error] {
	type verdict struct {
		puzzle.Puzzle
		err  error
		done bool
	}
	verdicts := func(yield func(verdict) bool) {
		for p, err := range rows {
			if !yield(verdict{Puzzle: p, err: err}) {
				return
			}
		}
	}
	workers := len(analysts)
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	const rowsPerWorker = 16 // enough that few workers wait for the slowest
	return func(yield func(puzzle.Puzzle, error) bool) {
		for chunk := range chunks(verdicts, workers*rowsPerWorker) {
			failure := inParallel(ctx, workers, len(chunk), func(ctx context.Context, worker, i int) error {
				v := &chunk[i]
				if v.err == nil {
					if v.err = v.Prove(); v.err == nil && len(analysts) > 0 {
						if v.err = confirm(ctx, analysts[worker], v.Puzzle, 0); isFatal(v.err) {
							return v.err
						}
					}
				}
				v.done = true
				return nil
			})
			for _, v := range chunk {
				if !v.done {
					v.Puzzle, v.err = puzzle.Puzzle{}, failure
				}
				if !yield(v.Puzzle, v.err) || isFatal(v.err) {
					return
				}
			}
		}
	}
}

// isFatal reports whether err stops all the work. An error that wraps ErrBadPuzzle only rejects
// one puzzle.
func isFatal(err error) bool { return err != nil && !errors.Is(err, puzzle.ErrBadPuzzle) }

package mine

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"
)

// inParallel does jobs 0 to jobs-1, and stops at the first error. A worker does one at a time.
func inParallel(ctx context.Context, workers, jobs int, do func(ctx context.Context, worker, job int) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var taken atomic.Int64
	var group sync.WaitGroup
	for worker := range min(workers, jobs) {
		group.Go(func() {
			for job := int(taken.Add(1)) - 1; job < jobs && ctx.Err() == nil; job = int(taken.Add(1)) - 1 {
				if err := do(ctx, worker, job); err != nil {
					cancel(err)
				}
			}
		})
	}
	group.Wait()
	return context.Cause(ctx)
}

// chunks yields the items in slices of the given size. The last slice may be shorter.
func chunks[T any](items iter.Seq[T], size int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var chunk []T
		for item := range items {
			if chunk = append(chunk, item); len(chunk) == size {
				if !yield(chunk) {
					return
				}
				chunk = nil
			}
		}
		if len(chunk) > 0 {
			yield(chunk)
		}
	}
}

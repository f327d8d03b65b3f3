// Package mine finds puzzles in games and proves them, on all cores.
//
// A [Miner] takes [SelfPlay] or [Recorded] games. [Check] holds finished puzzles to the proof and
// to another engine's opinion, and [EstimateRating] tells how hard they are.
package mine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle"
)

// ErrTooFewGames means that the games ran out before every tier was full.
var ErrTooFewGames = errors.New("the games ran out")

// A Miner finds puzzles. The zero value keeps all that it finds, with no second opinion.
type Miner struct {
	// PerTier, if positive, is how many puzzles each tier gets, in fixed shares of each motif. They
	// are chosen so that guessing seldom solves them.
	PerTier int
	// Sidelines is how many other moves are tried in each position, of those that people are likeliest to
	// play there. They give many more puzzles a game, from positions a few moves off it.
	Sidelines int
	// Workers is how many games are searched at once; 0 means one a core.
	Workers int
	// Reviewers, if there are any, must pass each puzzle. They must be interchangeable, and work in parallel.
	Reviewers []Reviewer
	// Progress, if set, is told the totals so far, on the goroutine that called Mine.
	Progress func(games, puzzles int)
}

const (
	// roundSize is how many games are searched between two looks at the quotas. It must not
	// depend on the workers, or the result would.
	roundSize = 128
	// Puzzles from one game are few and far apart.
	maxPerGame, minPliesApart = 2, 8
)

// Mine returns the puzzles in the games, rated and tier by tier. They depend on the games, PerTier, Sidelines
// and the reviewers' verdicts alone. With an error come the puzzles found until then.
func (m Miner) Mine(ctx context.Context, games iter.Seq[Game]) ([]puzzle.Puzzle, error) {
	workers := m.Workers
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	run := miningRun{Miner: m, quotas: newQuotas(m.PerTier), seen: map[board.Key]bool{}}
	for range min(workers, roundSize) {
		run.scanners = append(run.scanners, newScanner(m.Sidelines))
	}
	var err error
	for round := range chunks(games, roundSize) {
		if err = run.round(ctx, round); err != nil || run.quotas.full() {
			break
		}
	}
	if err == nil && m.PerTier > 0 && !run.quotas.full() {
		err = fmt.Errorf("%w after %d, with %d puzzles found", ErrTooFewGames, run.games, len(run.kept))
	}
	slices.SortStableFunc(run.kept, func(a, b candidate) int { return cmp.Compare(a.kind, b.kind) })
	var puzzles []puzzle.Puzzle
	for _, c := range run.kept {
		puzzles = append(puzzles, c.Puzzle)
	}
	return puzzles, err
}

// A miningRun is one call of Mine.
type miningRun struct {
	Miner
	scanners []scanner
	quotas   quotas
	games    int
	kept     []candidate
	seen     map[board.Key]bool
}

func (run *miningRun) round(ctx context.Context, games []Game) error {
	found := make([][]candidate, len(games))
	err := inParallel(ctx, len(run.scanners), len(games), func(ctx context.Context, worker, i int) error {
		game, err := games[i].Load(ctx)
		if err == nil {
			found[i], err = run.scanners[worker].scan(ctx, games[i].ID, game, &run.quotas)
		}
		for j := range found[i] {
			found[i][j].game = run.games + i
		}
		return err
	})
	if err != nil {
		return err
	}
	run.games += len(games)
	waiting := slices.Concat(found...)
	// Higher tiers go first. When two puzzles are too close in a game, this keeps the rarer one,
	// or else the one that is harder to guess.
	slices.SortStableFunc(waiting, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.luck.startsByCheck, b.luck.startsByCheck))
	})
	for {
		if run.Progress != nil {
			run.Progress(run.games, len(run.kept))
		}
		var batch []candidate
		if batch, waiting = run.nextBatch(waiting); len(batch) == 0 {
			return nil
		}
		if err := run.keepPassing(ctx, batch); err != nil {
			return err
		}
	}
}

// nextBatch picks candidates that could all be kept together, so that no review is wasted.
func (run *miningRun) nextBatch(waiting []candidate) (batch, rest []candidate) {
	left := run.quotas
	for _, c := range waiting {
		clashes := func(other candidate) bool { return other.game == c.game || other.Position.Key() == c.Position.Key() }
		switch {
		case !run.isFresh(c):
		case !left.admit(c) || slices.ContainsFunc(batch, clashes):
			rest = append(rest, c)
		default:
			left.add(c)
			batch = append(batch, c)
		}
	}
	return batch, rest
}

// isFresh reports whether c may join the puzzles kept so far. Its position must be new, and its
// game must have room for it. It must also be far from that game's other puzzles, and aim its
// first move at another square.
func (run *miningRun) isFresh(c candidate) bool {
	fromSameGame := 0
	for _, other := range slices.Backward(run.kept) {
		if other.game/roundSize != c.game/roundSize {
			break
		}
		if other.game != c.game {
			continue
		}
		if fromSameGame++; max(c.ply-other.ply, other.ply-c.ply) < minPliesApart || other.Solution[0].To() == c.Solution[0].To() {
			return false
		}
	}
	return fromSameGame < maxPerGame && !run.seen[c.Position.Key()]
}

func (run *miningRun) keepPassing(ctx context.Context, batch []candidate) error {
	failed := make([]bool, len(batch))
	if len(run.Reviewers) > 0 {
		err := inParallel(ctx, len(run.Reviewers), len(batch), func(ctx context.Context, worker, i int) error {
			err := run.Reviewers[worker].review(ctx, batch[i].Puzzle)
			if failed[i] = errors.Is(err, puzzle.ErrBadPuzzle); failed[i] {
				return nil
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	for i, c := range batch {
		if !failed[i] && run.quotas.admit(c) { // it may have counted on one that failed
			run.quotas.add(c)
			run.seen[c.Position.Key()] = true
			run.kept = append(run.kept, c)
		}
	}
	return nil
}

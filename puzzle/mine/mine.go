// Package mine finds puzzles in games and proves them, on all cores.
//
// A [Miner] takes [SelfPlay] or [Recorded] games. [Check] holds finished puzzles to the proof and
// to another engine's opinion.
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
	// PerTier, if positive, is how many puzzles each tier gets, in fixed shares of each motif.
	PerTier int
	// Workers is how many games are searched at once; 0 means one a core.
	Workers int
	// Reviewers, if there are any, must pass each puzzle. They are alike, and work at once.
	Reviewers []Reviewer
	// Progress, if set, is told the totals so far, on the goroutine that called Mine.
	Progress func(games, puzzles int)

	_ struct{}
}

const (
	// roundSize is how many games are searched between two looks at the quotas. It must not
	// depend on the workers, or the result would.
	roundSize = 128
	// Puzzles from one game are few and far apart.
	maxPerGame, minPliesApart = 2, 8
)

// Mine returns the puzzles in the games, tier by tier. They depend on the games, PerTier and the
// reviewers' verdicts alone. With an error come the puzzles found until then.
func (m Miner) Mine(ctx context.Context, games iter.Seq[Game]) ([]puzzle.Puzzle, error) {
	workers := m.Workers
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	d := dig{Miner: m, room: newRoom(m.PerTier), seen: map[board.Key]bool{}}
	for range min(workers, roundSize) {
		d.scanners = append(d.scanners, newScanner())
	}
	var err error
	for round := range chunks(games, roundSize) {
		if err = d.round(ctx, round); err != nil || d.room == (room{}) {
			break
		}
	}
	if err == nil && m.PerTier > 0 && d.room != (room{}) {
		err = fmt.Errorf("%w after %d, with %d puzzles found", ErrTooFewGames, d.games, len(d.kept))
	}
	slices.SortStableFunc(d.kept, func(a, b candidate) int { return cmp.Compare(a.kind, b.kind) })
	var puzzles []puzzle.Puzzle
	for _, c := range d.kept {
		puzzles = append(puzzles, c.Puzzle)
	}
	return puzzles, err
}

// A dig is one call of Mine.
type dig struct {
	Miner
	scanners []scanner
	room     room
	games    int
	kept     []candidate
	seen     map[board.Key]bool
}

func (d *dig) round(ctx context.Context, games []Game) error {
	found := make([][]candidate, len(games))
	err := inParallel(ctx, len(d.scanners), len(games), func(ctx context.Context, worker, i int) error {
		game, err := games[i].Load(ctx)
		if err == nil {
			found[i], err = d.scanners[worker].scan(ctx, games[i].ID, game, d.room)
		}
		for j := range found[i] {
			found[i][j].game = d.games + i
		}
		return err
	})
	if err != nil {
		return err
	}
	d.games += len(games)
	waiting := slices.Concat(found...)
	// Of two puzzles that are too close in a game, the one from the higher tier is the rarer.
	slices.SortStableFunc(waiting, func(a, b candidate) int { return cmp.Compare(b.kind, a.kind) })
	for {
		if d.Progress != nil {
			d.Progress(d.games, len(d.kept))
		}
		var batch []candidate
		if batch, waiting = d.nextBatch(waiting); len(batch) == 0 {
			return nil
		}
		if err := d.keepPassing(ctx, batch); err != nil {
			return err
		}
	}
}

// nextBatch picks candidates that could all be kept together, so that no review is wasted.
func (d *dig) nextBatch(waiting []candidate) (batch, rest []candidate) {
	left := d.room
	for _, c := range waiting {
		clashes := func(other candidate) bool { return other.game == c.game || other.Position.Key() == c.Position.Key() }
		switch {
		case !d.isFresh(c):
		case left[c.kind] == 0 || slices.ContainsFunc(batch, clashes):
			rest = append(rest, c)
		default:
			left[c.kind]--
			batch = append(batch, c)
		}
	}
	return batch, rest
}

// isFresh reports whether c repeats neither a position nor an idea, and its game has room for it.
func (d *dig) isFresh(c candidate) bool {
	siblings := 0
	for _, other := range slices.Backward(d.kept) {
		if other.game/roundSize != c.game/roundSize {
			break
		}
		if other.game != c.game {
			continue
		}
		if siblings++; max(c.ply-other.ply, other.ply-c.ply) < minPliesApart || other.Solution[0].To() == c.Solution[0].To() {
			return false
		}
	}
	return siblings < maxPerGame && !d.seen[c.Position.Key()]
}

func (d *dig) keepPassing(ctx context.Context, batch []candidate) error {
	failed := make([]bool, len(batch))
	if len(d.Reviewers) > 0 {
		err := inParallel(ctx, len(d.Reviewers), len(batch), func(ctx context.Context, worker, i int) error {
			err := d.Reviewers[worker].review(ctx, batch[i].Puzzle)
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
		if !failed[i] {
			d.room[c.kind]--
			d.seen[c.Position.Key()] = true
			d.kept = append(d.kept, c)
		}
	}
	return nil
}

// Package train fits a [human.Model] to games of people, and measures how well one predicts them.
// docs/architecture.md describes the method.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/human/internal/modelfile"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/openings"
)

// ErrNothingToLearn means that no game of the training part offers a move to learn from.
var ErrNothingToLearn = errors.New("no moves to learn from")

// DefaultPasses is the number of passes that made the built-in model.
const DefaultPasses = 4

const (
	batchLessons = 1024
	batchGames   = 16 // about as many lessons
	warmUpSteps  = 100
)

// Options adjust [Fit].
type Options struct {
	// Passes is how often the games are studied. Zero means [DefaultPasses].
	Passes int
	// Progress, if set, is told what share of the work is done, from 0 to 1.
	Progress func(done float64)
}

// Fit learns from those of the games that are in the [Training] part, and returns a file for
// [human.ReadModel]. The same games in the same order give the same file on any processor of the
// same architecture. It uses two cores, and about 40 KB of memory for each game.
func Fit(ctx context.Context, games []Game, options Options) ([]byte, error) {
	if options.Passes < 0 {
		return nil, fmt.Errorf("%d passes: there must be at least one", options.Passes)
	}
	var chosen []*Game
	book := openings.Counter{}
	for i := range games {
		if game := &games[i]; game.Part == Training {
			if err := countOpening(book, game); err != nil {
				return nil, fmt.Errorf("game %d: %w", i+1, err)
			}
			chosen = append(chosen, game)
		}
	}
	c := newCourse(chosen, options)
	if err := c.run(ctx, chosen); err != nil {
		return nil, err
	}
	return modelfile.Encode(c.weights.encode(), book.Encode(modelfile.MaxOpeningsSize)), nil
}

// countOpening also checks every move, so that the learners need not.
func countOpening(book openings.Counter, game *Game) (err error) {
	p := game.Start
	for ply, m := range game.Moves {
		if ply < openings.Plies {
			book.Add(p.Key(), m, game.ratingOf(p.Turn()))
		}
		if p, err = p.Play(m); err != nil {
			return err
		}
	}
	return nil
}

// A course is one run of training. There are always two learners, whatever the number of cores,
// since the way in which a batch is shared out affects the rounding.
type course struct {
	weights  *weights
	learners [2]*learner
	random   *rand.Rand
	passes   int
	progress func(float64)
	steps    int
}

func newCourse(games []*Game, options Options) *course {
	c := &course{random: rand.New(rand.NewPCG(1, 0)), passes: cmp.Or(options.Passes, DefaultPasses), progress: options.Progress}
	c.weights = newWeights(c.random)
	emphasis := newEmphasis(games)
	for i := range c.learners {
		c.learners[i] = newLearner(c.weights, emphasis, uint64(i))
	}
	return c
}

// run makes the lessons in its first pass, and goes over them again in the others.
func (c *course) run(ctx context.Context, games []*Game) error {
	if err := runPass(ctx, c, 0, games, batchGames, (*learner).readGame); err != nil {
		return err
	}
	lessons := slices.Concat(c.learners[0].lessons, c.learners[1].lessons)
	c.learners[0].lessons, c.learners[1].lessons = nil, nil
	if len(lessons) == 0 {
		return ErrNothingToLearn
	}
	for pass := 1; pass < c.passes; pass++ {
		if err := runPass(ctx, c, pass, lessons, batchLessons, (*learner).study); err != nil {
			return err
		}
	}
	return nil
}

// runPass shuffles the items, and updates the weights after each batch of them.
func runPass[T *Game | lesson](ctx context.Context, c *course, pass int, items []T, fullBatch int, study func(*learner, T)) error {
	c.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	batchSize := min(fullBatch, len(items)/warmUpSteps+2) // few games still need enough steps
	for at := 0; at < len(items) && ctx.Err() == nil; at += batchSize {
		batch := items[at:min(at+batchSize, len(items))]
		var group sync.WaitGroup
		for i, l := range c.learners {
			group.Go(func() {
				for _, item := range batch[i*len(batch)/2 : (i+1)*len(batch)/2] {
					study(l, item)
				}
			})
		}
		group.Wait()
		c.step(pass, float64(at)/float64(len(items)), batchLessons*batchSize/fullBatch)
	}
	return ctx.Err()
}

// step follows a rate that rises briefly, and then falls to zero at the end of the last pass.
func (c *course) step(pass int, part float64, lessons int) {
	c.steps++
	done := float64(pass) + part
	rate := peakRate * min(float64(c.steps)/warmUpSteps, 1) * (1 - done/float64(c.passes))
	c.weights.update(c.learners[0].gradient, c.learners[1].gradient, lessons, float32(rate))
	if c.progress != nil {
		const firstPassExtra = 4 // it takes as long as five others
		c.progress((done + firstPassExtra*min(done, 1)) / float64(c.passes+firstPassExtra))
	}
}

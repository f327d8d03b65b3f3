package human

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	// onePly is the unit of foresight.
	onePly = 100
	// seesMateFrom is the lowest rating that never misses a mate in one.
	seesMateFrom Rating = 1100
	// matterOfTaste is the loss of outlook, about half a pawn, that nobody holds against a move.
	matterOfTaste = 70
)

// A skill is how a rating turns the model's proposals into moves.
type skill struct {
	rating Rating
	// foresight is the look-ahead in hundredths of a ply: at 250, half of the moves get three plies
	// and the others two.
	foresight int
	// focus is the power, in hundredths, to which the chances are raised among the sound moves, and
	// among the errors. Above 100 the likelier ones gain.
	focus int
	// haste is the appeal that any error gains. The likely errors have to stand in for all the
	// unlikely ones that people make and the player never thinks of.
	haste appeal
	// care is the appeal that a move loses for every 100 of outlook that it is seen to give away.
	care int
	// patience is how many plies without a capture or pawn move it lets pass in a won ending before
	// it plays only to finish.
	patience int
	// impulse is the chance, in percent, that a move is made with no look-ahead and no model.
	impulse int
	// greed is the chance, in percent, that it notices its captures when it moves on impulse.
	greed int
}

// From MinFittedRating up, skills are fitted so that each rating gives away as much as its people do.
// Those below are set against the [FirstTimer]. Those between are interpolated.
var skills = [...]skill{
	{rating: MinRating, foresight: 100, focus: 400, haste: 520, care: 0, patience: 200, impulse: 100, greed: 45},
	{rating: 300, foresight: 100, focus: 400, haste: 520, care: 0, patience: 140, impulse: 68, greed: 55},
	{rating: MinFittedRating, foresight: 100, focus: 400, haste: 520, care: 0, patience: 48, greed: 100},
	{rating: 800, foresight: 100, focus: 500, haste: 350, care: 20, patience: 44, greed: 100},
	{rating: 1100, foresight: 200, focus: 280, haste: 450, care: 45, patience: 34},
	{rating: 1350, foresight: 300, focus: 180, haste: 370, care: 110, patience: 22},
	{rating: 1550, foresight: 400, focus: 160, haste: 400, care: 170, patience: 12},
	{rating: 1800, foresight: 400, focus: 180, haste: 570, care: 350, patience: 8},
	{rating: MaxRating, foresight: 400, focus: 220, haste: 760, care: 1050, patience: 2},
}

func skillAt(rating Rating) skill {
	i := 1
	for skills[i].rating < rating {
		i++
	}
	low, high := skills[i-1], skills[i]
	at := span{low.rating, high.rating, rating}
	return skill{
		rating:    rating,
		foresight: between(at, low.foresight, high.foresight),
		focus:     between(at, low.focus, high.focus),
		haste:     between(at, low.haste, high.haste),
		care:      between(at, low.care, high.care),
		patience:  between(at, low.patience, high.patience),
		impulse:   between(at, low.impulse, high.impulse),
		greed:     between(at, low.greed, high.greed),
	}
}

// A span places a rating between two rows of a table.
type span struct{ low, high, rating Rating }

func between[T ~int](at span, low, high T) T {
	return low + (high-low)*T(at.rating-at.low)/T(at.high-at.low)
}

// inOpening returns the skill for the first moves, where the model counts what people really played.
// It keeps their variety, and falls for a known trap a little less often than they do.
func (s skill) inOpening() skill {
	s.focus, s.haste, s.care = 100, -doubling/4, min(s.care, 30)
	return s
}

// aversion returns what a move loses in appeal when it is seen to give away so much outlook.
func (s skill) aversion(loss int) appeal { return appeal(loss * s.care / 100) }

// focused returns a move's appeal beside others of its kind, sound or faulty.
func (s skill) focused(a appeal, loss int) appeal { return a*appeal(s.focus)/100 - s.aversion(loss) }

// finisher plays a won ending by search alone. The model has seen too few of them to have a plan.
func finisher(nodes uint64) engine.Engine {
	return engine.New(engine.Level{Depth: 6, Nodes: nodes, Technique: true}, nil)
}

const finishingNodes = 4500

// resolve returns the chance, in percent, that the move is left to the finisher. It rises while a
// won ending makes no progress, so a weak player wanders first and still gets there.
func (s skill) resolve(p *board.Position) int {
	us, them := p.Turn(), p.Turn().Other()
	if material(p, them) > fewPieces || material(p, us)-material(p, them) < winningLead {
		return 0
	}
	waited := p.HalfmoveClock()
	if material(p, them) == 0 {
		waited += 8 // or it would push every pawn before it thought of mate
	}
	return 100 * waited / s.patience
}

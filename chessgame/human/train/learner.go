package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
)

// A learner works out the gradient for its share of each batch. It only reads the weights.
type learner struct {
	weights  *weights
	gradient []vector
	emphasis *emphasis
	random   *rand.Rand
	lessons  []lesson // those that it has made

	history, blank feature.History
	facts          feature.Facts
	shelf          shelf
	packed         []byte
	ones           []float32
	moves          [board.MaxMoves]trace
	chances        [board.MaxMoves]float32
}

func newLearner(w *weights, e *emphasis, seed uint64) *learner {
	return &learner{
		weights: w, gradient: make([]vector, allRows), emphasis: e,
		random: rand.New(rand.NewPCG(seed, 1)), ones: slices.Repeat([]float32{1}, 256),
	}
}

// A trace is one move's way through the network.
type trace struct {
	rows          [feature.PerMove]feature.Row
	odds          float32
	input, hidden active
}

// active lists the values of a layer that are above zero, the only ones that pass on anything.
type active struct {
	at     [network.Width]feature.Row
	values vector
	n      int
}

func (a *active) pick(v *vector) {
	n := 0
	for i, value := range v {
		a.at[n%network.Width], a.values[n%network.Width] = feature.Row(i), value
		n += int(^math.Float32bits(value) >> 31) // the sign bit, since a branch here cannot be predicted
	}
	a.n = n
}

var ratingRows = []feature.Row{0, 1}

func ratingScales(rating int) [2]float32 {
	scales := feature.RatingScales(rating)
	return [...]float32{float32(scales[0]) / feature.RatingUnit, float32(scales[1]) / feature.RatingUnit}
}

func (l *learner) sumPosition(rows []feature.Row, rating int) (sum vector) {
	scales := ratingScales(rating)
	gather(&sum, l.weights.rows, ratingRows, scales[:])
	gather(&sum, l.weights.rows, rows, l.ones)
	return sum
}

func (l *learner) score(position *vector, rows []feature.Row, t *trace) (score float32) {
	table := l.weights.rows
	sum, hidden, output := *position, table[biasRow], &table[outputRow]
	gather(&sum, table, rows, l.ones)
	t.input.pick(&sum)
	gather(&hidden, table[hiddenRows:], t.input.at[:t.input.n], t.input.values[:])
	t.hidden.pick(&hidden)
	for k, j := range t.hidden.at[:t.hidden.n] {
		score += t.hidden.values[k] * output[j%network.Width]
	}
	return score
}

// softmax turns scores into chances, in place.
func softmax(scores []float32) {
	var total float32
	top := slices.Max(scores)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// study adds one lesson to the gradient.
func (l *learner) study(lesson lesson) {
	var room [128]feature.Row
	rows, chances := room[:lesson.positionRows], l.chances[:lesson.moves]
	packed := unpack(lesson.packed, rows)
	position := l.sumPosition(rows, int(lesson.rating))
	for i := range chances {
		t := &l.moves[i]
		t.odds, packed = float32(packed[0]), unpack(packed[1:], t.rows[:])
		chances[i] = l.score(&position, t.rows[:], t)
	}
	// A move that was listed against the odds stands for the others that were left out.
	softmax(chances)
	var total float32
	for i := range chances {
		chances[i] *= l.moves[i].odds
		total += chances[i]
	}
	chances[0] -= total

	const negligible = 0.004
	var blame vector
	for i, chance := range chances {
		if miss := chance / total; miss > negligible || miss < -negligible {
			l.blameMove(&l.moves[i], miss*l.emphasis.weight(int(lesson.rating)), &blame)
		}
	}
	scales := ratingScales(int(lesson.rating))
	scatter(&blame, l.gradient, ratingRows, scales[:])
	scatter(&blame, l.gradient, rows, l.ones)
}

// blameMove carries the error in one move's score back to its rows, and adds it to the position's.
func (l *learner) blameMove(t *trace, miss float32, position *vector) {
	var hidden, listed, all, input vector
	output, outputGradient, biasGradient := &l.weights.rows[outputRow], &l.gradient[outputRow], &l.gradient[biasRow]
	for k, j := range t.hidden.at[:t.hidden.n] {
		j %= network.Width
		blame := miss * output[j]
		hidden[j], listed[k] = blame, blame
		biasGradient[j] += blame
		outputGradient[j] += miss * t.hidden.values[k]
	}
	scatter(&hidden, l.gradient[hiddenRows:], t.input.at[:t.input.n], t.input.values[:])
	gather(&all, l.weights.transposed, t.hidden.at[:t.hidden.n], listed[:])
	for _, i := range t.input.at[:t.input.n] {
		i %= network.Width
		input[i] = all[i]
		position[i] += all[i]
	}
	scatter(&input, l.gradient, t.rows[:], l.ones)
}

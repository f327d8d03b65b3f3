package challenge

// A Reviewable is a [Game] that can say where it went wrong, once it is over.
type Reviewable interface {
	// Review returns a function that does a little of the work each time it is called: no more than
	// fits into a frame or two. It reports how much is done, from 0 to 100, and at 100 the findings.
	Review() func() (percent int, findings []Finding)
}

// A Finding is how a game stood after one of its steps.
type Finding struct {
	Step int // 0 is the start
	// Chance is the share of the point that the player could expect, from 0 to 100. Between two
	// people it is White's.
	Chance int

	// The rest is set if the step was a fault.
	Fault    Fault
	Side     Side
	Sentence Message
	Better   Action // on the board before the step

}

// A Fault is how bad a move was.
type Fault string

// The faults, the worst last.
const (
	Inaccuracy Fault = "inaccuracy"
	Mistake    Fault = "mistake"
	Blunder    Fault = "blunder"
)

// faultSigns follow a move on a score sheet.
var faultSigns = map[Fault]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}

// A ReviewView is the analysis of a finished game. While the scene shows a faulty step, the view's
// Hint is its sentence, and the better move is marked on the grid.
type ReviewView struct {
	// Percent is how much is done. Time must pass until it is 100, and until then there are no points.
	Percent int           `json:"percent"`
	Points  []ReviewPoint `json:"points,omitempty"`
}

// A ReviewPoint is one point of the graph of the player's chances. [Seek] takes its Step.
type ReviewPoint struct {
	Step     int    `json:"step"`
	Chance   int    `json:"chance"`
	Fault    Fault  `json:"fault,omitempty"`
	Side     Side   `json:"side,omitempty"`
	Sentence string `json:"sentence,omitempty"`
}

package challenge

import "time"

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

	_ struct{}
}

// A Fault is how bad a move was.
type Fault string

// The faults, the worst last.
const (
	Inaccuracy Fault = "inaccuracy"
	Mistake    Fault = "mistake"
	Blunder    Fault = "blunder"
)

// A ReviewView is the analysis of a finished game. While the scene shows a faulty step, the view's
// Hint is its sentence, and the better move is marked on the grid.
type ReviewView struct {
	// Percent is how much is done. Time must pass until it is 100, and until then there are no points.
	Percent int           `json:"percent"`
	Points  []ReviewPoint `json:"points,omitempty"`

	_ struct{}
}

// A ReviewPoint is one point of the graph of the player's chances. [Seek] takes its Step.
type ReviewPoint struct {
	Step     int    `json:"step"`
	Chance   int    `json:"chance"`
	Fault    Fault  `json:"fault,omitempty"`
	Side     Side   `json:"side,omitempty"`
	Sentence string `json:"sentence,omitempty"`

	_ [0]func()
}

// reviewInterval spreads the work, so that a frame has at most one piece of it.
const reviewInterval = 40 * time.Millisecond

type reviewState struct {
	work     func() (int, []Finding)
	waited   time.Duration
	percent  int
	findings []Finding
}

// OfferReview puts [Review] among the controls of a finished game that can be reviewed.
func (s *Session) OfferReview() { s.offersReview = true }

func (s *Session) canReview() bool {
	_, reviewable := s.game.(Reviewable)
	return reviewable && s.review == nil && s.stepsIn(s.line) > 0
}

func (s *Session) beginReview() error {
	if s.canReview() {
		s.review = &reviewState{work: s.game.(Reviewable).Review()}
	}
	if s.review == nil {
		return Message{ID: "refused.no-review", Text: "not possible now: there is nothing to review"}.Err(ErrNotNow)
	}
	return nil
}

func (s *Session) reviewing() bool { return s.review != nil && s.review.work != nil }

func (s *Session) advanceReview(elapsed time.Duration) {
	for r := s.review; s.reviewing(); s.revision++ {
		left := reviewInterval - r.waited
		if elapsed < left {
			r.waited += elapsed
			return
		}
		r.waited, elapsed = 0, elapsed-left
		if r.percent, r.findings = r.work(); r.percent >= 100 {
			r.work = nil
		}
	}
}

func (s *Session) addReview(play *PlayView) {
	if s.review == nil {
		return
	}
	view := &ReviewView{Percent: min(s.review.percent, 100)}
	for _, finding := range s.review.findings {
		point := ReviewPoint{Step: finding.Step, Chance: finding.Chance, Fault: finding.Fault, Side: finding.Side, Sentence: s.say(finding.Sentence)}
		if view.Points = append(view.Points, point); point.Step == play.End.Step && point.Fault != "" {
			play.Hint = point.Sentence
			play.Grid.Mark(Suggested, finding.Better.From, finding.Better.To)
		}
	}
	play.End.Review = view
}

package challenge

import "slices"

func (s *Session) stepsIn(line []turn) (steps int) {
	for _, turn := range line {
		if s.isStep(turn) {
			steps++
		}
	}
	return steps
}

// shownStep is the step of the finished game that is on the board.
func (s *Session) shownStep() int { return s.stepsIn(s.line[:len(s.line)-s.turnsBack]) }

// seek shows the game just after a step. The last step includes the asides that follow it, which may have ended the game.
func (s *Session) seek(step int) {
	if step = max(step, 0); step >= s.stepsIn(s.line) {
		s.turnsBack = 0
		return
	}
	shown := 0
	for ; step > 0; shown++ {
		if s.isStep(s.line[shown]) {
			step--
		}
	}
	s.turnsBack = len(s.line) - shown
}

// seekFault shows the review's nearest fault before or after the step on the board. Past the last it goes round to
// the first.
func (s *Session) seekFault(backwards bool) {
	faults := slices.DeleteFunc(slices.Clone(s.review.findings), func(finding Finding) bool { return finding.Fault == "" })
	if len(faults) == 0 {
		return
	}
	if backwards {
		slices.Reverse(faults)
	}
	shown := s.shownStep()
	beyond := func(fault Finding) bool { return fault.Step != shown && (fault.Step < shown) == backwards }
	s.seek(faults[max(slices.IndexFunc(faults, beyond), 0)].Step)
}

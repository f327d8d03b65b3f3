package challenge

import "slices"

// stepsIn counts the steps that a player can look back through, which are all turns but asides.
func stepsIn(line []turn) (steps int) {
	for _, turn := range line {
		if !turn.aside {
			steps++
		}
	}
	return steps
}

// shownStep is the step of the finished game that is on the board.
func (s *Session) shownStep() int { return stepsIn(s.line[:len(s.line)-s.turnsBack]) }

// seek shows the game just after a step. The last step includes the asides that follow it, which may have ended the game.
func (s *Session) seek(step int) {
	if step = max(step, 0); step >= stepsIn(s.line) {
		s.turnsBack = 0
		return
	}
	shown := 0
	for ; step > 0; shown++ {
		if !s.line[shown].aside {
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

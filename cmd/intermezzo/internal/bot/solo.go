package bot

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// soloMove plays a game without an opponent, where the board shows all that there is to know.
func (s *Seat) soloMove(moves []challenge.Action) string {
	if s.Moves == 1 {
		s.plan = s.thinkAhead()
	}
	if len(s.plan) > 0 && slices.ContainsFunc(moves, func(move challenge.Action) bool { return move.Text == s.plan[0] }) {
		next := s.plan[0]
		s.plan = s.plan[1:]
		return next
	}
	s.plan = nil
	return s.anyOf(moves)
}

// thinkAhead tries lines in the player's head, and returns the moves of the first that wins, if any does.
func (s *Seat) thinkAhead() []string {
	record, _ := s.host.Record()
	for range s.player.tries {
		if line, wins := s.imagine(record); wins {
			return line
		}
	}
	return nil
}

// imagine plays one line on a copy of the game.
func (s *Seat) imagine(record challenge.Record) (line []string, wins bool) {
	game, err := challenge.Resume(s.def, record)
	for turn := 0; err == nil && turn < patience && !game.Outcome().Over(); turn++ {
		actions := game.Actions()
		moves := movesAmong(actions)
		switch wait, waiting := game.Wait(); {
		case waiting:
			game.Advance(wait)
		case len(moves) > 0:
			line = append(line, s.anyOf(moves))
			err = game.Try(challenge.Type(line[len(line)-1]))
		case len(actions) > 0:
			err = game.Try(challenge.Type(actions[0].Text))
		default:
			return nil, false
		}
	}
	return line, err == nil && game.Outcome().Result == challenge.Win
}

package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// soloMove plays a game without an opponent, where the board shows all that there is to know.
func (s *Seat) soloMove(ctx context.Context, moves []challenge.Action) string {
	if s.Moves == 1 {
		s.plan = s.thinkAhead(ctx)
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
func (s *Seat) thinkAhead(ctx context.Context) []string {
	record, _ := s.host.Record()
	record.Setup.Version = record.Ticket.Version
	view, _ := s.host.View()
	isLesson := s.def.Info().Course
	for range s.player.tries {
		if game, err := s.def.Start(record.Setup); err == nil {
			if line, wins := s.imagine(ctx, game, occupied(view.Play.Grid), isLesson); wins {
				return line
			}
		}
	}
	return nil
}

// imagine plays one line on a game of the player's own, and mostly goes for the prizes. A lesson tells the player
// what to do, so there the line loses every detour.
func (s *Seat) imagine(ctx context.Context, game challenge.Game, prizes []challenge.CellID, isLesson bool) (line []string, wins bool) {
	var seen []string // the board before each move of the line
	var err error
	for turn := 0; err == nil && turn < patience && !game.Outcome().Over(); turn++ {
		var action string
		step, due := game.Next(0)
		actions := game.Actions()
		switch moves := movesAmong(actions); {
		case due:
			action, _ = step.Think(ctx) // with an error comes a fallback
		case len(moves) > 0:
			if isLesson {
				now := summary(game.Scene())
				if before := slices.Index(seen, now); before >= 0 {
					line, seen = line[:before], seen[:before]
				}
				seen = append(seen, now)
			}
			move := s.greedily(moves, prizes)
			prizes = slices.DeleteFunc(prizes, func(cell challenge.CellID) bool { return cell == move.From || cell == move.To })
			action, line = move.Text, append(line, move.Text)
		case len(actions) > 0:
			action = actions[0].Text
		}
		_, err = game.Apply(action)
		s.imagined++
	}
	return line, game.Outcome().Result == challenge.Win
}

// greedily goes for a prize three times in four.
func (s *Seat) greedily(moves []challenge.Action, prizes []challenge.CellID) challenge.Action {
	takes := slices.DeleteFunc(slices.Clone(moves), func(move challenge.Action) bool { return !slices.Contains(prizes, move.To) })
	if len(takes) > 0 && s.random.IntN(4) > 0 {
		moves = takes
	}
	return moves[s.random.IntN(len(moves))]
}

func occupied(grid challenge.Grid) (cells []challenge.CellID) {
	for _, cell := range grid.Cells {
		if cell.Piece != (challenge.Piece{}) {
			cells = append(cells, cell.ID)
		}
	}
	return cells
}

// summary is equal for scenes with the same task and the same pieces.
func summary(scene challenge.Scene) string {
	words := []string{scene.Heading, scene.Goal}
	for _, cell := range scene.Grid.Cells {
		words = append(words, cell.Piece.Symbol)
	}
	return strings.Join(words, "/")
}

package lessons

import (
	"fmt"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

func apply(t *testing.T, s *sitting, action string) {
	t.Helper()
	if _, err := s.Apply(action); err != nil {
		t.Fatalf("%s in %v: %v", action, s.position, err)
	}
}

// settle plays the steps that lead to the player's turn, or to the end of the board.
func settle(t *testing.T, s *sitting) {
	t.Helper()
	for s.phase != playing && s.phase != solved {
		action, _ := s.due()
		apply(t, s, action)
	}
}

// sitAt takes a board's number as the player sees it.
func sitAt(t *testing.T, id challenge.TierID, number int) *sitting {
	t.Helper()
	s := &sitting{lesson: &course[slices.IndexFunc(course, func(l lesson) bool { return l.id == id })]}
	if err := s.begin(number - 1); err != nil {
		t.Fatal(err)
	}
	settle(t, s)
	return s
}

func forEveryBoard(t *testing.T, test func(*testing.T, *sitting)) {
	t.Helper()
	for _, l := range course {
		for i := range l.exercises {
			t.Run(fmt.Sprint(l.id, "-", i+1), func(t *testing.T) { test(t, sitAt(t, l.id, i+1)) })
		}
	}
}

func TestEveryBoardIsSolvableAndNoneIsSolvedAlready(t *testing.T) {
	forEveryBoard(t, func(t *testing.T, s *sitting) {
		e := s.exercise()
		wrongOrEarly := slices.ContainsFunc(s.position.LegalMoves(), func(move board.Move) bool {
			v, _ := e.judge(s.try(move))
			return v != succeeds
		})
		if !wrongOrEarly && !s.position.InCheck() { // out of check, the rules themselves refuse the wrong moves
			t.Error("any move solves it")
		}
		way := e.solve(s.layout)
		t.Log(way)
		for _, move := range way {
			apply(t, s, move.String())
		}
		if s.phase != solved || s.mistakes > 0 || len(way) > 7 {
			t.Errorf("%v leads to phase %d, with %d mistakes", way, s.phase, s.mistakes)
		}
	})
}

// This walks every layout that a player can reach, and then goes back from the solved ones without the solver.
func TestNoSequenceOfMovesGetsThePlayerStuck(t *testing.T) {
	forEveryBoard(t, func(t *testing.T, start *sitting) {
		reached, sources := map[layoutKey]bool{start.key(): true}, map[layoutKey][]layoutKey{}
		var winning []layoutKey
		for open := []sitting{*start}; len(open) > 0; open = open[1:] {
			from := open[0]
			for _, action := range from.Actions() {
				s := from
				apply(t, &s, action.Text)
				settle(t, &s)
				switch {
				case s.phase == solved:
					winning = append(winning, from.key())
				case s.mistakes > from.mistakes:
					if s.moment != from.moment || s.remark.ID == "" {
						t.Fatalf("the mistake %s in %v is not explained and taken back", action.Text, from.position)
					}
				default:
					if sources[s.key()] = append(sources[s.key()], from.key()); !reached[s.key()] {
						reached[s.key()], open = true, append(open, s)
					}
				}
			}
		}
		for ; len(winning) > 0; winning = winning[1:] {
			if reached[winning[0]] {
				delete(reached, winning[0])
				winning = append(winning, sources[winning[0]]...)
			}
		}
		if len(reached) > 0 {
			t.Errorf("%d layouts are dead ends", len(reached))
		}
	})
}

func TestEveryRightMoveIsAccepted(t *testing.T) {
	for _, c := range []struct {
		lesson challenge.TierID
		number int
		want   []string
	}{
		{"capture", 3, []string{"c3e5"}},
		{"safety", 2, []string{"a1d4"}},
		{"safety", 3, []string{"e1c1", "e1e3"}},
		{"check", 1, []string{"a1a5", "a1d1"}},
		{"check", 3, []string{"a1d1"}},
		{"escape", 4, []string{"a1b1", "a1b2", "d2a5"}},
		{"mate", 4, []string{"b2c4"}},
		{"castling", 3, []string{"e1c1"}},
		{"promotion", 3, []string{"c4c5n"}},
		{"en-passant", 2, []string{"e5f6"}},
	} {
		start := sitAt(t, c.lesson, c.number)
		var got []string
		for _, action := range start.Actions() {
			s := *start
			if apply(t, &s, action.Text); s.phase == solved {
				got = append(got, action.Text)
			}
		}
		if slices.Sort(got); !slices.Equal(got, c.want) {
			t.Errorf("%s %d accepts %v, want %v", c.lesson, c.number, got, c.want)
		}
	}
}

func TestAMistakeIsShownOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		lesson           challenge.TierID
		number           int
		move, last, says string
	}{
		{"pawn", 2, "b2b3", "b2b3", "From there you cannot get them all. A pawn never goes back."},
		{"safety", 2, "a1a4", "a5a4", "Ouch! The black rook takes your queen."},
		{"mate", 2, "b1d1", "d5c5", "That is check, but the king gets away."},
		{"mate", 4, "b2d3", "e4d3", "Ouch! The black pawn takes your knight."},
		{"stalemate", 2, "d1b3", "d1b3", stalemated.Text},
	} {
		s := sitAt(t, c.lesson, c.number)
		if apply(t, s, c.move); s.phase == refuting {
			apply(t, s, s.reply.String())
		}
		if says := s.Scene().Explanation; says != c.says || s.last.String() != c.last {
			t.Errorf("%s %d: %s is answered by %v and %q", c.lesson, c.number, c.move, s.last, says)
		}
	}
}

func TestHelpGrowsWithTheMistakes(t *testing.T) {
	s := sitAt(t, "mate", 4)
	for _, want := range [][]challenge.CellID{nil, {"b2"}, {"c4", "b2"}} {
		apply(t, s, "a1b1")
		settle(t, s)
		var got []challenge.CellID
		for _, cell := range s.Scene().Grid.Cells {
			if cell.Has(challenge.Suggested) {
				got = append(got, cell.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %d mistakes %v are marked, want %v", s.mistakes, got, want)
		}
	}
}

func TestARefusalSaysHowThePieceMoves(t *testing.T) {
	_, err := sitAt(t, "rook", 1).InterpretCells("c1", "d2")
	if want := "The rook on c1 cannot move to d2. A rook slides any distance in a straight line."; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

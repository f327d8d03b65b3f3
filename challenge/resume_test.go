package challenge_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

func TestAHintSurvivesAReload(t *testing.T) {
	session := start(t, challenge.Ticket{Assistance: challenge.CostlyHelp})
	send(t, session, challenge.Press(challenge.Hint))
	resumed, err := challenge.Resume(chessgame.New(), session.Record())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "hint", resumed.View().Play.Hint, session.View().Play.Hint)
	equal(t, "marks", len(marked(resumed, challenge.Suggested)), 2)
}

// counted counts the actions that its games apply.
type counted struct {
	challenge.Definition
	applied *int
}

type countedGame struct {
	challenge.Game
	applied *int
}

func (c counted) Start(setup challenge.Setup) (challenge.Game, error) {
	game, err := c.Definition.Start(setup)
	return countedGame{game, c.applied}, err
}

func (g countedGame) Apply(action string) ([]challenge.Event, error) {
	*g.applied++
	return g.Game.Apply(action)
}

func (g countedGame) Clone() challenge.Game {
	return countedGame{g.Game.(challenge.Cloner).Clone(), g.applied}
}

// gameWithUndos has so many plies, and then a move and an undo as often as allowed. It puts off
// every capture and pawn move for as long as the fifty-move rule lets it.
func gameWithUndos(t testing.TB, plies int) (challenge.Record, board.Position) {
	t.Helper()
	session, err := challenge.NewSession(chessgame.New(), challenge.Ticket{Assistance: challenge.CostlyHelp})
	if err != nil {
		t.Fatal(err)
	}
	record, game, random := session.Record(), board.NewGame(board.Chess.Start()), rand.New(rand.NewPCG(1, 2))
	nextMove := func() board.Move {
		position := game.Position()
		moves, fallback := position.LegalMoves(), board.NoMove
		for _, i := range random.Perm(len(moves)) {
			next := game.Clone()
			if next.Play(moves[i]) != nil || next.Status() != board.Ongoing || next.Position().InCheck() {
				continue
			}
			if fallback = moves[i]; (next.Position().HalfmoveClock() == 0) == (position.HalfmoveClock() > 80) {
				break
			}
		}
		return fallback
	}
	for range plies {
		move := nextMove()
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
		record.Actions = append(record.Actions, move.String())
	}
	for range challenge.MaxUndos - 1 {
		record.Actions = append(record.Actions, nextMove().String(), "undo")
	}
	return record, game.Position()
}

func TestLoadingAppliesEachActionOnce(t *testing.T) {
	record, want := gameWithUndos(t, 400)
	def := counted{chessgame.New(), new(int)}
	session, err := challenge.Resume(def, record)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "actions applied", *def.applied, 400+challenge.MaxUndos-1)
	equal(t, "position", session.View().Play.Facts[chessgame.PositionFact], want.FEN())
}

func TestLoadingUndosInARow(t *testing.T) {
	session := start(t, challenge.Ticket{Assistance: challenge.CostlyHelp})
	for _, text := range []string{"a3", "h3", "Ra2", "undo", "undo", "Nf3", "undo", "undo", "e3", "Ke2", "undo"} {
		send(t, session, challenge.Type(text))
		session.Advance(longWait)
		resumed, err := challenge.Resume(chessgame.New(), session.Record())
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "facts after "+text, resumed.View().Play.Facts, session.View().Play.Facts)
	}
}

func BenchmarkLoadingWithUndos(b *testing.B) {
	for _, plies := range []int{400, 4000} {
		record, _ := gameWithUndos(b, plies)
		b.Run(fmt.Sprint(plies, "-plies"), func(b *testing.B) {
			for b.Loop() {
				if _, err := challenge.Resume(chessgame.New(), record); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

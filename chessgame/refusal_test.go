package chessgame_test

import (
	"errors"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestARefusedMoveHasItsCauseAndBothSentinels(t *testing.T) {
	puzzles, err := challenge.NewSession(puzzle.New(), challenge.Ticket{})
	if err != nil {
		t.Fatal(err)
	}
	pinned := start(t, chessgame.New(), "k3r3/8/8/8/8/8/4N3/4K3 w - -", "white")
	for _, tc := range []struct {
		session  *challenge.Session
		move     string
		cause    board.MoveCause
		sentinel error
	}{
		{pinned, "Nc3", board.CausePinned, board.ErrIllegalMove},
		{puzzles, "a1a1", board.CauseSameSquare, board.ErrIllegalMove},
		{puzzles, "hello", board.CauseNotAMove, board.ErrMalformedMove},
	} {
		err := tc.session.Try(challenge.Type(tc.move))
		refusal, ok := errors.AsType[*board.MoveError](err)
		if !ok || refusal.Cause != tc.cause || !errors.Is(err, tc.sentinel) || !errors.Is(err, challenge.ErrIllegalAction) {
			t.Errorf("%s: got %#v", tc.move, err)
		}
	}
}

func TestABadFENInATicketHasItsCauseAndBothSentinels(t *testing.T) {
	ticket := challenge.Ticket{Options: challenge.Options{chessgame.FENOption: "8/8/8/8/8/8/8/4K3 w - -"}}
	_, err := challenge.NewSession(chessgame.New(), ticket)
	refusal, ok := errors.AsType[*board.FENError](err)
	if !ok || refusal.Cause != "missing-king" || !errors.Is(err, board.ErrBadFEN) || !errors.Is(err, challenge.ErrBadOption) {
		t.Errorf("got %#v", err)
	}
}

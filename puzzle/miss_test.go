package puzzle_test

import (
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestAMissIsShownRefutedAndPutRight(t *testing.T) {
	session := start(t, ladder, ladder)
	must(t, session.Try(challenge.Type("Rh2")))
	var texts []string
	for _, event := range session.Advance(time.Minute) {
		texts = append(texts, event.Text)
	}
	equal(t, "events", texts, []string{
		"White plays Rh2+", "Wrong move. It was Ra7", "Black plays Kg7", "After Rh2+, Kg7 holds off the mate.",
		"The right line:", "White plays Ra7", "Black plays Kg8", "White plays Rb8#", "♞ The riddler shrugs, and promises new riddles next time.",
	})
	must(t, session.Try(challenge.Seek(1)))
	equal(t, "looking back", session.View().Play.Facts[chessgame.PositionFact], "7k/8/8/8/8/8/7R/KR6 b - - 1 1")
}

func TestTheSentenceFitsTheRefutation(t *testing.T) {
	for want, tc := range map[string][2]string{
		"Qf7 is stalemate.":                  {`{"fen":"7k/8/6K1/8/8/8/8/5Q2 w - -","solution":"Qf8"}`, "Qf7"},
		"After Ra7, Re1# mates you.":         {`{"fen":"6k1/4rppp/8/8/8/8/5PPP/R5K1 w - -","solution":"Ra8 Re8 Rxe8"}`, "Ra7"},
		"After Nb6, cxb6 takes your knight.": {`{"fen":"r3k3/2p4p/8/3N4/8/8/7P/4K3 w - -","solution":"Nxc7 Kd7 Nxa8"}`, "Nb6"},
		// A trade loses nothing, and a piece left hanging elsewhere is named.
		"Rxd8+ is met by Kxd8, and the chance is gone.": {`{"fen":"3rk3/8/8/8/8/8/8/n2R2K1 w - -","solution":"Rxa1"}`, "Rxd8"},
		"After a3, Qxd1+ takes your rook.":              {`{"fen":"4k3/8/8/7q/8/6N1/P7/3R2K1 w - -","solution":"Nxh5"}`, "a3"},
		"Qa1+ is not mate: the reply is Kg8.":           {`{"fen":"7k/8/6K1/8/8/8/8/5Q2 w - -","solution":"Qf8"}`, "Qa1"},
	} {
		session := start(t, tc[0])
		play(t, session, tc[1])
		equal(t, "sentence", session.View().Play.Hint, want)
	}
}

func TestOnRequestAMissAndAHintWaitForThePlayer(t *testing.T) {
	options := challenge.Options{"hint": "on-request", "next": "on-request"}
	session, err := challenge.NewSession(withPack(t, twoRooks, twoRooks), challenge.Ticket{Options: options})
	must(t, err)
	equal(t, "hint lines", len(session.View().Play.Panels[0].Lines), 0)
	play(t, session, session.View().Play.Buttons[0].Text)
	equal(t, "hint lines after asking", len(session.View().Play.Panels[0].Lines), 1)
	equal(t, "practice", session.Practice(), false)

	play(t, session, "Kf1")
	equal(t, "still there", session.View().Play.Panels[0].ID, puzzle.AnswerPanel)
	equal(t, "a move", challenge.MessageOf(session.Try(challenge.Type("Kf1"))).ID, "puzzle.over")
	must(t, session.Try(challenge.Press(challenge.Confirm)))
	equal(t, "heading", session.View().Play.Heading, "Puzzle 2/2 — Solved: 0")
	equal(t, "progress", session.View().Play.Panels[1].Lines, []string{"Target: 1/2", "Solved: 0/2"})
}

func TestTheSolverPlaysEveryMoveThatThePuzzleAsksFor(t *testing.T) {
	const both = `{"fen":"r3k3/7p/8/3N4/8/8/7P/4K3 w - -","solution":"Nc7 Kd7 Nxa8","asks":2}`
	for second, want := range map[string]challenge.Result{"Nxa8": challenge.Win, "Nb5": challenge.Loss} {
		session := start(t, both)
		play(t, session, "Nc7", second)
		equal(t, second, session.Outcome().Result, want)
	}
}

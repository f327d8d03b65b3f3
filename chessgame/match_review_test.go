package chessgame_test

import (
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func TestAReviewComesThroughTheView(t *testing.T) {
	session := on(t, chessgame.New(), "players", "two", "draw-offers", "allowed")
	session.SetManner(challenge.Manner{OfferReview: true})
	equal(t, "during the game", session.Try(challenge.Press(challenge.Review)) != nil, true)
	for _, text := range []string{"f3", "e5", "draw", "g4", "Qh4"} {
		move(t, session, 0, text)
	}
	equal(t, "offered", session.View().Controls[2].Control, challenge.Review)
	equal(t, "asking", session.Try(challenge.Press(challenge.Review)), nil)
	session.Advance(100 * time.Millisecond)
	equal(t, "after a tenth of a second", *session.View().Play.End.Review, challenge.ReviewView{Percent: 40})
	session.Advance(time.Second)

	moves := session.View().Play.Moves
	equal(t, "the third move", moves[2], challenge.PlayedMove{Number: "2.", Text: "g4", Step: 3})
	equal(t, "seeking", session.Try(challenge.Seek(moves[2].Step)), nil)
	play := session.View().Play
	point := play.End.Review.Points[3]
	equal(t, "the point", point, challenge.ReviewPoint{Step: 3, Fault: challenge.Blunder, Side: challenge.White, Sentence: play.Hint})
	contains(t, play.Hint, "g4?? Blunder. Allows mate in 1. ", " was better.")
	equal(t, "all moves stay listed", play.Moves, moves)
}

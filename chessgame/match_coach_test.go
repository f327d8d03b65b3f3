package chessgame_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func TestTheCoachAsksOnlyBeforeHarm(t *testing.T) {
	const backRank = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w"
	for _, tc := range []struct{ position, move, want string }{
		{backRank, "Rd7", "The rook on a8 could then check you on a1, and mate would follow."},
		{backRank, "Rd8", "The rook on a8 could then take your rook on d8."},
		{backRank, "h3", ""},
		{"r5k1/5ppp/8/8/8/7P/5PP1/3R2K1 w", "Rd7", ""},
		{"r5k1/5ppp/8/8/8/8/2N2PPP/6K1 w", "Na3", "The rook on a8 could then take your knight on a3."},
		{"r5k1/5ppp/8/8/8/1B6/5PPP/6K1 w", "Bxf7", "The king on g8 could then take your bishop on f7."},
		{"4r1k1/5ppp/8/8/8/5N2/5PPP/6K1 w", "Nh4", "The rook on e8 could then checkmate you on e1."},
	} {
		tier := chessgame.Tier{Tier: challenge.Tier{ID: "a", Label: "A", Rating: 100}, Position: tc.position, Coach: true}
		s := beginSeries(t, chessgame.New(chessgame.WithTiers(tier)))
		typeAll(t, s, tc.move)
		var got string
		if question := s.View().Play.Question; question != nil {
			got = question.Price
		}
		if got != tc.want {
			t.Errorf("%s in %s: %q", tc.move, tc.position, got)
		}
	}
}

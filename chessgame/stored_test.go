package chessgame_test

import (
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func TestATicketOfTheSecondReleaseKeepsItsRules(t *testing.T) {
	begin := func(options challenge.Options) *challenge.Session {
		ticket := challenge.Ticket{Version: "1-e9fab0.ea001e.28d42f.4ebd77", Tier: challenge.Master, Options: options}
		session, err := challenge.NewSession(chessgame.New(), ticket)
		if err != nil {
			t.Fatal(err)
		}
		return session
	}
	agreed := begin(challenge.Options{"players": "two", "draw-offers": "allowed"})
	play(t, agreed, "draw", "draw")
	flagged := begin(challenge.Options{"clock": "1", "fen": "k7/1Q6/8/8/8/8/8/7K b - -"})
	flagged.Advance(time.Minute)
	resigned := begin(challenge.Options{"fen": hopelessStart})
	shuffle(t, resigned)
	for want, session := range map[challenge.Result]*challenge.Session{challenge.Draw: agreed, challenge.Loss: flagged, challenge.Win: resigned} {
		equal(t, "result", session.Outcome().Result, want)
		checkRecord(t, chessgame.New(), session)
	}
}

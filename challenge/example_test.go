package challenge_test

import (
	"fmt"
	"log"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

// A session plays one game without a host: no menu, profile or save.
func Example() {
	session, err := challenge.NewSession(chessgame.New(), challenge.Ticket{
		Options: challenge.Options{chessgame.FENOption: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, in := range []challenge.Input{challenge.Click("a1"), challenge.Click("a8")} {
		if err := session.Try(in); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(session.Advance(0)[0].Text)
	fmt.Println(session.View().Play.End.Title)
	// Output:
	// White plays Ra8#
	// VICTORY!
}

func ExampleCustomize() {
	chess := challenge.Customize(chessgame.New(), func(info *challenge.Info) {
		info.Story.Discovery = "The ship's computer proposes a game."
		info.Tiers[0].Win = challenge.Reward{"credits": 200}
	})
	fmt.Println(chess.Info().Tiers[0].Win)
	// Output: +200 credits
}

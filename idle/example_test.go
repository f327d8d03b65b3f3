package idle_test

import (
	"fmt"
	"log"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func Example() {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}, MinRank: idle.NoRankGate})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range host.Advance(7 * 24 * time.Hour) {
		fmt.Println(event.Text)
	}
	fmt.Println(host.PendingNotice())

	host.Handle(challenge.Press(challenge.ToggleMenu))
	if view, ok := host.View(); ok {
		fmt.Println(view.List.Items[0].Title)
	}
	// Output:
	// ♟ A hooded traveller sets up a chessboard by the road and waits.
	// 1 challenge pending
	// Chess Challenge
}

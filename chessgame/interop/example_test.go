package interop_test

import (
	"fmt"
	"log"

	"github.com/corentings/chess/v2"

	"github.com/intermezzo/intermezzo/chessgame/interop"
)

func Example() {
	theirs := chess.NewGame()
	for _, move := range []string{"Nf3", "Nc6", "e4", "e5", "Bb5"} {
		if err := theirs.PushNotationMove(move, chess.AlgebraicNotation{}, nil); err != nil {
			log.Fatal(err)
		}
	}
	ours, err := interop.FromGame(theirs)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interop.FindOpening(ours))
	// Output: C60 Ruy Lopez <nil>
}

package microchess_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

func start(t *testing.T, ticket challenge.Ticket) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(microchess.New(), ticket)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestSetups(t *testing.T) {
	for name, want := range map[string]string{
		microchess.Glimne: "knbr/p3/4/3P/RBNK w - - 0 1 false",
		"MIRRORED":        "rnbk/1p2/4/1P2/RNBK w - - 0 1 true",
	} {
		play := start(t, challenge.Ticket{Options: challenge.Options{chessgame.SetupOption: name}}).View().Play
		if got := fmt.Sprint(play.Facts[chessgame.PositionFact], " ", play.Practice); got != want || play.Tier != challenge.Master {
			t.Errorf("%s: %s at %s, want %s", name, got, play.Tier, want)
		}
	}
}

func TestColoursAlternateAndTheComputerOpensAsWhite(t *testing.T) {
	var ticket challenge.Ticket
	for game, want := range []string{"white", "black", "white", "black"} {
		session := start(t, ticket)
		session.Advance(499 * time.Millisecond)
		early := len(session.Played())
		session.Advance(1001 * time.Millisecond)
		if got := session.View().Play.Facts[chessgame.ColorFact]; got != want || early != 0 || len(session.Played()) != game%2 {
			t.Errorf("game %d: the player is %s after %v", game+1, got, session.Played())
		}
		ticket.Memory = session.Record().Setup.NextMemory
	}
}

func TestTheMasterVariesItsOpening(t *testing.T) {
	openings := map[string]bool{}
	for seed := range challenge.Seed(20) {
		session := start(t, challenge.Ticket{Seed: seed, Options: challenge.Options{chessgame.ColorOption: "black"}})
		session.Advance(time.Minute)
		openings[session.Played()[0]] = true
	}
	if len(openings) < 3 {
		t.Errorf("it opens only with %v", openings)
	}
}

func TestResigningShowsAnOverlay(t *testing.T) {
	session := start(t, challenge.Ticket{})
	if err := session.Try(challenge.Press(challenge.Resign)); err != nil || session.Dismissed() {
		t.Errorf("error %v, dismissed %v", err, session.Dismissed())
	}
}

func evaluate(t *testing.T, fen string) engine.Score {
	t.Helper()
	position, err := board.ParseFEN(board.Microchess, fen)
	if err != nil {
		t.Fatal(err)
	}
	return microchess.Evaluator().Evaluate(&position)
}

func TestEvaluationPrefers(t *testing.T) {
	for name, better := range map[string][2]string{
		"a rook to a knight":    {"k3/p3/4/3P/2RK w", "k3/p3/4/3P/2NK w"},
		"an advanced pawn":      {"k3/p2P/4/4/3K w", "k3/p3/4/3P/3K w"},
		"an active king, late":  {"k3/p3/2K1/3P/4 w", "k3/p3/4/3P/3K w"},
		"a pawn to a lone mate": {"k3/4/4/3P/3K w", "k3/4/4/4/2NK w"},
		"a cornered bare king":  {"k3/4/2K1/4/3R w", "4/1k2/4/2K1/3R w"},
	} {
		if a, b := evaluate(t, better[0]), evaluate(t, better[1]); a <= b {
			t.Errorf("%s: %v against %v", name, a, b)
		}
	}
}

func TestEvaluationIsTheSameForEitherColour(t *testing.T) {
	swapCase := strings.NewReplacer(strings.Split("KkQqRrBbNnPpkKqQrRbBnNpP", "")...)
	random := challenge.Seed(1).Rand()
	for range 50 {
		for game := board.NewGame(board.Microchess.Start()); game.Status() == board.Ongoing; {
			fields := strings.Fields(game.Position().FEN())
			ranks := strings.Split(swapCase.Replace(fields[0]), "/")
			slices.Reverse(ranks)
			mirror := strings.Join(ranks, "/") + map[string]string{"w": " b", "b": " w"}[fields[1]]
			if a, b := evaluate(t, game.Position().FEN()), evaluate(t, mirror); a != b {
				t.Fatalf("%v is %v, and %s is %v", game.Position(), a, mirror, b)
			}
			moves := game.Position().LegalMoves()
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func Example() {
	session, err := challenge.NewSession(microchess.New(), challenge.Ticket{
		Options:    challenge.Options{chessgame.SetupOption: microchess.Mirrored},
		Assistance: challenge.FreeHints,
	})
	if err != nil {
		log.Fatal(err)
	}
	for range 2 {
		if err := session.Try(challenge.Press(challenge.Hint)); err != nil {
			log.Fatal(err)
		}
		fmt.Println(session.View().Play.Hint)
	}
	// Output:
	// Look at the piece on a1. Ask again for its move.
	// Suggest: Rxa5
}

func TestTwoPlayersStartWithWhiteBelowWhateverColourIsDue(t *testing.T) {
	deal := func(memory challenge.Memory) string {
		setup, err := microchess.New().Deal(challenge.Ticket{Memory: memory, Options: challenge.Options{"players": "two"}})
		if err != nil {
			t.Fatal(err)
		}
		return string(setup.Data)
	}
	if first, later := deal(challenge.Memory("white")), deal(challenge.Memory("black")); first != later {
		t.Errorf("the setup is %s, and with Black due %s", first, later)
	}
}

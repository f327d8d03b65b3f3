package challenge_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

var (
	rook   = challenge.Message{ID: "piece.rook", Text: "rook"}
	knight = challenge.Message{ID: "piece.knight", Text: "knight"}
	pinned = challenge.Message{ID: "pinned", Text: "the {piece} on {square} is pinned"}
	apples = challenge.Message{ID: "apples", Text: "an apple", Plural: "{count} apples"}
)

func TestMessages(t *testing.T) {
	russian := challenge.Reword(nil, map[challenge.MessageID]string{
		"piece.rook": "ладья", "piece.knight": "конь",
		"pinned": "{piece} {piece, select, rook {на {square} связана} other {на {square} связан}}",
	})
	e2 := pinned.With("square", challenge.Plain("e2"))
	for want, got := range map[string]string{
		"the rook on e2 is pinned":          e2.With("piece", rook).String(),
		"ладья на e2 связана":               e2.With("piece", rook).In(russian),
		"конь на e2 связан":                 e2.With("piece", knight).In(russian),
		"an apple":                          apples.WithCount(1).In(russian),
		"0 apples":                          apples.String(),
		"the {square} on e2 is pinned":      e2.With("piece", challenge.Plain("{square}")).String(),
		"the {piece} on e2 is pinned":       e2.String(),
		"ладья, конь, {x}":                  challenge.List(rook, knight, challenge.Plain("{x}")).In(russian),
		"{a, b} :-{ e2":                     challenge.Message{ID: "odd", Text: "{a, b} :-{ {square}"}.With("square", challenge.Plain("e2")).String(),
		"-3 gold, +1 XP, +2 Prestige Ranks": challenge.Reward{"gold": -3, challenge.XP: 1, challenge.Prestige: 2}.String(),
	} {
		equal(t, "text", got, want)
	}
}

func TestCheckNamesWhatIsWrongWithATranslation(t *testing.T) {
	for pattern, want := range map[string]string{
		"{square}: {piece}": "",
		"{piece, select, rook {Turm} other {Figur}} auf {square}": "",
		"{piece} auf {feld}":                       "message pinned has no argument {feld}",
		"{piece}":                                  "message pinned needs its argument {square}",
		"{piece} {square":                          "a brace is not closed",
		"{piece} square}":                          "not opened",
		"{piece, select, rook {Turm}} {square}":    `no choice "other"`,
		"{piece, plural, other {Figur}} {square}":  "only select",
		"{piece, select, other {{feld}}} {square}": "no argument {feld}",
		"{piece, select, other {a} rook} {square}": "no text in braces",
	} {
		if err := pinned.Check(pattern); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", pattern, err, want)
		}
	}
	equal(t, "a form without the count", apples.Check("ein Apfel"), nil)
}

func TestAnErrorKeepsItsMessageWhenWrapped(t *testing.T) {
	err := fmt.Errorf("in a file: %w", rook.Err(challenge.ErrBadInput))
	equal(t, "sentinel", errors.Is(err, challenge.ErrBadInput), true)
	equal(t, "ID", challenge.MessageOf(err).ID, rook.ID)
	equal(t, "any other error", challenge.MessageOf(errors.New("a {b}")).String(), "a {b}")
}

func Example_reword() {
	session, _ := challenge.NewSession(chessgame.New(), challenge.Ticket{})
	session.SetTranslator(challenge.Reword(nil, map[challenge.MessageID]string{"status.your-move": "Thy move, traveller"}))
	fmt.Println(session.View().Play.Status)
	// Output: Thy move, traveller
}

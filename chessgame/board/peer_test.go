//go:build slow

package board_test

import (
	"cmp"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Fairy-Stockfish is given the moves from the start, so that it keeps rights and checks by itself.
func TestRandomGamesBesideFairyStockfish(t *testing.T) {
	program, _ := exec.LookPath("fairy-stockfish")
	program, err := exec.LookPath(cmp.Or(program, "/usr/games/fairy-stockfish"))
	if err != nil {
		t.Skip("fairy-stockfish is not installed")
	}
	for _, variant := range []board.Variant{board.Gardner, board.LosAlamos, board.Chess960, board.KingOfTheHill, board.ThreeCheck} {
		var script strings.Builder
		if variant == board.Chess960 {
			script.WriteString("setoption name UCI_Chess960 value true\n")
		} else {
			fmt.Fprintf(&script, "setoption name UCI_Variant value %s\n", variant.UCIName())
		}
		var positions []board.Position
		for seed := range 40 {
			start := variant.Start()
			if variant == board.Chess960 {
				start = withoutOfficers(t, board.Chess960Start(seed*23), seed%2 == 0)
			}
			played := ""
			randomGame(t, start, uint64(seed), func(game *board.Game, m board.Move) {
				positions = append(positions, game.Position())
				fmt.Fprintf(&script, "position fen %v moves%s\ngo perft 1\n", start, played)
				played += " " + m.String()
			})
		}
		peer := exec.CommandContext(t.Context(), program)
		peer.Stdin = strings.NewReader(script.String() + "ucinewgame\nquit\n")
		output, err := peer.Output()
		answers := strings.Split(string(output), "Nodes searched")
		if err != nil || len(answers) != len(positions)+1 {
			t.Fatalf("%v: %d answers for %d positions, %v", variant, len(answers)-1, len(positions), err)
		}
		for i, p := range positions {
			var want []string
			for _, match := range perftLine.FindAllStringSubmatch(answers[i], -1) {
				want = append(want, match[1])
			}
			if slices.Sort(want); !slices.Equal(moveNames(p), want) {
				t.Fatalf("%v %v has the moves %v, want %v", variant, p, moveNames(p), want)
			}
		}
		t.Logf("%v: %d positions agree", variant, len(positions))
	}
}

var perftLine = regexp.MustCompile(`(?m)^(\w{4,5}): 1`)

// withoutOfficers clears the way for castling, if asked to, which random moves seldom do.
func withoutOfficers(t *testing.T, p board.Position, asked bool) board.Position {
	t.Helper()
	if !asked {
		return p
	}
	pieces, rest, _ := strings.Cut(p.FEN(), " ")
	return staged(t, board.Chess960, regexp.MustCompile("[nbqNBQ]").ReplaceAllString(pieces, "1")+" "+rest, "white mate")
}

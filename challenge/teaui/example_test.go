package teaui_test

import (
	"fmt"
	"log"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func Example() {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}})
	if err != nil {
		log.Fatal(err)
	}
	if err := host.Summon(chessgame.ID); err != nil {
		log.Fatal(err)
	}
	panel := teaui.New(host, teaui.Options{})
	defer panel.Close()
	panel.SetBounds(60, 0, 60, 24)

	// The parent's Update offers every message, and runs the command that comes back.
	for _, key := range []tea.KeyPressMsg{{Code: 'p', Text: "p"}, {Code: tea.KeyTab}} {
		handled, _ := panel.Update(key)
		fmt.Printf("%s: handled %t, on screen %t\n", key, handled, panel.View() != "")
	}
	// Output:
	// p: handled false, on screen false
	// tab: handled true, on screen true
}

func ExampleText() {
	cross := challenge.Cell{Piece: challenge.Piece{Symbol: "✗", Letter: "X"}}
	grid := challenge.Grid{
		Columns: 2, Rows: 2, ColumnLabels: []string{"a", "b"}, RowLabels: []string{"2", "1"},
		Cells: []challenge.Cell{cross, {}, {}, cross},
	}
	view := challenge.View{Play: &challenge.PlayView{Scene: challenge.Scene{Grid: grid, Status: "Your move"}}}
	fmt.Print(teaui.Text(view, teaui.Options{ASCII: true}))
	// Output:
	// 2 X .
	// 1 . X
	//   a b
	// Your move
}

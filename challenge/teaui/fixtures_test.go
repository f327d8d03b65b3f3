package teaui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/intermezzo/intermezzo/challenge"
)

// still is a source that shows one view and notes its inputs.
type still struct {
	view   challenge.View
	inputs []challenge.Input
	asked  int
}

func (s *still) Handle(in challenge.Input) bool          { s.inputs = append(s.inputs, in); return true }
func (s *still) Advance(time.Duration) []challenge.Event { return nil }
func (s *still) View() (challenge.View, bool)            { s.asked++; return s.view, true }
func (s *still) Revision() challenge.Revision            { return 0 }
func (s *still) Job() (challenge.Job, bool)              { return challenge.Job{}, false }
func (s *still) Answer(challenge.Answer)                 {}

var profiles = []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII}

func show(view challenge.View, width, height int, profile colorprofile.Profile, ascii bool) (*Model, *still) {
	source := &still{view: view}
	m := New(source, Options{ASCII: ascii, ParentKeys: []key.Binding{key.NewBinding(key.WithKeys("q"), key.WithHelp("q", "Quit"))}})
	m.Update(tea.ColorProfileMsg{Profile: profile})
	m.SetBounds(0, 0, width, height)
	return m, source
}

func gridOf(rows ...string) challenge.Grid {
	grid := challenge.Grid{Columns: len(rows[0]), Rows: len(rows)}
	for column := range grid.Columns {
		grid.ColumnLabels = append(grid.ColumnLabels, string(rune('a'+column)))
	}
	for y, row := range rows {
		grid.RowLabels = append(grid.RowLabels, strconv.Itoa(len(rows)-y))
		for x, letter := range row {
			cell := challenge.Cell{ID: challenge.CellID(grid.ColumnLabels[x] + grid.RowLabels[y]), Dark: (x+len(rows)-y)%2 == 1}
			if i := strings.IndexRune("KQRBNPkqrbnp", letter); i >= 0 {
				side := []challenge.Side{challenge.White, challenge.Black}[i/6]
				cell.Piece = challenge.Piece{Side: side, Symbol: string('♔' + rune(i)), Letter: string(letter)}
			} else if letter == '*' {
				cell.Piece = challenge.Piece{Name: "gem", Symbol: "💎", Letter: "G"}
			}
			grid.Cells = append(grid.Cells, cell)
		}
	}
	return grid
}

func playView(title string, play challenge.PlayView) challenge.View {
	play.TierLabel = "Novice"
	var buttons []challenge.Button
	for _, action := range play.Buttons {
		buttons = append(buttons, challenge.Button{Label: cmp.Or(action.Label, action.Text), Input: challenge.Type(action.Text), Enabled: true})
	}
	return challenge.View{Title: title, Icon: "♟", Play: &play, Buttons: buttons, Controls: []challenge.Prompt{
		{Control: challenge.Up, Label: "Move"}, {Control: challenge.Down, Label: "Move"},
		{Control: challenge.Left, Label: "Move"}, {Control: challenge.Right, Label: "Move"},
		{Control: challenge.Confirm, Label: "Select"}, {Control: challenge.Cancel, Label: "Forfeit"},
		{Control: challenge.Typed, Label: "Type a move"}, {Control: challenge.Hint, Label: "Hint"},
		{Control: challenge.Flip, Label: "Flip"}, {Control: challenge.Resign, Label: "Resign"},
	}}
}

func chessView() challenge.View {
	grid := gridOf("r.bqk..r", "pppp.ppp", "..n..n..", "....p...", ".bB.P...", ".....N..", "PPP..PPP", "RNBQK..R")
	grid.Mark(challenge.LastMove, "c5", "b4")
	grid.Mark(challenge.Check, "e1")
	grid.Mark(challenge.Selected, "b1")
	grid.Mark(challenge.Target, "c3", "d2")
	grid.Mark(challenge.Suggested, "c2", "c3")
	moves := challenge.Panel{Title: "Moves", Growing: true}
	for n := range 30 {
		moves.Lines = append(moves.Lines, fmt.Sprintf("%d. Nf3 Bb4+", n+1))
	}
	return playView("Chess Challenge", challenge.PlayView{Cursor: "a3", Hint: "Suggest: c3", Scene: challenge.Scene{
		Grid: grid, Turn: "White to move", Status: "Check! Your move", Tone: challenge.Urgent,
		Panels: []challenge.Panel{{Title: "Captured", Lines: []string{"You: ♟", "Foe: ♙"}}, moves},
	}})
}

func endView() challenge.View {
	view := chessView()
	view.Play.Cursor, view.Play.Hint = "", ""
	view.Controls = []challenge.Prompt{{Control: challenge.Other, Label: "Continue"}}
	view.Play.End = &challenge.EndView{
		Result: challenge.Win, Title: "VICTORY!", Reward: "+3 Prestige Ranks (P5 → P8)",
		Lines: []string{"You win by checkmate.", "The traveller tips over the king."},
	}
	return view
}

func puzzleView() challenge.View {
	view := chessView()
	view.Title, view.Accent, view.Play.Hint = "Chess Puzzles", challenge.Fresh, ""
	view.Play.Heading, view.Play.Status, view.Play.Tone = "Puzzle 3/6 — Solved: 2", "Correct!", challenge.Good
	view.Play.Panels = []challenge.Panel{
		{Title: "Back Rank Mate", Lines: []string{"The king is shut in by its own pawns, and a rook can reach it."}},
		{Title: "Target", Lines: []string{"Solve 3 of 6"}},
	}
	return view
}

func promotionView() challenge.View {
	dialog := &challenge.DialogView{Selected: 1}
	for i, name := range []string{"Queen", "Rook", "Bishop", "Knight"} {
		dialog.Choices = append(dialog.Choices, challenge.Action{Text: name, Label: name, Piece: gridOf("QRBN").Cells[i].Piece})
	}
	return playView("Microchess", challenge.PlayView{Cursor: "d5", Dialog: dialog, Scene: challenge.Scene{
		Grid: gridOf("k...", "p..P", "....", "....", "RBNK"), Status: "Choose one",
	}})
}

var buttons = []challenge.Action{{Text: "roll", Label: "Roll again"}, {Text: "bank"}}

func gemsView() challenge.View {
	grid := gridOf("*....*....*.", "..*......*..", "......*.....")
	grid.RowLabels, grid.ColumnLabels = nil, nil
	return playView("Gems", challenge.PlayView{Cursor: "a3", Buttons: buttons, Scene: challenge.Scene{Grid: grid, Status: "Dig"}})
}

func diceView() challenge.View {
	return playView("Dice", challenge.PlayView{Buttons: buttons, Scene: challenge.Scene{
		Status: "You rolled 4", Panels: []challenge.Panel{{Title: "Pot", Lines: []string{"12 coins"}}},
	}})
}

func listView() challenge.View {
	return challenge.View{
		Title: "Pending Challenges",
		List: &challenge.ListView{Items: []challenge.ListItem{
			{Title: "Chess Challenge", Icon: "♟"}, {Title: "Chess Puzzles", Icon: "♞", Unfinished: true},
		}},
		Controls: []challenge.Prompt{{Control: challenge.ToggleMenu, Label: "Close"}, {Control: challenge.Cancel, Label: "Close"}},
	}
}

func detailView() challenge.View {
	colour := challenge.Option{ID: "color", Label: "Play as", Values: []challenge.OptionValue{{Value: "white", Label: "White"}, {Value: "black", Label: "Black"}}}
	return challenge.View{
		Title: "Chess Challenge", Icon: "♟",
		Detail: &challenge.DetailView{
			Description: "A hooded traveller has laid out the pieces on a flat stone, and nods at the empty seat.",
			Tiers: []challenge.TierView{
				{Label: "Novice", Detail: "~800", Reward: "+1 Prestige Rank"}, {Label: "Master", Detail: "~1550", Reward: "+5 Prestige Ranks"},
			},
			Options: []challenge.OptionView{{Option: colour}}, Terms: []string{"Lose: No penalty"},
		},
		Controls: []challenge.Prompt{{Control: challenge.Confirm, Label: "Accept"}, {Control: challenge.Decline, Label: "Decline"}},
	}
}

var views = map[string]func() challenge.View{
	"chess": chessView, "end": endView, "puzzle": puzzleView, "promotion": promotionView,
	"gems": gemsView, "dice": diceView, "list": listView, "detail": detailView,
}

package challenge

import "slices"

// A Scene is a game as the player sees it. It holds meanings, never colours, keys or answers.
type Scene struct {
	Grid Grid `json:"grid"`
	// Focus is where the cursor starts, and where it returns after a [NewBoard] event.
	Focus   CellID          `json:"focus,omitempty"`
	Heading string          `json:"heading,omitempty"` // a line above the grid
	Goal    string          `json:"goal,omitempty"`    // what to do, which stays in view: "Reach a5 · 3 moves left"
	Turn    string          `json:"turn,omitempty"`    // "White to move"
	Mover   Side            `json:"mover,omitempty"`   // the side that Turn names
	Status  string          `json:"status"`            // "Your move", "Correct!"
	Tone    Tone            `json:"tone,omitempty"`    // of the status
	Panels  []Panel         `json:"panels,omitempty"`  // most important first
	Facts   map[Fact]string `json:"facts,omitempty"`
	// Moves is the history that a Growing panel shows, for a front end in which a move can be clicked.
	// In a finished game's view it is always the whole game's.
	Moves []PlayedMove `json:"moves,omitempty"`
	// Explanation is a sentence that goes with the status. A view shows it as its Hint, unless it has another.
	Explanation string `json:"-"`
	// Standing lists buttons that keep their place, greyed out, while they are not among the game's actions.
	Standing []Action `json:"-"`
}

// A PlayedMove is one entry of a game's history.
type PlayedMove struct {
	Number string `json:"number,omitempty"` // "12.", where a line of the list begins
	Text   string `json:"text"`
	Step   int    `json:"step"` // [Seek] takes it to show the position after the move

}

// A Fact names a value that programs can read from a scene, such as "position".
type Fact string

// A Tone is the mood of a line.
type Tone string

// The tones.
const (
	Neutral Tone = ""
	Good    Tone = "good"
	Bad     Tone = "bad"
	Urgent  Tone = "urgent"
)

// A PanelID tells a panel from the others in every language, such as "moves".
type PanelID string

// A Panel is a titled text beside the grid.
type Panel struct {
	ID    PanelID  `json:"id,omitempty"`
	Title string   `json:"title"`
	Lines []string `json:"lines"`
	// Growing marks a history: short of room, a front end shows its last lines.
	Growing bool `json:"growing,omitempty"`
}

// A Grid is a board in drawing order: row by row from the top left, the player's side at the bottom.
type Grid struct {
	Columns      int      `json:"columns"`
	Rows         int      `json:"rows"`
	ColumnLabels []string `json:"columnLabels,omitempty"`
	RowLabels    []string `json:"rowLabels,omitempty"`
	Cells        []Cell   `json:"cells"`
}

// A CellID names a cell however the board is turned, such as "e4".
type CellID string

// A Cell is one square of a [Grid].
type Cell struct {
	ID    CellID `json:"id"`
	Label string `json:"label"` // for screen readers: "e4, white pawn"
	Dark  bool   `json:"dark,omitempty"`
	Piece Piece  `json:"piece,omitzero"`
	Marks []Mark `json:"marks,omitempty"`
}

// Has reports whether the cell carries the mark.
func (c Cell) Has(mark Mark) bool { return slices.Contains(c.Marks, mark) }

// A Side is whose a piece is.
type Side string

// The sides. A piece that is nobody's has none.
const (
	White Side = "white"
	Black Side = "black"
)

func (s Side) other() Side {
	if s == White {
		return Black
	}
	return White
}

// A Piece is what stands on a cell. The zero value is nothing.
type Piece struct {
	Name   string `json:"name"` // "knight", in every language
	Side   Side   `json:"side,omitempty"`
	Symbol string `json:"symbol"` // one character: "♘"
	Letter string `json:"letter"` // the same in ASCII: "N"

}

// A Mark is a meaning attached to a cell.
type Mark string

// The marks. A [Session] adds the first four; games set the others, and may set Suggested.
const (
	Selected  Mark = "selected"
	Target    Mark = "target"
	Premove   Mark = "premove" // a move that is set while the computer thinks
	Suggested Mark = "hint"
	LastMove  Mark = "last-move"
	Check     Mark = "check"
	Wall      Mark = "wall"   // nothing can stand on it
	Goal      Mark = "goal"   // a square to reach, or a piece to take
	Danger    Mark = "danger" // what stands here can be taken
)

// Mark adds a mark to the cells named, skipping those that the grid lacks.
func (g Grid) Mark(mark Mark, cells ...CellID) {
	for _, id := range cells {
		if i := g.index(id); i >= 0 && !g.Cells[i].Has(mark) {
			g.Cells[i].Marks = append(g.Cells[i].Marks, mark)
		}
	}
}

func (g Grid) index(id CellID) int {
	return slices.IndexFunc(g.Cells, func(c Cell) bool { return c.ID == id })
}

// sideOn is the side of the piece on a cell, if any.
func (g Grid) sideOn(id CellID) Side {
	if i := g.index(id); i >= 0 {
		return g.Cells[i].Piece.Side
	}
	return ""
}

// Flip turns the grid round in place.
func (g Grid) Flip() {
	slices.Reverse(g.Cells)
	slices.Reverse(g.ColumnLabels)
	slices.Reverse(g.RowLabels)
}

// neighbour stops at the edge.
func (g Grid) neighbour(id CellID, right, down int) CellID {
	i := g.index(id)
	if i < 0 || g.Columns <= 0 {
		return id
	}
	column := i%g.Columns + right
	next := i + right + down*g.Columns
	if column < 0 || column >= g.Columns || next < 0 || next >= len(g.Cells) {
		return id
	}
	return g.Cells[next].ID
}

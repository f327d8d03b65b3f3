package solo

import (
	"strconv"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The facts of a scene.
const (
	diagramFact   challenge.Fact = "diagram"
	movesLeftFact challenge.Fact = "moves-left"
)

var (
	coin     = challenge.Piece{Name: "coin", Symbol: string(coinLetter), Letter: string(coinLetter)}
	coinName = challenge.Message{ID: "piece.coin", Text: "coin"}
)

func cellOf(square board.Square) challenge.CellID { return challenge.CellID(square.String()) }

func cellsOf(squares board.Bitboard) (cells []challenge.CellID) {
	for square := range squares.Squares() {
		cells = append(cells, cellOf(square))
	}
	return cells
}

func nameOfSquare(square board.Square) challenge.Message { return challenge.Plain(square.String()) }

// nameAt names the coin or the piece on a square.
func (g *game) nameAt(square board.Square) challenge.Message {
	if g.position.Coins.Has(square) {
		return coinName
	}
	return chessgame.PieceName(g.position.At(square).Kind())
}

func (g *game) nameOf(move board.Move) challenge.Message {
	return challenge.Message{ID: "spoken.motion", Text: "{piece} {from} to {to}"}.
		With("piece", g.nameAt(move.From())).With("from", nameOfSquare(move.From())).With("to", nameOfSquare(move.To()))
}

func cellAt(grid challenge.Grid, square board.Square) *challenge.Cell {
	return &grid.Cells[(grid.Rows-1-square.Rank())*grid.Columns+square.File()]
}

func (g *game) grid() challenge.Grid {
	p := &g.position
	grid := g.narrator.Grid(p.Files, p.Ranks, p.Walls, p.At)
	for square := range p.Coins.Squares() {
		cell := cellAt(grid, square)
		cell.Piece, cell.Label = coin, g.say(challenge.Message{ID: "square.coin", Text: "{square}, coin"}.With("square", nameOfSquare(square)))
	}
	for square := range p.Survey().Guarded.Squares() {
		cell := cellAt(grid, square)
		cell.Marks = append(cell.Marks, challenge.Danger)
	}
	if g.last != board.NoMove {
		grid.Mark(challenge.LastMove, cellOf(g.last.From()), cellOf(g.last.To()))
	}
	return grid
}

func (g *game) Scene() challenge.Scene {
	p := &g.position
	scene := challenge.Scene{
		Grid: g.grid(), Focus: cellOf(g.start.Survey().Own.First()),
		Goal:   g.say(wordsOf[p.Task].goal.WithCount(int64(p.MovesLeft))),
		Status: g.say(challenge.Message{ID: "status.your-move", Text: "Your move"}),
		Facts:  map[challenge.Fact]string{diagramFact: p.Diagram(), movesLeftFact: strconv.Itoa(p.MovesLeft)},
	}
	switch {
	case g.won():
		scene.Status, scene.Tone = g.say(challenge.Message{ID: "solo.solved", Text: "Solved!"}), challenge.Good
	case g.stuck():
		scene.Status, scene.Tone = g.say(challenge.Message{ID: "solo.dead-end", Text: "Dead end"}), challenge.Bad
		if !g.stopped { // the result says it then
			scene.Explanation = g.say(g.whyStuck())
		}
	case g.last == board.NoMove:
		scene.Explanation = g.say(wordsOf[p.Task].howToMove)
	}
	return scene
}

func (g *game) whyStuck() challenge.Message {
	switch p := &g.position; {
	case p.Task == LeaveOne:
		return challenge.Message{ID: "solitaire.stuck", Text: "No piece can capture another."}
	case p.MovesLeft == 0:
		return challenge.Message{ID: "coins.out-of-moves", Text: "You are out of moves."}
	case p.toTake() > p.MovesLeft:
		return challenge.Message{ID: "coins.too-few-moves", Text: "There are more coins than moves left."}
	}
	return challenge.Message{ID: "coins.stuck", Text: "There is no safe square to move to."}
}

// moveEvent describes a move that is about to be played.
func (g *game) moveEvent(move board.Move) challenge.Event {
	grid, line := g.grid(), g.nameOf(move)
	from, to := cellAt(grid, move.From()), cellAt(grid, move.To())
	event := challenge.Event{
		Kind: challenge.Moved, By: challenge.Player, Action: move.String(),
		Motions: []challenge.Motion{{Piece: from.Piece, From: from.ID, To: to.ID}},
	}
	if to.Piece != (challenge.Piece{}) {
		event.Motions, event.Tags = append(event.Motions, challenge.Motion{Piece: to.Piece, From: to.ID}), []challenge.Tag{challenge.CaptureTag}
		taking := challenge.Message{ID: "spoken.capture", Text: "takes {piece}"}.With("piece", g.nameAt(move.To()))
		if to.Piece == coin {
			taking = challenge.Message{ID: "coins.taken", Text: "takes a coin"}
		}
		line = challenge.List(line, taking)
	}
	return event.Saying(line, g.narrator.Translator)
}

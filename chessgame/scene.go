package chessgame

import (
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The facts in every [Scene].
const (
	// PositionFact is the position as FEN.
	PositionFact challenge.Fact = "position"
	// ColorFact is the player's side, "white" or "black".
	ColorFact challenge.Fact = "color"
)

// The facts that give the rules, wherever an opponent replies. With the position, they are what [board.Stage] takes.
const (
	// VariantFact names the variant, such as "chess".
	VariantFact challenge.Fact = "variant"
	// GoalFact is what remains of the goal, if there is one: "white reach a5 e5 in 3".
	GoalFact challenge.Fact = "goal"
)

// A Narrator describes positions and moves to a player, and reads the moves that the player types,
// in one language. The zero value speaks English.
type Narrator struct {
	Translator challenge.Translator
}

// Scene is [Narrator.Scene] in English.
func Scene(position board.Position, player board.Color, last board.Move) challenge.Scene {
	return Narrator{}.Scene(position, player, last)
}

// Actions is [Narrator.Actions] in English.
func Actions(position board.Position) []challenge.Action { return Narrator{}.Actions(position) }

// MoveEvent is [Narrator.MoveEvent] in English.
func MoveEvent(before board.Position, move board.Move, by challenge.Actor) challenge.Event {
	return Narrator{}.MoveEvent(before, move, by)
}

// Scene shows a position with the player's side at the bottom. It marks walls, the goal, a king in check, and
// last unless that is [board.NoMove]. The status and panels are the caller's to fill.
func (n Narrator) Scene(position board.Position, player board.Color, last board.Move) challenge.Scene {
	files, ranks := position.Variant().Files(), position.Variant().Ranks()
	grid := n.Grid(files, ranks, position.Variant().Walls(), position.At)
	focus := board.SquareAt(files/2, 1)
	if player == board.Black {
		grid.Flip()
		focus = board.SquareAt(files/2, ranks-2)
	}
	grid.Mark(challenge.Goal, cellIDs(position.GoalSquares()|position.Variant().KingGoal())...)
	if last != board.NoMove {
		grid.Mark(challenge.LastMove, cellID(last.From()), cellID(last.To()))
	}
	if position.InCheck() {
		grid.Mark(challenge.Check, cellID(position.King(position.Turn())))
	}
	return challenge.Scene{
		Grid: grid, Focus: cellID(focus), Turn: n.say(turnLine(position.Turn())), Mover: side(position.Turn()),
		Facts: map[challenge.Fact]string{PositionFact: position.FEN(), ColorFact: player.String()},
	}
}

// Grid shows any pieces and walls from White's side, whether or not they make a position of chess.
func (n Narrator) Grid(files, ranks int, walls board.Bitboard, at func(board.Square) board.Piece) challenge.Grid {
	grid := challenge.Grid{Columns: files, Rows: ranks, Cells: make([]challenge.Cell, 0, files*ranks)}
	for file := range files {
		grid.ColumnLabels = append(grid.ColumnLabels, string(rune('a'+file)))
	}
	for rank := ranks - 1; rank >= 0; rank-- {
		grid.RowLabels = append(grid.RowLabels, strconv.Itoa(rank+1))
		for file := range files {
			square := board.SquareAt(file, rank)
			grid.Cells = append(grid.Cells, n.cell(square, at(square)))
		}
	}
	for wall := range walls.Squares() {
		cell := &grid.Cells[slices.IndexFunc(grid.Cells, func(c challenge.Cell) bool { return c.ID == cellID(wall) })]
		cell.Label = n.say(challenge.Message{ID: "square.wall", Text: "{square}, wall"}.With("square", squareName(wall)))
		cell.Marks = []challenge.Mark{challenge.Wall}
	}
	return grid
}

// Actions lists the legal moves with UCI text. Among promotions the queen comes first.
func (n Narrator) Actions(position board.Position) []challenge.Action {
	moves := position.LegalMoves()
	slices.SortStableFunc(moves, func(a, b board.Move) int {
		kindA, _ := a.Promotion()
		kindB, _ := b.Promotion()
		return int(kindB) - int(kindA)
	})
	actions := make([]challenge.Action, len(moves))
	for i, move := range moves {
		actions[i] = n.action(position, move)
	}
	return actions
}

// MoveEvent describes a legal move: the piece itself first, then a castling rook or a captured piece.
func (n Narrator) MoveEvent(before board.Position, move board.Move, by challenge.Actor) challenge.Event {
	effect := before.Effect(move)
	motions := []challenge.Motion{{
		Piece: piece(effect.Piece), From: cellID(effect.From), To: cellID(effect.To), Becomes: piece(effect.Promoted),
	}}
	spoken := []challenge.Message{spokenMotion(effect.Piece, effect.From, effect.To)}
	if effect.Promoted != board.NoPiece {
		spoken = append(spoken, challenge.Message{ID: "spoken.promotion", Text: "becomes {piece}"}.With("piece", PieceName(effect.Promoted.Kind())))
	}
	if effect.Castles {
		rook := before.At(effect.RookFrom)
		motions = append(motions, challenge.Motion{Piece: piece(rook), From: cellID(effect.RookFrom), To: cellID(effect.RookTo)})
		spoken = append(spoken, spokenMotion(rook, effect.RookFrom, effect.RookTo))
	}
	if effect.Captured != board.NoPiece {
		motions = append(motions, challenge.Motion{Piece: piece(effect.Captured), From: cellID(effect.CapturedAt)})
		spoken = append(spoken, challenge.Message{ID: "spoken.capture", Text: "takes {piece}"}.With("piece", PieceName(effect.Captured.Kind())))
	}
	line := challenge.Message{ID: "event.move", Text: "{side, select, white {White} other {Black}} plays {move}"}.
		With("side", sideName(before.Turn())).With("move", challenge.Plain(n.Notation(before.SAN(move))))
	event := challenge.Event{Kind: challenge.Moved, By: by, Action: move.String(), Motions: motions}.Saying(line, n.Translator)
	if effect.Captured != board.NoPiece {
		event.Tags = append(event.Tags, challenge.CaptureTag)
	}
	if after, err := before.Play(move); err == nil && after.InCheck() {
		event.Tags = append(event.Tags, challenge.CheckTag)
	}
	// Notation is hard to follow by ear, so a screen reader spells the move out after it.
	event.Spoken = n.say(challenge.Message{ID: "spoken.move", Text: "{move}: {motions}"}.
		With("move", challenge.Plain(event.Text)).With("motions", challenge.List(spoken...)))
	return event
}

func spokenMotion(moved board.Piece, from, to board.Square) challenge.Message {
	return challenge.Message{ID: "spoken.motion", Text: "{piece} {from} to {to}"}.
		With("piece", PieceName(moved.Kind())).With("from", squareName(from)).With("to", squareName(to))
}

func (n Narrator) say(message challenge.Message) string { return message.In(n.Translator) }

func (n Narrator) action(position board.Position, move board.Move) challenge.Action {
	action := challenge.Action{Text: move.String(), From: cellID(move.From()), To: cellID(move.To())}
	if kind, promotes := move.Promotion(); promotes {
		action.Label, action.Piece = n.say(promotionLabels[kind]), piece(board.NewPiece(position.Turn(), kind))
	}
	return action
}

// englishCells keeps each cell once it has been described, since the labels are most of a scene's cost.
var englishCells [16][64]atomic.Pointer[challenge.Cell]

func (n Narrator) cell(square board.Square, occupant board.Piece) challenge.Cell {
	if n.Translator != nil {
		return n.describeCell(square, occupant)
	}
	kept := &englishCells[occupant][square]
	if kept.Load() == nil {
		kept.Store(new(n.describeCell(square, occupant)))
	}
	return *kept.Load()
}

func (n Narrator) describeCell(square board.Square, occupant board.Piece) challenge.Cell {
	label := challenge.Message{ID: "square.empty", Text: "{square}, empty"}
	if occupant != board.NoPiece {
		// What a screen reader says of a square: "e4, white pawn".
		label = challenge.Message{ID: "square.occupied", Text: "{square}, {side} {piece}"}.
			With("side", sideName(occupant.Color())).With("piece", PieceName(occupant.Kind()))
	}
	return challenge.Cell{
		ID: cellID(square), Label: n.say(label.With("square", squareName(square))),
		Dark: (square.File()+square.Rank())%2 == 0, Piece: piece(occupant),
	}
}

func cellID(square board.Square) challenge.CellID { return challenge.CellID(square.String()) }

func squareOf(id challenge.CellID) (board.Square, bool) {
	if len(id) != 2 || id[0] < 'a' || id[0] > 'h' || id[1] < '1' || id[1] > '8' {
		return board.NoSquare, false
	}
	return board.SquareAt(int(id[0]-'a'), int(id[1]-'1')), true
}

func cellIDs(squares board.Bitboard) (ids []challenge.CellID) {
	for square := range squares.Squares() {
		ids = append(ids, cellID(square))
	}
	return ids
}

func side(color board.Color) challenge.Side { return challenge.Side(color.String()) }

func piece(p board.Piece) challenge.Piece {
	if p == board.NoPiece {
		return challenge.Piece{}
	}
	return challenge.Piece{Name: p.Kind().String(), Side: side(p.Color()), Symbol: string(p.Figurine()), Letter: string(p.Letter())}
}

func turnLine(mover board.Color) challenge.Message {
	return challenge.Message{ID: "board.turn", Text: "{side, select, white {White} other {Black}} to move"}.With("side", sideName(mover))
}

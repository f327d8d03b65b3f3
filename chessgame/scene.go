package chessgame

import (
	"slices"
	"strconv"
	"strings"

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

// Scene shows a position with the player's side at the bottom. It marks a king in check, and
// last unless that is [board.NoMove]. The status and panels are the caller's to fill.
func Scene(position board.Position, player board.Color, last board.Move) challenge.Scene {
	files, ranks := position.Variant().Files(), position.Variant().Ranks()
	grid := challenge.Grid{Columns: files, Rows: ranks, Cells: make([]challenge.Cell, 0, files*ranks)}
	for file := range files {
		grid.ColumnLabels = append(grid.ColumnLabels, string(rune('a'+file)))
	}
	for rank := ranks - 1; rank >= 0; rank-- {
		grid.RowLabels = append(grid.RowLabels, strconv.Itoa(rank+1))
		for file := range files {
			grid.Cells = append(grid.Cells, cell(position, board.SquareAt(file, rank)))
		}
	}
	focus := board.SquareAt(files/2, 1)
	if player == board.Black {
		grid.Flip()
		focus = board.SquareAt(files/2, ranks-2)
	}
	if last != board.NoMove {
		grid.Mark(challenge.LastMove, cellID(last.From()), cellID(last.To()))
	}
	if position.InCheck() {
		grid.Mark(challenge.Check, cellID(position.King(position.Turn())))
	}
	return challenge.Scene{
		Grid: grid, Focus: cellID(focus), Turn: capitalized(position.Turn().String()) + " to move",
		Facts: map[challenge.Fact]string{PositionFact: position.FEN(), ColorFact: player.String()},
	}
}

// Actions lists the legal moves with UCI text. Among promotions the queen comes first.
func Actions(position board.Position) []challenge.Action {
	moves := position.LegalMoves()
	slices.SortStableFunc(moves, func(a, b board.Move) int {
		kindA, _ := a.Promotion()
		kindB, _ := b.Promotion()
		return int(kindB) - int(kindA)
	})
	actions := make([]challenge.Action, len(moves))
	for i, move := range moves {
		actions[i] = action(position, move)
	}
	return actions
}

// MoveEvent describes a legal move: the piece itself first, then a castling rook or a captured piece.
func MoveEvent(before board.Position, move board.Move, by challenge.Actor) challenge.Event {
	effect := before.Effect(move)
	motions := []challenge.Motion{{
		Piece: piece(effect.Piece), From: cellID(effect.From), To: cellID(effect.To), Becomes: piece(effect.Promoted),
	}}
	if effect.Castles {
		rook := piece(before.At(effect.RookFrom))
		motions = append(motions, challenge.Motion{Piece: rook, From: cellID(effect.RookFrom), To: cellID(effect.RookTo)})
	}
	if effect.Captured != board.NoPiece {
		motions = append(motions, challenge.Motion{Piece: piece(effect.Captured), From: cellID(effect.CapturedAt)})
	}
	return challenge.Event{
		Kind: challenge.Moved, By: by, Action: move.String(), Motions: motions,
		Text: capitalized(before.Turn().String()) + " plays " + before.SAN(move),
	}
}

func action(position board.Position, move board.Move) challenge.Action {
	action := challenge.Action{Text: move.String(), From: cellID(move.From()), To: cellID(move.To())}
	if kind, promotes := move.Promotion(); promotes {
		action.Label, action.Piece = capitalized(kind.String()), piece(board.NewPiece(position.Turn(), kind))
	}
	return action
}

func cell(position board.Position, square board.Square) challenge.Cell {
	content := "empty"
	if occupant := position.At(square); occupant != board.NoPiece {
		content = occupant.String()
	}
	return challenge.Cell{
		ID: cellID(square), Label: square.String() + ", " + content,
		Dark: (square.File()+square.Rank())%2 == 0, Piece: piece(position.At(square)),
	}
}

func cellID(square board.Square) challenge.CellID { return challenge.CellID(square.String()) }

func piece(p board.Piece) challenge.Piece {
	if p == board.NoPiece {
		return challenge.Piece{}
	}
	return challenge.Piece{
		Name: p.Kind().String(), Side: challenge.Side(p.Color().String()),
		Symbol: string(p.Figurine()), Letter: string(p.Letter()),
	}
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

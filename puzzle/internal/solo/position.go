// Package solo is what the games coins and solitaire share: a small board on which only the player moves,
// the solver that proves and grades a deal, and the minigame around them.
package solo

import "github.com/intermezzo/intermezzo/chessgame/board"

// MaxPieces is how many pieces a position can hold, guards included.
const MaxPieces = 8

// A Task is what wins.
type Task uint8

// The tasks.
const (
	// TakeCoins is won by landing on every coin. Black pieces are guards: they never move, and no move may
	// end on a square that one of them attacks.
	TakeCoins Task = iota
	// LeaveOne is won when one piece remains. All are the player's, and every move captures.
	LeaveOne
)

// A Position is a deal, or a later moment of it. The player has the white pieces.
type Position struct {
	Task         Task
	Files, Ranks int
	Walls        board.Bitboard
	pieces       [MaxPieces]board.Piece
	count        int // of the pieces, taken ones included
	State
}

// A State is all of a position that moves change.
type State struct {
	squares   [MaxPieces]board.Square // NoSquare for a piece that was taken
	Coins     board.Bitboard
	MovesLeft int
}

// Put adds a piece on a free square, while there are fewer than [MaxPieces].
func (p *Position) Put(piece board.Piece, square board.Square) {
	p.pieces[p.count], p.squares[p.count] = piece, square
	p.count++
}

// At returns the piece on a square.
func (p *Position) At(square board.Square) board.Piece {
	for i, at := range p.squares[:p.count] {
		if at == square {
			return p.pieces[i]
		}
	}
	return board.NoPiece
}

// Area returns the squares of the board that are no walls.
func (p *Position) Area() board.Bitboard {
	const fileA = 0x0101010101010101
	return (1<<p.Files - 1) * fileA & (1<<(8*p.Ranks) - 1) &^ p.Walls
}

// Free returns the squares that hold nothing.
func (p *Position) Free() board.Bitboard { return p.Area() &^ p.Survey().Blockers }

// A Survey is where things stand in a position.
type Survey struct {
	Own, Guards board.Bitboard
	Blockers    board.Bitboard // all that stops a sliding piece: walls, pieces and coins
	Guarded     board.Bitboard
}

// Survey looks the board over.
func (p *Position) Survey() (s Survey) {
	for i, square := range p.squares[:p.count] {
		switch {
		case square == board.NoSquare:
		case p.pieces[i].Color() == board.White:
			s.Own |= square.Bitboard()
		default:
			s.Guards |= square.Bitboard()
		}
	}
	s.Blockers = s.Own | s.Guards | p.Walls | p.Coins
	for guard := range s.Guards.Squares() {
		s.Guarded |= p.guardedBy(guard)
	}
	return s
}

// guardedBy looks through all but walls, so that a marked square stays marked while its guard stands.
func (p *Position) guardedBy(guard board.Square) board.Bitboard {
	return board.Attacks(p.At(guard), guard, p.Walls) & p.Area()
}

// appendMoves lists the moves that the rules allow, however many moves are left.
func (p *Position) appendMoves(moves []board.Move) []board.Move {
	s := p.Survey()
	allowed := s.Own
	if p.Task == TakeCoins {
		allowed = p.Area() &^ s.Own &^ s.Guarded
	}
	for i, from := range p.squares[:p.count] {
		if !s.Own.Has(from) {
			continue
		}
		for to := range (board.Attacks(p.pieces[i], from, s.Blockers) & allowed).Squares() {
			moves = append(moves, board.NewMove(from, to, board.NoKind))
		}
	}
	return moves
}

// Moves lists what the player can play: nothing after a win, or with more to take than moves left.
func (p *Position) Moves() []board.Move {
	if toTake := p.toTake(); toTake == 0 || toTake > p.MovesLeft {
		return nil
	}
	return p.appendMoves(nil)
}

// Play makes a move that the rules allow.
func (p *Position) Play(move board.Move) {
	for i, square := range p.squares[:p.count] {
		switch square {
		case move.From():
			p.squares[i] = move.To()
		case move.To():
			p.squares[i] = board.NoSquare
		}
	}
	p.Coins &^= move.To().Bitboard()
	p.MovesLeft--
}

// toTake counts the coins or pieces that must still go. A move takes at most one.
func (p *Position) toTake() int {
	if p.Task == TakeCoins {
		return p.Coins.Count()
	}
	return p.MovesLeft
}

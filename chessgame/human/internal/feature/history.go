package feature

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A History is a position with what a player remembers of the way there.
type History struct {
	now     board.Position
	earlier [2]board.Position // one and two plies ago
	moves   [6]board.Move     // the latest first; NoMove where the game does not go back so far
	arrived [64]int32         // the ply at which each square's piece came, or zero if it has not moved
	ply     int32
	seen    []board.Key // since the last capture or pawn move
}

// Reset starts again from a position without a past.
func (h *History) Reset(start board.Position) { *h = History{now: start, seen: h.seen[:0]} }

// Position returns the current position, which the next Play overwrites.
func (h *History) Position() *board.Position { return &h.now }

// Play makes a move that the caller knows to be legal.
func (h *History) Play(m board.Move) {
	h.earlier[1], h.earlier[0] = h.earlier[0], h.now
	h.seen = append(h.seen, h.now.Key())
	h.now.PlayUnchecked(m, &h.now)
	if h.now.HalfmoveClock() == 0 {
		h.seen = h.seen[:0]
	}
	copy(h.moves[1:], h.moves[:])
	h.moves[0] = m
	h.ply++
	h.arrived[m.To()] = h.ply
}

// age grades how long the piece on s has stood there, from 0 (since its side's last move) to 5 (always).
func (h *History) age(s board.Square) int {
	if h.arrived[s] == 0 {
		return 5
	}
	return grade(int(h.ply-h.arrived[s]), 2, 4, 8, 16)
}

// lastVictim returns what the move of so many plies before the latest took.
func (h *History) lastVictim(back int) board.Kind {
	if h.moves[back] == board.NoMove {
		return board.NoKind
	}
	return h.earlier[back].Victim(h.moves[back]).Kind()
}

func (h *History) repeats(p *board.Position) bool {
	return p.HalfmoveClock() >= 4 && slices.Contains(h.seen, p.Key())
}

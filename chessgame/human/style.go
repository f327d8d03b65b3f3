package human

import (
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A Leaning is how much a player likes a kind of move, from -MaxLeaning to MaxLeaning.
type Leaning int

// MaxLeaning is the strongest liking, and its negative the strongest dislike.
const MaxLeaning Leaning = 100

// A Style gives a [Player] a character. The zero value is neutral. The leanings only choose among
// moves that look about equally good, so they change its strength little.
type Style struct {
	// Attack is positive for a player that checks and goes for the king, and negative for a solid
	// one that keeps its pieces at home.
	Attack Leaning `json:"attack,omitempty"`
	// Trades is positive for a player that makes and offers even trades, and negative for one that
	// avoids them.
	Trades Leaning `json:"trades,omitempty"`
	// Opening is a line from the usual start, such as "1. e4 c5 2. Nf3 d6". With either colour, the
	// player makes the line's move in each of the line's positions, good or bad.
	Opening string `json:"opening,omitempty"`
}

type openingMove struct {
	position board.Key
	move     board.Move
}

// check returns the moves of the favourite opening, or what is wrong with the style.
func (s Style) check() (opening []openingMove, err error) {
	switch {
	case s.Attack < -MaxLeaning || s.Attack > MaxLeaning:
		return nil, fmt.Errorf("attack is %d, not from %d to %d", s.Attack, -MaxLeaning, MaxLeaning)
	case s.Trades < -MaxLeaning || s.Trades > MaxLeaning:
		return nil, fmt.Errorf("trades is %d, not from %d to %d", s.Trades, -MaxLeaning, MaxLeaning)
	}
	p := board.Chess.Start()
	for word := range strings.FieldsSeq(s.Opening) {
		if rest := strings.TrimLeft(word, "0123456789"); rest == "" || rest[0] == '.' {
			word = strings.TrimLeft(rest, ".") // a move number
		}
		if word == "" {
			continue
		}
		m, err := p.ParseMove(word)
		if err != nil {
			return nil, fmt.Errorf("move %d of the opening: %w", p.MoveNumber(), err)
		}
		opening = append(opening, openingMove{p.Key(), m})
		before := p
		before.PlayUnchecked(m, &p)
	}
	return opening, nil
}

// favouriteMove returns the favourite opening's move in p, or board.NoMove. The line holds only
// while it lasts, so going back to one of its positions does not make the player repeat itself.
func (pl *Player) favouriteMove(p *board.Position) board.Move {
	ply := 2*(p.MoveNumber()-1) + int(p.Turn())
	if ply >= 0 && ply < len(pl.opening) && pl.opening[ply].position == p.Key() {
		return pl.opening[ply].move
	}
	return board.NoMove
}

// liking returns what the style adds to a move's appeal.
func (s Style) liking(p *board.Position, m board.Move) appeal {
	if s.Attack == 0 && s.Trades == 0 {
		return 0
	}
	var next board.Position
	p.PlayUnchecked(m, &next)
	return (appeal(s.Attack)*aggression(p, m, &next) + appeal(s.Trades)*trading(p, m, &next)) / appeal(MaxLeaning)
}

// aggression is high for a move that checks, aims at the enemy king or enters the enemy's half, and
// low for a retreat.
func aggression(p *board.Position, m board.Move, next *board.Position) (total appeal) {
	mover := p.Mover(m)
	if mover.Kind() == board.King {
		return 0
	}
	var zone board.Bitboard
	for king := range p.Pieces(next.Turn(), board.King).Squares() { // a side may have none
		zone = board.KingAttacks(king)
	}
	aimed := board.Attacks(mover, m.From(), p.Occupied())&zone != 0
	aims := board.Attacks(mover, m.To(), next.Occupied())&zone != 0
	if next.InCheck() || aims && !aimed {
		total += doubling
	}
	switch from, to := ownRank(p, m.From()), ownRank(p, m.To()); {
	case to < from:
		total -= doubling / 2
	case 2*to >= p.Variant().Ranks():
		total += doubling
	}
	return total
}

// ownRank counts a square's rank from the side of the player to move.
func ownRank(p *board.Position, s board.Square) int {
	if p.Turn() == board.Black {
		return p.Variant().Ranks() - 1 - s.Rank()
	}
	return s.Rank()
}

// trading is high for a move that begins an even trade of pieces, and for one that offers it.
func trading(p *board.Position, m board.Move, next *board.Position) appeal {
	value := worth[p.Mover(m).Kind()]
	if value <= worth[board.Pawn] {
		return 0
	}
	takers := next.Attackers(m.To(), next.Turn(), next.Occupied())
	if takers != 0 && worth[p.Victim(m).Kind()] == value {
		return 3 * doubling
	}
	for s := range takers.Squares() {
		if worth[next.At(s).Kind()] == value {
			return 2 * doubling
		}
	}
	return 0
}

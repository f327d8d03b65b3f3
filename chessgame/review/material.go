package review

import (
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

var pawnsWorth = [...]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9}

// diagnoseMaterial names only what the lines show, and only if it accounts for the fall in the evaluation.
func diagnoseMaterial(game *board.Game, ply Ply) (Cause, string) {
	side, from := ply.Position.Turn(), ply.Position
	// Taking back is no gain, so an exchange that is under way counts from its start.
	moves := game.Moves()
	for n := len(moves) - 1; n >= 0 && (moves[n].To() == ply.Better[0].To() || moves[n].To() == ply.Move.To()); n-- {
		earlier := extended(board.NewGame(game.Start()), moves[:n]...).Position()
		if earlier.Victim(moves[n]) == board.NoPiece {
			break
		}
		from = earlier
	}
	got := tradeBetween(from, extended(game, ply.Sequel...).Position(), side)
	offered := tradeBetween(from, extended(game, ply.Better...).Position(), side)
	gap, fall := engine.Score(100*(offered.worth()-got.worth())), ply.Before.Score+ply.After.Score
	switch {
	case gap <= 0, gap > 3*fall, gap <= 100 && fall > 300:
		return "", ""
	case got.worth() < 0 && -got.worth() >= offered.worth() && got.promoted < 0:
		return LosesMaterial, "Lets a pawn promote"
	case got.worth() < 0 && -got.worth() >= offered.worth():
		return LosesMaterial, "Loses " + got.reversed().String()
	case offered.worth() > 0 && offered.promoted > max(got.promoted, 0):
		return MissesMaterial, "Misses promoting a pawn"
	case offered.worth() > 0:
		return MissesMaterial, "Misses winning " + offered.String()
	}
	return "", ""
}

// A trade is how many pieces of each kind a side gained on the other.
type trade struct {
	gained   [board.King]int
	promoted int // likewise, as far as the counts show
}

func tradeBetween(from, to board.Position, side board.Color) (t trade) {
	for kind := board.Pawn; kind < board.King; kind++ {
		own := to.Pieces(side, kind).Count() - from.Pieces(side, kind).Count()
		other := to.Pieces(side.Other(), kind).Count() - from.Pieces(side.Other(), kind).Count()
		t.gained[kind] = own - other
		t.promoted += max(own, 0) - max(other, 0)
	}
	// A bishop for a knight is an even trade.
	for knights, bishops := &t.gained[board.Knight], &t.gained[board.Bishop]; *knights**bishops < 0; {
		step := min(max(*knights, -1), 1)
		*knights, *bishops = *knights-step, *bishops+step
	}
	return t
}

func (t trade) worth() (pawns int) {
	for kind, count := range t.gained {
		pawns += count * pawnsWorth[kind]
	}
	return pawns
}

func (t trade) reversed() trade {
	for kind := range t.gained {
		t.gained[kind] *= -1
	}
	t.promoted *= -1
	return t
}

// String words a gain: "a knight", "the exchange", "the queen for a rook and a pawn".
func (t trade) String() string {
	won, given := t.gains(), t.reversed().gains()
	switch {
	case len(won)+len(given) > 3:
		return "material"
	case len(given) == 0:
		return strings.Join(won, " and ")
	}
	text := strings.Join(won, " and ") + " for " + strings.Join(given, " and ")
	if text == "a rook for a knight" || text == "a rook for a bishop" {
		return "the exchange"
	}
	return text
}

func (t trade) gains() (names []string) {
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		switch count := t.gained[kind]; {
		case count == 1 && kind == board.Queen:
			names = append(names, "the queen")
		case count == 1:
			names = append(names, "a "+kind.String())
		case count == 2:
			names = append(names, "two "+kind.String()+"s")
		case count > 2:
			names = append(names, fmt.Sprintf("%d %ss", count, kind))
		}
	}
	return names
}

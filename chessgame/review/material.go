package review

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

var pawnsWorth = [...]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9}

// diagnoseMaterial names only what the lines show, and only if it accounts for the fall in the evaluation.
func diagnoseMaterial(game *board.Game, ply Ply) (Cause, challenge.Message) {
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
		return "", challenge.Message{}
	case got.worth() < 0 && -got.worth() >= offered.worth() && got.promoted < 0:
		return LosesMaterial, challenge.Message{ID: "review.allows-promotion", Text: "Lets a pawn promote"}
	case got.worth() < 0 && -got.worth() >= offered.worth():
		return LosesMaterial, challenge.Message{ID: "review.loses", Text: "Loses {material}"}.With("material", got.reversed().message())
	case offered.worth() > 0 && offered.promoted > max(got.promoted, 0):
		return MissesMaterial, challenge.Message{ID: "review.misses-promotion", Text: "Misses promoting a pawn"}
	case offered.worth() > 0:
		return MissesMaterial, challenge.Message{ID: "review.misses", Text: "Misses winning {material}"}.With("material", offered.message())
	}
	return "", challenge.Message{}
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

// message words a gain: "a knight", "the exchange", "the queen for a rook and a pawn".
func (t trade) message() challenge.Message {
	won, given := t.gains(), t.reversed().gains()
	switch {
	case len(won)+len(given) > 3:
		return challenge.Message{ID: "review.material.various", Text: "material"}
	case len(given) == 0:
		return allOf(won)
	case len(won)+len(given) == 2 && t.gained[board.Rook] == 1 && t.gained[board.Knight]+t.gained[board.Bishop] == -1:
		// A rook for a knight or a bishop.
		return challenge.Message{ID: "review.material.exchange", Text: "the exchange"}
	}
	// It follows "Loses" or "Misses winning": "the queen for a rook".
	return challenge.Message{ID: "review.material.for", Text: "{won} for {given}"}.With("won", allOf(won)).With("given", allOf(given))
}

func allOf(items []challenge.Message) (all challenge.Message) {
	for i, item := range items {
		if i > 0 {
			item = challenge.Message{ID: "list.and", Text: "{first} and {last}"}.With("first", all).With("last", item)
		}
		all = item
	}
	return all
}

var pieceCounts = map[board.Kind]challenge.Message{
	// The messages under review.material are always the object of a verb, as in "Loses a pawn".
	board.Pawn:   {ID: "review.material.pawn", Text: "a pawn", Plural: "{count, select, 2 {two} other {{count}}} pawns"},
	board.Knight: {ID: "review.material.knight", Text: "a knight", Plural: "{count, select, 2 {two} other {{count}}} knights"},
	board.Bishop: {ID: "review.material.bishop", Text: "a bishop", Plural: "{count, select, 2 {two} other {{count}}} bishops"},
	board.Rook:   {ID: "review.material.rook", Text: "a rook", Plural: "{count, select, 2 {two} other {{count}}} rooks"},
	board.Queen:  {ID: "review.material.queen", Text: "the queen", Plural: "{count, select, 2 {two} other {{count}}} queens"},
}

func (t trade) gains() (names []challenge.Message) {
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		if count := t.gained[kind]; count > 0 {
			names = append(names, pieceCounts[kind].WithCount(int64(count)))
		}
	}
	return names
}

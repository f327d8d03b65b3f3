package mine

import (
	"context"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

const (
	// firstSideline is a move number. Earlier positions come up in game after game.
	firstSideline = 9
	// A sideline is played at least so often, in a million, by people of this rating.
	leastChance                 = 3_000
	sidelineRating human.Rating = 1400
	// A detour follows so many moves of each side, and a game has at most maxDetours.
	detourWidth, maxDetours = 5, 5
)

// A walk is one scanner's way through one game and its sidelines.
type walk struct {
	scanner
	wanted *quotas
	id     string
	ply    int
	found  []candidate
	// onDetour is true while only mates are looked for.
	onDetour bool
}

// scan returns the game's candidates that are still wanted.
func (s scanner) scan(ctx context.Context, id string, game *board.Game, wanted *quotas) ([]candidate, error) {
	if !game.Start().Variant().Orthodox() {
		return nil, nil
	}
	s.screener.Clear()
	w := walk{scanner: s, wanted: wanted, id: id}
	sofar, detours := board.NewGame(game.Start()), 0
	for ply, played := range game.Moves() {
		w.ply = ply
		moves, position := []board.Move{played}, sofar.Position()
		if position.MoveNumber() >= firstSideline && motif.Lead(&position, position.Turn().Other()) <= maxLead+1 {
			moves = append(moves, slices.DeleteFunc(likelyMoves(sofar, s.sidelines), func(move board.Move) bool { return move == played })...)
		}
		if inDanger := w.try(ctx, position, moves); inDanger && len(moves) > 1 && detours < maxDetours {
			w.detour(ctx, sofar)
			detours++
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := sofar.Play(played); err != nil {
			return nil, err
		}
	}
	return w.found, nil
}

// try looks for a puzzle after each of the moves, and reports whether any of them allows a mate.
func (w *walk) try(ctx context.Context, position board.Position, moves []board.Move) (allowsMate bool) {
	for _, last := range moves {
		c, ok := w.examine(ctx, position, last)
		if allowsMate = allowsMate || c.Goal == puzzle.Mate; ok {
			c.ply, c.ID = w.ply, fmt.Sprintf("%s-%d%.1s", w.id, c.Position.MoveNumber(), c.Position.Turn())
			w.found = append(w.found, c)
		}
	}
	return allowsMate
}

// improves reports whether c is worth the searches that are still to come. The sidelines allow the
// same thing again and again, so it must be harder to guess than any of its kind nearby.
func (w *walk) improves(c candidate) bool {
	return w.wanted.mayAdmit(c) && !slices.ContainsFunc(w.found, func(other candidate) bool {
		return w.sidelines > 0 && other.kind == c.kind && w.ply-other.ply < minPliesApart && other.luck.startsByCheck <= c.luck.startsByCheck
	})
}

// detour looks for mates a likely move of each side further on. Good ones are rare, and lie near
// positions where the king is in danger already.
func (w *walk) detour(ctx context.Context, game *board.Game) {
	w.onDetour = true
	defer func() { w.onDetour = false }()
	for _, defence := range likelyMoves(game, detourWidth) {
		defended := after(game, defence)
		for _, attack := range likelyMoves(defended, detourWidth) {
			attacked := after(defended, attack)
			w.try(ctx, attacked.Position(), likelyMoves(attacked, w.sidelines))
		}
	}
}

func after(game *board.Game, legal board.Move) *board.Game {
	next := game.Clone()
	_ = next.Play(legal) // a game that has ended stays as it is
	return next
}

// likelyMoves returns up to so many of the moves that people play most.
func likelyMoves(game *board.Game, most int) (moves []board.Move) {
	if most < 1 || game.Status() != board.Ongoing {
		return nil
	}
	for _, likely := range human.Builtin().Predict(game, sidelineRating) {
		if likely.Chance >= leastChance && len(moves) < most {
			moves = append(moves, likely.Move)
		}
	}
	return moves
}

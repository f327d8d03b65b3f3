package review

import (
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A Cause is the kind of thing that was wrong with a move.
type Cause string

// The causes. Where several apply, the first is given. A win by a goal or a rule of the variant counts as mate.
const (
	AllowsMate     Cause = "allows-mate"
	AllowsDraw     Cause = "allows-draw" // stalemate, repetition, fifty moves or too little material
	MissesMate     Cause = "misses-mate"
	LosesMaterial  Cause = "loses-material"
	MissesMaterial Cause = "misses-material"
	Positional     Cause = "positional" // nothing concrete within the lines
)

const (
	// linePlies is as far as a search's line is trusted, unless it mates or is in mid-exchange.
	linePlies = 6
	// longestExchange bounds the plies that are added to see an exchange out.
	longestExchange = 8
)

// explain completes a ply that is not sound.
func (a analyst) explain(ctx context.Context, game *board.Game, ply Ply, better, sequel []board.Move) (_ Ply, err error) {
	if ply.Better, err = a.settle(ctx, game, better, ply.Before); err != nil {
		return ply, err
	}
	if ply.Sequel, err = a.settle(ctx, game, sequel, ply.After); err != nil {
		return ply, err
	}
	ply.Cause, ply.Explanation = diagnose(game, ply)
	return ply, nil
}

// settle cuts or extends a line to end where nothing is about to be taken, so that its material can be counted.
func (a analyst) settle(ctx context.Context, game *board.Game, line []board.Move, worth Evaluation) ([]board.Move, error) {
	length := linePlies
	if _, moves, ok := worth.Mate(); ok {
		length = 2*moves + 1
	}
	game, line = game.Clone(), slices.Clone(line)
	for i := range length + longestExchange {
		position := game.Position()
		if i > 0 && game.Status() != board.Ongoing {
			return line[:i], nil
		}
		if i == len(line) {
			next, _, err := a.search(ctx, game, engine.Limits{Nodes: a.nodes/10 + 1})
			if err != nil {
				return nil, err
			}
			line = append(line, next.Moves[0])
		}
		_, promotes := line[i].Promotion()
		if i >= length && !position.InCheck() && !promotes && position.Victim(line[i]) == board.NoPiece {
			return line[:i], nil
		}
		_ = game.Play(line[i]) // the engine's moves are legal
	}
	return line[:length+longestExchange], nil
}

var draws = map[board.Status]challenge.Message{
	board.Stalemate:            {ID: "review.draw.stalemate", Text: "stalemate"},
	board.Repetition:           {ID: "review.draw.repetition", Text: "a draw by repetition"},
	board.FiftyMove:            {ID: "review.draw.fifty-move", Text: "a draw by the fifty-move rule"},
	board.InsufficientMaterial: {ID: "review.draw.insufficient-material", Text: "a draw by insufficient material"},
}

func diagnose(game *board.Game, ply Ply) (Cause, challenge.Message) {
	side := ply.Position.Turn()
	if moves, ok := ply.After.mateBy(side.Other()); ok {
		if moves == 0 {
			return AllowsMate, challenge.Message{ID: "review.loses-at-once", Text: "Loses the game at once"}
		}
		if winsWithoutMate(game, ply.Sequel) {
			return AllowsMate, challenge.Message{ID: "review.allows-win", Text: "Allows a win in {count}", Plural: "Allows a win in {count}"}.WithCount(int64(moves))
		}
		return AllowsMate, challenge.Message{ID: "review.allows-mate", Text: "Allows mate in {count}", Plural: "Allows mate in {count}"}.WithCount(int64(moves))
	}
	if draw, ok := draws[extended(game, ply.Sequel...).Status()]; ok && ply.After.Score == engine.Draw {
		if len(ply.Sequel) == 1 {
			return AllowsDraw, challenge.Message{ID: "review.ends-in-draw", Text: "Ends in {draw}"}.With("draw", draw)
		}
		return AllowsDraw, challenge.Message{ID: "review.allows-draw", Text: "Allows {draw}"}.With("draw", draw)
	}
	if moves, missed := ply.missedMate(); missed {
		if winsWithoutMate(game, ply.Better) {
			return MissesMate, challenge.Message{ID: "review.misses-win", Text: "Misses a win in {count}", Plural: "Misses a win in {count}"}.WithCount(int64(moves))
		}
		return MissesMate, challenge.Message{ID: "review.misses-mate", Text: "Misses mate in {count}", Plural: "Misses mate in {count}"}.WithCount(int64(moves))
	}
	if cause, reason := diagnoseMaterial(game, ply); cause != "" {
		return cause, reason
	}
	return Positional, describeSlip(ply.Before.Chance(side), ply.After.Chance(side))
}

// winsWithoutMate reports whether a line ends the game by a goal or a rule of the variant.
func winsWithoutMate(game *board.Game, line []board.Move) bool {
	end := extended(game, line...)
	_, won := end.Winner()
	return (won || game.Start().Variant().Goal() != board.Goal{}) && end.Status() != board.Checkmate
}

func describeSlip(before, after Chance) challenge.Message {
	const winning, better, worse, losing Chance = 72, 55, 45, 28
	switch {
	case before > losing && after <= losing:
		return challenge.Message{ID: "review.losing", Text: "Leads to a losing position"}
	case before > worse && after <= worse:
		return challenge.Message{ID: "review.worse", Text: "Leads to a worse position"}
	case before >= better && after < better:
		return challenge.Message{ID: "review.gives-up-advantage", Text: "Gives up the advantage"}
	case before >= winning && after < winning:
		return challenge.Message{ID: "review.gives-up-win", Text: "Gives up a winning advantage"}
	case after >= better:
		return challenge.Message{ID: "review.gives-up-part", Text: "Gives up part of the advantage"}
	case after <= worse:
		return challenge.Message{ID: "review.worsens", Text: "Makes a bad position worse"}
	}
	return challenge.Message{ID: "review.lets-improve", Text: "Lets the opponent improve"}
}

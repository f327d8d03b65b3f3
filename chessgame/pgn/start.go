package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// goalTag names the tag that holds a staged game's goal, as [board.ParseGoal] reads it. The board's
// size and walls are in the FEN tag.
const goalTag = "IntermezzoGoal"

// readStart returns the position that the tags set up. After a fault it returns any position.
func (d *draft) readStart() board.Position {
	variant, goal := board.Chess, board.Goal{}
	var err error
	if tag, ok := d.setUp["Variant"]; ok && strings.TrimSpace(tag.value) != "?" {
		if variant, err = board.ParseVariant(strings.TrimSpace(tag.value)); err != nil {
			d.fail(tag.line, fmt.Errorf("%w %.40q", board.ErrUnknownVariant, tag.value))
		}
	}
	fen, hasFEN := d.setUp["FEN"]
	goalText, hasGoal := d.setUp[goalTag]
	if !hasFEN && !hasGoal {
		return variant.Start()
	}
	if hasGoal {
		if goal, err = board.ParseGoal(goalText.value); err != nil {
			d.fail(goalText.line, err)
		}
	}
	start, err := board.Stage(variant, fen.value, goal)
	switch {
	case !hasGoal && (errors.Is(err, board.ErrBadGoal) || start.Variant().Goal() != goal):
		d.fail(fen.line, fmt.Errorf("%w: a side has no king, and there is no tag %s", board.ErrBadFEN, goalTag))
	case errors.Is(err, board.ErrBadGoal):
		d.fail(goalText.line, err)
	case err != nil:
		d.fail(fen.line, err)
	default:
		return start
	}
	return variant.Start()
}

// startTags returns the tags from which readStart gets start again.
func startTags(start board.Position) ([]Tag, error) {
	variant, fen := start.Variant(), start.FEN()
	// A game may start when part of its goal is done.
	goal := variant.Goal()
	left, limited := start.MovesLeft()
	if goal.Moves = left; limited && left == 0 {
		return nil, errors.New("no move is left")
	}
	if goal.Kind == board.GoalCapture && goal.Squares != 0 {
		goal.Squares = start.GoalSquares()
	}
	if start == (board.Position{}) {
		return nil, fmt.Errorf("%w: the board is empty", board.ErrBadFEN)
	}
	if _, err := board.Stage(variant, fen, goal); err != nil {
		return nil, err
	}
	var tags []Tag
	if name := variant.PGNName(); name != "" {
		tags = append(tags, Tag{"Variant", name})
	}
	// Without a FEN, other programs assume the pieces of chess, except in Chess960.
	if !variant.FullSize() || variant.FreeCastling() || fen != variant.Base().Start().FEN() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", fen})
	}
	if goal != (board.Goal{}) {
		tags = append(tags, Tag{goalTag, goal.String()})
	}
	return tags, nil
}

// isStartTag reports whether a tag is one that startTags makes.
func isStartTag(name string) bool {
	switch strings.ToLower(name) {
	case "variant", "setup", "fen", strings.ToLower(goalTag):
		return true
	}
	return false
}

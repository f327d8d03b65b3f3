package chessgame

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A Goal is what the player must do to win. Checkmate always decides a game too.
type Goal struct {
	// Kind is "mate", which is the default, "survive", "promote", "reach" or "capture".
	Kind board.GoalKind `json:"kind,omitempty"`
	// Squares are those of which any piece must reach any one, or those on which the pieces to capture
	// start. To capture every piece, leave them out.
	Squares []challenge.CellID `json:"squares,omitempty"`
	// Moves is how many the player has, or must survive. Zero is no limit.
	Moves int `json:"moves,omitempty"`
}

func (g Goal) isSet() bool { return g.Kind != "" || len(g.Squares) > 0 || g.Moves != 0 }

// of returns the goal as a side has it.
func (g Goal) of(side board.Color) (board.Goal, error) {
	goal := board.Goal{Kind: g.Kind, Side: side, Moves: g.Moves}
	for _, name := range g.Squares {
		square, ok := squareOf(challenge.CellID(strings.ToLower(string(name))))
		if !ok {
			return goal, fmt.Errorf("%w: %.40q is not a square, such as e4", board.ErrBadGoal, name)
		}
		goal.Squares |= square.Bitboard()
	}
	return goal, nil
}

// isStaged reports whether the tier has a board, a position or a goal of its own.
func (t Tier) isStaged() bool { return t.Variant != "" || t.isLopsided() }

// isLopsided reports whether the two sides may have unlike tasks. The player then cannot choose one,
// and the result says nothing of their rating.
func (t Tier) isLopsided() bool { return t.Position != "" || t.Goal.isSet() }

// An encounter is where a tier's games start. It is empty for a tier that has the game's own starts.
type encounter struct {
	start     board.Position
	side      board.Color
	sideFixed bool
	shuffled  bool // each game has a start of its own
}

// stage checks the tier's keys that set the scene. A mistake comes with its key.
func (d *definition) stage(tier Tier) (e encounter, key string, err error) {
	if _, err := clockFor(challenge.Options{ClockOption: cmp.Or(tier.Clock, NoClock)}); err != nil {
		return e, "clock", err
	}
	if e.side, e.sideFixed = parseColor(string(tier.Side)); !e.sideFixed && tier.Side != "" {
		return e, "side", fmt.Errorf("%.40q is not white or black", tier.Side)
	}
	if !tier.isStaged() {
		return e, "", nil
	}
	var base board.Variant
	if len(d.Starts) > 0 {
		base = d.Starts[0].Position.Variant()
	}
	if tier.Variant != "" {
		if base, err = board.ParseVariant(tier.Variant); err != nil {
			return e, "variant", err
		}
	}
	if fields := strings.Fields(tier.Position); !e.sideFixed && len(fields) > 1 && fields[1] == "b" {
		e.side = board.Black
	}
	e.sideFixed, e.shuffled = e.sideFixed || tier.isLopsided(), base == board.Chess960 && tier.Position == ""
	goal, err := tier.Goal.of(e.side)
	if err == nil {
		e.start, err = board.Stage(base, tier.Position, goal)
	}
	switch {
	case errors.Is(err, board.ErrBadGoal):
		return e, "goal", err
	case err != nil:
		return e, "position", err
	}
	if e.start.Side(e.side.Other()) == 0 {
		return e, "position", fmt.Errorf("the opponent, %s, has no pieces", e.side.Other())
	}
	if status := board.NewGame(e.start).Status(); status != board.Ongoing {
		return e, "position", fmt.Errorf("the game is over before it starts, by %s", status)
	}
	return e, "", nil
}

// startOf returns the position of one game, which the seed chooses in Chess960.
func (e encounter) startOf(seed challenge.Seed) (board.Position, error) {
	if !e.shuffled {
		return e.start, nil
	}
	return board.Stage(board.Chess960, board.Chess960Start(int(seed.Derive("start", 0)%board.Chess960Starts)).FEN(), e.start.Variant().Goal())
}

// describe tells menus what a tier settles itself.
func (d *definition) describe(tier seatedTier) challenge.Tier {
	shown := tier.Tier.Tier
	fix := func(id challenge.OptionID, value string) {
		if shown.Fixed == nil {
			shown.Fixed = challenge.Options{}
		}
		shown.Fixed[id] = value
	}
	if shown.Fixed = nil; tier.sideFixed {
		fix(ColorOption, tier.side.String())
	}
	if tier.Coach {
		fix(CoachOption, coachOn)
	}
	if tier.Clock != "" {
		fix(ClockOption, tier.Clock)
	}
	if tier.isStaged() && len(d.Starts) > 0 {
		fix(SetupOption, d.Starts[0].Name)
	}
	if tier.isStaged() && tier.mistake == nil {
		shown.Task, shown.Unrated = task(tier.start), shown.Unrated || tier.isLopsided()
	}
	return shown
}

package solo

import (
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// squareNamed finds a square of the board, which may be a wall.
func (p *Position) squareNamed(name string) (board.Square, bool) {
	if len(name) != len("a1") {
		return board.NoSquare, false
	}
	square := board.SquareAt(int(name[0])-'a', int(name[1])-'1')
	return square, (p.Area() | p.Walls).Has(square)
}

var errNotAMove = challenge.Message{ID: "solo.not-a-move", Text: "Name a piece's square and then where it goes, as in a1c3."}.Err(challenge.ErrIllegalAction)

// withoutSigns drops what people put between two squares. No board has a file x.
var withoutSigns = strings.NewReplacer(" ", "", "-", "", "x", "", ":", "")

// Interpret reads "a1c3", and also "Bc3" or "c3" where that leaves no doubt.
func (g *game) Interpret(typed string) (string, error) {
	text := withoutSigns.Replace(strings.ToLower(typed))
	if g.stuck() {
		if text == stopAction {
			return text, nil
		}
		return "", challenge.Message{ID: "solo.stuck-typed", Text: "This is a dead end. Type stop to end the game."}.Err(challenge.ErrIllegalAction)
	}
	cut := max(len(text)-len("a1"), 0)
	to, ok := g.position.squareNamed(text[cut:])
	if !ok {
		return "", errNotAMove
	}
	var meant, able []board.Square
	for from := range g.position.Survey().Own.Squares() {
		if from == to || !g.answersTo(from, text[:cut]) {
			continue
		}
		if meant = append(meant, from); g.allows(from, to) {
			able = append(able, from)
		}
	}
	if len(able) > 0 {
		meant = able
	}
	if len(meant) != 1 {
		return "", errNotAMove
	}
	return g.InterpretCells(cellOf(meant[0]), cellOf(to))
}

// answersTo reports whether a name in lower case can mean the piece on a square.
func (g *game) answersTo(square board.Square, name string) bool {
	english := string(g.position.At(square).Letter())
	return slices.ContainsFunc([]string{"", english, g.narrator.Notation(english)}, func(letter string) bool {
		rest, ok := strings.CutPrefix(name, strings.ToLower(letter))
		return ok && (rest == "" || rest == square.String())
	})
}

func (g *game) allows(from, to board.Square) bool {
	return slices.Contains(g.position.Moves(), board.NewMove(from, to, board.NoKind))
}

// InterpretCells gives the action with a refusal too where every piece is a target, so that the player is told why not.
func (g *game) InterpretCells(fromCell, toCell challenge.CellID) (action string, err error) {
	from, isSquare := g.position.squareNamed(string(fromCell))
	to, isTarget := g.position.squareNamed(string(toCell))
	switch action = string(fromCell + toCell); {
	case !isSquare || !isTarget || from == to || !g.position.Survey().Own.Has(from):
		return "", errNotAMove
	case g.allows(from, to):
		return action, nil
	case g.position.Task == TakeCoins:
		action = ""
	}
	return action, g.whyNot(from, to).Err(challenge.ErrIllegalAction)
}

func (g *game) whyNot(from, to board.Square) challenge.Message {
	p, survey := &g.position, g.position.Survey()
	about := func(message challenge.Message, square board.Square) challenge.Message {
		return message.With("piece", g.nameAt(square)).With("square", nameOfSquare(square)).With("destination", nameOfSquare(to))
	}
	// The first thing on the way, or else the destination.
	obstacle := (board.Between(from, to) & survey.Blockers & board.Attacks(p.At(from), from, survey.Blockers)).First()
	if obstacle == board.NoSquare {
		obstacle = to
	}
	switch {
	case g.stuck():
		return g.whyStuck()
	case !board.Attacks(p.At(from), from, 0).Has(to):
		refusal := about(challenge.Message{ID: "move.out-of-reach", Text: "The {piece} on {square} cannot move to {destination}."}, from)
		return challenge.Message{ID: "move.refused-and-how", Text: "{refusal} {way}"}.With("refusal", refusal).With("way", howItMoves(p.At(from)))
	case p.Walls.Has(obstacle):
		return about(challenge.Message{ID: "move.wall", Text: "The wall on {square} is in the way."}, obstacle)
	case obstacle != to && p.Coins.Has(obstacle):
		return about(challenge.Message{ID: "coins.coin-in-the-way", Text: "The coin on {square} is in the way. Land on it first."}, obstacle)
	case obstacle != to:
		return about(challenge.Message{ID: "move.blocked", Text: "The {piece} on {square} is in the way."}, obstacle)
	case p.Task == LeaveOne:
		return about(challenge.Message{ID: "solitaire.must-capture", Text: "Every move must capture, and there is no piece on {square}."}, to)
	}
	for guard := range survey.Guards.Squares() {
		if p.guardedBy(guard).Has(to) {
			return about(challenge.Message{ID: "coins.guarded", Text: "The {piece} on {square} guards {destination}, and would capture you there."}, guard)
		}
	}
	return about(challenge.Message{ID: "move.own-piece", Text: "Your own {piece} is on {square}."}, to)
}

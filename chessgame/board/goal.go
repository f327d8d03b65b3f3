package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// GoalKind says what a side has to do to win. Its values never change.
type GoalKind string

// The kinds of goal. Whatever the goal, a side that is mated or has lost all its pieces has lost.
const (
	GoalMate    GoalKind = "mate"    // mate the other king; the empty kind means this too
	GoalSurvive GoalKind = "survive" // last through the moves and the reply to the last one, or draw sooner
	GoalPromote GoalKind = "promote" // promote a pawn; the game is lost with the last pawn
	GoalReach   GoalKind = "reach"   // bring any piece to any of the squares
	GoalCapture GoalKind = "capture" // take the pieces that start on the squares or, without squares, all but the king
)

var goalKinds = []GoalKind{GoalMate, GoalSurvive, GoalPromote, GoalReach, GoalCapture}

// MaxGoalMoves is the highest limit that a [Goal] may set.
const MaxGoalMoves = 9999

// A Goal is what one side plays for, and the other against. The zero value is an ordinary game.
type Goal struct {
	Kind    GoalKind
	Side    Color    // who has the goal
	Squares Bitboard // for GoalReach and GoalCapture
	Moves   int      // how many moves Side has; zero is no limit, which GoalSurvive does not allow
}

// String returns the text that [ParseGoal] reads, such as "white reach a5 e5 in 12".
func (g Goal) String() string {
	words := []string{g.Side.String(), string(g.kind())}
	for s := range g.Squares.Squares() {
		words = append(words, s.String())
	}
	if g.Moves != 0 {
		words = append(words, "in", strconv.Itoa(g.Moves))
	}
	return strings.Join(words, " ")
}

// ParseGoal reads a side, a kind, any squares and perhaps a limit, as in "black survive in 10" or
// "white reach a5 e5". The error wraps [ErrBadGoal].
func ParseGoal(text string) (Goal, error) {
	unreadable := badGoal("%s is not like \"white reach a5 e5 in 12\"", quote(text))
	const longest = 256
	if len(text) > longest {
		return Goal{}, unreadable
	}
	words := strings.Fields(strings.ToLower(text))
	if len(words) < 2 || words[0] != White.String() && words[0] != Black.String() {
		return Goal{}, unreadable
	}
	g, squares := Goal{Kind: GoalKind(words[1])}, words[2:]
	if words[0] == Black.String() {
		g.Side = Black
	}
	if n := len(squares); n >= 2 && squares[n-2] == "in" {
		moves, err := strconv.Atoi(squares[n-1])
		if err != nil {
			return Goal{}, unreadable
		}
		g.Moves, squares = moves, squares[:n-2]
	}
	for _, name := range squares {
		s := parseSquare(name)
		if s == NoSquare {
			return Goal{}, badGoal("%s is not a square", quote(name))
		}
		g.Squares |= s.Bitboard()
	}
	return g, g.validate()
}

func (g Goal) kind() GoalKind {
	if g.Kind == "" {
		return GoalMate
	}
	return g.Kind
}

func badGoal(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadGoal, fmt.Sprintf(format, args...))
}

// validate finds what is wrong with the goal on any board.
func (g Goal) validate() error {
	switch kind := g.kind(); {
	case !slices.Contains(goalKinds, kind):
		return badGoal("the kind %s is not mate, survive, promote, reach or capture", quote(string(kind)))
	case g.Side > Black:
		return badGoal("its side is neither white nor black")
	case g.Moves < 0 || g.Moves > MaxGoalMoves:
		return badGoal("the limit of %d moves is not from 1 to %d", g.Moves, MaxGoalMoves)
	case kind == GoalSurvive && g.Moves == 0:
		return badGoal("survive needs a number of moves")
	case kind == GoalReach && g.Squares == 0:
		return badGoal("reach needs at least one square")
	case kind != GoalReach && kind != GoalCapture && g.Squares != 0:
		return badGoal("%s takes no squares", kind)
	}
	return nil
}

// beginGoal starts the count of moves and marks the pieces to capture. It refuses a goal that makes
// no sense in this position.
func (p *Position) beginGoal() error {
	r := p.variant.rules()
	g, us, them := r.goal, r.goal.Side, r.goal.Side.Other()
	p.movesLeft = uint16(g.Moves)
	prey := p.Side(them) &^ p.kinds[King]
	switch {
	case g.Squares&r.walls != 0:
		return badGoal("%s is a wall", (g.Squares & r.walls).First())
	case g.Squares&^r.area != 0:
		return badGoal("%s is off the board", (g.Squares &^ r.area).First())
	case g.Kind == GoalMate && p.Pieces(them, King) == 0:
		return badGoal("%s has no king to mate", them)
	case p.Side(us) == 0:
		return badGoal("%s has the goal, but no pieces", us)
	case g.Kind == GoalSurvive && p.InsufficientMaterial():
		return badGoal("it is met at the start: %s has too little to mate with", them)
	case g.Kind == GoalPromote && p.Pieces(us, Pawn) == 0:
		return badGoal("%s has no pawn to promote", us)
	case g.Kind == GoalReach && g.Squares&p.Side(us) != 0:
		return badGoal("it is met at the start: %s already stands on %s", us, (g.Squares & p.Side(us)).First())
	case g.Kind != GoalCapture:
		return nil
	case g.Squares&p.Pieces(them, King) != 0:
		return badGoal("the king on %s cannot be captured, only mated", p.king(them))
	case g.Squares&^prey != 0:
		return badGoal("there is no %s piece to capture on %s", them, (g.Squares &^ prey).First())
	case prey == 0:
		return badGoal("%s has nothing to capture", us)
	case g.Squares != 0:
		prey = g.Squares
	}
	for s := range prey.Squares() {
		p.toggleTarget(s)
	}
	return nil
}

func (p *Position) toggleTarget(s Square) {
	p.targets ^= s.Bitboard()
	p.key ^= targetKeys[s&63]
}

// MovesLeft returns how many moves the side with the [Goal] may still make. It is false if there is
// no limit. The count is no part of the FEN or the [Key].
func (p *Position) MovesLeft() (int, bool) {
	return int(p.movesLeft), p.variant.rules().goal.Moves != 0
}

// GoalSquares returns the squares to reach, the rank to promote on, or the squares on which the
// pieces to capture stand now. Other goals have none.
func (p *Position) GoalSquares() Bitboard { return p.targets | p.variant.rules().goalSquares }

// ChecksGiven returns how often c has given check, where [Variant.ChecksToWin] makes that count.
func (p *Position) ChecksGiven(c Color) int { return int(p.checks[c&1]) }

package board

import (
	"cmp"
	"slices"
)

// Status says whether a game has ended, and how. It is a word that never changes, so a program can
// store it or look up a translation by it. [Game.Winner] tells a win from a draw.
type Status string

// The statuses that every variant has. A variant with another way to win has its own word for that.
const (
	Ongoing              Status = ""
	Checkmate            Status = "checkmate"
	Stalemate            Status = "stalemate"
	Repetition           Status = "repetition"
	FiftyMove            Status = "fifty-move"
	InsufficientMaterial Status = "insufficient-material"
)

// The statuses of a game with a [Goal], and that of [ThreeCheck]. Each has a winner.
const (
	GoalReached    Status = "goal-reached"    // the side with the goal has promoted, reached or captured
	Survived       Status = "survived"        // it has lasted through its moves, or has drawn sooner
	OutOfMoves     Status = "out-of-moves"    // it has lost by using up its moves
	GoalImpossible Status = "goal-impossible" // it has lost, with the last pawn that it could promote
	NoPieces       Status = "no-pieces"       // either side has lost, with its last piece
	ThreeChecks    Status = "three-checks"
)

// String returns the status's word, which for Ongoing is "ongoing".
func (s Status) String() string { return cmp.Or(string(s), "ongoing") }

// FiftyMovePlies is the halfmove clock at which the fifty-move rule draws.
const FiftyMovePlies = 100

// Game is a starting position and the moves played from it. The zero value
// is a game on an empty board. Only Play changes a Game.
type Game struct {
	start, current Position
	moves          []Move
	earlier        []Key // positions since the last capture or pawn move, without the current one
}

// NewGame returns a game with no moves played.
func NewGame(start Position) *Game { return &Game{start: start, current: start} }

// Start returns the position before the first move.
func (g *Game) Start() Position { return g.start }

// Position returns the current position.
func (g *Game) Position() Position { return g.current }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// AppendEarlierKeys appends, oldest first, the keys of the positions that came
// before the current one and after the last capture or pawn move.
func (g *Game) AppendEarlierKeys(dst []Key) []Key { return append(dst, g.earlier...) }

// Play makes a legal move, or returns a [*MoveError] and changes nothing.
// It plays on past a draw by repetition, fifty moves or material, as real games do.
func (g *Game) Play(m Move) error {
	next, err := g.current.Play(m)
	if err != nil {
		return err
	}
	if next.clock == 0 {
		g.earlier = g.earlier[:0]
	} else {
		g.earlier = append(g.earlier, g.current.key)
	}
	g.current, g.moves = next, append(g.moves, m)
	return nil
}

// Clone returns a copy that goes on independently of g. It takes the same time however long the game is.
func (g *Game) Clone() *Game {
	// Moves are only ever appended, so the two games can share those that are there.
	return &Game{start: g.start, current: g.current, moves: slices.Clip(g.moves), earlier: slices.Clone(g.earlier)}
}

// Status judges the current position. A win outranks every draw.
func (g *Game) Status() Status {
	status := g.plainStatus()
	if g.current.variant.rules().goal.Kind == GoalSurvive && status != Ongoing && g.current.verdict == 0 && status != Checkmate {
		return Survived
	}
	return status
}

// plainStatus is Status, except that it leaves a survivor's draw a draw.
func (g *Game) plainStatus() Status {
	switch p, canMove := &g.current, g.current.HasLegalMove(); {
	case p.verdict != 0:
		return p.verdict.status(p.variant.rules())
	case !canMove && p.checkers != 0:
		return Checkmate
	case !canMove:
		return Stalemate
	case p.InsufficientMaterial():
		return InsufficientMaterial
	case g.occurrences() >= 3:
		return Repetition
	case p.clock >= FiftyMovePlies:
		return FiftyMove
	default:
		return Ongoing
	}
}

// Winner returns the side that has won. It is false while the game goes on, and after a draw.
func (g *Game) Winner() (Color, bool) {
	if winner, ok := g.current.Decided(); ok {
		return winner, true
	}
	if goal := g.current.variant.Goal(); goal.Kind == GoalSurvive && g.Status() == Survived {
		return goal.Side, true
	}
	return g.current.turn.Other(), g.current.Lost()
}

func (g *Game) occurrences() int {
	count := 1
	for _, key := range g.earlier {
		if key == g.current.key {
			count++
		}
	}
	return count
}

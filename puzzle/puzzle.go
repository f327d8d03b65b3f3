package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Errors wrap one of these; test with [errors.Is].
var (
	ErrBadPuzzle = errors.New("bad puzzle")
	ErrNoPuzzles = errors.New("no puzzles")
)

// A Goal is what the solver must do.
type Goal string

// The goals.
const (
	// Mate asks for checkmate in as many moves as the solution takes.
	Mate Goal = "mate"
	// BestMove asks for the solution's first move, or as many as [Puzzle.Asks] says. The rest is played out.
	BestMove Goal = "best-move"
)

// A Theme is a motif, named as in the Lichess database: "fork", "backRankMate".
type Theme string

// A Puzzle is a position and its answer. In JSON it is one row of a pack.
type Puzzle struct {
	ID       string
	Tier     challenge.TierID
	Position board.Position // with the solver to move
	Goal     Goal
	Solution []board.Move // the whole line, with the opponent's replies
	Themes   []Theme

	// Alternatives are other first moves that solve a BestMove puzzle.
	Alternatives []board.Move
	// LastMove is the one that led to Position, if known.
	LastMove board.Move
	// Asks is how many of their own moves the solver must find in a BestMove puzzle. Zero means one.
	// Each must be the only good move, since any other fails.
	Asks int
	// Rating is the difficulty on the Lichess scale, or zero if it is not known.
	Rating challenge.Rating
	// Title and Hint replace the usual ones. The usual hint comes from the motif on the board.
	Title, Hint string
}

// mateMoves is the number of the solver's moves in the solution, which is what a Mate puzzle allows.
func (p Puzzle) mateMoves() int { return (len(p.Solution) + 1) / 2 }

// Validate checks that the puzzle can be played: its tier and goal are known, its moves are
// legal, and a mate's line ends with the solver giving mate.
func (p Puzzle) Validate() error {
	if _, known := findTier(p.Tier); !known {
		return bad("unknown tier %.40q", p.Tier)
	}
	mates, err := endsInMate(p.Position, p.Solution)
	switch {
	case err != nil:
		return err
	case p.Goal != Mate && p.Goal != BestMove:
		return bad("the goal is %.40q, not %s or %s", p.Goal, Mate, BestMove)
	case p.Goal == Mate && !mates:
		return bad("the goal is mate, but the solution does not end with the solver giving it")
	case p.Asks < 0 || p.Asks > p.mateMoves():
		return bad("it asks for %d moves, and the solution has %d of the solver's", p.Asks, p.mateMoves())
	case p.Rating < 0 || p.Rating > maxRating:
		return bad("the rating %d is not from 0 to %d", p.Rating, maxRating)
	}
	for _, move := range p.Alternatives {
		if _, err := p.Position.Play(move); err != nil {
			return bad("alternative: %w", err)
		}
	}
	return nil
}

// Prove is [Puzzle.Validate], and then holds a mate against every defence: each of the solver's
// moves within three of the end must force it. What a best move wins, only a search can tell.
func (p Puzzle) Prove() error {
	if err := p.Validate(); err != nil || p.Goal != Mate {
		return err
	}
	position := p.Position
	for ply, move := range p.Solution {
		before := position
		position.PlayUnchecked(move, &position)
		if left := p.mateMoves() - ply/2; ply%2 == 0 && left <= engine.MaxProofMoves {
			if _, forced := engine.ProveMate(position, before.Turn(), left-1); !forced {
				return bad("%s does not force mate in %d", before.SAN(move), left)
			}
		}
	}
	return nil
}

// maxLinePlies keeps a run far below the limit on a record's actions.
const maxLinePlies = 200

// endsInMate replays a solution.
func endsInMate(position board.Position, line []board.Move) (mates bool, err error) {
	if len(line) == 0 || len(line) > maxLinePlies {
		return false, bad("the solution has %d moves, not 1 to %d", len(line), maxLinePlies)
	}
	for _, move := range line {
		if position, err = position.Play(move); err != nil {
			return false, bad("solution: %w", err)
		}
	}
	return len(line)%2 == 1 && position.InCheck() && !position.HasLegalMove(), nil
}

// A rating is a puzzle's difficulty on the Lichess scale.
type rating int

const (
	unrated      rating = -1
	masterRating rating = 1500
	maxRating           = 9999
)

// classify fills in the goal and tier that a file leaves open, and validates the puzzle.
func (p *Puzzle) classify(difficulty rating) error {
	if p.Goal == "" {
		mates, err := endsInMate(p.Position, p.Solution)
		if err != nil {
			return err
		}
		if p.Goal = BestMove; mates {
			p.Goal = Mate
		}
	}
	if difficulty > 0 && difficulty <= maxRating {
		p.Rating = challenge.Rating(difficulty)
	}
	const shortLine = 3 // plies
	switch {
	case p.Tier != "":
	case p.Goal == Mate && p.mateMoves() == 1:
		p.Tier = challenge.Novice
	case p.Goal == Mate && p.mateMoves() == 2:
		p.Tier = challenge.Journeyman
	case difficulty >= masterRating, difficulty == unrated && len(p.Solution) > shortLine:
		p.Tier = challenge.Master
	default:
		p.Tier = challenge.Apprentice
	}
	return p.Validate()
}

// parseLine reads moves in UCI text or SAN, and returns the position after them too.
func parseLine(position board.Position, texts []string) ([]board.Move, board.Position, error) {
	line := make([]board.Move, 0, len(texts))
	for _, text := range texts {
		move, err := position.ParseMove(text)
		if err != nil {
			return nil, position, bad("move %d: %w", len(line)+1, err)
		}
		line = append(line, move)
		position.PlayUnchecked(move, &position)
	}
	return line, position, nil
}

// parseFEN takes the board from the FEN's rows. Both sides need their king.
func parseFEN(fen string) (board.Position, error) {
	position, err := board.ParseFEN(board.Chess, fen)
	if err != nil && strings.Contains(fen, "K") && strings.Contains(fen, "k") {
		position, err = board.Stage(board.Chess, fen, board.Goal{})
	}
	if err == nil && position.OfKind(board.King).Count() != 2 {
		err = errors.New("a puzzle needs both kings")
	}
	if err != nil {
		return position, bad("%w", err)
	}
	return position, nil
}

func (p Puzzle) clone() Puzzle {
	p.Solution, p.Themes, p.Alternatives = slices.Clone(p.Solution), slices.Clone(p.Themes), slices.Clone(p.Alternatives)
	// A row's fields share its memory, which a sample should not hold on to.
	p.ID = strings.Clone(p.ID)
	for i, theme := range p.Themes {
		p.Themes[i] = Theme(strings.Clone(string(theme)))
	}
	return p
}

func bad(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrBadPuzzle, fmt.Errorf(format, args...))
}

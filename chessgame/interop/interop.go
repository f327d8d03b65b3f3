// Package interop is the bridge to github.com/corentings/chess/v2, the successor of notnil/chess.
// It converts positions and games both ways, names openings from that library's ECO book, and
// draws positions with its image package. That library knows only standard chess.
//
// Every function is safe for concurrent use. The library itself is not, even on separate games:
// a program that also calls it while other goroutines are at work wraps those calls in [Locked].
package interop

import (
	"errors"
	"fmt"
	"sync"

	"github.com/corentings/chess/v2"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Errors wrap one of these or one of package board; test with [errors.Is].
var (
	ErrNotChess  = errors.New("only chess on the 8×8 board is supported")
	ErrBadValue  = errors.New("not a usable game or position")
	ErrNoOpening = errors.New("no named opening")
)

// library guards the buffers that corentings/chess shares among all its games.
var library sync.Mutex

// Locked runs use while this package makes no call to corentings/chess. use must not call this package.
func Locked(use func()) {
	library.Lock()
	defer library.Unlock()
	use()
}

// callLibrary runs use under the lock and returns its result. It turns a panic into [ErrBadValue],
// because the library panics on nil and zero values.
func callLibrary[T any](use func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrBadValue, cause)
		}
	}()
	Locked(func() { result, err = use() })
	return result, err
}

func checkPosition(position board.Position) error {
	switch {
	case !position.Variant().Orthodox():
		return fmt.Errorf("%w, not %v", ErrNotChess, position.Variant())
	case position == board.Position{}:
		return fmt.Errorf("%w: the board is empty", ErrBadValue)
	}
	return nil
}

func checkGame(game *board.Game) error {
	if game == nil {
		return fmt.Errorf("%w: the game is nil", ErrBadValue)
	}
	return checkPosition(game.Start())
}

// ToPosition converts a position. To give the library a FEN from outside, read it with
// [board.ParseFEN] first: the library accepts impossible ones, and panics on some.
func ToPosition(position board.Position) (*chess.Position, error) {
	if err := checkPosition(position); err != nil {
		return nil, err
	}
	return callLibrary(func() (*chess.Position, error) {
		theirs := new(chess.Position)
		return theirs, theirs.UnmarshalText([]byte(position.FEN()))
	})
}

// FromPosition converts a position, and refuses an impossible one with [board.ErrBadFEN].
func FromPosition(position *chess.Position) (board.Position, error) {
	return callLibrary(func() (board.Position, error) { return board.ParseFEN(board.Chess, position.String()) })
}

// ToGame converts a game, with the outcome that its last position has: a draw by repetition or
// fifty moves is claimed. A game from a set-up position gets the tags SetUp and FEN.
func ToGame(game *board.Game) (*chess.Game, error) {
	if err := checkGame(game); err != nil {
		return nil, err
	}
	return callLibrary(func() (*chess.Game, error) {
		position := game.Start()
		start, err := chess.FEN(position.FEN())
		if err != nil {
			return nil, err
		}
		theirs := chess.NewGame(start)
		if position != board.Chess.Start() {
			theirs.AddTagPair("SetUp", "1")
			theirs.AddTagPair("FEN", position.FEN())
		}
		for _, move := range game.Moves() {
			position.PlayUnchecked(move, &position)
			if err := push(theirs, move, position); err != nil {
				return nil, fmt.Errorf("%w: %v: %w", ErrBadValue, move, err)
			}
		}
		return theirs, claimDraw(theirs, game.Status())
	})
}

func push(game *chess.Game, move board.Move, after board.Position) error {
	// The library's ValidMoves gives an underpromotion the check flag of the queen promotion.
	// Decoding the move from text gets the flags right.
	decoded, err := chess.UCINotation{}.Decode(game.Position(), move.String())
	if err != nil {
		return err
	}
	if err := game.Move(decoded, nil); err != nil || game.Position().EnPassantSquare() == chess.NoSquare {
		return err
	}
	// The library keeps an en passant square even when no pawn can capture, and then misses a
	// repetition of this position. Our FEN leaves such a square out.
	return game.Position().UnmarshalText([]byte(after.FEN()))
}

func claimDraw(game *chess.Game, status board.Status) error {
	switch {
	case game.Outcome() != chess.NoOutcome:
		return nil
	case status == board.Repetition:
		return game.Draw(chess.ThreefoldRepetition)
	case status == board.FiftyMove:
		return game.Draw(chess.FiftyMoveRule)
	}
	return nil
}

// FromGame converts a game's main line, and checks every move. Tags, comments and a resignation
// have no place in a [board.Game]. Read PGN with package pgn: the library's reader loses games.
func FromGame(game *chess.Game) (*board.Game, error) {
	return callLibrary(func() (*board.Game, error) {
		start, err := board.ParseFEN(board.Chess, game.GetRootMove().Position().String())
		if err != nil {
			return nil, err
		}
		ours := board.NewGame(start)
		for ply, theirs := range game.Moves() {
			move, err := ours.Position().ParseUCI(theirs.String())
			if err == nil {
				err = ours.Play(move)
			}
			if err != nil {
				return nil, fmt.Errorf("ply %d: %w", ply+1, err)
			}
		}
		return ours, nil
	})
}

package pgn

import (
	"errors"
	"fmt"
	"io"
	"iter"
)

// Limits on one game. A file may be of any size.
const (
	maxGameBytes      = 4 << 20
	maxVariationDepth = 200
)

// A GameError is a game that could not be read. It wraps [ErrBadGame].
type GameError struct {
	Number int // of the game in its file, from 1
	Line   int // of the fault, from 1
	Err    error
}

func (e *GameError) Error() string {
	return fmt.Sprintf("game %d, line %d: %v", e.Number, e.Line, e.Err)
}

func (e *GameError) Unwrap() []error { return []error{ErrBadGame, e.Err} }

// Read streams the games of a file in UTF-8, UTF-16 or Latin-1. It plays each main line, and
// passes over comments, glyphs and variations. Tags, move numbers and the result may be missing.
//
// It goes on after a [*GameError]; any other error is the last thing it yields. A file without
// a game gives [ErrNoGames].
func Read(r io.Reader) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		s, number := newScanner(r), 0
		for t := s.next(); t.kind != endToken; {
			d := draft{began: t.offset}
			for t.kind != endToken && !d.endsBefore(t) {
				d.take(t)
				t = s.next()
			}
			if t.kind == endToken && !errors.Is(s.err, io.EOF) && d.game.Result == "" {
				break // the failure may have cut the game short
			}
			if !d.isGame() {
				continue
			}
			number++
			if !yield(d.finish(number, t.offset)) {
				return
			}
		}
		switch {
		case !errors.Is(s.err, io.EOF):
			yield(Game{}, fmt.Errorf("line %d: %w", s.line, s.err))
		case number == 0:
			yield(Game{}, fmt.Errorf("%w: there are neither tags nor moves", ErrNoGames))
		}
	}
}

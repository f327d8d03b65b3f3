package match

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// ReadOpenings reads a position a line, as EPD or FEN. It skips blank lines and # comments.
func ReadOpenings(r io.Reader, variant board.Variant) ([]*board.Game, error) {
	const epdFields, maxLineBytes = 4, 64 << 10
	var openings []*board.Game
	number := 0
	for line, err := range textfile.Lines(r, maxLineBytes) {
		if number++; err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		text, _, _ := strings.Cut(line, ";")
		fields := strings.Fields(text)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		position, err := board.ParseFEN(variant, strings.Join(fields[:min(len(fields), epdFields)], " "))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		game := board.NewGame(position)
		if status := game.Status(); status != board.Ongoing {
			return nil, fmt.Errorf("line %d: the game is already over by %v", number, status)
		}
		openings = append(openings, game)
	}
	if len(openings) == 0 {
		return nil, errors.New("there is no position in it")
	}
	return openings, nil
}

// AllOpenings returns every game of so many plies that is not yet over.
func AllOpenings(start board.Position, plies int) []*board.Game {
	games := []*board.Game{board.NewGame(start)}
	for range plies {
		var longer []*board.Game
		for _, game := range games {
			for _, move := range game.Position().LegalMoves() {
				if next := game.Clone(); next.Play(move) == nil && next.Status() == board.Ongoing {
					longer = append(longer, next)
				}
			}
		}
		games = longer
	}
	return games
}

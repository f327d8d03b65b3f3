package match

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// ReadOpenings reads a position a line, as EPD or FEN. It skips blank lines and # comments.
func ReadOpenings(r io.Reader, variant board.Variant) ([]*board.Game, error) {
	const epdFields = 4
	var openings []*board.Game
	lines, number := bufio.NewScanner(r), 1
	for ; lines.Scan(); number++ {
		text, _, _ := strings.Cut(strings.TrimPrefix(lines.Text(), "\ufeff"), ";")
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
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w", number, err)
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

package match

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// ReadOpenings reads a position a line, as EPD or FEN. It skips blank lines and # comments.
func ReadOpenings(r io.Reader, variant board.Variant) ([]*board.Game, error) {
	const maxLineBytes = 64 << 10
	var openings []*board.Game
	number := 0
	for line, err := range textfile.Lines(r, maxLineBytes) {
		if number++; err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' || line[0] == ';' {
			continue
		}
		position, err := board.ParseFEN(variant, rowFEN(line))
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

var (
	// quoted matches an EPD string, in which no word is an opcode.
	quoted = regexp.MustCompile(`"[^"]*"`)
	// counterOperation matches hmvc or fmvn with its operand, if there is one.
	counterOperation = regexp.MustCompile(`[\s;](hmvc|fmvn)\b\s*([^\s;]*)`)
)

// rowFEN returns a row's position with its move counters, which FEN has as its last two fields
// and EPD as the operations hmvc and fmvn.
func rowFEN(line string) string {
	positionFields := 4
	head, _, _ := strings.Cut(line, ";")
	fields := strings.Fields(head)
	if len(fields) < positionFields {
		return head
	}
	if len(fields) > positionFields && strings.Trim(fields[positionFields], "0123") == "+" { // the checks of Three-check
		positionFields++
	}
	counters := [2]string{"0", "1"}
	for i, field := range fields[positionFields:] {
		if i == len(counters) || strings.Trim(field, "0123456789") != "" {
			break
		}
		counters[i] = field
	}
	for _, operation := range counterOperation.FindAllStringSubmatch(quoted.ReplaceAllString(line, `""`), -1) {
		operand := cmp.Or(operation[2], "?") // for the FEN's error to name
		if operation[1] == "hmvc" {
			counters[0] = operand
		} else {
			counters[1] = operand
		}
	}
	return strings.Join(append(fields[:positionFields], counters[:]...), " ")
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

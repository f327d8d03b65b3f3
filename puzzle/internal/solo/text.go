package solo

import (
	"errors"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A diagram has a character for each square, and its rows from the top with a slash between them: "N.*/..$/p..".
// Pieces have their letters from FEN.
const (
	emptyLetter = '.'
	wallLetter  = '*'
	coinLetter  = '$'
)

const maxMoves = 30

// Diagram writes the board as text.
func (p *Position) Diagram() string {
	rows := make([]string, p.Ranks)
	for rank := range p.Ranks {
		row := make([]rune, p.Files)
		for file := range row {
			switch square := board.SquareAt(file, rank); {
			case p.Walls.Has(square):
				row[file] = wallLetter
			case p.Coins.Has(square):
				row[file] = coinLetter
			default:
				row[file] = p.At(square).Letter()
			}
		}
		rows[p.Ranks-1-rank] = string(row)
	}
	return strings.Join(rows, "/")
}

// A Deal is a position as records keep it, so that a later dealer cannot change a game.
type Deal struct {
	Diagram string `json:"diagram"`
	Moves   int    `json:"moves"`
}

// Position reads a deal, which may come from a file.
func (d Deal) Position(task Task) (Position, error) {
	rows := strings.SplitN(d.Diagram, "/", board.MaxSize+1)
	p := Position{Task: task, Files: len(rows[0]), Ranks: len(rows), State: State{MovesLeft: d.Moves}}
	if min(p.Files, p.Ranks) < board.MinSize || max(p.Files, p.Ranks) > board.MaxSize {
		return p, fmt.Errorf("a board has %d to %d files and ranks", board.MinSize, board.MaxSize)
	}
	for i, row := range rows {
		if len(row) != p.Files {
			return p, fmt.Errorf("rank %d has %d squares, not %d", p.Ranks-i, len(row), p.Files)
		}
		for file, letter := range row {
			if err := p.read(letter, board.SquareAt(file, p.Ranks-1-i)); err != nil {
				return p, err
			}
		}
	}
	switch {
	case p.toTake() < 1 || p.Survey().Own == 0:
		return p, errors.New("there is nothing to take, or no piece to take it")
	case d.Moves < p.toTake() || d.Moves > maxMoves || task == LeaveOne && d.Moves != p.count-1:
		return p, fmt.Errorf("%d moves do not fit this board", d.Moves)
	}
	return p, nil
}

// pieceLetters are those that each task allows. Pawns only ever capture, so none goes for coins.
var pieceLetters = [...]string{TakeCoins: "NBRQKpn", LeaveOne: "PNBRQ"}

func (p *Position) read(letter rune, square board.Square) error {
	switch {
	case letter == emptyLetter:
	case letter == wallLetter:
		p.Walls |= square.Bitboard()
	case letter == coinLetter && p.Task == TakeCoins:
		p.Coins |= square.Bitboard()
	case !strings.ContainsRune(pieceLetters[p.Task], letter):
		return fmt.Errorf("%q cannot stand on %s in this game", letter, square)
	case p.count == MaxPieces:
		return fmt.Errorf("there are more than %d pieces", MaxPieces)
	default:
		piece := board.NoPiece
		for piece.Letter() != letter {
			piece++
		}
		p.Put(piece, square)
	}
	return nil
}

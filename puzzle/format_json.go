package puzzle

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// row is a Puzzle as a pack and a saved run hold it.
type row struct {
	ID           string           `json:"id"`
	Tier         challenge.TierID `json:"tier"`
	FEN          string           `json:"fen"`
	Moves        words            `json:"moves,omitempty"` // lead from FEN, or the opening position, to the puzzle
	Goal         Goal             `json:"goal"`
	Solution     words            `json:"solution"`
	Themes       words            `json:"themes"`
	Alternatives words            `json:"alternatives,omitempty"`
	LastMove     string           `json:"lastMove,omitempty"`
	Title        string           `json:"title,omitempty"`
	Hint         string           `json:"hint,omitempty"`
	Asks         int              `json:"asks,omitempty"`
	Rating       looseRating      `json:"rating,omitempty"`
}

// A looseRating is a number, also in quotes or with decimals. Anything else is no rating, since the
// first release read such rows and ignored this key.
type looseRating challenge.Rating

func (r *looseRating) UnmarshalJSON(data []byte) error {
	if n, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64); err == nil && n > 0 && n <= maxRating {
		*r = looseRating(n)
	}
	return nil
}

// words is a list of strings, which people also write as one string with spaces.
type words []string

func (w *words) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*[]string)(w))
	}
	var text string
	err := json.Unmarshal(data, &text)
	*w = strings.Fields(text)
	return err
}

func moveWords(moves []board.Move) words {
	texts := make(words, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return texts
}

// MarshalJSON writes the puzzle as a row of a pack.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	r := row{
		ID: p.ID, Tier: p.Tier, FEN: p.Position.FEN(), Goal: p.Goal, Solution: moveWords(p.Solution),
		Themes: make(words, len(p.Themes)), Alternatives: moveWords(p.Alternatives), Title: p.Title, Hint: p.Hint,
		Asks: p.Asks, Rating: looseRating(p.Rating),
	}
	for i, theme := range p.Themes {
		r.Themes[i] = string(theme)
	}
	if p.LastMove != board.NoMove {
		r.LastMove = p.LastMove.String()
	}
	return json.Marshal(r)
}

// UnmarshalJSON reads and validates a row of a pack. It needs a solution, and a FEN or the moves
// that lead to the puzzle; the goal and tier follow from those unless they are given.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	var r row
	if err := jsonread.Into(data, &r); err != nil {
		return bad("%w", err)
	}
	read := Puzzle{
		ID: r.ID, Tier: challenge.TierID(strings.ToLower(string(r.Tier))), Goal: Goal(strings.ToLower(string(r.Goal))),
		Themes: asThemes(r.Themes), Title: r.Title, Hint: r.Hint, Asks: r.Asks, Rating: challenge.Rating(r.Rating),
	}
	var err error
	if read.Position, read.LastMove, err = r.position(); err != nil {
		return err
	}
	if read.Solution, _, err = parseLine(read.Position, r.Solution); err != nil {
		return err
	}
	if read.Alternatives, err = parseChoices(read.Position, r.Alternatives); err != nil {
		return err
	}
	if err := read.classify(unrated); err != nil {
		return err
	}
	*p = read
	return nil
}

func readJSON(line string) (p Puzzle, err error) {
	err = p.UnmarshalJSON([]byte(line))
	return p, err
}

func (r row) position() (position board.Position, last board.Move, err error) {
	position = board.Chess.Start()
	if r.FEN == "" && len(r.Moves) == 0 {
		return position, last, bad(`it has neither "fen" nor "moves"`)
	}
	if r.FEN != "" {
		if position, err = parseFEN(r.FEN); err != nil {
			return position, last, err
		}
	}
	moves, position, err := parseLine(position, r.Moves)
	switch {
	case err != nil:
	case len(moves) > 0:
		last = moves[len(moves)-1]
	case r.LastMove != "":
		if last = pastMove(strings.ToLower(r.LastMove)); last == board.NoMove {
			err = bad("lastMove %.40q is not UCI text", r.LastMove)
		}
	}
	return position, last, err
}

// pastMove reads the UCI text of a move whose position is not known. Such a move cannot be checked
// for legality, and is used only to mark its two squares.
func pastMove(text string) board.Move {
	if len(text) != 4 && len(text) != 5 {
		return board.NoMove
	}
	from := board.SquareAt(int(text[0])-'a', int(text[1])-'1')
	to := board.SquareAt(int(text[2])-'a', int(text[3])-'1')
	if from == board.NoSquare || to == board.NoSquare {
		return board.NoMove
	}
	for _, kind := range []board.Kind{board.NoKind, board.Queen, board.Rook, board.Bishop, board.Knight} {
		if move := board.NewMove(from, to, kind); move.String() == text {
			return move
		}
	}
	return board.NoMove
}

// parseChoices reads moves that are all played from the same position.
func parseChoices(position board.Position, texts []string) (moves []board.Move, err error) {
	for _, text := range texts {
		move, err := position.ParseMove(text)
		if err != nil {
			return nil, bad("%w", err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func asThemes[Name ~string](names []Name) (themes []Theme) {
	if len(names) > 0 {
		themes = make([]Theme, len(names))
	}
	for i, name := range names {
		themes[i] = Theme(name)
	}
	return themes
}

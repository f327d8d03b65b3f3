package interop

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/corentings/chess/v2/opening"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// An Opening is an entry of the Encyclopaedia of Chess Openings, as Lichess names them.
type Opening struct {
	Code  string // "C65"
	Name  string // "Ruy Lopez: Berlin Defense"
	Plies int    // how many the game took to get there
}

// String returns the code and the name.
func (o Opening) String() string { return o.Code + " " + o.Name }

// FindOpening names the last position of a game that is in the book, by whatever move order it
// came about, or returns [ErrNoOpening]. The first call builds the book, in about a tenth of a second.
func FindOpening(game *board.Game) (Opening, error) {
	if err := checkGame(game); err != nil {
		return Opening{}, err
	}
	position, openings := game.Start(), book()
	last := openings[position.Key()]
	for ply, move := range game.Moves() {
		position.PlayUnchecked(move, &position)
		if found, ok := openings[position.Key()]; ok {
			last = found
			last.Plies = ply + 1
		}
	}
	if last.Code == "" {
		return Opening{}, ErrNoOpening
	}
	return last, nil
}

// book is keyed by position: the library's own search goes by moves, and misses transpositions.
var book = sync.OnceValue(func() map[board.Key]Opening {
	var entries []*opening.Opening
	Locked(func() { entries = opening.NewBookECO().Possible(nil) })
	// The entries come in random order. Sorting them makes sure that the same one wins whenever
	// two reach the same position.
	slices.SortFunc(entries, func(a, b *opening.Opening) int {
		return cmp.Or(len(b.PGN())-len(a.PGN()), strings.Compare(a.PGN(), b.PGN()))
	})
	openings := make(map[board.Key]Opening, len(entries))
	for _, entry := range entries {
		if end, err := playUCI(entry.PGN()); err == nil { // PGN returns UCI text, despite its name
			openings[end.Key()] = Opening{Code: entry.Code(), Name: entry.Title()}
		}
	}
	return openings
})

func playUCI(line string) (end board.Position, err error) {
	end = board.Chess.Start()
	for text := range strings.FieldsSeq(line) {
		move, err := end.ParseUCI(text)
		if err != nil {
			return end, err
		}
		end.PlayUnchecked(move, &end)
	}
	return end, nil
}

// Package pgn reads and writes games in Portable Game Notation, in every variant of package board.
//
// [Read] streams the main line of each game from files as people save them. [Write] writes the
// strict export form, with notes.
package pgn

import (
	"errors"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Errors wrap one of these; test with [errors.Is].
var (
	ErrBadGame = errors.New("bad PGN game")
	ErrNoGames = errors.New("no PGN game")
)

// A Result is a game's outcome as PGN writes it.
type Result string

// The results.
const (
	WhiteWins  Result = "1-0"
	BlackWins  Result = "0-1"
	Draw       Result = "1/2-1/2"
	Unfinished Result = "*"
)

// WinFor is the result in which that side won.
func WinFor(winner board.Color) Result {
	if winner == board.White {
		return WhiteWins
	}
	return BlackWins
}

// A Tag is a fact about a game, such as its Event.
type Tag struct {
	Name, Value string
}

// A NAG is a numeric annotation glyph.
type NAG uint8

// The glyphs that judge a move.
const (
	Mistake    NAG = 2 // ?
	Blunder    NAG = 4 // ??
	Inaccuracy NAG = 6 // ?!
)

// A Note is written after a move.
type Note struct {
	NAG     NAG
	Comment string
	// Variation is a line that could have been played in place of the move.
	Variation []board.Move
}

// A Game is one game of a PGN file.
type Game struct {
	// Tags are in the file's order. [Write] makes Result, Variant, SetUp, FEN and IntermezzoGoal itself.
	Tags   []Tag
	Start  board.Position
	Moves  []board.Move
	Result Result
	// Notes are keyed by index into Moves. [Read] leaves them out.
	Notes map[int]Note
}

// FromBoard returns a game without tags, and with the result that the rules give it.
func FromBoard(played *board.Game) Game {
	game := Game{Start: played.Start(), Moves: played.Moves(), Result: Draw}
	if winner, won := played.Winner(); won {
		game.Result = WinFor(winner)
	} else if played.Status() == board.Ongoing {
		game.Result = Unfinished
	}
	return game
}

// Board plays the moves. It fails only on a game that did not come from [Read] or [FromBoard].
func (g Game) Board() (*board.Game, error) {
	played := board.NewGame(g.Start)
	for ply, move := range g.Moves {
		if err := played.Play(move); err != nil {
			return nil, fmt.Errorf("%w: ply %d: %w", ErrBadGame, ply+1, err)
		}
	}
	return played, nil
}

// Tag returns a tag's value, or "" if the game lacks it.
func (g Game) Tag(name string) string {
	if i := g.indexOf(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag replaces or adds a tag. Copies of the game keep theirs.
func (g *Game) SetTag(name, value string) {
	g.Tags = slices.Clone(g.Tags)
	if i := g.indexOf(name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

func (g Game) indexOf(name string) int {
	return slices.IndexFunc(g.Tags, func(tag Tag) bool { return tag.Name == name })
}

// roster is the seven tags that every exported game has, with their values for "unknown".
var roster = []Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"},
}

// rosterBit gives each tag of the roster a bit of its own. It returns zero for any other tag.
func rosterBit(name string) uint8 {
	for i, tag := range roster {
		if tag.Name == name {
			return 1 << i
		}
	}
	return 0
}

func inRoster(name string) bool { return rosterBit(name) != 0 }

package train

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// A Part is one of the three sets into which games are split. The moves alone decide, so a game
// is in the same part in any file, and so are its copies.
type Part uint8

// The parts.
const (
	Training Part = iota // nine games in ten, from which a model learns
	Tuning               // one in twenty, for choosing settings
	Test                 // one in twenty, for reporting
)

// A Game is a game of standard chess between people.
type Game struct {
	Start   board.Position
	Moves   []board.Move
	Ratings [2]human.Rating // by colour; zero where the file gives none
	Result  pgn.Result
	Part    Part

	pace feature.Pace
}

// NewGame takes what training needs from a game of a PGN file. It reports false for one that
// teaches nothing of how people think: bullet, another variant, a bot's game, or one without moves.
func NewGame(from pgn.Game) (Game, bool) {
	game := Game{Start: from.Start, Moves: from.Moves, Result: from.Result, Part: partOf(from.Moves), pace: feature.UnknownPace}
	usable := from.Start.Variant().Orthodox() && len(from.Moves) > 0
	for _, tag := range from.Tags {
		switch value := strings.TrimSpace(tag.Value); strings.ToLower(tag.Name) {
		case "whiteelo":
			game.Ratings[board.White] = parseRating(value)
		case "blackelo":
			game.Ratings[board.Black] = parseRating(value)
		case "whitetitle", "blacktitle":
			usable = usable && value != "BOT"
		case "timecontrol":
			const blitz, rapid = 180, 480 // where they begin on Lichess
			if seconds, known := expectedSeconds(value); known && seconds >= rapid {
				game.pace = feature.Slow
			} else if known {
				game.pace, usable = feature.Fast, usable && seconds >= blitz
			}
		}
	}
	return game, usable
}

func parseRating(text string) human.Rating {
	if rating, err := strconv.Atoi(text); err == nil && rating > 0 {
		return human.Rating(rating)
	}
	return 0
}

// expectedSeconds returns a player's time for forty moves under a control such as "600+5".
func expectedSeconds(control string) (seconds int, known bool) {
	base, increment, _ := strings.Cut(control, "+")
	seconds, err := strconv.Atoi(base)
	extra, _ := strconv.Atoi(increment) // there may be none
	return seconds + 40*extra, err == nil
}

func partOf(moves []board.Move) Part {
	hash := fnv.New64a()
	for _, m := range moves {
		_, _ = hash.Write([]byte{byte(m), byte(m >> 8)}) // a hash never fails
	}
	switch hash.Sum64() >> 16 % 20 {
	case 0:
		return Test
	case 1:
		return Tuning
	}
	return Training
}

package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

// A Flag is a flag of play that only some games take.
type Flag struct {
	Name, Usage string
	Games       []challenge.GameID
	Values      []string           // the words that it accepts; if there are none, any text
	Option      challenge.OptionID // the ticket's option that takes its value, if any
	Bare        string             // its value if it is given without one; if this is empty, it needs one
	IsFile      bool
	IsSwitch    bool // it takes no value
	StartsNew   bool // giving it starts a new game, even if one is unfinished
}

var matches = []challenge.GameID{chessgame.ID, microchess.ID}

// The flags that play checks against each other, or acts on itself.
var (
	EngineFlag = &Flag{Name: "engine", Games: matches, Usage: "practise against this UCI `PROGRAM`, with settings as in match", IsFile: true}
	PGNFlag    = &Flag{Name: "pgn", Games: matches, Usage: "write the game, finished or not, to `FILE` as PGN", IsFile: true}
	ClockFlag  = &Flag{
		Name: "clock", Games: matches, Usage: "play on a clock of `MINUTES+SECONDS` a move, such as 3+2", Option: chessgame.ClockOption,
	}
	RatingFlag = &Flag{
		Name: "rating", Games: []challenge.GameID{chessgame.ID}, Usage: "play the adaptive tier at this `RATING`, from 100 to 2200",
	}
	TurnBoardFlag = &Flag{Name: "turn-board", Games: matches, Usage: "two players, with the side to move at the bottom", IsSwitch: true}
	PackFlag      = &Flag{
		Name: "pack", Games: []challenge.GameID{puzzle.ID}, IsFile: true, StartsNew: true,
		Usage: "practise on the puzzles in this `FILE`: a pack, EPD or the Lichess CSV",
	}
	DailyFlag = &Flag{
		Name: "daily", Games: []challenge.GameID{puzzle.DailyID, coins.DailyID, solitaire.DailyID}, Bare: "today",
		Usage: "play the puzzle of the day, or of this `DATE`, such as 2026-12-31",
	}
)

// TwoPlayerFlags each ask for a game between two people.
var TwoPlayerFlags = []*Flag{
	{Name: "two-players", Games: matches, Usage: "two people play each other", IsSwitch: true},
	TurnBoardFlag,
	{Name: "white", Games: matches, Usage: "two players, with this `NAME` for White", Option: chessgame.WhiteOption},
	{Name: "black", Games: matches, Usage: "two players, with this `NAME` for Black", Option: chessgame.BlackOption},
}

// Flags lists them all.
var Flags = append([]*Flag{
	{Name: "color", Games: matches, Usage: "your side", Values: []string{"white", "black", "random"}, Option: chessgame.ColorOption},
	{Name: "fen", Games: matches, Usage: "start a practice game from this `FEN`", Option: chessgame.FENOption, StartsNew: true},
	{Name: "variant", Games: matches, Usage: "practise on another board or by other rules", Values: variantNames(), Option: chessgame.VariantOption, StartsNew: true},
	{Name: "coach", Games: matches, Usage: "have a coach, who warns of mistakes", Values: []string{"on", "off"}, Bare: "on", Option: chessgame.CoachOption},
	{
		Name: "setup", Games: []challenge.GameID{microchess.ID}, Usage: "the opening position of microchess",
		Values: []string{microchess.Glimne, microchess.Mirrored}, Option: chessgame.SetupOption,
	},
	EngineFlag, PGNFlag, ClockFlag, RatingFlag, PackFlag, DailyFlag,
}, TwoPlayerFlags...)

func variantNames() (names []string) {
	for _, variant := range board.Variants() {
		names = append(names, variant.String())
	}
	return names
}

// Choices holds the flags that were given.
type Choices map[*Flag]string

// overrides are what the flags change in the settings of the games.
func (c Choices) overrides(cmd *cobra.Command) (o builtin.Overrides, err error) {
	if program, chosen := c[EngineFlag]; chosen {
		client, err := startEngine(cmd, program)
		if err != nil {
			return o, err
		}
		o.Match = []chessgame.Modifier{chessgame.WithEngine(client)}
	}
	if name, chosen := c[PackFlag]; chosen {
		pack, err := samplePack(cmd, name)
		if err != nil {
			return o, err
		}
		o.Puzzles = []puzzle.Modifier{puzzle.WithSource(pack), puzzle.PracticeOnly()}
	}
	return o, nil
}

// Package games lists the minigames that the commands offer, each with its own flags.
// A new game is one file here and one line in [All].
package games

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// All is what the arcade and play offer, in the menu's order.
var All = []Game{
	chessGame,
	microchessGame,
	puzzleGame,
	dailyPuzzleGame,
}

// A Game is a minigame as the command line sees it.
type Game struct {
	ID challenge.GameID
	// Flags are those that play takes for this game beyond the ones for every game.
	Flags []*Flag
	// Define is called only when the game is needed, so that other commands start quickly.
	Define func(*cobra.Command, Choices) (challenge.Definition, error)
}

// A Flag is a flag of play that only some games take. Games may share one.
type Flag struct {
	Name, Usage string
	Values      []string           // the words that it accepts; if there are none, any text
	Option      challenge.OptionID // the ticket's option that takes its value, if any
	Bare        string             // its value if it is given without one; if this is empty, it needs one
	IsFile      bool
	IsSwitch    bool // it takes no value
	StartsNew   bool // giving it starts a new game, even if one is unfinished
}

// Choices holds the flags that were given. In the arcade there are none.
type Choices map[*Flag]string

// Find returns the game with a name, in any letter case.
func Find(name string) (Game, error) {
	for _, g := range All {
		if strings.EqualFold(string(g.ID), name) {
			return g, nil
		}
	}
	return Game{}, cli.Usagef("unknown game %.40q: choose %s", name, cli.JoinOr(Names()))
}

// Names returns the games' IDs, in the order of [All].
func Names() []string {
	var names []string
	for _, g := range All {
		names = append(names, string(g.ID))
	}
	return names
}

// AllFlags returns each flag that some game takes, once.
func AllFlags() []*Flag {
	var flags []*Flag
	for _, g := range All {
		for _, flag := range g.Flags {
			if !slices.Contains(flags, flag) {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}

// DefineAll returns every game as it is without flags: what the arcade offers, and so what the
// translation template must cover.
func DefineAll(cmd *cobra.Command) ([]challenge.Definition, error) {
	var defs []challenge.Definition
	for _, g := range All {
		def, err := g.Define(cmd, nil)
		if err != nil {
			return nil, err
		}
		defs = append(defs, def)
	}
	return defs, nil
}

// TierNames are the four tiers, the easiest first.
var TierNames = []string{
	string(challenge.Novice), string(challenge.Apprentice), string(challenge.Journeyman), string(challenge.Master),
}

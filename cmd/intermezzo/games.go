package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// games is what the arcade and play offer, in the menu's order.
var games = []game{
	chessGame,
	microchessGame,
	puzzleGame,
}

// A game is a minigame as the command line sees it.
type game struct {
	id challenge.GameID
	// flags are those that play takes for this game beyond the ones for every game.
	flags []*gameFlag
	// define is called only when the game is needed, so that other commands start quickly.
	define func(*cobra.Command, gameChoices) (challenge.Definition, error)
}

// A gameFlag is a flag of play that only some games take. Games may share one.
type gameFlag struct {
	name, usage string
	values      []string           // all that it takes; any text if empty
	option      challenge.OptionID // where it goes in the ticket, unless it is for define
	isFile      bool
	startsNew   bool // rather than resume an unfinished game
}

// gameChoices holds the flags that were given. In the arcade there are none.
type gameChoices map[*gameFlag]string

func findGame(name string) (game, error) {
	for _, g := range games {
		if strings.EqualFold(string(g.id), name) {
			return g, nil
		}
	}
	return game{}, usagef("unknown game %.40q: choose %s", name, alternatives(gameNames()))
}

func gameNames() []string {
	var names []string
	for _, g := range games {
		names = append(names, string(g.id))
	}
	return names
}

func allGameFlags() []*gameFlag {
	var flags []*gameFlag
	for _, g := range games {
		for _, flag := range g.flags {
			if !slices.Contains(flags, flag) {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}

// defineGames returns every game as it is without flags.
func defineGames(cmd *cobra.Command) ([]challenge.Definition, error) {
	var defs []challenge.Definition
	for _, g := range games {
		def, err := g.define(cmd, nil)
		if err != nil {
			return nil, err
		}
		defs = append(defs, def)
	}
	return defs, nil
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/microchess"
)

var microchessGame = game{
	id:    microchess.ID,
	flags: []*gameFlag{colorFlag, fenFlag, setupFlag, engineFlag, pgnFlag},
	define: func(cmd *cobra.Command, choices gameChoices) (challenge.Definition, error) {
		opponent, err := chosenOpponent(cmd, choices)
		return microchess.New(opponent...), err
	},
}

var setupFlag = &gameFlag{
	name: "setup", usage: "the opening position of microchess",
	values: []string{microchess.Glimne, microchess.Mirrored}, option: chessgame.SetupOption,
}

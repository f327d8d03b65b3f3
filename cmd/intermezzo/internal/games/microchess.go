package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/microchess"
)

var microchessGame = Game{
	ID:    microchess.ID,
	Flags: append([]*Flag{colorFlag, fenFlag, setupFlag, EngineFlag, PGNFlag, ClockFlag}, TwoPlayerFlags...),
	Define: func(cmd *cobra.Command, choices Choices) (challenge.Definition, error) {
		opponent, err := chosenOpponent(cmd, choices)
		return microchess.New(append(matchTerms(), opponent...)...), err
	},
}

var setupFlag = &Flag{
	Name: "setup", Usage: "the opening position of microchess",
	Values: []string{microchess.Glimne, microchess.Mirrored}, Option: chessgame.SetupOption,
}

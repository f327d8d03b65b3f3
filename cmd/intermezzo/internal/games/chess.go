package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

var chessGame = Game{
	ID:    chessgame.ID,
	Flags: append([]*Flag{colorFlag, fenFlag, EngineFlag, PGNFlag, ClockFlag, RatingFlag}, TwoPlayerFlags...),
	Define: func(cmd *cobra.Command, choices Choices) (challenge.Definition, error) {
		opponent, err := chosenOpponent(cmd, choices)
		tiers := chessgame.WithTiers(append(chessgame.Tiers(), chessgame.AdaptiveTier())...)
		return chessgame.New(append(append(matchTerms(), tiers), opponent...)...), err
	},
}

var colorFlag = &Flag{
	Name: "color", Usage: "your side",
	Values: []string{"white", "black", "random"}, Option: chessgame.ColorOption,
}

var fenFlag = &Flag{
	Name: "fen", Usage: "start a practice game from this `FEN`",
	Option: chessgame.FENOption, StartsNew: true,
}

// PGNFlag is --pgn, which play itself acts on.
var PGNFlag = &Flag{Name: "pgn", Usage: "write the game, finished or not, to `FILE` as PGN", IsFile: true}

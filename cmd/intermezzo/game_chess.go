package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

var chessGame = game{
	id:    chessgame.ID,
	flags: []*gameFlag{colorFlag, fenFlag, engineFlag, pgnFlag},
	define: func(cmd *cobra.Command, choices gameChoices) (challenge.Definition, error) {
		opponent, err := chosenOpponent(cmd, choices)
		return chessgame.New(opponent...), err
	},
}

var colorFlag = &gameFlag{
	name: "color", usage: "your side",
	values: []string{"white", "black", "random"}, option: chessgame.ColorOption,
}

var fenFlag = &gameFlag{
	name: "fen", usage: "start a practice game from this `FEN`",
	option: chessgame.FENOption, startsNew: true,
}

var pgnFlag = &gameFlag{name: "pgn", usage: "write the game, finished or not, to `FILE` as PGN", isFile: true}

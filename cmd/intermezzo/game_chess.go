package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

var chessGame = game{
	id:    chessgame.ID,
	flags: []*gameFlag{colorFlag, fenFlag},
	define: func(*cobra.Command, gameChoices) (challenge.Definition, error) {
		return chessgame.New(), nil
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

package mygame

import (
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

func pirate() (engine.Engine, error) {
	return human.New(human.Config{Rating: 1250, Style: human.Style{Attack: 80, Opening: "1. e4 e5 2. f4"}})
}

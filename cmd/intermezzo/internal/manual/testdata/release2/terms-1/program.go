package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

var Chess = chessgame.New(chessgame.WithTiers(chessgame.Tier{
	Tier: challenge.Tier{
		ID: "olga", Label: "Olga", Detail: "~1200", Portrait: "olga", Rating: 1200,
		Win: challenge.Reward{"gold": 50}, Achievement: "Queen of the Harbour",
		Lines: map[challenge.Occasion][]string{
			challenge.OnGreeting:      {"Sit. The tide can wait."},
			challenge.OnPlayerBlunder: {"Overboard!", "Did you mean that?"},
		},
	},
	Style: human.Style{Attack: 60, Opening: "1. e4 e5 2. f4"}, Pace: 60,
}))

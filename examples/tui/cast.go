package main

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

func chessWithCast() challenge.Definition {
	chess := chessgame.New(chessgame.WithTiers(append(cast, chessgame.Tiers()...)...), chessgame.WithDrawOffers())
	return challenge.Customize(chess, func(info *challenge.Info) {
		info.Story.Discovery = "Monsters have gathered round a chessboard."
		info.Story.Description = "At this table nobody bites. Choose your opponent."
		info.Story.Win = challenge.Ending{Title: "VICTORY!", Log: "You win at the monsters' table."}
		info.Story.Loss = challenge.Ending{Title: "DEFEAT", Log: "You lose at the monsters' table."}
		info.Story.Draw = challenge.Ending{Title: "DRAW", Log: "You draw at the monsters' table."}
		info.Story.Forfeit = challenge.Ending{Log: "You leave the monsters' table."}
	})
}

// cast is who the hero meets at the chessboard. The dragon plays for a wager: a loss costs a rank.
var cast = []chessgame.Tier{
	{
		Tier: challenge.Tier{
			ID: "goblin", Label: "Snik the Goblin", Detail: "~700", Rating: 700,
			Win: challenge.Reward{challenge.XP: 500}, Achievement: "Goblin Tamer",
			Lines: map[challenge.Occasion][]string{
				challenge.OnGreeting:   {"Snik goes for the king!"},
				challenge.OnCapture:    {"Mine! Shiny!", "Into the sack."},
				challenge.OnOwnBlunder: {"Snik meant to do that."},
				challenge.OnWin:        {"Snik is a genius!"},
				challenge.OnLoss:       {"The horsey cheated."},
			},
		},
		Style: human.Style{Attack: 90, Opening: "1. e4 e5 2. Qh5"},
	},
	{
		Tier: challenge.Tier{
			ID: "golem", Label: "The Moss Golem", Detail: "~1200", Rating: 1200,
			Win: challenge.Reward{challenge.Prestige: 1}, Achievement: "Stonebreaker",
			Lines: map[challenge.Occasion][]string{
				challenge.OnGreeting: {"Sit. I have a century."},
				challenge.OnCaptured: {"A pebble.", "Stone does not mind."},
				challenge.OnWin:      {"All things wear down."},
				challenge.OnLoss:     {"Hm. A crack."},
			},
		},
		Style: human.Style{Attack: -70, Trades: 70, Opening: "1. d4 d5 2. Nf3 Nf6 3. e3 e6"},
	},
	{
		Tier: challenge.Tier{
			ID: "dragon", Label: "The Ash Dragon", Detail: "~1700", Rating: 1700,
			Win: challenge.Reward{challenge.Prestige: 4}, Loss: challenge.Reward{challenge.Prestige: -1}, Achievement: "Hoard Raider",
			Lines: map[challenge.Occasion][]string{
				challenge.OnGreeting:      {"Four ranks against one. Deal?"},
				challenge.OnCheck:         {"Warm, is it not?"},
				challenge.OnPlayerBlunder: {"A gift? For me?", "How careless."},
				challenge.OnWin:           {"One more for the hoard."},
				challenge.OnLoss:          {"Take them, and tell no one."},
			},
		},
		Style: human.Style{Attack: 40, Trades: -70, Opening: "1. e4 c5 2. Nf3 d6"},
	},
}

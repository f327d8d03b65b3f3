package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func EngineChess() challenge.Definition {
	var tiers []chessgame.Tier
	for _, usual := range chessgame.Tiers() {
		tiers = append(tiers, chessgame.Tier{Tier: usual.Tier, Level: usual.Level})
	}
	return chessgame.New(chessgame.WithTiers(tiers...))
}

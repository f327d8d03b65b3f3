package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

// Wallet is yours. Add does nothing for an ID that it has seen.
type Wallet interface {
	Add(id string, gold int64) error
}

func NewHost(store idle.Store, wallet Wallet) (*idle.Host, error) {
	chess := challenge.Customize(chessgame.New(), func(info *challenge.Info) {
		info.Story.Discovery = "The harbour master wants a game."
		for i := range info.Tiers {
			info.Tiers[i].Win, info.Tiers[i].Draw = challenge.Reward{"gold": 100 << i}, nil
		}
	})
	return idle.New(idle.Config{
		Games: []challenge.Definition{chess}, Store: store, MinRank: idle.NoRankGate,
		Rewarder: idle.RewarderFunc(func(payout idle.Payout) error {
			return wallet.Add(string(payout.ID), payout.Reward["gold"])
		}),
	})
}

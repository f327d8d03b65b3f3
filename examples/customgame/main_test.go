package main

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/idle"
)

func TestNoughtsKeepsTheContract(t *testing.T) {
	if err := challengetest.Check(noughts{}, challengetest.Config{Playouts: 20}); err != nil {
		t.Fatal(err)
	}
}

func TestAWinPaysGoldOnceAndNoPrestige(t *testing.T) {
	challenges, coins := &idle.MemoryStore{}, &idle.MemoryStore{}
	game, err := openInn(challenges, coins)
	if err != nil {
		t.Fatal(err)
	}
	host := game.host
	for tries := 0; game.purse.Gold == 0 && tries < 100; tries++ {
		host.Advance(time.Hour)
		for _, control := range []challenge.Control{challenge.ToggleMenu, challenge.Confirm, challenge.Confirm} {
			host.Handle(challenge.Press(control))
		}
		for actions := host.Actions(); len(actions) > 0; actions = host.Actions() {
			host.Handle(challenge.Click(actions[0].To))
			host.Advance(time.Second)
		}
		game.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	}
	history := host.History()
	if err := game.purse.Pay(idle.Payout{ID: history[len(history)-1].Ticket.ID, Reward: challenge.Reward{gold: 10}}); err != nil {
		t.Fatal(err)
	}

	if game, err = openInn(challenges, coins); err != nil {
		t.Fatal(err)
	}
	if screen := game.View().Content; !strings.Contains(screen, "10 gold, 1 of") || !strings.Contains(screen, "Noughts Tipsy") || game.host.Rank() != 0 {
		t.Errorf("at rank %d the inn shows:\n%s", game.host.Rank(), screen)
	}
}

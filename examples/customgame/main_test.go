package main

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/idle"
)

func TestNoughtsKeepsTheContract(t *testing.T) {
	if err := challengetest.Check(noughts{}, challengetest.Config{Playouts: 20}); err != nil {
		t.Fatal(err)
	}
}

func TestNoughtsSpeaksGerman(t *testing.T) {
	game, err := openInn(&idle.MemoryStore{}, &idle.MemoryStore{})
	if err != nil {
		t.Fatal(err)
	}
	host := game.host
	host.SetTranslator(translatorFor("de-AT"))
	ticket, _ := host.Ticket("noughts")
	if err := host.Start(ticket); err != nil {
		t.Fatal(err)
	}
	host.Handle(challenge.Click("5"))
	view, _ := host.View()
	shown := teaui.Text(view, teaui.Options{}) + view.Play.Grid.Cells[0].Label + view.Play.Grid.Cells[4].Label
	for _, event := range host.Advance(0) {
		shown += event.Text
	}
	for _, want := range []string{"Drei gewinnt", "Beschwipst", "Der Wirt grübelt", "1 leer", "5 Kreuz", "Ein Kreuz auf 5"} {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in\n%s", want, shown)
		}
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

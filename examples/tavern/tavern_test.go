package tavern_test

import (
	"errors"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/world"
)

func TestNobodySitsDownInCheck(t *testing.T) {
	host, err := world.Open(tavern.Files, tavern.Settings, idle.Config{Arcade: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, offer := range host.Games() {
		for _, tier := range offer.Info.Tiers {
			ticket, _ := host.Ticket(offer.Info.ID)
			ticket.Tier = tier.ID
			if err := errors.Join(host.Unlock(offer.Info.ID, tier.ID), host.Start(ticket)); err != nil {
				t.Fatal(err)
			}
			if view, _ := host.View(); offer.Info.ID == "chess" && view.Play.Tone == challenge.Urgent {
				t.Errorf("%s begins with %q", tier.Label, view.Play.Status)
			}
		}
	}
}

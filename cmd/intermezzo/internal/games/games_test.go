package games

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func TestTheUsualNamesAreThoseOfTheArcade(t *testing.T) {
	if diff := cmp.Diff(UsualNames, Names(&cobra.Command{})); diff != "" {
		t.Error(diff)
	}
}

func TestTheArcadeStartsAFirstVisitorInTheRightPlace(t *testing.T) {
	settings, err := Load(&cobra.Command{})
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range []string{"lessons rook 0 ", "chess adaptive 500 on", "chess adaptive 1300 "} {
		host, err := idle.New(idle.Config{Games: settings.Config.Games, Arcade: true, Ratings: true, Welcome: settings.Config.Welcome})
		if err != nil {
			t.Fatal(err)
		}
		host.Handle(challenge.Input{Control: challenge.Picked, Index: answer})
		record, _ := host.Record()
		ticket := record.Ticket
		if got := fmt.Sprintf("%s %s %d %s", ticket.Game, ticket.Tier, ticket.Rating, ticket.Options[chessgame.CoachOption]); got != want {
			t.Errorf("answer %d starts %q, want %q", answer, got, want)
		}
	}
}

// Host is a stranger's program: it imports every pure package and plays each game to its end.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	_ "github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func main() {
	host, err := idle.New(idle.Config{
		Games:   []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()},
		MinRank: idle.NoRankGate, Seed: 1,
	})
	if err != nil {
		log.Fatal(err)
	}
	host.Advance(7 * 24 * time.Hour)
	for range host.Pending() {
		for _, control := range []challenge.Control{challenge.ToggleMenu, challenge.Confirm, challenge.Confirm} {
			host.Handle(challenge.Press(control))
		}
		for host.Advance(time.Minute); len(host.Actions()) > 0; host.Advance(time.Minute) {
			if err := host.Try(challenge.Type(host.Actions()[0].Text)); err != nil {
				log.Fatal(err)
			}
		}
		host.Handle(challenge.Press(challenge.Other))
	}
	played := 0
	for _, stats := range host.Profile().Games {
		played += stats.Played
	}
	fmt.Println("games played:", played)
}

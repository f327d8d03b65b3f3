package main

import (
	"fmt"
	"log"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func main() {
	host, err := idle.New(idle.Config{
		Games:   []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()},
		MinRank: idle.NoRankGate, // by default, challenges begin at prestige rank 1
	})
	if err != nil {
		log.Fatal(err)
	}

	// One frame of your loop, here a day long.
	for _, event := range host.Advance(24 * time.Hour) {
		fmt.Println(event.Text)
	}
	host.Handle(challenge.Press(challenge.ToggleMenu)) // false if the key is your game's
	if view, ok := host.View(); ok {
		fmt.Println(view.Title, len(view.List.Items)) // draw it, or let challenge/teaui
	}
	if err := host.Flush(); err != nil { // saves and pays, given a Store or a Rewarder
		log.Print(err)
	}
}

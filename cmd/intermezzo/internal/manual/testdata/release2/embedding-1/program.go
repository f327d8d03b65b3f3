package mygame

import (
	"errors"
	"log"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// Game is yours.
type Game interface {
	Busy() bool
	Handle(challenge.Input)
	Fight(time.Duration)
	Log(line string)
	DrawWorld(notice string)
	DrawChallenge(challenge.View)
}

func Run(game Game, inputs <-chan challenge.Input) error {
	store, err := savefile.Open("saves/challenges.json")
	if err != nil {
		return err
	}
	host, err := idle.New(idle.Config{
		Games:   []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()},
		Store:   store,
		MinRank: idle.NoRankGate, // by default, challenges begin at prestige rank 1
	})
	if err != nil {
		return errors.Join(err, store.Close())
	}

	const tick = 100 * time.Millisecond
	for ticks := time.Tick(tick); ; {
		select {
		case in, open := <-inputs:
			if !open {
				return errors.Join(host.Flush(), store.Close())
			}
			if !host.Handle(in) {
				game.Handle(in)
			}
		case <-ticks:
			host.SetBusy(game.Busy())
			for _, event := range host.Advance(tick) {
				if event.Log {
					game.Log(event.Text)
				}
			}
			if !host.Playing() {
				game.Fight(tick)
			}
		}
		if view, ok := host.View(); ok {
			game.DrawChallenge(view)
		} else {
			game.DrawWorld(host.PendingNotice())
		}
		if err := host.Flush(); err != nil {
			log.Print(err) // nothing is lost: the next Flush tries again
		}
	}
}

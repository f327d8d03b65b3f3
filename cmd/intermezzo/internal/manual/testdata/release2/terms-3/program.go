package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

// The player chooses in the menu.
var Chess = chessgame.New(chessgame.WithClocks("3+2", "10+0"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers())

// Or you choose, on the ticket. Info.Preset does the same for every ticket.
func Blitz(host *idle.Host) error {
	ticket, err := host.Ticket("chess")
	if err != nil {
		return err
	}
	ticket.Options = challenge.Options{"clock": "3+2", "players": "two-turning", "white": "Red", "black": "Blue"}
	return host.Start(ticket)
}

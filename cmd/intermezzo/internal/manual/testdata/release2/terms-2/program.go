package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

func Wager(host *idle.Host, gold int64) error {
	ticket, err := host.Ticket("chess")
	if err != nil {
		return err
	}
	ticket.Stakes = map[challenge.Result]challenge.Reward{
		challenge.Win: {"gold": gold}, challenge.Loss: {"gold": -gold}, challenge.Draw: nil,
	}
	return host.Start(ticket)
}

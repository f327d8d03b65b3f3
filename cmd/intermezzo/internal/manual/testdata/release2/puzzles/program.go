package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

var Games = []challenge.Definition{puzzle.Door(), puzzle.Daily()}

// The event of kind "end" with this ticket's ID says whether the door opens.
func LockedDoor(host *idle.Host) (challenge.TicketID, error) {
	ticket, err := host.Ticket(puzzle.DoorID)
	if err != nil {
		return "", err
	}
	ticket.Options = challenge.Options{"theme": "fork", "rating": "1200", "attempts": "3"}
	return ticket.ID, host.Start(ticket)
}

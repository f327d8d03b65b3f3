package myserver

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	chance "math/rand/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

var chess = chessgame.New()

// Issue makes a ticket. Keep it, and send the client a copy as JSON.
func Issue(tier challenge.TierID) challenge.Ticket {
	info := chess.Info()
	return challenge.Ticket{
		ID: challenge.TicketID(rand.Text()), Game: info.ID, Version: info.Version,
		Tier: tier, Seed: challenge.Seed(chance.Uint64()),
	}
}

// Redeem returns what a record is worth. Pay for each ticket once.
func Redeem(ctx context.Context, issued challenge.Ticket, body io.Reader) (challenge.Reward, error) {
	record, err := challenge.ReadRecord(body)
	if err != nil {
		return nil, err
	}
	verdict, err := challenge.Verify(ctx, chess, issued, record)
	if err == nil && !verdict.Outcome.Over() {
		err = errors.New("the game is not finished")
	}
	return verdict.Reward, err
}

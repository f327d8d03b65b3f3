package server

import (
	"cmp"
	"context"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
)

var errNoPlayer = fmt.Errorf(`%w: say which "player" this is about`, challenge.ErrBadInput)

// keepBooks answers "payouts" and "paid", which need no host.
func (s *Server) keepBooks(r *request) {
	ctx, cancel := context.WithTimeout(context.Background(), databasePatience)
	defer cancel()
	var reply Reply
	var err error
	if r.Op == "paid" {
		err = s.markPaid(ctx, r)
	} else {
		reply.Payouts, err = s.listUnpaid(ctx, r)
	}
	switch {
	case isFailure(err):
		s.config.Log.Error("a request failed", "op", r.Op, "error", err)
		r.refuse(errUnavailable)
	case err != nil:
		r.refuse(err)
	default:
		r.answer(reply)
	}
}

// markPaid accepts an ID that is paid already, so that it can be sent again after a crash.
func (s *Server) markPaid(ctx context.Context, r *request) error {
	paid, err := wire.Decode[struct {
		Envelope
		ID challenge.TicketID `json:"id"`
	}](r.body)
	switch {
	case err != nil:
		return err
	case r.Player == "":
		return errNoPlayer
	case !isID(paid.ID):
		return fmt.Errorf(`%w: "paid" needs the payout's id`, challenge.ErrBadInput)
	}
	return failed(s.db.commit(ctx, write(`DELETE FROM intermezzo_payouts WHERE player = $1 AND id = $2`, r.Player, paid.ID)))
}

func (s *Server) listUnpaid(ctx context.Context, r *request) ([]UnpaidPayout, error) {
	const usual, most = 100, 1000
	asked, err := wire.Decode[payoutsRequest](r.body)
	if err != nil {
		return nil, err
	}
	if asked.Limit < 0 || asked.Limit > most || asked.Skip < 0 {
		return nil, fmt.Errorf(`%w: "limit" is 1 to %d, and "skip" is 0 or more`, challenge.ErrBadInput, most)
	}
	whose, args := "", []any{cmp.Or(asked.Limit, usual), asked.Skip}
	if r.Player != "" {
		whose, args = `WHERE player = $3`, append(args, r.Player)
	}
	return listJSON[UnpaidPayout](ctx, s.db, `SELECT payout FROM intermezzo_payouts `+whose+` ORDER BY earned, player, id LIMIT $1 OFFSET $2`, args...)
}

package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// A purse is the host's own economy, and its idle.Rewarder.
type purse struct {
	Gold  int64
	Paid  []challenge.TicketID
	store idle.Store
}

func loadPurse(store idle.Store) (*purse, error) {
	p := &purse{store: store}
	data, err := store.Load()
	if err == nil && data != nil {
		err = json.Unmarshal(data, p)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the purse, which is left as it is: %w", err)
	}
	return p, nil
}

// Pay saves the gold and the ID together, so a payout that comes again after a crash is skipped.
func (p *purse) Pay(payout idle.Payout) error {
	if slices.Contains(p.Paid, payout.ID) {
		return nil
	}
	richer := purse{p.Gold + payout.Reward[gold], append(slices.Clone(p.Paid), payout.ID), p.store}
	data, err := json.Marshal(richer)
	if err == nil {
		err = p.store.Save(data)
	}
	if err == nil {
		*p = richer
	}
	return err
}

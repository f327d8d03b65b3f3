package solo

import "github.com/intermezzo/intermezzo/challenge"

// DealFrom is the tier's deal for a seed.
func (t Tier) DealFrom(seed challenge.Seed) Deal { return t.deal(seed) }

// Admits judges a position as dealing does.
func (t Tier) Admits(p Position) bool { return t.admits(&p, newSolver(dealingWork)) }

// Odds solves a position.
func (p Position) Odds() Odds { return newSolver(10 * dealingWork).odds(&p) }

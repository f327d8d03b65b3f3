package challenge

import (
	"cmp"
	"slices"
)

func (t *table) practice() bool { return t.terms.practice || t.helped }

// pays returns what a result would bring now.
func (t *table) pays(result Result) Reward {
	if t.practice() {
		return nil
	}
	return t.terms.pays(result)
}

// firstWin is what the finished game would pay besides, were it the player's first win of the tier.
func (t *table) firstWin() Reward {
	if t.record.Result != Win {
		return nil
	}
	return t.pays(firstWin)
}

// earned is what the finished game pays, but for a first win.
func (t *table) earned() Reward { return t.pays(t.record.Result).Plus(t.prize()) }

// reward takes the host's word for whether it was a first win, so it is never for verifying.
func (t *table) reward() Reward {
	if t.record.Receipt.FirstWin {
		return t.earned().Plus(t.firstWin())
	}
	return t.earned()
}

// trials are what the game does to the player's rating: by its result, or while it goes on, if it
// were given up now. No way out of a rated game is cheaper than that.
func (t *table) trials() []Trial {
	switch {
	case !t.terms.rated || t.terms.practice:
		return nil
	case t.helped:
		return slices.Clone(t.conceded)
	}
	outcome := t.outcome()
	if len(outcome.Trials) == 0 && t.terms.opponent != 0 && t.moved && t.game.series == nil {
		return []Trial{{Rating: t.terms.opponent, Result: cmp.Or(outcome.Result, Forfeit)}}
	}
	return outcome.Trials
}

// begun reports whether leaving the game is a forfeit.
func (t *table) begun() bool {
	return t.terms.staked || t.used != Help{} || t.granted != Help{} || len(t.trials()) > 0 || slices.ContainsFunc(t.line, func(turn turn) bool { return turn.byPlayer })
}

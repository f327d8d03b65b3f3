package challenge

import (
	"maps"
	"slices"
	"strconv"
)

// Terms are what a game was promised to pay and to allow. They are fixed when its ticket is issued or
// started, and the record holds them, so later settings never change a game that has begun.
type Terms struct {
	// What each result brings. A negative amount is lost.
	Win     Reward `json:"win,omitempty"`
	Draw    Reward `json:"draw,omitempty"`
	Loss    Reward `json:"loss,omitempty"`
	Forfeit Reward `json:"forfeit,omitempty"`
	// FirstWin is paid besides for a win, unless the player has beaten the tier by then.
	FirstWin Reward `json:"firstWin,omitempty"`
	// Prizes are paid besides for each place in a tournament, from the first.
	Prizes []Reward `json:"prizes,omitempty"`
	// Practice says that the game pays and costs nothing from its start.
	Practice bool `json:"practice,omitempty"`
	// Rated says that the game counts for the player's rating. Opponent is the rating that it is played
	// against, if the tier has one.
	Rated    bool   `json:"rated,omitempty"`
	Opponent Rating `json:"opponent,omitempty"`
	Help     Help   `json:"help,omitzero"`
}

// Help is how many hints and undos leave the reward intact.
type Help struct {
	Hints int `json:"hints,omitempty"`
	Undos int `json:"undos,omitempty"`
}

// usualFreeHints are too few to play a game for the player.
const usualFreeHints = 3

// Issue completes a ticket with its game, version and tier, and fixes its [Terms] as def has them now.
// A server keeps the result, so that it verifies and pays by what it promised.
func Issue(def Definition, ticket Ticket) (Ticket, error) {
	ticket, _, err := deal(def, ticket)
	return ticket, err
}

func startsAsPractice(ticket Ticket, setup Setup) bool {
	return ticket.Practice || setup.Practice || len(setup.Players) > 0
}

func newTerms(ticket Ticket, tier Tier, setup Setup) *Terms {
	terms := &Terms{Practice: startsAsPractice(ticket, setup)}
	if tier.Help != nil {
		terms.Help = *tier.Help
	} else if ticket.Assistance == FreeHints {
		terms.Help.Hints = usualFreeHints
	}
	if terms.Practice {
		return terms
	}
	staked := func(result Result, usual Reward) Reward {
		if reward, named := ticket.Stakes[result]; named {
			usual = reward
		}
		if len(usual) == 0 {
			return nil // as after saving and loading
		}
		return maps.Clone(usual)
	}
	terms.Win, terms.Draw, terms.Loss = staked(Win, tier.Win), staked(Draw, tier.Draw), staked(Loss, tier.Loss)
	terms.Forfeit, terms.Opponent = staked(Forfeit, terms.Loss), tier.Strength()
	terms.FirstWin = staked(firstWin, tier.FirstWin)
	terms.Prizes = cloneRewards(tier.Prizes)
	return terms
}

var results = []Result{Win, Draw, Loss, Forfeit}

// firstWin stands beside the results wherever terms list what they pay.
const firstWin Result = "first-win"

// prizeFor does the same for a place.
func prizeFor(place int) Result { return Result("place " + strconv.Itoa(place)) }

// paid lists all for which the terms may pay.
func (t *Terms) paid() []Result {
	paid := append(slices.Clone(results), firstWin)
	for i := range t.Prizes {
		paid = append(paid, prizeFor(i+1))
	}
	return paid
}

func (t *Terms) pays(result Result) Reward {
	switch result {
	case Win:
		return t.Win
	case Draw:
		return t.Draw
	case Loss:
		return t.Loss
	case Forfeit:
		return t.Forfeit
	case firstWin:
		return t.FirstWin
	}
	for i, prize := range t.Prizes {
		if result == prizeFor(i+1) {
			return prize
		}
	}
	return nil
}

// Staked reports whether losing or giving up costs something.
func (t *Terms) Staked() bool { return !t.Practice && (t.Loss.negative() || t.Forfeit.negative()) }

// differingResults lists those that pay otherwise under the other terms.
func (t *Terms) differingResults(other *Terms) []Result {
	return slices.DeleteFunc(append(t.paid(), other.paid()...), func(result Result) bool { return maps.Equal(t.pays(result), other.pays(result)) })
}

func (t *Terms) equal(other *Terms) bool {
	return len(t.differingResults(other)) == 0 &&
		t.Practice == other.Practice && t.Rated == other.Rated && t.Opponent == other.Opponent && t.Help == other.Help
}

func (t *Terms) clone() *Terms {
	if t == nil {
		return nil
	}
	clone := *t
	clone.Win, clone.Draw, clone.Loss, clone.Forfeit = maps.Clone(t.Win), maps.Clone(t.Draw), maps.Clone(t.Loss), maps.Clone(t.Forfeit)
	clone.FirstWin, clone.Prizes = maps.Clone(t.FirstWin), cloneRewards(t.Prizes)
	return &clone
}

package challenge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Currency is something a game pays in. Any name will do; it is shown as it is written.
type Currency string

// The currencies of the built-in games.
const (
	Prestige Currency = "prestige"
	XP       Currency = "xp"
)

// A Reward is an amount of each currency, such as Reward{Prestige: 3} or Reward{"gold": 50}.
// None may be negative.
type Reward map[Currency]int64

// String returns the reward as players read it: "+3 Prestige Ranks", "+5000 XP".
// Prestige comes last, so that a host can add the ranks to the line.
func (r Reward) String() string {
	var parts []string
	for _, currency := range slices.Sorted(maps.Keys(r)) {
		if amount := r[currency]; amount != 0 && currency != Prestige {
			unit := cmp.Or(map[Currency]string{XP: "XP"}[currency], string(currency))
			parts = append(parts, fmt.Sprintf("%+d %s", amount, unit))
		}
	}
	switch ranks := r[Prestige]; ranks {
	case 0:
	case 1:
		parts = append(parts, "+1 Prestige Rank")
	default:
		parts = append(parts, fmt.Sprintf("%+d Prestige Ranks", ranks))
	}
	return strings.Join(parts, ", ")
}

func (r Reward) negative() bool {
	for _, amount := range r {
		if amount < 0 {
			return true
		}
	}
	return false
}

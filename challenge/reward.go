package challenge

import (
	"fmt"
	"maps"
	"math"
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
// A negative amount is lost. A tier may have one only in its Loss.
type Reward map[Currency]int64

// String returns the reward as players read it in English: "+3 Prestige Ranks", "+5000 XP".
func (r Reward) String() string { return r.Message().String() }

// Message is the reward as players read it, and empty for none. Prestige comes last, so that a host
// can add the ranks to the line. A currency such as "gold" has the ID "reward.gold" and the text
// "{amount} gold", with the amount as its count.
func (r Reward) Message() Message {
	var parts []Message
	add := func(currency Currency, message Message) {
		if amount := r[currency]; amount != 0 {
			parts = append(parts, message.WithCount(max(amount, -amount)).With("amount", Plain(fmt.Sprintf("%+d", amount))))
		}
	}
	for _, currency := range slices.Sorted(maps.Keys(r)) {
		switch currency {
		case Prestige:
		case XP:
			add(XP, Message{ID: "reward.xp", Text: "{amount} XP", Plural: "{amount} XP"})
		default:
			name := Printable(string(currency))
			text := "{amount} " + name
			if strings.ContainsAny(name, "{}") { // or the name would be read as a pattern
				text = "{amount} {currency}"
			}
			add(currency, Message{ID: MessageID("reward." + currency), Text: text, Plural: text}.With("currency", Plain(name)))
		}
	}
	add(Prestige, Message{ID: "reward.prestige", Text: "{amount} Prestige Rank", Plural: "{amount} Prestige Ranks"})
	return List(parts...)
}

// Plus returns the sum of two rewards, each amount of which stops at the largest number.
func (r Reward) Plus(other Reward) Reward {
	if len(other) == 0 {
		return r
	}
	sum := maps.Clone(other)
	for currency, amount := range r {
		sum[currency] = min(amount, math.MaxInt64-max(sum[currency], 0)) + sum[currency]
	}
	return sum
}

func (r Reward) negative() bool {
	for _, amount := range r {
		if amount < 0 {
			return true
		}
	}
	return false
}

func cloneRewards(rewards []Reward) (clones []Reward) {
	for _, reward := range rewards {
		clones = append(clones, maps.Clone(reward))
	}
	return clones
}

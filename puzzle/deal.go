package puzzle

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// memory is how far the player is through each tier of the embedded pack, and of the last other one.
type memory map[string]deck

// A deck is a shuffled tier, kept as the seed of its order and the number dealt.
type deck struct {
	Pack  string         `json:"pack"`
	Order challenge.Seed `json:"order"`
	Dealt int            `json:"dealt"`
	// Recent is for the adaptive tier, which has no fixed order: the places of the last puzzles dealt.
	Recent []int `json:"recent,omitempty"`
}

// draw deals n different indexes below size. When the deck runs out it is shuffled anew.
func (d *deck) draw(n, size int) []int {
	var hand []int
	order := d.Order.Rand().Perm(size)
	for len(hand) < n {
		if d.Dealt < 0 || d.Dealt >= size {
			d.Order, d.Dealt = d.Order.Derive("reshuffle", 0), 0
			order = d.Order.Rand().Perm(size)
		}
		if index := order[d.Dealt]; !slices.Contains(hand, index) {
			hand = append(hand, index)
		}
		d.Dealt++
	}
	return hand
}

func (d *definition) Deal(ticket challenge.Ticket) (setup challenge.Setup, err error) {
	d = d.dealing(ticket)
	data, err := newSetupData(ticket.Options)
	if err != nil {
		return setup, err
	}
	chosen, err := d.Info().Tier(ticket.Tier)
	if err != nil {
		return setup, err
	}
	setup = challenge.Setup{Tier: chosen.ID, Practice: d.PracticeOnly}
	source, version, firstRelease := d.firstRelease(ticket.Version)
	if firstRelease && !chosen.Adaptive {
		data.Rules, setup.Version = firstRules, ticket.Version
	} else {
		source, version = d.source, d.source.Version()
	}

	var decks memory
	if json.Unmarshal(ticket.Memory, &decks) != nil || decks == nil {
		decks = memory{} // at worst, puzzles come round early
	}
	key := string(chosen.ID)
	if d.custom {
		key = "other-" + key
	}
	current := decks[key]
	if current.Pack != version {
		current = deck{Pack: version, Order: ticket.Seed.Derive("order", 0)}
	}
	tier, places := adaptiveTier, []place(nil)
	if chosen.Adaptive {
		places, err = current.drawNear(source, cmp.Or(ticket.Rating, chosen.Rating), ticket.Seed)
	} else {
		tier, _ = findTier(chosen.ID)
		for _, index := range current.draw(min(tier.length, source.Count(tier.id)), max(source.Count(tier.id), 0)) {
			places = append(places, place{tier: tier.id, index: index})
		}
	}
	decks[key] = current
	if err == nil {
		err = data.fill(source, tier, places)
	}
	if err != nil {
		return challenge.Setup{}, err
	}
	if setup.NextMemory, err = json.Marshal(decks); err == nil {
		setup.Data, err = json.Marshal(data)
	}
	return setup, err
}

// fill puts the puzzles at some places into a run. One that is shorter than its tier's has a smaller target.
func (data *setupData) fill(source Source, tier tier, places []place) error {
	if len(places) == 0 {
		return challenge.Message{ID: "puzzle.empty-tier", Text: "no puzzles for {tier} in this pack"}.
			With("tier", challenge.Message{ID: challenge.MessageID("tier." + tier.id), Text: tier.label}).Err(ErrNoPuzzles)
	}
	data.Target = (tier.target*len(places) + tier.length - 1) / tier.length
	for _, at := range places {
		p, err := source.Puzzle(at.tier, at.index)
		if err = cmp.Or(err, p.Validate()); err != nil {
			return err
		}
		if data.Rules == firstRules {
			p = p.dealtInFirstRelease()
		}
		data.Puzzles = append(data.Puzzles, p)
	}
	return nil
}

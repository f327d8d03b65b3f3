package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// setupData is saved in records. It holds the puzzles themselves, so a later pack cannot change a run.
type setupData struct {
	Puzzles []Puzzle `json:"puzzles"`
	Target  int      `json:"target"`
}

// memory is how far the player is through each tier of the embedded pack, and of the last other one.
type memory map[string]deck

// A deck is a shuffled tier, kept as the seed of its order and the number dealt.
type deck struct {
	Pack  string         `json:"pack"`
	Order challenge.Seed `json:"order"`
	Dealt int            `json:"dealt"`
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

func (d *definition) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	if len(ticket.Options) > 0 {
		return challenge.Setup{}, fmt.Errorf("%w: puzzles have no options", challenge.ErrBadOption)
	}
	chosen, err := d.Info().Tier(ticket.Tier)
	if err != nil {
		return challenge.Setup{}, err
	}
	tier, _ := findTier(chosen.ID)
	size := d.source.Count(tier.id)
	if size <= 0 {
		return challenge.Setup{}, challenge.Message{ID: "puzzle.empty-tier", Text: "no puzzles for {tier} in this pack"}.
			With("tier", challenge.Message{ID: challenge.MessageID("tier." + tier.id), Text: tier.label}).Err(ErrNoPuzzles)
	}

	var decks memory
	if json.Unmarshal(ticket.Memory, &decks) != nil || decks == nil {
		decks = memory{} // at worst, puzzles come round early
	}
	key := string(tier.id)
	if d.custom {
		key = "other-" + key
	}
	current := decks[key]
	if current.Pack != d.source.Version() {
		current = deck{Pack: d.source.Version(), Order: ticket.Seed.Derive("order", 0)}
	}

	// A host may have added to the version with Customize.
	firstRelease := strings.Contains(ticket.Version, d.version(firstRules))
	length := min(tier.length, size)
	data := setupData{Target: (tier.target*length + tier.length - 1) / tier.length}
	for _, index := range current.draw(length, size) {
		p, err := d.source.Puzzle(tier.id, index)
		if err = cmp.Or(err, p.Validate()); err != nil {
			return challenge.Setup{}, err
		}
		if firstRelease {
			title, hint := motif.Describe(p.Position, p.Solution)
			p.Title, p.Hint = cmp.Or(p.Title, title.String()), cmp.Or(p.Hint, hint.String())
		}
		data.Puzzles = append(data.Puzzles, p)
	}
	decks[key] = current

	setup := challenge.Setup{Tier: tier.id, Practice: d.practice}
	if firstRelease {
		setup.Version = ticket.Version
	}
	if setup.NextMemory, err = json.Marshal(decks); err == nil {
		setup.Data, err = json.Marshal(data)
	}
	return setup, err
}

func (d *definition) Start(setup challenge.Setup) (challenge.Game, error) {
	var data setupData
	if err := json.Unmarshal(setup.Data, &data); err != nil {
		return nil, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	if data.Target < 1 || data.Target > len(data.Puzzles) {
		return nil, fmt.Errorf("%w: a target of %d with %d puzzles", challenge.ErrBadSetup, data.Target, len(data.Puzzles))
	}
	return &run{setupData: data, attempt: newAttempt(data.Puzzles[0])}, nil
}

package solo

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/internal/days"
)

// A Kind is one of the games. It is a [challenge.Definition].
type Kind struct {
	Task Task
	// About is the game's Info without its tiers.
	About challenge.Info
	// Tiers are the four usual ones, the easiest first.
	Tiers [4]Tier
	// EasyHelp leaves the reward intact at the two easier tiers. It takes the place of a host's three free
	// hints, which would play the whole game.
	EasyHelp challenge.Help
}

// Info describes the game.
func (k *Kind) Info() challenge.Info {
	info := k.About.Clone()
	labels, ranks := [...]string{"Novice", "Apprentice", "Journeyman", "Master"}, [...]int64{1, 1, 2, 3}
	for i, t := range k.Tiers {
		tier := challenge.Tier{ID: t.ID, Label: labels[i], Detail: t.Detail, Win: challenge.Reward{challenge.Prestige: ranks[i]}}
		if t.ID == challenge.Novice || t.ID == challenge.Apprentice {
			tier.Help = new(k.EasyHelp)
		}
		info.Tiers = append(info.Tiers, tier)
	}
	return info
}

// Deal draws a position from the ticket's seed.
func (k *Kind) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	chosen, err := k.Info().Tier(ticket.Tier)
	if err != nil {
		return challenge.Setup{}, err
	}
	return k.fill(challenge.Setup{Tier: chosen.ID}, ticket, chosen.ID, ticket.Seed.Derive("deal", 0))
}

func (k *Kind) fill(setup challenge.Setup, ticket challenge.Ticket, tier challenge.TierID, seed challenge.Seed) (_ challenge.Setup, err error) {
	if options := slices.Sorted(maps.Keys(ticket.Options)); len(options) > 0 {
		return challenge.Setup{}, fmt.Errorf("%w: %s has no option %.40q", challenge.ErrBadOption, k.About.ID, options[0])
	}
	i := slices.IndexFunc(k.Tiers[:], func(t Tier) bool { return t.ID == tier })
	setup.Data, err = json.Marshal(k.Tiers[i].deal(seed))
	return setup, err
}

// Start returns the game before its first move.
func (k *Kind) Start(setup challenge.Setup) (challenge.Game, error) {
	var deal Deal
	if err := json.Unmarshal(setup.Data, &deal); err != nil {
		return nil, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	position, err := deal.Position(k.Task)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	return &game{start: position, position: position}, nil
}

// Daily returns the game's daily form: one deal of the Apprentice's for each date, of which the first try pays.
func (k *Kind) Daily(id challenge.GameID, title string) challenge.Definition {
	return &daily{Kind: k, id: id, title: title}
}

type daily struct {
	*Kind
	days.Ration
	id    challenge.GameID
	title string
}

func (d *daily) Info() challenge.Info {
	return challenge.Info{
		ID: d.id, Version: d.About.Version, Name: d.title, Title: d.title, Icon: d.About.Icon, Accent: d.About.Accent, NoAchievements: true,
		Tiers: []challenge.Tier{{ID: "today", Label: "Today", Win: challenge.Reward{challenge.Prestige: 1}}},
		Story: challenge.Story{
			Discovery:   "A new puzzle is chalked on the well.",
			Description: "One board a day, the same for everyone. Only your first try pays.",
			Win:         challenge.Ending{Title: "SOLVED!", Text: "Come back tomorrow.", Log: "You solved the board of the day."},
			Loss:        challenge.Ending{Title: "MISSED", Text: "There is a new one tomorrow.", Log: "You missed the board of the day."},
		},
	}
}

func (d *daily) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	day, err := days.Number(ticket)
	if err != nil {
		return challenge.Setup{}, err
	}
	return d.fill(days.Setup(ticket, false), ticket, challenge.Apprentice, challenge.Seed(day).Derive("daily", 0))
}

package challenge

import (
	"slices"
	"strings"
)

// An Offer is one entry of the menu.
type Offer struct {
	// Info is in the host's language.
	Info Info
	// Standing offers, as in an arcade, are always there and cannot be declined.
	Standing bool
	// Unfinished offers resume a game, so there is no tier to choose.
	Unfinished bool
	// Rated holds the tiers whose games count for the player's rating.
	Rated map[TierID]bool
	// Beaten holds the tiers that the player has won outside practice.
	Beaten map[TierID]bool
	// Locked holds the tiers that are shut, each with a sentence on what opens it.
	Locked map[TierID]string
}

// A Verb is what a [Decision] asks for.
type Verb string

// The verbs.
const (
	KeepBrowsing Verb = ""
	CloseMenu    Verb = "close"
	AcceptOffer  Verb = "accept"
	DeclineOffer Verb = "decline"
)

// A Decision is a menu's answer to an input.
type Decision struct {
	Verb    Verb
	Offer   int // index into the offers
	Tier    TierID
	Options Options
	// Err says why the input was refused. The host shows it, and ignores the other fields.
	Err error
}

// A Menu lets the player choose among the challenges on offer: a list, and a detail view for each.
// The zero value is ready to use. While it is open, offers may only be appended.
type Menu struct {
	// Translator is the language of its own labels.
	Translator Translator

	offer  int
	detail bool
	tier   int
	option int   // the one that Left and Right change
	values []int // of each option
	// home is where the list opens: on the standing offer last taken, for one more game.
	home int
	// repeats says that the second half of a double press would mean what the first did.
	repeats bool
}

// Reset returns to the list.
func (m *Menu) Reset() { *m = Menu{Translator: m.Translator, offer: m.home, home: m.home} }

// Handle takes one input and says what the host should do.
func (m *Menu) Handle(offers []Offer, in Input) Decision {
	if in.Again && !m.repeats {
		return Decision{}
	}
	detail := m.detail
	decision := m.handle(offers, in)
	m.repeats = in.bearsRepeating() && m.detail == detail
	return decision
}

func (m *Menu) handle(offers []Offer, in Input) Decision {
	if len(offers) == 0 {
		return Decision{Verb: CloseMenu}
	}
	if err := m.check(in); err != nil {
		return Decision{Err: err}
	}
	m.offer = min(m.offer, len(offers)-1)
	if m.detail {
		return m.handleDetail(offers[m.offer], in)
	}
	switch in.Control {
	case Up:
		m.offer = max(m.offer-1, 0)
	case Down:
		m.offer = min(m.offer+1, len(offers)-1)
	case Picked:
		if in.Index < 0 || in.Index >= len(offers) {
			return Decision{Err: noSuchChoice(in.Index)}
		}
		m.offer = in.Index
		return m.open(offers[m.offer])
	case Confirm:
		return m.open(offers[m.offer])
	case Cancel, ToggleMenu:
		return Decision{Verb: CloseMenu}
	}
	return Decision{}
}

// check refuses what cannot be meant for the menu. A key that merely does nothing here passes.
func (m *Menu) check(in Input) error {
	switch {
	case in.Control == Clicked || in.Control == Dropped || in.Control == PointerDown || in.Control == Typed || in.Control == Sought:
		return Message{ID: "refused.no-game", Text: "No game is on screen."}.Err(ErrNotNow)
	case in.Control == Chosen && !m.detail:
		return Message{ID: "refused.no-challenge", Text: "Open a challenge before setting its options."}.Err(ErrNotNow)
	}
	return in.validate()
}

func (m *Menu) open(offer Offer) Decision {
	if offer.Standing {
		m.home = m.offer
	}
	if offer.Unfinished {
		return Decision{Verb: AcceptOffer, Offer: m.offer}
	}
	info := offer.Info
	m.detail, m.option, m.values = true, 0, make([]int, len(info.Options))
	for id, value := range info.Preset {
		_ = m.setOption(info, id, value) // the player cannot change one that the menu does not offer
	}
	usual, _ := info.Tier("")
	m.tier = max(slices.IndexFunc(info.Tiers, func(t Tier) bool { return t.ID == usual.ID }), 0)
	return Decision{}
}

func (m *Menu) handleDetail(offer Offer, in Input) Decision {
	info := offer.Info
	if m.noOpponent(info) && (in.Control == Up || in.Control == Down) {
		return Decision{}
	}
	switch in.Control {
	case Up:
		m.tier = max(m.tier-1, 0)
	case Down:
		m.tier = min(m.tier+1, len(info.Tiers)-1)
	case Left:
		m.cycleOption(info, -1)
	case Right:
		m.cycleOption(info, 1)
	case NextOption:
		m.option = (m.option + 1) % max(len(info.Options), 1)
	case Chosen:
		return Decision{Err: m.setOption(info, in.Option, in.Text)}
	case Picked:
		if in.Index == m.tier {
			return m.accept(info)
		}
		if in.Index < 0 || in.Index >= len(info.Tiers) {
			return Decision{Err: noSuchChoice(in.Index)}
		}
		m.tier = in.Index
	case Confirm:
		return m.accept(info)
	case Decline:
		if !offer.Standing {
			m.detail = false
			return Decision{Verb: DeclineOffer, Offer: m.offer}
		}
	case Cancel:
		m.detail = false
	}
	return Decision{}
}

func (m *Menu) cycleOption(info Info, by int) {
	if len(info.Options) > 0 && len(info.Options[m.option].For(info.Tiers[m.tier]).Values) > 1 {
		n := len(info.Options[m.option].Values)
		m.values[m.option] = (m.values[m.option] + by + n) % n
	}
}

func (m *Menu) setOption(info Info, id OptionID, value string) error {
	i := slices.IndexFunc(info.Options, func(option Option) bool { return strings.EqualFold(string(option.ID), string(id)) })
	if i < 0 {
		return Message{ID: "refused.no-option", Text: "{game} has no option {option}."}.
			With("game", Plain(string(info.ID))).With("option", quoted(string(id))).Err(ErrBadOption)
	}
	var known []string
	for _, choice := range info.Options[i].Values {
		known = append(known, choice.Value)
	}
	chosen := slices.Index(known, value)
	if chosen < 0 {
		chosen = slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, value) })
	}
	if chosen < 0 {
		return Message{ID: "refused.no-value", Text: "There is no {option} {value}. Choose {known}."}.
			With("option", Plain(string(id))).With("value", quoted(value)).With("known", Plain(strings.Join(known, ", "))).Err(ErrBadOption)
	}
	m.values[i] = chosen
	return nil
}

func (m *Menu) accept(info Info) Decision {
	decision := Decision{Verb: AcceptOffer, Offer: m.offer, Tier: info.Tiers[m.tier].ID, Options: Options{}}
	for i, option := range info.Options {
		decision.Options[option.ID] = option.Values[m.values[i]].Value
	}
	return decision
}

package challenge

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
)

// A Tally says how a game was played, for a host that gives stars or bonuses.
type Tally struct {
	// Moves are the player's, without those that were taken back.
	Moves int `json:"moves"`
	// Used is the help that was taken, and Granted what the host added to the terms' own.
	Used    Help `json:"used,omitzero"`
	Granted Help `json:"granted,omitzero"`
	// Place is the player's in a tournament, from 1.
	Place int `json:"place,omitempty"`
	// Counters are the game's own, such as "solved".
	Counters map[Counter]int `json:"counters,omitempty"`
}

func (t *table) tally() Tally {
	outcome := t.outcome()
	tally := Tally{Used: t.used, Granted: t.granted, Place: outcome.Place, Counters: maps.Clone(outcome.Counters)}
	for _, turn := range t.line {
		if turn.byPlayer && t.isStep(turn) {
			tally.Moves++
		}
	}
	return tally
}

// Prices are what a host asks for one more hint or undo, in positive amounts. It does not sell one that has none.
type Prices struct {
	Hint Reward `json:"hint,omitempty"`
	Undo Reward `json:"undo,omitempty"`
}

// priceOf is nil unless the free help has run out, and the host sells more.
func (t *table) priceOf(action string) Reward {
	prices := t.manner.Prices
	switch {
	case prices == nil || t.freeHelp(action) > 0 || t.practice():
		return nil
	case action == hintAction:
		return prices.Hint
	}
	return prices.Undo
}

// grantFormat is the action by which a record holds a grant. Only the host can make one.
const grantFormat = "grant hints=%d undos=%d"

func isGrant(action string) bool { return strings.HasPrefix(action, "grant hints=") }

func (t *table) grant(action string) error {
	hints, undos, _ := strings.Cut(strings.TrimPrefix(action, "grant hints="), " undos=")
	var more Help
	more.Hints, _ = strconv.Atoi(hints)
	more.Undos, _ = strconv.Atoi(undos)
	if action != fmt.Sprintf(grantFormat, more.Hints, more.Undos) || more == (Help{}) || min(more.Hints, more.Undos) < 0 || max(more.Hints, more.Undos) > MaxUndos {
		return fmt.Errorf("%w: a grant is for 0 to %d hints and undos, and at least one of them", ErrBadInput, MaxUndos)
	}
	t.granted.Hints, t.granted.Undos = t.granted.Hints+more.Hints, t.granted.Undos+more.Undos
	return nil
}

// Grant adds hints and undos that leave the reward intact. If the player has just asked to buy one of
// them, they get it at once.
func (s *Session) Grant(more Help) error {
	t := s.table
	wanted := t.wanted
	if _, err := t.apply(fmt.Sprintf(grantFormat, more.Hints, more.Undos), 0); err != nil {
		return err
	}
	t.revision++
	if s.catchUp(); wanted != noHelp && t.freeHelp(wanted.action()) > 0 {
		_ = s.askForHelp(wanted.action(), s.own()) // what cannot be used now stays for later
	}
	return nil
}

// A wantedHelp is what the player has asked to buy since their last action.
type wantedHelp uint8

const (
	noHelp wantedHelp = iota
	wantedHint
	wantedUndo
)

func (w wantedHelp) action() string {
	if w == wantedHint {
		return hintAction
	}
	return undoAction
}

// askToBuy tells the host, which takes its price and grants the help, or does neither.
func (t *table) askToBuy(action string, price Reward) {
	if t.wanted = wantedUndo; action == hintAction {
		t.wanted = wantedHint
	}
	line := Message{ID: "event.help-wanted", Text: "{help} for {price}"}.With("help", helpName(Control(action))).With("price", costOf(price).Message())
	t.emit(Event{Kind: HelpWanted, Action: action, Reward: costOf(price)}.Saying(line, t.translator))
}

// costOf turns a price into what paying it does to a purse.
func costOf(price Reward) Reward {
	cost := Reward{}
	for currency, amount := range price {
		cost[currency] = -amount
	}
	return cost
}

package challenge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
)

// A Verdict is what a verified record is worth.
type Verdict struct {
	Outcome  Outcome // [Ongoing] for a game that is honest so far
	Reward   Reward
	Practice bool
	// FirstWin is to be paid besides, if the player has not beaten the tier before.
	FirstWin Reward
	// Tally says how the game was played. Compare its Granted with the help that you have sold.
	Tally
}

// Verify replays a record against the ticket that was issued for it. It deals again and works
// out every step again, so a changed result, tier, setup or opponent's move gives [ErrAltered].
// A record from a version that def no longer has, or one with an outside engine or a substitute
// move, gives [ErrUnverifiable]. So does one whose tier now has other rewards, unless the ticket
// comes from [Issue]. Pay only on a nil error, and only once for each ticket.
//
// It cannot tell a player who was helped by an engine, or who knows the seed and tried again.
func Verify(ctx context.Context, def Definition, issued Ticket, record Record) (Verdict, error) {
	if err := record.checkForm(); errors.Is(err, ErrNewerFormat) {
		return Verdict{}, fmt.Errorf("%w: %w", ErrUnverifiable, err)
	} else if err != nil {
		return Verdict{}, err
	}
	info, err := describe(def, issued)
	if err != nil {
		return Verdict{}, err
	}
	tier, err := info.tierOf(issued)
	// What the issuer left open is filled in as NewSession does.
	issued.Game, issued.Tier = info.ID, cmp.Or(tier.ID, issued.Tier)
	issued.Version = cmp.Or(issued.Version, record.Ticket.Version)
	switch field := issued.differsIn(record.Ticket); {
	case field != "":
		return Verdict{}, fmt.Errorf("%w: its %s is not the ticket's", ErrAltered, field)
	case !hasVersion(def, info, issued):
		return Verdict{}, fmt.Errorf("%w: it is of version %.40q of %s, and this is %q", ErrUnverifiable, issued.Version, info.ID, info.Version)
	case err != nil && issued.Terms != nil:
		return Verdict{}, fmt.Errorf("%w: %w", ErrUnverifiable, err)
	case err != nil:
		return Verdict{}, fmt.Errorf("%w: %w", ErrAltered, err)
	}

	t, err := replayChecked(ctx, def, issued, info, record)
	switch {
	case ctx.Err() != nil:
		return Verdict{}, ctx.Err()
	case errors.Is(err, ErrUnverifiable):
		return Verdict{}, err
	case err != nil:
		return Verdict{}, fmt.Errorf("%w: %w", ErrAltered, err)
	case record.Setup.Unrepeatable:
		return Verdict{}, fmt.Errorf("%w: it was played against an outside engine", ErrUnverifiable)
	case record.Fallback:
		return Verdict{}, fmt.Errorf("%w: the opponent failed in it, and a substitute move was played", ErrUnverifiable)
	}
	return Verdict{t.outcome(), t.earned(), t.practice(), t.firstWin(), t.tally()}, nil
}

// replayChecked checks as much as the record allows: the rules always, the deal and the steps if
// they can be repeated.
func replayChecked(ctx context.Context, def Definition, issued Ticket, info Info, record Record) (*table, error) {
	setup := record.Setup
	if !setup.Unrepeatable {
		dealt, err := def.Deal(record.Ticket.clone())
		if err != nil {
			return nil, fmt.Errorf("%w: dealing its ticket failed: %w", ErrUnverifiable, err)
		}
		if !dealt.equal(setup) {
			return nil, errors.New("its setup is not what the ticket deals")
		}
		setup = dealt // JSON with a key twice could mean one thing here and another to the game
	}
	terms, err := agreedTerms(issued, info, setup, record.Ticket.Terms)
	if err != nil {
		return nil, err
	}
	ticket := record.Ticket
	ticket.Terms = nil
	t, err := newTable(def, ticket, setup, terms)
	if err != nil { // on a setup that was dealt here, or that cannot be checked anyway
		return nil, fmt.Errorf("%w: starting it failed: %w", ErrUnverifiable, err)
	}
	repeatable := !record.Setup.Unrepeatable && !record.Fallback
	err = t.replay(record, func(action string) error {
		if !repeatable || !t.due || t.isOwnAction(action) {
			return ctx.Err()
		}
		t.lookAhead()
		switch answer := (Job{think: t.step.Think}).Run(ctx); {
		case answer.err != nil:
			return fmt.Errorf("%w: working it out failed: %w", ErrUnverifiable, answer.err)
		case answer.action != action:
			return fmt.Errorf("the opponent would have played %q", answer.action)
		}
		return nil
	})
	return t, err
}

// agreedTerms are the issuer's. The record's own are only its claim, and must be the same.
func agreedTerms(issued Ticket, info Info, setup Setup, claimed *Terms) (*Terms, error) {
	errOthers := errors.New("its terms are not the ticket's")
	switch {
	case issued.Terms != nil && (claimed == nil || claimed.equal(issued.Terms)):
		return issued.Terms, nil
	case issued.Terms != nil:
		return nil, errOthers
	case claimed == nil:
		return termsOfOlderTicket(issued, info, setup), nil
	}
	tier, _ := info.tierOf(issued) // Verify has found it
	today := newTerms(issued, tier, setup)
	today.Rated, today.Opponent = claimed.Rated, claimed.Opponent // a rating is the client's own affair
	if issued.Assistance == FreeHints {
		today.Help.Hints = claimed.Help.Hints // an older record may have had any number
	}
	if claimed.equal(today) {
		return today, nil
	}
	for _, result := range claimed.differingResults(today) {
		if _, named := issued.Stakes[result]; named {
			return nil, errOthers
		}
	}
	return nil, fmt.Errorf("%w: its terms are not those that its tier has now, and the ticket was issued without any", ErrUnverifiable)
}

// differsIn names the first field that differs, if any.
func (t Ticket) differsIn(other Ticket) string {
	for _, field := range []struct {
		name string
		same bool
	}{
		{"ID", t.ID == other.ID},
		{"game", t.Game == other.Game},
		{"version", t.Version == other.Version},
		{"tier", t.Tier == other.Tier},
		{"seed", t.Seed == other.Seed},
		{"choice of options", maps.Equal(t.Options, other.Options)},
		{"memory", bytes.Equal(t.Memory, other.Memory)},
		{"assistance", t.Assistance == other.Assistance},
		{"practice flag", t.Practice == other.Practice},
		{"stake", maps.EqualFunc(t.Stakes, other.Stakes, maps.Equal)},
		{"rating", t.Rating == other.Rating},
		{"date", t.Date == "" || t.Date == other.Date},
	} {
		if !field.same {
			return field.name
		}
	}
	return ""
}

// equal forgives what another program may do to JSON on the way: spacing and the order of keys.
func (s Setup) equal(other Setup) bool {
	meaning := func(data json.RawMessage) (value any) {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if len(data) > 0 && decoder.Decode(&value) != nil {
			return []byte(data)
		}
		return value
	}
	return s.Tier == other.Tier && s.Practice == other.Practice && s.Unrepeatable == other.Unrepeatable &&
		s.Clock == other.Clock && maps.Equal(s.Players, other.Players) &&
		bytes.Equal(s.NextMemory, other.NextMemory) && reflect.DeepEqual(meaning(s.Data), meaning(other.Data))
}

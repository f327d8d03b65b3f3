package chessgame

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
)

// The options that a ticket may carry. Names among their values ignore letter case.
const (
	// ColorOption is the player's side: "white", "black" or "random".
	ColorOption challenge.OptionID = "color"
	// FENOption is a position to start from, which makes the game practice.
	// Unless a colour is chosen, the player has the side to move.
	FENOption challenge.OptionID = "fen"
	// VariantOption names another board or rules, as [Tier.Variant] does. That makes the game practice.
	VariantOption challenge.OptionID = "variant"
	// SetupOption names one of the variant's [Start]s.
	SetupOption challenge.OptionID = "setup"
	// ClockOption is minutes and seconds a move, such as "3+2", or [NoClock].
	ClockOption challenge.OptionID = "clock"
	// PlayersOption is "one", [TwoPlayers] or [TwoPlayersTurning].
	PlayersOption challenge.OptionID = "players"
	// CoachOption is "on" or "off". A coached game is practice unless the host has it pay.
	CoachOption challenge.OptionID = "coach"
	// WhiteOption and BlackOption are the names of two players.
	WhiteOption challenge.OptionID = "white"
	BlackOption challenge.OptionID = "black"
)

// Values of the options.
const (
	NoClock    = "none"
	coachOn    = "on"
	coachOff   = "off"
	onePlayer  = "one"
	TwoPlayers = "two"
	// TwoPlayersTurning keeps the side to move at the bottom of the board.
	TwoPlayersTurning = "two-turning"
)

// The options that [WithDrawOffers] and [WithoutResigning] preset, and their values.
const (
	drawOption   challenge.OptionID = "draw-offers"
	resignOption challenge.OptionID = "resigning"

	allowed = "allowed"
	never   = "never"
)

const (
	randomColor = "random"
	longestName = 40
)

// optionValues lists every option, with its values if it has a fixed set that is not checked elsewhere.
var optionValues = map[challenge.OptionID][]string{
	ColorOption: nil, FENOption: nil, VariantOption: nil, SetupOption: nil, ClockOption: nil, WhiteOption: nil, BlackOption: nil,
	PlayersOption: {onePlayer, TwoPlayers, TwoPlayersTurning}, drawOption: {allowed, never}, resignOption: {allowed, never},
	CoachOption: {coachOn, coachOff},
}

func (d *definition) checkOptions(options challenge.Options) error {
	for _, id := range slices.Sorted(maps.Keys(options)) {
		values, known := optionValues[id]
		switch value := options[id]; {
		case !known:
			return fmt.Errorf("%w: %s has no option %q", challenge.ErrBadOption, d.Variant.Info.ID, id)
		case values != nil && !slices.Contains(values, strings.ToLower(value)):
			return fmt.Errorf("%w: no %s %.40q: choose %s", challenge.ErrBadOption, id, value, strings.Join(values, ", "))
		case (id == WhiteOption || id == BlackOption) && (utf8.RuneCountInString(value) > longestName || !utf8.ValidString(value)):
			return fmt.Errorf("%w: the name of %s must be UTF-8 of at most %d characters", challenge.ErrBadOption, id, longestName)
		}
	}
	return nil
}

// overlaid leaves both as they are, since a ticket's options are the caller's.
func overlaid(options, over challenge.Options) challenge.Options {
	both := challenge.Options{}
	maps.Copy(both, options)
	maps.Copy(both, over)
	return both
}

func playersFor(options challenge.Options) map[challenge.Side]string {
	if players := options[PlayersOption]; !strings.EqualFold(players, TwoPlayers) && !strings.EqualFold(players, TwoPlayersTurning) {
		return nil
	}
	return map[challenge.Side]string{challenge.White: options[WhiteOption], challenge.Black: options[BlackOption]}
}

func clockFor(options challenge.Options) (challenge.TimeControl, error) {
	if control, chosen := options[ClockOption]; chosen && !strings.EqualFold(control, NoClock) {
		return challenge.ParseTimeControl(control)
	}
	return challenge.TimeControl{}, nil
}

// Package builtin holds our games as settings name them. It stands apart from package world so that
// a program can serve the games without linking our translations.
package builtin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/lessons"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

// Overrides change our games after their settings have, as the command's flags do.
type Overrides struct {
	Match   []chessgame.Modifier
	Puzzles []puzzle.Modifier
}

// Offer returns our games, for a [wire.Server] or to read settings with.
func Offer(o Overrides) wire.Config {
	var games []wire.Game
	if linksChess {
		games = append(games, o.match(chessgame.ID, chessgame.New, append(chessgame.Tiers(), chessgame.AdaptiveTier())))
	}
	if linksMicrochess {
		games = append(games, o.match(microchess.ID, microchess.New, append(microchess.Tiers(), chessgame.AdaptiveTier())))
	}
	if linksPuzzle {
		door, daily := o.puzzles(puzzle.DoorID, puzzle.Door), o.puzzles(puzzle.DailyID, puzzle.Daily)
		door.OnRequest, daily.OnRequest = true, true
		games = append(games, o.puzzles(puzzle.ID, puzzle.New), door, daily)
	}
	if linksLessons {
		games = append(games, onRequest(lessons.New()))
	}
	if linksCoins {
		games = append(games, onRequest(coins.New()), onRequest(coins.Daily()))
	}
	if linksSolitaire {
		games = append(games, onRequest(solitaire.New()), onRequest(solitaire.Daily()))
	}
	return wire.Config{
		Games:   games,
		Catalog: func(text string) (challenge.Translator, error) { return locale.Parse(strings.NewReader(text)) },
	}
}

// A MatchEntry is chess or microchess among the "games" of the settings. Each of its tiers changes the usual
// one of that ID, or else is a new opponent.
type MatchEntry struct {
	wire.Customization
	chessgame.Settings
}

func (o Overrides) match(id challenge.GameID, game func(...chessgame.Modifier) challenge.Definition, usual []chessgame.Tier) wire.Game {
	return wire.Game{ID: id, Define: func(text json.RawMessage) (challenge.Definition, error) {
		entry, err := wire.Decode[MatchEntry](text)
		if err != nil {
			return nil, err
		}
		var changes []challenge.Tier
		for i, tier := range entry.Tiers {
			if tier.ID == "" {
				return nil, fmt.Errorf("tiers[%d].id: every tier needs one", i)
			}
			if slices.ContainsFunc(changes, func(earlier challenge.Tier) bool { return earlier.ID == tier.ID }) {
				return nil, fmt.Errorf("tiers[%d].id: tier %.40q is listed twice", i, tier.ID)
			}
			changes, entry.Tiers[i] = append(changes, tier.Tier), opponent(tier, usual)
		}
		for _, modify := range o.Match {
			modify(&entry.Settings)
		}
		def, err := entry.Define(game)
		if err != nil {
			return nil, err
		}
		return entry.Apply(def, changes)
	}}
}

// opponent takes what a tier leaves unsaid about its play from the usual tier of that ID. Its own name,
// rewards and lines come later, as they do in every game.
func opponent(tier chessgame.Tier, usual []chessgame.Tier) chessgame.Tier {
	base := chessgame.Tier{Tier: challenge.Tier{ID: tier.ID}}
	if i := slices.IndexFunc(usual, func(t chessgame.Tier) bool { return strings.EqualFold(string(t.ID), string(tier.ID)) }); i >= 0 {
		base = usual[i]
	}
	base.Rating, base.Adaptive = cmp.Or(tier.Rating, base.Rating), tier.Adaptive || base.Adaptive
	base.Unrated, base.Prizes = tier.Unrated, tier.Prizes
	if tier.Rating != 0 && tier.Level.Depth == 0 { // a rating alone says how strong it is
		base.Seat = cmp.Or(base.Seat, chessgame.PersonSeat)
	}
	tier.Tier, tier.Seat, tier.Level = base.Tier, cmp.Or(tier.Seat, base.Seat), cmp.Or(tier.Level, base.Level)
	return tier
}

// A PuzzleEntry is the puzzles, the door or the daily puzzle among the "games" of the settings.
type PuzzleEntry struct {
	wire.Customization
	puzzle.Settings
	// Tiers, if given, are the only ones, in this order. Each changes the game's tier of that ID.
	Tiers []challenge.Tier `json:"tiers,omitempty"`
}

func (o Overrides) puzzles(id challenge.GameID, game func(...puzzle.Modifier) challenge.Definition) wire.Game {
	return wire.Game{ID: id, Define: func(text json.RawMessage) (challenge.Definition, error) {
		entry, err := wire.Decode[PuzzleEntry](text)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(entry.Tiers, func(tier challenge.Tier) bool { return strings.EqualFold(string(tier.ID), string(challenge.Adaptive)) }) {
			puzzle.WithAdaptiveTier()(&entry.Settings)
		}
		for _, modify := range o.Puzzles {
			modify(&entry.Settings)
		}
		def, err := entry.Define(game)
		if err != nil {
			return nil, err
		}
		return entry.Apply(def, entry.Tiers)
	}}
}

// onRequest offers a game that has no settings of its own, when the settings list it.
func onRequest(def challenge.Definition) wire.Game {
	game := wire.Plain(def)
	game.OnRequest = true
	return game
}

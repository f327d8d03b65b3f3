package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/idle"
)

// An economy says who keeps the rewards.
type economy string

const (
	profileEconomy economy = "profile"
	hostEconomy    economy = "host"
)

// Settings describe a whole world: its games, what they pay, and how they are found. They are a file,
// and the keys of "open".
type Settings struct {
	// Schema tells an editor where to find settings.schema.json. Nothing else reads it.
	Schema string `json:"$schema,omitempty"`
	// Games are the games on offer, each as its ID or as an object that changes it. Without this key
	// they are chess, microchess and puzzle.
	Games []json.RawMessage `json:"games,omitempty"`
	// Economy says who keeps the rewards over the protocol: the "profile" unless set, or the "host".
	Economy economy `json:"economy,omitempty"`
	wording
	idle.Config

	// These stand in for fields of the Config, since JSON can tell zero from absent.

	// MeanWait is the mean time to a discovery, in milliseconds: 45 minutes unless set.
	MeanWait milliseconds `json:"meanWaitMs,omitempty"`
	// MinRank is the rank from which challenges are discovered: 1 unless set, and 0 for any.
	MinRank *idle.Rank `json:"minRank,omitempty"`
	// History is how many finished games of each kind the save keeps: 50 unless set, and 0 for none.
	History *int `json:"history,omitempty"`
}

// Read returns a host's configuration with the settings in a JSON text laid over it. The settings can name the
// host's own games beside those of c, and any that they do not name comes last. Its Translator, if it has one,
// takes the place of "language". An error begins with the path of the key at fault, or else with its line.
func (c Config) Read(text []byte, host idle.Config) (idle.Config, error) {
	settings := Settings{Config: host}
	if err := settings.decode(text); err != nil {
		return host, err
	}
	if slices.Contains(host.Games, nil) {
		return host, badConfig("one of the host's own games is nil")
	}
	c.Games = slices.Clone(c.Games)
	for _, def := range host.Games {
		own := Plain(def)
		c.Games = append(slices.DeleteFunc(c.Games, func(game Game) bool { return game.ID == own.ID }), own)
	}
	config, err := settings.complete(c)
	for _, def := range host.Games {
		if !slices.ContainsFunc(config.Games, func(listed challenge.Definition) bool { return listed.Info().ID == def.Info().ID }) {
			config.Games = append(config.Games, def)
		}
	}
	config.ReportEveryGame = config.ReportEveryGame && config.Rewarder != nil // the profile stands in for a missing host
	return config, err
}

// decode reads the text of a settings file, whose mistakes have a line.
func (s *Settings) decode(text []byte) error {
	lineOf := func(offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
	if !utf8.Valid(text) {
		return refusal(BadJSON, "line %d: the text is not UTF-8", lineOf(bytes.IndexRune(text, utf8.RuneError)))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](jsonread.Into(text, new(json.RawMessage))); ok {
		return refusal(BadJSON, "line %d: this is not JSON: %v", lineOf(max(int(syntax.Offset)-1, 0)), syntax)
	}
	return decodeInto(text, s)
}

// complete checks the settings, and makes the games and the translator that they describe.
func (s Settings) complete(offer Config) (config idle.Config, err error) {
	config = s.Config
	if s.MinRank != nil {
		config.MinRank = cmp.Or(*s.MinRank, idle.NoRankGate)
	}
	if s.History != nil {
		config.History = cmp.Or(*s.History, idle.NoHistory)
	}
	wait, err := s.MeanWait.duration()
	config.MeanWait = cmp.Or(wait, config.MeanWait)
	switch {
	case err != nil:
		return config, fmt.Errorf("meanWaitMs: %w", err)
	case s.MaxPending < 0:
		return config, badConfig("maxPending: %d is negative", s.MaxPending)
	case config.History < idle.NoHistory:
		return config, badConfig("history: %d is negative", config.History)
	case s.Economy != "" && s.Economy != profileEconomy && s.Economy != hostEconomy:
		return config, badConfig("economy: it is %.40q, not %q or %q", s.Economy, profileEconomy, hostEconomy)
	case s.ReportEveryGame && s.Economy != hostEconomy && s.Rewarder == nil:
		return config, badConfig(`reportEveryGame: it needs "economy": "host", or a Rewarder, to report to`)
	}
	if config.Translator, err = s.translator(offer, config.Translator); err != nil {
		return config, err
	}
	config.Games, err = defineGames(s.Games, offer.Games)
	return config, err
}

// badConfig is a mistake in the settings. Its text begins with the key.
func badConfig(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	if errors.Is(err, challenge.ErrUnknownTier) { // it has a code of its own
		return err
	}
	return challenge.Plain(err.Error()).Err(err, idle.ErrBadConfig)
}

// defineGames makes the games that the entries list, or else the usual ones.
func defineGames(entries []json.RawMessage, offered []Game) (defs []challenge.Definition, err error) {
	if entries == nil {
		for _, game := range offered {
			if !game.OnRequest {
				id, _ := json.Marshal(game.ID)
				entries = append(entries, id)
			}
		}
	}
	listed := map[challenge.GameID]bool{}
	for i, entry := range entries {
		game, entry, err := findGame(offered, entry)
		if err == nil && listed[game.ID] {
			err = badConfig("game %q is listed twice", game.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("games[%d]: %w", i, err)
		}
		var counted struct{ Tiers []struct{} } // they take no memory, so a long list is refused quickly
		if _ = jsonread.Into(entry, &counted); len(counted.Tiers) > challenge.MaxTiers {
			return nil, badConfig("games[%d].tiers: it has %d tiers, and the limit is %d", i, len(counted.Tiers), challenge.MaxTiers)
		}
		def, err := game.Define(entry)
		if err != nil {
			return nil, badConfig("games[%d].%w", i, err)
		}
		listed[game.ID], defs = true, append(defs, def)
	}
	if defs == nil {
		return nil, badConfig("games: the list is empty")
	}
	return defs, nil
}

// findGame returns the game that an entry names, by its ID alone or as an object, and the entry as an object.
func findGame(offered []Game, entry json.RawMessage) (Game, json.RawMessage, error) {
	var named struct {
		ID challenge.GameID `json:"id"`
	}
	if jsonread.Into(entry, &named.ID) == nil {
		entry, _ = json.Marshal(named)
	} else if jsonread.Into(entry, &named) != nil {
		return Game{}, nil, refusal(wrongType, `expected a game's ID, or an object with that as its "id"`)
	}
	var names []string
	for _, game := range offered {
		if strings.EqualFold(string(game.ID), string(named.ID)) {
			return game, entry, nil
		}
		names = append(names, string(game.ID))
	}
	return Game{}, nil, fmt.Errorf("%w %.40q: there is %s", idle.ErrUnknownGame, named.ID, strings.Join(names, ", "))
}

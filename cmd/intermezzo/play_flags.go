package main

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// playFlags are those that every game takes.
type playFlags struct {
	tier, record              string
	seed                      challenge.Seed
	fresh, ascii, plain, json bool
}

func (f *playFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.tier, "tier", "", "the difficulty's `NAME`: novice, apprentice, journeyman or master")
	completeFlag(cmd, "tier", completeTiers)
	addSeedFlag(cmd, &f.seed, "start the practice game that this `NUMBER` always gives")
	flags.BoolVar(&f.fresh, "new", false, "start a new game, and resign an unfinished one")
	flags.StringVar(&f.record, "record", "", "write the game's record, finished or not, to `FILE`")
	flags.BoolVar(&f.plain, "plain", false, "play line by line, even on a terminal")
	addASCIIFlag(cmd, &f.ascii)
	addJSONFlag(cmd, &f.json)
	for _, flag := range allGameFlags() {
		if len(flag.values) > 0 {
			addChoiceFlag(cmd, new(string), flag.name, flag.usage, flag.values)
			continue
		}
		flags.String(flag.name, "", flag.usage)
		if !flag.isFile {
			completeFlag(cmd, flag.name, cobra.NoFileCompletions)
		}
	}
}

// completeTiers offers the tiers of the game named, or of all games before one is.
func completeTiers(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	candidates := games
	if len(args) > 0 {
		if g, err := findGame(args[0]); err == nil {
			candidates = []game{g}
		}
	}
	var names []string
	for _, g := range candidates {
		def, err := g.define(cmd, nil)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		for _, tier := range def.Info().Tiers {
			if !slices.Contains(names, string(tier.ID)) {
				names = append(names, string(tier.ID))
			}
		}
	}
	return completeWords(names)(cmd, args, typed)
}

// A request is the game that a command line asks for, checked.
type request struct {
	id         challenge.GameID
	def        challenge.Definition
	tier       challenge.TierID // empty unless chosen
	seed       *challenge.Seed  // nil unless chosen
	options    challenge.Options
	startsNew  bool
	recordFile string
	pgnFile    string
}

// newRequest refuses whatever can be refused before the profile is touched.
func newRequest(cmd *cobra.Command, name string, flags playFlags) (request, error) {
	g, err := findGame(name)
	if err != nil {
		return request{}, err
	}
	choices, err := readGameFlags(cmd, g)
	if err != nil {
		return request{}, err
	}
	r := request{id: g.id, options: challenge.Options{}, startsNew: flags.fresh, recordFile: flags.record}
	if cmd.Flags().Changed("seed") {
		r.seed, r.startsNew = &flags.seed, true
	}
	for flag, value := range choices {
		r.startsNew = r.startsNew || flag.startsNew
		if flag.option != "" {
			r.options[flag.option] = value
		}
	}
	if cmd.Flags().Changed("record") {
		if err := checkOutput(cmd, flags.record, choices[packFlag]); err != nil {
			return request{}, fmt.Errorf("--record: %w", err)
		}
	}
	if r.pgnFile = choices[pgnFlag]; r.pgnFile != "" {
		if err := checkOutput(cmd, r.pgnFile, ""); err != nil {
			return request{}, fmt.Errorf("--pgn: %w", err)
		}
		if filepath.Clean(r.pgnFile) == filepath.Clean(r.recordFile) || flags.json && r.pgnFile == standardStream {
			return request{}, usagef("--pgn needs a FILE of its own")
		}
	}
	if r.def, err = g.define(cmd, choices); err != nil {
		return request{}, err
	}
	if flags.tier != "" {
		tier, err := r.def.Info().Tier(challenge.TierID(flags.tier))
		if err != nil {
			return request{}, usageError{err}
		}
		r.tier = tier.ID
	}
	_, err = challenge.NewSession(r.def, r.fill(challenge.Ticket{}))
	return r, err
}

func readGameFlags(cmd *cobra.Command, g game) (gameChoices, error) {
	choices := gameChoices{}
	for _, flag := range allGameFlags() {
		given := cmd.Flags().Lookup(flag.name)
		switch {
		case !given.Changed:
		case !slices.Contains(g.flags, flag):
			return nil, usagef("--%s does not apply to %s", flag.name, g.id)
		case given.Value.String() == "":
			return nil, fmt.Errorf("%w: --%s is empty", challenge.ErrBadOption, flag.name)
		default:
			choices[flag] = given.Value.String()
		}
	}
	return choices, nil
}

// fill returns the ticket with the player's choices in place of its own.
func (r request) fill(ticket challenge.Ticket) challenge.Ticket {
	if r.tier != "" {
		ticket.Tier = r.tier
	}
	options := challenge.Options{}
	maps.Copy(options, ticket.Options)
	maps.Copy(options, r.options)
	ticket.Options = options
	if r.seed != nil {
		// Without memory, a seed gives the same game in every profile.
		ticket.Seed, ticket.Practice, ticket.Memory = *r.seed, true, nil
	}
	return ticket
}

// noteOnResuming is empty if the choices would have dealt the game in record. It compares deals, not
// options, since a side that was left to chance or to the default may be the one asked for now.
func (r request) noteOnResuming(record challenge.Record) string {
	dealt, err := r.def.Deal(record.Ticket)
	matches := r.tier == "" && len(r.options) == 0
	if err == nil {
		asked, err := r.def.Deal(r.fill(record.Ticket))
		matches = err == nil && asked.Tier == dealt.Tier && bytes.Equal(asked.Data, dealt.Data)
	}
	hadEngine, hasEngine := record.Setup.Unrepeatable, err == nil && dealt.Unrepeatable
	switch {
	case hadEngine && !hasEngine:
		return fmt.Sprintf("This game began against an outside engine; without --engine the %s tier takes over.", record.Ticket.Tier)
	case !matches || hasEngine != hadEngine:
		return fmt.Sprintf("Resuming your unfinished %s game as it was; --new starts another.", record.Ticket.Tier)
	}
	return ""
}

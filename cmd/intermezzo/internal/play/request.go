package play

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// A request is the game that a command line asks for, checked.
type request struct {
	id         challenge.GameID
	def        challenge.Definition
	tier       challenge.TierID // empty unless chosen
	rating     challenge.Rating // zero unless chosen
	seed       *challenge.Seed  // nil unless chosen
	date       challenge.Date   // empty but for the daily puzzle
	options    challenge.Options
	startsNew  bool
	recordFile string
	pgnFile    string
}

// newRequest refuses whatever can be refused before the profile is touched.
func newRequest(cmd *cobra.Command, name string, flags playFlags) (request, error) {
	def, err := games.Find(cmd, dailyIfAsked(cmd, name), nil)
	if err != nil {
		return request{}, err
	}
	id := def.Info().ID
	choices, err := readGameFlags(cmd, id)
	if err != nil {
		return request{}, err
	}
	r := request{id: id, options: challenge.Options{}, startsNew: flags.newGame, recordFile: flags.record}
	if cmd.Flags().Changed("seed") {
		r.seed, r.startsNew = &flags.seed, true
	}
	for flag, value := range choices {
		r.startsNew = r.startsNew || flag.StartsNew
		if flag.Option != "" {
			r.options[flag.Option] = value
		}
	}
	if err := r.readTerms(choices, flags.tier); err != nil {
		return request{}, err
	}
	if err := r.readDate(choices); err != nil {
		return request{}, err
	}
	inputs := []string{cli.StandardStream, choices[games.PackFlag]}
	if config, err := uci.ParseConfig(choices[games.EngineFlag]); err == nil {
		program, _ := uci.LookPath(config.Command) // one that is missing is reported when it is started
		inputs = append(inputs, program)
	}
	if cmd.Flags().Changed("record") {
		if err := cli.CheckOutput(cmd, flags.record, inputs...); err != nil {
			return request{}, fmt.Errorf("--record: %w", err)
		}
	}
	if r.pgnFile = choices[games.PGNFlag]; r.pgnFile != "" {
		if err := cli.CheckOutput(cmd, r.pgnFile, inputs...); err != nil {
			return request{}, fmt.Errorf("--pgn: %w", err)
		}
		if cli.SameFile(r.pgnFile, r.recordFile) || flags.json && r.pgnFile == cli.StandardStream {
			return request{}, cli.Usagef("--pgn needs a FILE of its own")
		}
	}
	if r.def, err = games.Find(cmd, string(id), choices); err != nil {
		return request{}, err
	}
	if flags.tier != "" {
		tier, err := r.def.Info().Tier(challenge.TierID(flags.tier))
		if err != nil {
			return request{}, cli.Usagef("%w", err)
		}
		r.tier = tier.ID
	}
	_, err = challenge.NewSession(r.def, r.applyTo(challenge.Ticket{}))
	return r, err
}

func readGameFlags(cmd *cobra.Command, id challenge.GameID) (games.Choices, error) {
	choices := games.Choices{}
	for _, flag := range games.Flags {
		given := cmd.Flags().Lookup(flag.Name)
		switch {
		case !given.Changed, flag.IsSwitch && given.Value.String() == "false":
		case !slices.Contains(flag.Games, id):
			return nil, cli.Usagef("--%s does not apply to %s", flag.Name, id)
		case given.Value.String() == "":
			return nil, fmt.Errorf("%w: --%s is empty", challenge.ErrBadOption, flag.Name)
		default:
			choices[flag] = given.Value.String()
		}
	}
	return choices, nil
}

// applyTo returns the ticket with the player's choices in place of its own.
func (r request) applyTo(ticket challenge.Ticket) challenge.Ticket {
	if r.tier != "" {
		ticket.Tier = r.tier
	}
	options := challenge.Options{}
	maps.Copy(options, ticket.Options)
	maps.Copy(options, r.options)
	ticket.Options = options
	if r.seed != nil {
		// Without memory or the player's rating, a seed gives the same game in every profile.
		ticket.Seed, ticket.Practice, ticket.Memory, ticket.Rating = *r.seed, true, nil, 0
	}
	ticket.Rating, ticket.Date = cmp.Or(r.rating, ticket.Rating), cmp.Or(r.date, ticket.Date)
	return ticket
}

// noteOnResuming is empty if the choices would have dealt the game in record. It compares deals, not
// options, since a side that was left to chance or to the default may be the one asked for now.
func (r request) noteOnResuming(cmd *cobra.Command, record challenge.Record) string {
	dealt, err := r.def.Deal(record.Ticket)
	r.date = "" // another day's puzzle resumes only if no day was asked for
	matches := r.tier == "" && len(r.options) == 0
	if err == nil {
		asked, err := r.def.Deal(r.applyTo(record.Ticket))
		matches = err == nil && asked.Tier == dealt.Tier && bytes.Equal(asked.Data, dealt.Data) &&
			asked.Clock == dealt.Clock && maps.Equal(asked.Players, dealt.Players)
	}
	hadEngine, hasEngine := record.Setup.Unrepeatable, err == nil && dealt.Unrepeatable
	tier := games.TierName(cmd, record.Ticket)
	switch twoPlayers := record.Setup.Players != nil; {
	case twoPlayers && (!matches || r.tier != "" || cmd.Flags().Changed(games.EngineFlag.Name)):
		return cli.Say(cmd, challenge.Message{
			ID: "command.resume.two-players", Text: "Resuming your unfinished game for two players as it was; {flag} starts another.",
		}.With("flag", challenge.Plain("--new")))
	case hadEngine && !hasEngine:
		return cli.Say(cmd, challenge.Message{
			ID: "command.resume.without-engine", Text: "This game began against an outside engine; without {flag} the {tier} tier takes over.",
		}.With("flag", challenge.Plain("--engine")).With("tier", tier))
	case !matches || hasEngine != hadEngine:
		return cli.Say(cmd, challenge.Message{
			ID: "command.resume.as-it-was", Text: "Resuming your unfinished {tier} game as it was; {flag} starts another.",
		}.With("flag", challenge.Plain("--new")).With("tier", tier))
	}
	return ""
}

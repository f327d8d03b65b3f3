package profile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

// StatsCommand is "intermezzo stats".
func StatsCommand() *cobra.Command {
	var asJSON, ascii bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your prestige, results, ratings and achievements",
		Long:  "Show your prestige, results, ratings and achievements. It only reads the\nprofile, so it also works while a game is open.",
		Example: `  intermezzo stats
  intermezzo stats --json | jq .prestige`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			summary, err := peek(cmd)
			if err != nil {
				return err
			}
			defs, err := games.DefineAll(cmd)
			if err != nil {
				return err
			}
			p := summary.Profile.In(cli.Language(cmd), defs...).On(challenge.DateOf(time.Now()))
			if asJSON {
				return cli.WriteJSON(cmd.OutOrStdout(), p)
			}
			return cli.PrintText(cmd, statsText(cmd, p, ascii))
		},
	}
	cli.AddASCIIFlag(cmd, &ascii)
	cli.AddJSONFlag(cmd, &asJSON)
	cli.AddLanguageFlag(cmd)
	games.AddSettingsFlag(cmd)
	return cmd
}

// Headline is the profile in one line: rank, XP, achievements, and what was won in any other currency.
func Headline(cmd *cobra.Command, p idle.Profile) string {
	purse := challenge.Reward{}
	for _, stats := range p.Games {
		for currency, amount := range stats.Earned {
			if currency != challenge.Prestige && currency != challenge.XP {
				purse[currency] += amount
			}
		}
	}
	headline := cli.Say(cmd, challenge.Message{ID: "command.stats.headline", Text: "Prestige P{rank}   XP {xp}   Achievements {achievements}"}.
		With("rank", challenge.Number(p.Prestige)).With("xp", challenge.Number(p.XP)).With("achievements", challenge.Number(len(p.Achievements))))
	return strings.TrimSpace(headline + "   " + cli.Say(cmd, purse.Message()))
}

func statsText(cmd *cobra.Command, p idle.Profile, ascii bool) string {
	if len(p.Games) == 0 {
		return Headline(cmd, p) + "\n\n" + cli.Say(cmd, challenge.Message{ID: "command.stats.empty", Text: "No game finished yet. Try: {command}"}.
			With("command", challenge.Plain(cli.CommandLine(cmd, "play "+games.Names(cmd)[0]))))
	}
	// Heads the column of rewards.
	results := [][]string{ResultHeadings(cmd, challenge.Message{ID: "command.stats.earned", Text: "Earned"})}
	for _, id := range slices.Sorted(maps.Keys(p.Games)) {
		stats := p.Games[id]
		row := ResultCells(cli.Say(cmd, games.Name(cmd, id)), stats)
		results = append(results, append(row, cli.Say(cmd, stats.Earned.Message()), cli.Say(cmd, counters(stats))))
	}
	var achievements [][]string
	for _, achievement := range p.Achievements {
		achievements = append(achievements, []string{achievement.Title, achievement.Description})
	}
	blocks := []string{Headline(cmd, p), cli.Table(results), ratingsText(cmd, p, ascii), cli.Table(achievements)}
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n\n")
}

var counterTexts = map[challenge.Counter]challenge.Message{
	// A number of puzzles.
	puzzle.Attempted: {ID: "command.stats.attempted", Text: "{count} attempted", Plural: "{count} attempted"},
	// A number of puzzles.
	puzzle.Solved: {ID: "command.stats.solved", Text: "{count} solved", Plural: "{count} solved"},
}

func counters(stats idle.Stats) challenge.Message {
	var all []challenge.Message
	for _, name := range slices.Sorted(maps.Keys(stats.Counters)) {
		count := int64(stats.Counters[name])
		text, known := counterTexts[name]
		if !known {
			text = challenge.Plain(fmt.Sprintf("%d %s", count, name))
		}
		all = append(all, text.WithCount(count))
	}
	return challenge.List(all...)
}

// Heads a table of results, as do Played, Won, Lost and Drawn. Keep all five short.
var gameHeading = challenge.Message{ID: "command.stats.game", Text: "Game"}

// ResultHeadings is the row above those of [ResultCells], with more columns.
func ResultHeadings(cmd *cobra.Command, more ...challenge.Message) (row []string) {
	for _, heading := range append([]challenge.Message{
		gameHeading,
		{ID: "command.stats.played", Text: "Played"},
		{ID: "command.stats.won", Text: "Won"},
		{ID: "command.stats.lost", Text: "Lost"},
		{ID: "command.stats.drawn", Text: "Drawn"},
	}, more...) {
		row = append(row, cli.Say(cmd, heading))
	}
	return row
}

// ResultCells begins a game's row of a table: its name, and how often it was played, won, lost and drawn.
func ResultCells(name string, stats idle.Stats) []string {
	return []string{name, fmt.Sprint(stats.Played), fmt.Sprint(stats.Won), fmt.Sprint(stats.Lost), fmt.Sprint(stats.Drawn)}
}

package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

func newStatsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your prestige, results and achievements",
		Long:  "Show your prestige, results and achievements. It only reads the profile, so it\nalso works while a game is open.",
		Example: `  intermezzo stats
  intermezzo stats --json | jq .prestige`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			summary, err := peekProfile(cmd)
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), summary.Profile)
			}
			return printText(cmd, statsText(summary.Profile))
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func standing(p idle.Profile) string {
	return fmt.Sprintf("Prestige P%d   XP %d   Achievements %d", p.Prestige, p.XP, len(p.Achievements))
}

func statsText(p idle.Profile) string {
	if len(p.Games) == 0 {
		return standing(p) + "\n\nNo game finished yet. Try: intermezzo play " + gameNames()[0]
	}
	results := [][]string{{"Game", "Played", "Won", "Lost", "Drawn", "Earned"}}
	for _, id := range slices.Sorted(maps.Keys(p.Games)) {
		stats := p.Games[id]
		var counters []string
		for _, name := range slices.Sorted(maps.Keys(stats.Counters)) {
			counters = append(counters, fmt.Sprintf("%d %s", stats.Counters[name], name))
		}
		results = append(results, append(resultCells(string(id), stats), stats.Earned.String(), strings.Join(counters, ", ")))
	}
	var achievements [][]string
	for _, achievement := range p.Achievements {
		achievements = append(achievements, []string{achievement.Title, achievement.Description})
	}
	return standing(p) + "\n\n" + table(results) + "\n\n" + table(achievements)
}

func resultCells(name string, stats idle.Stats) []string {
	return []string{name, fmt.Sprint(stats.Played), fmt.Sprint(stats.Won), fmt.Sprint(stats.Lost), fmt.Sprint(stats.Drawn)}
}

// table aligns rows in columns. It is safe for text from files.
func table(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(columns, challenge.Printable(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // a Builder takes every write
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return strings.Join(lines, "\n")
}

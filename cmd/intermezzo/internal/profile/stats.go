package profile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
)

// StatsCommand is "intermezzo stats".
func StatsCommand() *cobra.Command {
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
			summary, err := Peek(cmd)
			if err != nil {
				return err
			}
			if asJSON {
				return cli.WriteJSON(cmd.OutOrStdout(), summary.Profile)
			}
			return cli.PrintText(cmd, statsText(summary.Profile))
		},
	}
	cli.AddJSONFlag(cmd, &asJSON)
	return cmd
}

// Headline is the profile in one line: rank, XP and achievements.
func Headline(p idle.Profile) string {
	return fmt.Sprintf("Prestige P%d   XP %d   Achievements %d", p.Prestige, p.XP, len(p.Achievements))
}

func statsText(p idle.Profile) string {
	if len(p.Games) == 0 {
		return Headline(p) + "\n\nNo game finished yet. Try: intermezzo play " + games.Names()[0]
	}
	results := [][]string{{"Game", "Played", "Won", "Lost", "Drawn", "Earned"}}
	for _, id := range slices.Sorted(maps.Keys(p.Games)) {
		stats := p.Games[id]
		var counters []string
		for _, name := range slices.Sorted(maps.Keys(stats.Counters)) {
			counters = append(counters, fmt.Sprintf("%d %s", stats.Counters[name], name))
		}
		results = append(results, append(ResultCells(string(id), stats), stats.Earned.String(), strings.Join(counters, ", ")))
	}
	var achievements [][]string
	for _, achievement := range p.Achievements {
		achievements = append(achievements, []string{achievement.Title, achievement.Description})
	}
	return Headline(p) + "\n\n" + cli.Table(results) + "\n\n" + cli.Table(achievements)
}

// ResultCells begins a game's row of a table: its name, and how often it was played, won, lost and drawn.
func ResultCells(name string, stats idle.Stats) []string {
	return []string{name, fmt.Sprint(stats.Played), fmt.Sprint(stats.Won), fmt.Sprint(stats.Lost), fmt.Sprint(stats.Drawn)}
}

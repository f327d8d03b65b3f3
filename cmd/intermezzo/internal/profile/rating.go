package profile

import (
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
)

const (
	graphedGames = 30
	// leastSpan keeps a few points up or down from looking like a rise or a fall.
	leastSpan challenge.Rating = 70
)

// RatingHeading heads a column of ratings.
var RatingHeading = challenge.Message{ID: "command.stats.rating", Text: "Rating"}

// ratingsText is a table of the games that have a rating, or nothing if none has.
func ratingsText(cmd *cobra.Command, p idle.Profile, ascii bool) string {
	rows := [][]string{{
		cli.Say(cmd, gameHeading), cli.Say(cmd, RatingHeading),
		// Heads a small graph of the rating after each of the last games.
		cli.Say(cmd, challenge.Message{ID: "command.stats.course", Text: "Latest games"}),
	}}
	note := ""
	for _, id := range slices.Sorted(maps.Keys(p.Games)) {
		skill := p.Games[id].Skill
		if skill.Rating == 0 {
			continue
		}
		row := []string{cli.Say(cmd, games.Name(cmd, id)), cli.Say(cmd, skill.Message())}
		if course := skill.Course[max(len(skill.Course)-graphedGames, 0):]; len(course) > 0 {
			// The lowest and the highest rating in the graph.
			span := challenge.Message{ID: "command.stats.span", Text: "{lowest} to {highest}"}.
				With("lowest", challenge.Number(slices.Min(course))).With("highest", challenge.Number(slices.Max(course)))
			if row = append(row, courseGraph(course, ascii)); len(course) > 1 {
				row = append(row, cli.Say(cmd, span))
			}
		}
		if rows = append(rows, row); skill.Provisional {
			note = "\n" + cli.Say(cmd, challenge.Message{ID: "command.stats.provisional", Text: "A question mark means that the rating is still provisional."})
		}
	}
	if len(rows) == 1 {
		return ""
	}
	return cli.Table(rows) + note
}

// courseGraph draws one bar for each rating, from the lowest to the highest.
func courseGraph(course []challenge.Rating, ascii bool) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	if ascii {
		bars = []rune("_.-'^")
	}
	// Floats cannot overflow, whatever numbers a save holds.
	lowest := float64(slices.Min(course))
	span := max(float64(slices.Max(course))-lowest, float64(leastSpan))
	graph := make([]rune, len(course))
	for i, rating := range course {
		graph[i] = bars[int((float64(rating)-lowest)/span*float64(len(bars)-1)+0.5)]
	}
	return string(graph)
}

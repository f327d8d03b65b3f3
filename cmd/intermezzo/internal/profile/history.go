package profile

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// OnlyMatches keeps the games of chess and microchess. It changes the slice that it is given.
func OnlyMatches(history []challenge.Record) []challenge.Record {
	return slices.DeleteFunc(history, func(record challenge.Record) bool { return !chessgame.IsMatch(record) })
}

// FinishedMatches returns at least one record, the oldest first.
func FinishedMatches(cmd *cobra.Command) ([]challenge.Record, error) {
	summary, err := peek(cmd)
	records := OnlyMatches(summary.History)
	if err == nil && len(records) == 0 {
		err = challenge.Message{ID: "command.no-match-yet", Text: "you have finished no game of chess or microchess yet; try: {command}"}.
			With("command", challenge.Plain(cli.CommandLine(cmd, "play chess"))).Err()
	}
	return records, err
}

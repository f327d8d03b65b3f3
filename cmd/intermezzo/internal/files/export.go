package files

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

// ExportCommand is "intermezzo export".
func ExportCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Print your last game, or a record, as PGN",
		Long: `Print your last finished game of chess or microchess as PGN, or the one in the
FILE that play --record wrote. It only reads the profile, so it also works while
a game is open.`,
		Example: `  intermezzo export > last.pgn
  intermezzo export --all > games.pgn
  intermezzo export game.json`,
		Args: cli.OptionalFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			records, err := recordsToExport(cmd, args, all)
			if err != nil {
				return err
			}
			var failures []error
			for i, record := range records {
				if err := chessgame.WritePGN(cmd.OutOrStdout(), record); err != nil {
					failures = append(failures, fmt.Errorf("game %d: %w", i+1, err))
				}
			}
			return errors.Join(failures...)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "every game that the profile keeps, oldest first")
	games.AddSettingsFlag(cmd)
	return cmd
}

func recordsToExport(cmd *cobra.Command, args []string, all bool) ([]challenge.Record, error) {
	if len(args) == 0 {
		records, err := profile.FinishedMatches(cmd)
		if err != nil || all {
			return records, err
		}
		return records[len(records)-1:], nil
	}
	if all {
		return nil, cli.Usagef("--all is for the profile's games, and takes no FILE")
	}
	record, err := cli.ReadFile(cmd, args[0], readRecord)
	if err != nil {
		return nil, fmt.Errorf("%w (export reads what play --record wrote, and prints to standard output)", err)
	}
	return []challenge.Record{record}, nil
}

// Package puzzles holds the commands puzzle list, puzzle check and puzzle mine.
package puzzles

import (
	"github.com/spf13/cobra"
)

// Command is "intermezzo puzzle", with list, check and mine under it.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "List, prove and find puzzles",
		Example: `  intermezzo puzzle list --tier master
  intermezzo play puzzle --tier novice`,
	}
	cmd.AddCommand(
		listCommand(),
		checkCommand(),
		mineCommand(),
	)
	return cmd
}

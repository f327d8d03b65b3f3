package main

import (
	"github.com/spf13/cobra"
)

func newPuzzleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "List, prove and find puzzles",
		Example: `  intermezzo puzzle list --tier master
  intermezzo play puzzle --tier novice`,
	}
	cmd.AddCommand(
		newPuzzleListCommand(),
		newPuzzleCheckCommand(),
		newPuzzleMineCommand(),
	)
	return cmd
}

// Intermezzo plays the library's minigames in a terminal or through a pipe, and holds the tools
// that go with them. Run it with --help, or see docs/command-line.md.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

type exitCode int

const (
	exitSuccess exitCode = 0
	exitFailure exitCode = 1 // bad input or a failed check
	exitUsage   exitCode = 2
)

func main() { os.Exit(int(execute(newRootCommand()))) }

// execute counts every error that comes before a command runs as wrong usage, so that commands
// can use cobra's own checks of arguments and flags.
func execute(root *cobra.Command) exitCode {
	running := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		// Cobra makes these two checks only after this hook.
		if err := cmd.ValidateRequiredFlags(); err != nil {
			return err
		}
		if err := cmd.ValidateFlagGroups(); err != nil {
			return err
		}
		running = true
		return nil
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return exitSuccess
	}
	warn(cmd, err.Error())
	if running && !isUsage(err) {
		return exitFailure
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Run '%s --help' for usage.\n", cmd.CommandPath())
	return exitUsage
}

package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// An ExitCode is the status with which the process ends.
type ExitCode int

// The exit codes.
const (
	ExitSuccess ExitCode = 0
	ExitFailure ExitCode = 1 // bad input or a failed check
	ExitUsage   ExitCode = 2
)

// Execute counts every error that comes before a command runs as wrong usage, so that commands
// can use cobra's own checks of arguments and flags.
func Execute(root *cobra.Command) ExitCode {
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
		return ExitSuccess
	}
	Warn(cmd, Explain(cmd, err))
	if running && !isUsage(err) {
		return ExitFailure
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Run '%s --help' for usage.\n", cmd.CommandPath())
	return ExitUsage
}

package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A usageError is a command line that makes no sense, whatever its files and positions hold.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usagef is fmt.Errorf for errors that exit with [ExitUsage].
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isUsage(err error) bool {
	_, ok := errors.AsType[usageError](err)
	return ok
}

// OneArgument accepts exactly one argument, and says what is wanted when it is missing.
func OneArgument(wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return Usagef("%s needs %s", cmd.Name(), wanted)
		case len(args) > 1:
			return Usagef("%s takes one argument, not %d; put quotes around a value with spaces", cmd.Name(), len(args))
		}
		return nil
	}
}

// OptionalFile accepts one FILE as an argument, or none.
func OptionalFile(cmd *cobra.Command, args []string) error {
	if len(args) > 1 || len(args) == 1 && args[0] == "" {
		return Usagef("%s takes one FILE, or none", cmd.Name())
	}
	return nil
}

// NoUnknownCommand refuses any argument, and suggests the command that may have been meant.
func NoUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return Usagef("unknown command %.40q: did you mean %s?", args[0], JoinOr(near))
	}
	return Usagef("unknown command %.40q", args[0])
}

// requireSubcommands makes a command that only groups others fail when none of them is named.
// Left alone, cobra prints the help and reports success.
func requireSubcommands(cmd *cobra.Command) {
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
		requireSubcommands(sub)
	}
	if !cmd.Runnable() {
		cmd.Args = NoUnknownCommand
		cmd.RunE = func(*cobra.Command, []string) error {
			return Usagef("%s needs %s", cmd.Name(), JoinOr(names))
		}
	}
}

// JoinOr writes "a, b or c".
func JoinOr(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A usageError is a command line that makes no sense, whatever its files and positions hold.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usagef is fmt.Errorf for errors that exit with exitUsage.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isUsage(err error) bool {
	_, ok := errors.AsType[usageError](err)
	return ok
}

// oneArgument accepts exactly one argument, and says what is wanted when it is missing.
func oneArgument(wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return usagef("%s needs %s", cmd.Name(), wanted)
		case len(args) > 1:
			return usagef("%s takes one argument, not %d; put quotes around a value with spaces", cmd.Name(), len(args))
		}
		return nil
	}
}

func optionalFile(cmd *cobra.Command, args []string) error {
	if len(args) > 1 || len(args) == 1 && args[0] == "" {
		return usagef("%s takes one FILE, or none", cmd.Name())
	}
	return nil
}

func noUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return usagef("unknown command %.40q: did you mean %s?", args[0], alternatives(near))
	}
	return usagef("unknown command %.40q", args[0])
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
		cmd.Args = noUnknownCommand
		cmd.RunE = func(*cobra.Command, []string) error {
			return usagef("%s needs %s", cmd.Name(), alternatives(names))
		}
	}
}

// alternatives writes "a, b or c".
func alternatives(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

package cli

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// IsTerminal reports whether a command's input, or one of its outputs, is a terminal.
func IsTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// TerminalWidth returns the number of columns, or 80 if the output is not a terminal.
func TerminalWidth(out io.Writer) int {
	if file, ok := out.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return 80
}

// CanFillScreen reports whether input and output are a terminal that can show a full-screen game.
func CanFillScreen(cmd *cobra.Command) bool {
	return IsTerminal(cmd.InOrStdin()) && IsTerminal(cmd.OutOrStdout()) && os.Getenv("TERM") != "dumb"
}

// UntilInterrupted returns a context that ends on a signal to stop, so that a command can put
// its files in order. A second signal ends the process at once.
func UntilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// Bold is the style of headings and keys.
var Bold = lipgloss.NewStyle().Bold(true)

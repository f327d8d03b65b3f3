package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
)

// PrintText prints a result that ends in exactly one newline. It is safe for text from files,
// but keeps its line breaks.
func PrintText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), printableLines(strings.TrimRight(text, "\n")))
	return err
}

func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = challenge.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// Warn prints one line to standard error. It is safe for text from files.
func Warn(cmd *cobra.Command, message string) {
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s\n", cmd.Root().Name(), challenge.Printable(message))
}

// Plural writes "1 row" or "2 rows".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Capitalized turns "white" into "White". The word must be ASCII, and not empty.
func Capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Table aligns rows in columns, by the cells that they take on a terminal. It is safe for text from files.
func Table(rows [][]string) string {
	const gap = 2
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(challenge.Printable(cell)))
		}
	}
	lines := make([]string, len(rows))
	for y, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(Pad(challenge.Printable(cell), widths[i]+gap))
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}

// Pad adds spaces until text takes width cells.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// Wrap breaks a paragraph into lines of at most width cells, but never at the hyphens of a flag.
func Wrap(text string, width int) string {
	return strings.Join(teaui.Wrap(text, width), "\n")
}

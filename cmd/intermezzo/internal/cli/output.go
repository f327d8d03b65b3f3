package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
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

// Table aligns rows in columns. It is safe for text from files.
func Table(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(columns, challenge.Printable(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // a Builder takes every write
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return strings.Join(lines, "\n")
}

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// writeJSON writes value as one line, in one write.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printText prints a result that ends in exactly one newline. Text from files must have been
// through [challenge.Printable].
func printText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.TrimRight(text, "\n"))
	return err
}

// warn prints one line to standard error. It is safe for text from files.
func warn(cmd *cobra.Command, message string) {
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s\n", cmd.Root().Name(), challenge.Printable(message))
}

// counted writes "1 row" or "2 rows".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// writeJSON writes value as one line, in one write.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(controlEscaper{w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A controlEscaper escapes the C1 controls, which JSON leaves as they are and terminals obey.
// It takes whole characters.
type controlEscaper struct{ io.Writer }

func (c controlEscaper) Write(text []byte) (int, error) {
	const lead = 0xc2 // of U+0080 to U+00BF in UTF-8
	escaped := text
	if bytes.IndexByte(text, lead) >= 0 {
		escaped = nil
		for _, r := range string(text) {
			if r >= 0x80 && r < 0xa0 {
				escaped = fmt.Appendf(escaped, `\u%04x`, r)
			} else {
				escaped = utf8.AppendRune(escaped, r)
			}
		}
	}
	if _, err := c.Writer.Write(escaped); err != nil {
		return 0, err
	}
	return len(text), nil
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

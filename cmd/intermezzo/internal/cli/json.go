package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
)

// WriteJSON writes value as one line, in one write. All of the command's JSON goes through it.
func WriteJSON[T any](w io.Writer, value T) error {
	if marshaler, ok := any(value).(json.Marshaler); ok {
		// Our own types marshal to one line. An encoder would scan that line again, which slows
		// a list of millions of puzzles.
		line, err := marshaler.MarshalJSON()
		if err == nil {
			_, err = controlEscaper{w}.Write(append(line, '\n'))
		}
		return err
	}
	encoder := json.NewEncoder(controlEscaper{w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A controlEscaper escapes what JSON leaves as it is and [challenge.Printable] would replace:
// DEL, the C1 controls and the marks that reorder text. It takes whole characters.
type controlEscaper struct{ io.Writer }

func (c controlEscaper) Write(text []byte) (int, error) {
	const del = 0x7f // JSON has dealt with all below it
	escaped := text
	if first := slices.IndexFunc(text, func(b byte) bool { return b >= del }); first >= 0 {
		escaped = append(make([]byte, 0, len(text)), text[:first]...)
		for _, r := range string(text[first:]) {
			if r >= del && challenge.Printable(string(r)) != string(r) {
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

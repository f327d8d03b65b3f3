package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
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

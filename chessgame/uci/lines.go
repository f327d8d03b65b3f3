package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// MaxLineBytes is the longest line that is read from a GUI or an engine.
const MaxLineBytes = 1 << 20

var errLongLine = fmt.Errorf("a line is longer than %d MiB", MaxLineBytes>>20)

// readLine skips a line that is too long, in bounded memory, and reports it as errLongLine.
func readLine(r *bufio.Reader) (string, error) {
	var line []byte
	for {
		part, err := r.ReadSlice('\n')
		if len(line) <= MaxLineBytes {
			line = append(line, part...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case len(line) > MaxLineBytes:
			return "", errLongLine
		case errors.Is(err, io.EOF) && len(line) > 0:
			return string(line), nil
		default:
			return string(line), err
		}
	}
}

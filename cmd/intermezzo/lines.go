package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

var errLongLine = errors.New("the line is too long")

// An inputLine is a line without its ending, or why there is none. Reading goes on after
// errLongLine; any other error is the last thing sent.
type inputLine struct {
	text string
	err  error
}

// readLines sends the lines of r until it ends or ctx is done, and then closes the channel.
// It never holds much more than limit bytes of a line.
func readLines(ctx context.Context, r io.Reader, limit int) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(r, len(byteOrderMark)+limit+len("\r\n"))
		for more := true; more; {
			data, err := reader.ReadSlice('\n')
			if len(data) == 0 && errors.Is(err, io.EOF) {
				return
			}
			line := decodeLine(data, limit)
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = reader.ReadSlice('\n')
			}
			if more = err == nil; !more && !errors.Is(err, io.EOF) {
				line = inputLine{err: fmt.Errorf("reading the input: %w", err)}
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

const byteOrderMark = "\ufeff"

func decodeLine(data []byte, limit int) inputLine {
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	data = bytes.TrimSuffix(bytes.TrimSuffix(data, []byte("\n")), []byte("\r"))
	if len(data) > limit {
		return inputLine{err: fmt.Errorf("%w: the limit is %d bytes", errLongLine, limit)}
	}
	return inputLine{text: string(data)}
}

package play

import (
	"context"
	"io"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// An inputLine is what [textfile.Lines] yields: a line, or the reason why there is none.
type inputLine struct {
	text string
	err  error
}

// readLines reads in the background, so that its caller can also wait for a signal or a timer.
// The channel is closed when r ends or ctx is done.
func readLines(ctx context.Context, r io.Reader) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		defer close(lines)
		for text, err := range textfile.Lines(r, challenge.MaxTypedBytes) {
			select {
			case lines <- inputLine{text, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

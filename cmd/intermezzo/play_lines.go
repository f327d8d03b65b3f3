package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	// skipAhead is longer than all the waits between two turns of the player.
	skipAhead = 24 * time.Hour
	// lingerAfterEnd is how long a silent pipe is kept open after the game. Lines that are on their
	// way still get their answer, and a program that waits for the exit without closing the pipe
	// does not wait for ever.
	lingerAfterEnd = 2 * time.Second
)

var (
	errBlankLine = fmt.Errorf("%w: the line is blank; type a move, hint, undo or resign", challenge.ErrBadInput)
	errGameOver  = fmt.Errorf("%w: the game is over", challenge.ErrNotNow)
)

// A reply is the answer to one line, or to the start.
type reply struct {
	view    challenge.View
	actions []challenge.Action
	events  []challenge.Event
	refusal error
}

// A printer shows a reply.
type printer func(reply) error

// playLines prints one reply at the start and one for each line.
func playLines(ctx context.Context, s *sitting, show printer) error {
	input := s.cmd.InOrStdin()
	lines := readLines(ctx, input, challenge.MaxTypedBytes)
	err := answer(s, show, reply{events: s.opening})
	for err == nil {
		var silence <-chan time.Time
		if s.left {
			if isTerminal(input) {
				return nil
			}
			silence = time.After(lingerAfterEnd)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-silence:
			return nil
		case line, ok := <-lines:
			if !ok || line.err != nil && !errors.Is(line.err, errLongLine) {
				return line.err
			}
			err = answer(s, show, reply{refusal: try(s, line)})
		}
	}
	return err
}

func try(s *sitting, line inputLine) error {
	switch {
	case s.left:
		return errGameOver
	case line.err != nil:
		return line.err
	case strings.TrimSpace(line.text) == "":
		return errBlankLine
	}
	return s.Try(challenge.Type(line.text))
}

// answer plays on until the game waits for the player, and saves before it shows anything:
// whoever reads a result can rely on the profile and the record at once.
func answer(s *sitting, show printer, r reply) (err error) {
	if !s.left {
		r.events = append(r.events, s.Advance(skipAhead)...)
	}
	if r.view, err = s.view(); err != nil {
		return err
	}
	r.actions = s.Actions()
	if r.view.Play.End != nil {
		err = s.leave()
	} else if failure := s.Flush(); failure != nil {
		// The next line tries again, and so does leaving.
		r.events = append(r.events, challenge.Event{Kind: challenge.Warning, Text: failure.Error(), Log: true})
	}
	for _, event := range r.events {
		if event.Kind == challenge.Warning {
			warn(s.cmd, event.Text)
		}
	}
	return errors.Join(err, show(r))
}

package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

const (
	// waitAfterEnd is how long a silent pipe is kept open after the game. Lines that are on their
	// way still get their answer, and a program that waits for the exit without closing the pipe
	// does not wait for ever.
	waitAfterEnd = 2 * time.Second
)

var (
	// The arguments are words to type, and stay English.
	errBlankLine = withLineCommands(challenge.Message{
		ID: "command.refused.blank-line", Text: "The line is blank; type a move, {hint}, {undo} or {resign}.",
	}).Err(challenge.ErrBadInput)
	errLongLine = challenge.Message{ID: "command.refused.long-line", Text: "the line is too long: the limit is {limit} bytes"}.
			With("limit", challenge.Number(challenge.MaxTypedBytes)).Err(challenge.ErrBadInput)
	errGameOver = challenge.Message{ID: "refused.game-over", Text: "The game is over."}.Err(challenge.ErrNotNow)
)

// withLineCommands fills in the words that a line may hold instead of a move. They are the same in
// every language, so no translator may change them.
func withLineCommands(message challenge.Message) challenge.Message {
	for _, word := range []string{"hint", "undo", "resign"} {
		message = message.With(word, challenge.Plain(word))
	}
	return message
}

// A reply is the answer to one line, to the start or to a fallen flag.
type reply struct {
	view    challenge.View
	actions []challenge.Action
	events  []challenge.Event
	refusal error
	unasked bool  // a flag fell while no line came
	unsaved error // why the finished game is not in the profile
}

// dropRewards leaves out what the player would have earned, had it been saved.
func (r *reply) dropRewards() {
	end := r.view.Play.End
	r.events = slices.DeleteFunc(r.events, func(e challenge.Event) bool {
		if e.Kind == challenge.Rated {
			end.Lines = slices.DeleteFunc(end.Lines, func(line string) bool { return line == e.Text })
		}
		return e.Kind == challenge.Rewarded || e.Kind == challenge.Achieved || e.Kind == challenge.Rated
	})
	end.Reward = ""
}

// A printer shows a reply.
type printer func(reply) error

// playLines prints one reply at the start, one for each line, and one if a flag falls in between.
func playLines(ctx context.Context, g *openGame, show printer) error {
	input := g.cmd.InOrStdin()
	lines := readLines(ctx, input)
	err := answer(g, show, reply{events: g.opening})
	for err == nil {
		var silence <-chan time.Time
		turn := beginTurn(g)
		if g.closed {
			if cli.IsTerminal(input) {
				return nil
			}
			silence = time.After(waitAfterEnd)
		}
		select {
		case <-ctx.Done():
			return turn.showFallenFlag(show)
		case <-turn.flagFalls:
			err = turn.showFallenFlag(show)
		case <-silence:
			return nil
		case line, ok := <-lines:
			if !ok {
				return turn.showFallenFlag(show)
			}
			if line.err != nil && !errors.Is(line.err, textfile.ErrLongLine) {
				return errors.Join(fmt.Errorf("reading the input: %w", line.err), turn.showFallenFlag(show))
			}
			events := turn.end()
			err = answer(g, show, reply{events: events, refusal: submit(g, line)})
		}
	}
	return err
}

func submit(g *openGame, line inputLine) error {
	switch {
	case g.record().Result != challenge.Ongoing:
		return errGameOver
	case line.err != nil:
		return errLongLine
	case strings.TrimSpace(line.text) == "":
		return errBlankLine
	}
	return g.Try(challenge.Type(line.text))
}

// answer plays on until the game waits for the player, and saves before it shows anything:
// whoever reads a result can rely on the profile and the record at once.
func answer(g *openGame, show printer, r reply) (err error) {
	if !g.closed {
		r.events = append(r.events, skipPauses(g.Host)...)
		r.events = append(r.events, g.passMiss()...)
	}
	if err := g.keepOnScreen(); err != nil {
		return err
	}
	r.view, _ = g.View()
	r.actions = g.Actions()
	if r.view.Play.End != nil {
		err = g.saveAndClose()
		if r.unsaved = g.unsaved; r.unsaved != nil {
			r.dropRewards()
		}
	} else if failure := g.Flush(); failure != nil {
		// The next line tries again, and so does leaving.
		r.events = append(r.events, challenge.Event{Kind: challenge.Warning, Log: true}.Saying(challenge.MessageOf(failure), g.Translator()))
	}
	for _, event := range r.events {
		if event.Kind == challenge.Warning {
			cli.Warn(g.cmd, event.Text)
		}
	}
	return errors.Join(err, show(r))
}

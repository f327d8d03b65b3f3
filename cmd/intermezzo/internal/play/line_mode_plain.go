package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

func plainPrinter(cmd *cobra.Command, style teaui.Options) printer {
	line := func(message challenge.Message) string { return teaui.Line(cli.Say(cmd, message), style) + "\n" }
	// The arguments are words to type, and stay English.
	instructions := line(withLineCommands(challenge.Message{
		ID: "command.instructions", Text: "Type a move, {hint}, {undo} or {resign}. Ctrl+C saves and leaves.",
	}))
	prompt := instructions + "> "
	if !style.ASCII {
		legend := challenge.Message{ID: "command.legend", Text: "White's pieces are the hollow ones; {flag} draws letters."}
		prompt = line(legend.With("flag", challenge.Plain("--ascii"))) + prompt
	}
	gap := ""
	return func(r reply) error {
		if r.unasked && cli.IsTerminal(cmd.InOrStdin()) {
			fmt.Fprintln(cmd.ErrOrStderr()) // ends the prompt's line
		}
		if r.refusal != nil {
			cli.Warn(cmd, cli.Say(cmd, challenge.MessageOf(r.refusal)))
			if errors.Is(r.refusal, board.ErrMalformedMove) {
				prompt = instructions + "> "
			}
		}
		// A line that came too late is refused, and the flag that fell before it is still news.
		if r.refusal == nil || slices.ContainsFunc(r.events, isEnd) {
			if err := cli.PrintText(cmd, gap+plainReply(r, style)); err != nil {
				return err
			}
		}
		gap = "\n"
		if r.view.Play.End == nil && cli.IsTerminal(cmd.InOrStdin()) {
			fmt.Fprint(cmd.ErrOrStderr(), prompt)
			prompt = "> "
		}
		return nil
	}
}

func isEnd(event challenge.Event) bool { return event.Kind == challenge.Ended }

// shownElsewhere are the events that standard error or the view itself reports.
var shownElsewhere = []challenge.EventKind{
	challenge.Warning, challenge.Started, challenge.Hinted, challenge.Ended, challenge.Rewarded, challenge.Rated, challenge.Said,
}

func plainReply(r reply, style teaui.Options) string {
	var before, after strings.Builder
	for _, event := range r.events {
		line := teaui.Text(challenge.View{Notice: event.Text}, style) // printable, and ASCII if asked
		switch {
		case event.Kind == challenge.Achieved:
			after.WriteString(line)
		case !slices.Contains(shownElsewhere, event.Kind):
			before.WriteString(line)
		}
	}
	return before.String() + teaui.Text(r.view, style) + after.String()
}

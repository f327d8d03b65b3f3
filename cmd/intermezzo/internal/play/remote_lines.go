package play

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
)

// playLinesOnServer sends a move a line, and prints what comes, until the game ends, or the input has
// no line for the player's turn. Lines from a pipe wait for that turn.
func playLinesOnServer(ctx context.Context, cmd *cobra.Command, host *remoteHost, style teaui.Options, asJSON bool) error {
	if view, _ := host.View(); view.Play == nil {
		return cli.Usagef("no game is on the screen, so name one to start")
	}
	host.forgetEarlierViews()
	lines, typed := readLines(ctx, cmd.InOrStdin()), cli.IsTerminal(cmd.InOrStdin())
	var answer <-chan server.Reply
	var noted string
	var waiting []string // the next line, once it has been read
	for {
		view, _ := host.View() // first, so that all that has led to it gets printed
		duel := host.now().duel
		if err := printReplies(cmd, host.takeReplies(), style, asJSON); err != nil {
			return err
		}
		if note := host.note(); note != noted && note != "" {
			cli.Warn(cmd, strings.ReplaceAll(note, "\n", " "))
		}
		if noted = host.note(); view.Play == nil || view.Play.End != nil || duel.State == server.CalledOff {
			return nil
		}
		mayAct := !view.Play.Waiting && (duel.Code == "" || duel.YourTurn || len(view.Play.Buttons) > 0)
		switch {
		case answer != nil:
		case len(waiting) > 0 && (typed || mayAct):
			answer, waiting = host.client.Send(remote.Request{"op": "input", "input": challenge.Type(waiting[0])}), nil
		case len(waiting) == 0 && lines == nil && (mayAct || duel.State == server.Waiting):
			return nil
		}
		next := lines
		if len(waiting) > 0 {
			next = nil
		}
		select {
		case <-host.client.Done():
			return host.client.Err()
		case <-host.changed:
		case <-answer:
			answer = nil
		case line, open := <-next:
			switch {
			case !open:
				lines = nil
			case line.err != nil:
				return fmt.Errorf("reading the input: %w", line.err)
			default:
				waiting = []string{line.text}
			}
		}
	}
}

// printReplies shows the last view, unless it has only brought a refusal.
func printReplies(cmd *cobra.Command, replies []server.Reply, style teaui.Options, asJSON bool) (err error) {
	var news reply
	for _, r := range replies {
		switch view := decodeView(r.View); {
		case asJSON:
			err = errors.Join(err, cli.WriteJSON(cmd.OutOrStdout(), r))
		case r.Error != nil:
			if r.Error.MessageID != "" || r.Error.Code == server.TooMany {
				cli.Warn(cmd, r.Error.Message)
			}
		case view != nil:
			news.view, news.events = *view, append(news.events, r.Events...)
		}
	}
	if news.view.Play == nil {
		return err
	}
	return cli.PrintText(cmd, plainReply(news, style)+"\n")
}

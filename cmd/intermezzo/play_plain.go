package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
)

func plainPrinter(cmd *cobra.Command, style teaui.Options) printer {
	prompt := "Type a move, hint, undo or resign. Ctrl+C saves and leaves.\n> "
	return func(r reply) error {
		if r.refusal != nil {
			warn(cmd, r.refusal.Error())
		} else if err := printText(cmd, plainReply(r, style)); err != nil {
			return err
		}
		if r.view.Play.End == nil && isTerminal(cmd.InOrStdin()) {
			fmt.Fprint(cmd.ErrOrStderr(), prompt)
			prompt = "> "
		}
		return nil
	}
}

func plainReply(r reply, style teaui.Options) string {
	var text strings.Builder
	for _, event := range r.events {
		// Warnings go to standard error, and the view tells the rest.
		told := []challenge.EventKind{challenge.Warning, challenge.Started, challenge.Hinted, challenge.Ended, challenge.Rewarded}
		if event.Text != "" && !slices.Contains(told, event.Kind) {
			fmt.Fprintln(&text, challenge.Printable(event.Text))
		}
	}
	return text.String() + "\n" + teaui.Text(r.view, style)
}

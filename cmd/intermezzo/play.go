package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
)

func newPlayCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play " + strings.Join(gameNames(), "|"),
		Short: "Play one game, on the full screen or line by line",
		Long: `Play one game. On a terminal it fills the screen. Otherwise, or with --plain or
--json, it reads one move a line, or hint, undo or resign, and answers at once.

The game is saved after every move, and an unfinished one resumes next time.
Starting a new game resigns it. A hint, an undo or a chosen seed or position
makes a game practice: it is counted, and pays nothing.`,
		Example: `  intermezzo play chess --tier apprentice --color black
  intermezzo play chess --plain --fen '6k1/5ppp/8/8/8/8/8/R5K1 w - -'
  printf 'e4\nNf3\n' | intermezzo play chess --json --seed 7 --record game.json`,
		SuggestFor: gameNames(),
		Args:       oneArgument("a game: " + alternatives(gameNames())),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return completeWords(gameNames())(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error { return play(cmd, args[0], flags) },
	}
	flags.addTo(cmd)
	return cmd
}

func play(cmd *cobra.Command, name string, flags playFlags) error {
	request, err := newRequest(cmd, name, flags)
	if err != nil {
		return err
	}
	fullScreen := canFillScreen(cmd) && !flags.plain && !flags.json
	s, err := sitDown(cmd, request, fullScreen)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	style := teaui.Options{ASCII: flags.ascii}
	switch {
	case fullScreen:
		err = newScreen(s.profile, style, nil).run(ctx, cmd)
	case flags.json:
		err = playLines(ctx, s, jsonPrinter(cmd))
	default:
		err = playLines(ctx, s, plainPrinter(cmd, style))
	}
	if err := errors.Join(err, s.leave()); err != nil {
		return err
	}
	if !flags.json {
		if err := sayGoodbye(s, style, fullScreen); err != nil {
			return err
		}
	}
	switch standardStream {
	case request.recordFile:
		return s.writeRecord()
	case request.pgnFile:
		return s.writePGN()
	}
	return nil
}

// sayGoodbye leaves on the terminal what a full screen takes away with it.
func sayGoodbye(s *sitting, style teaui.Options, fullScreen bool) error {
	record := s.record()
	if record.Result == challenge.Ongoing {
		again := fmt.Sprintf("%s %s", s.cmd.CommandPath(), record.Ticket.Game)
		if program := s.cmd.Flag(engineFlag.name); program.Changed && record.Setup.Unrepeatable {
			again += fmt.Sprintf(" --engine %q", program.Value)
		}
		fmt.Fprintln(s.cmd.ErrOrStderr(), "Saved. To go on:", again)
		return nil
	}
	if !fullScreen {
		return nil
	}
	view, err := s.view()
	if err != nil {
		return err
	}
	text := teaui.Text(view, style) + "\n" + standing(s.Profile())
	if isMatch(record.Ticket.Game) {
		text += "\nTo go through the game: intermezzo review. For its PGN: intermezzo export."
	}
	return printText(s.cmd, text)
}

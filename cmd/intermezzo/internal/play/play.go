// Package play holds the arcade and the command play, on the full screen and in line mode.
package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

// Command is "intermezzo play".
func Command() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play " + strings.Join(games.UsualNames, "|"),
		Short: "Play one game, on the full screen or line by line",
		Long: `Play one game. On a terminal it fills the screen. Otherwise, or with --plain or
--json, it reads one move a line, or hint, undo, draw or resign, and answers at
once. On a clock, the time between lines counts.

The game is saved after every move, and an unfinished one resumes next time.
Starting a new game resigns it. A hint, an undo or a chosen seed or position
makes a game practice: it is counted, and pays nothing.`,
		Example: `  intermezzo play chess --tier apprentice --color black
  intermezzo play chess --rating 1400 --clock 3+2
  intermezzo play microchess --two-players --white Red --black Blue
  intermezzo play puzzle --daily
  intermezzo play chess --server http://localhost:8080 --invite --clock 5+0
  intermezzo play chess --settings tavern.json --tier olga
  intermezzo play chess --plain --fen '6k1/5ppp/8/8/8/8/8/R5K1 w - -'
  printf 'e4\nNf3\n' | intermezzo play chess --json --seed 7 --record game.json`,
		SuggestFor: games.UsualNames,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return cli.CompleteWords(games.Names(cmd))(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags.server.wanted(cmd) {
				return playOnServer(cmd, args, flags)
			}
			args = takeDailyDate(cmd, args)
			if err := cli.OneArgument("a game: "+cli.JoinOr(games.Names(cmd)))(cmd, args); err != nil {
				return err
			}
			return play(cmd, args[0], flags)
		},
	}
	flags.addTo(cmd)
	return cmd
}

func play(cmd *cobra.Command, name string, flags playFlags) error {
	request, err := newRequest(cmd, name, flags)
	if err != nil {
		return err
	}
	colours, err := skinColours(cmd)
	if err != nil {
		return err
	}
	fullScreen := cli.CanFillScreen(cmd) && !flags.plain && !flags.json
	g, err := startOrResume(cmd, request, fullScreen)
	if err != nil {
		return err
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	style := teaui.Options{ASCII: flags.ascii, Colors: colours, Translator: cli.Language(cmd)}
	switch {
	case fullScreen:
		err = g.playFullScreen(ctx, style)
	case flags.json:
		err = playLines(ctx, g, jsonPrinter(cmd))
	default:
		err = playLines(ctx, g, plainPrinter(cmd, style))
	}
	if err := errors.Join(err, g.saveAndClose()); err != nil {
		return err
	}
	if !flags.json {
		if err := printOutcome(g, style, fullScreen); err != nil {
			return err
		}
	}
	switch cli.StandardStream {
	case request.recordFile:
		return g.writeRecord()
	case request.pgnFile:
		return g.writePGN()
	}
	return nil
}

// printOutcome says how to resume an unfinished game. After a full screen, which vanishes on exit,
// it prints the result again.
func printOutcome(g *openGame, style teaui.Options, fullScreen bool) error {
	record := g.record()
	if record.Result == challenge.Ongoing {
		again := cli.CommandLine(g.cmd, "play "+string(record.Ticket.Game))
		if program := g.cmd.Flag(games.EngineFlag.Name); program.Changed && record.Setup.Unrepeatable {
			again += fmt.Sprintf(" --engine %q", program.Value)
		}
		goodbye := challenge.Message{ID: "command.goodbye.saved", Text: "Saved. To go on: {command}"}.With("command", challenge.Plain(again))
		fmt.Fprintln(g.cmd.ErrOrStderr(), challenge.Printable(cli.Say(g.cmd, goodbye)))
		return nil
	}
	if !fullScreen {
		return nil
	}
	view, _ := g.View()
	text := teaui.Text(view, style) + "\n" + profile.Headline(g.cmd, g.Profile())
	if chessgame.IsMatch(record) {
		text += "\n" + cli.Say(g.cmd, challenge.Message{ID: "command.goodbye.finished", Text: "To go through the game: {review}. For its PGN: {export}."}.
			With("review", challenge.Plain(cli.CommandLine(g.cmd, "review"))).With("export", challenge.Plain(cli.CommandLine(g.cmd, "export"))))
	}
	return cli.PrintText(g.cmd, text)
}

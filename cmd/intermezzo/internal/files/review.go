package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/interop"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

type reviewFlags struct {
	game        int
	nodes       uint64
	pgn         string
	ascii, json bool
}

// ReviewCommand is "intermezzo review".
func ReviewCommand() *cobra.Command {
	var flags reviewFlags
	cmd := &cobra.Command{
		Use:   "review [FILE]",
		Short: "Find and explain the mistakes in a game",
		Long: `Go through your last finished game of chess or microchess, or the games of a PGN
file, at full strength. It names the opening, draws how the chances went, and
explains each inaccuracy, mistake and blunder, with the better move.`,
		Example: `  intermezzo review
  intermezzo review games.pgn --game 3
  intermezzo review games.pgn --pgn annotated.pgn`,
		Args: cli.OptionalFile,
		RunE: func(cmd *cobra.Command, args []string) error { return runReview(cmd, args, flags) },
	}
	cmd.Flags().IntVar(&flags.game, "game", 0, "only the game with this `NUMBER` in FILE, from 1")
	cmd.Flags().Uint64Var(&flags.nodes, "nodes", review.DefaultNodes, "how many positions to search for each move")
	cmd.Flags().StringVar(&flags.pgn, "pgn", "", "write the games with notes to `FILE`; with -, instead of the report")
	cli.AddASCIIFlag(cmd, &flags.ascii)
	cli.AddJSONFlag(cmd, &flags.json)
	cli.AddLanguageFlag(cmd)
	games.AddSettingsFlag(cmd)
	return cmd
}

func runReview(cmd *cobra.Command, args []string, flags reviewFlags) error {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	switch chosen := cmd.Flags().Changed("game"); {
	case chosen && name == "":
		return cli.Usagef("--game needs a FILE")
	case chosen && flags.game < 1, flags.nodes < 1:
		return cli.Usagef("--game and --nodes must be at least 1")
	case flags.json && flags.pgn == cli.StandardStream:
		return cli.Usagef("--json and --pgn - cannot share standard output")
	}
	notes, err := cli.NewPGNOutput(cmd, flags.pgn, name)
	if err != nil {
		return err
	}
	r := reviewer{cmd, flags, notes}
	if name == "" {
		return notes.Finish(r.lastGame())
	}
	err = cli.StreamFile(cmd, name, func(file io.Reader) error {
		if flags.game > 0 {
			return r.oneGame(name, file)
		}
		return cli.EachGame(cmd, name, file, r.show)
	})
	return notes.Finish(err)
}

type reviewer struct {
	cmd   *cobra.Command
	flags reviewFlags
	notes cli.PGNOutput
}

func (r reviewer) lastGame() error {
	records, err := profile.FinishedMatches(r.cmd)
	if err != nil {
		return err
	}
	record := records[len(records)-1]
	game, player, err := chessgame.PGN(record)
	if err != nil {
		return err
	}
	return r.showTitled(1, game, OwnGameTitle(r.cmd, record, player))
}

func (r reviewer) oneGame(name string, file io.Reader) error {
	number := 0
	for game, err := range pgn.Read(file) {
		number++
		switch wanted := number == r.flags.game; {
		case err != nil && (wanted || !errors.Is(err, pgn.ErrBadGame)):
			return fmt.Errorf("%s: %w", name, err)
		case wanted:
			return r.show(number, game)
		}
	}
	return fmt.Errorf("%s has no game %d, only %s", name, r.flags.game, cli.Plural(number, "game"))
}

func (r reviewer) show(number int, game pgn.Game) error {
	return r.showTitled(number, game, gameTitle(game))
}

func (r reviewer) showTitled(number int, game pgn.Game, title string) error {
	ctx, stop := cli.UntilInterrupted(r.cmd)
	defer stop()
	label := challenge.Message{ID: "command.review.progress", Text: "Reviewing game {number}"}.With("number", challenge.Number(number))
	bar := cli.NewProgress(r.cmd, int64(max(len(game.Moves), 1)), cli.Say(r.cmd, label))
	reviewed, err := ReviewGame(ctx, game, review.Options{Nodes: r.flags.nodes, Progress: func(int, int) { _ = bar.Add(1) }})
	_ = bar.Finish()
	if errors.Is(err, context.Canceled) {
		return challenge.Message{ID: "command.review.interrupted", Text: "interrupted in game {number}"}.With("number", challenge.Number(number)).Err()
	}
	if err == nil {
		err = r.notes.Add(reviewed.Annotated)
	}
	out := r.cmd.OutOrStdout()
	switch {
	case err != nil || r.flags.pgn == cli.StandardStream:
		return err
	case r.flags.json:
		return cli.WriteJSON(out, newReviewLine(number, reviewed, cli.Language(r.cmd)))
	}
	text := reviewed.Text(title, cli.TerminalWidth(out), teaui.Options{ASCII: r.flags.ascii, Translator: cli.Language(r.cmd)}) + "\n"
	if number > 1 && r.flags.game == 0 {
		text = "\n" + text
	}
	_, err = io.WriteString(colorprofile.NewWriter(out, os.Environ()), text)
	return err
}

// A ReviewedGame is a game with its report and opening. The arcade's review shows it too.
type ReviewedGame struct {
	pgn.Game
	report    review.Report
	opening   interop.Opening // without a Code if it has no name
	Annotated pgn.Game        // the game with the report as its notes
}

// ReviewGame names a game's opening, and analyses it with the evaluator for its board.
func ReviewGame(ctx context.Context, game pgn.Game, options review.Options) (ReviewedGame, error) {
	played, err := game.Board()
	if err != nil {
		return ReviewedGame{}, err
	}
	options.Evaluator = games.Opponents()[game.Start.Variant()].Evaluator
	opening, _ := interop.FindOpening(played) // many games have none
	options.Theory = opening.Plies
	report, err := review.Analyze(ctx, played, options)
	if err != nil {
		return ReviewedGame{}, err
	}
	annotated, err := review.Annotate(game, report, review.Opening{Code: opening.Code, Name: opening.Name})
	return ReviewedGame{game, report, opening, annotated}, err
}

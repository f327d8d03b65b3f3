package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/interop"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/microchess"
)

type reviewFlags struct {
	game        int
	nodes       uint64
	pgn         string
	ascii, json bool
}

func newReviewCommand() *cobra.Command {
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
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error { return runReview(cmd, args, flags) },
	}
	cmd.Flags().IntVar(&flags.game, "game", 0, "only the game with this `NUMBER` in FILE, from 1")
	cmd.Flags().Uint64Var(&flags.nodes, "nodes", review.DefaultNodes, "how many positions to search for each move")
	cmd.Flags().StringVar(&flags.pgn, "pgn", "", "write the games with notes to `FILE`; with -, instead of the report")
	addASCIIFlag(cmd, &flags.ascii)
	addJSONFlag(cmd, &flags.json)
	return cmd
}

func runReview(cmd *cobra.Command, args []string, flags reviewFlags) error {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	switch chosen := cmd.Flags().Changed("game"); {
	case chosen && name == "":
		return usagef("--game needs a FILE")
	case chosen && flags.game < 1, flags.nodes < 1:
		return usagef("--game and --nodes must be at least 1")
	case flags.json && flags.pgn == standardStream:
		return usagef("--json and --pgn - cannot share standard output")
	}
	notes, err := newPGNOutput(cmd, flags.pgn, name)
	if err != nil {
		return err
	}
	r := reviewer{cmd, flags, notes}
	if name == "" {
		return errors.Join(r.lastGame(), notes.close())
	}
	err = readLarge(cmd, name, func(file io.Reader) error {
		if flags.game > 0 {
			return r.oneGame(name, file)
		}
		return eachGame(cmd, name, file, r.show)
	})
	return errors.Join(err, notes.close())
}

type reviewer struct {
	cmd   *cobra.Command
	flags reviewFlags
	notes *pgnOutput
}

func (r reviewer) lastGame() error {
	records, err := finishedMatches(r.cmd)
	if err != nil {
		return err
	}
	game, _, err := chessgame.PGN(records[len(records)-1])
	if err != nil {
		return err
	}
	return r.show(1, game)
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
	return fmt.Errorf("%s has no game %d, only %s", name, r.flags.game, counted(number, "game"))
}

func (r reviewer) show(number int, game pgn.Game) error {
	ctx, stop := untilInterrupted(r.cmd)
	defer stop()
	bar := newProgress(r.cmd, int64(max(len(game.Moves), 1)), fmt.Sprintf("Reviewing game %d", number))
	reviewed, err := reviewGame(ctx, game, review.Options{Nodes: r.flags.nodes, Progress: func(int, int) { _ = bar.Add(1) }})
	_ = bar.Finish()
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("interrupted in game %d", number)
	}
	if err == nil {
		err = r.notes.write(reviewed.annotated())
	}
	out := r.cmd.OutOrStdout()
	switch {
	case err != nil || r.flags.pgn == standardStream:
		return err
	case r.flags.json:
		return writeJSON(out, newReviewLine(number, reviewed))
	}
	text := reviewed.text(terminalWidth(out), r.flags.ascii) + "\n"
	if number > 1 && r.flags.game == 0 {
		text = "\n" + text
	}
	_, err = io.WriteString(colorprofile.NewWriter(out, os.Environ()), text)
	return err
}

// A reviewedGame is a game with all that there is to say about it.
type reviewedGame struct {
	pgn.Game
	report  review.Report
	opening interop.Opening // without a Code if it has no name
}

func reviewGame(ctx context.Context, game pgn.Game, options review.Options) (reviewedGame, error) {
	played, err := game.Board()
	if err != nil {
		return reviewedGame{}, err
	}
	if game.Start.Variant() == board.Microchess {
		options.Evaluator = microchess.Evaluator()
	}
	opening, _ := interop.FindOpening(played) // many games have none
	options.Theory = opening.Plies
	report, err := review.Analyze(ctx, played, options)
	return reviewedGame{game, report, opening}, err
}

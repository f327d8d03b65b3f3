// Package training is the train command.
package training

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/train"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

type flags struct {
	output        string
	games, passes int
	asJSON        bool
}

// Command returns "intermezzo train".
func Command() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "train FILE",
		Short: "Fit a model of human play to the games of a PGN file",
		Long: `Learn how people of each rating move from a PGN file (also as .zst), and write
the model. One game in ten is held back, and the report says how well the model
predicts half of those. The same file gives the same model.

Bullet, bots and other variants are left out. A player without WhiteElo or
BlackElo counts as 1500.`,
		Example: `  intermezzo train games.pgn.zst --output club.model
  intermezzo train games.pgn --games 5000 --passes 2`,
		Args: cli.OneArgument("a FILE, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error { return run(cmd, args[0], f) },
	}
	cmd.Flags().StringVarP(&f.output, "output", "o", "human.model", "write the model to `FILE`")
	cmd.Flags().IntVar(&f.games, "games", 150_000, "use at most so many games; each takes about 40 KB of memory")
	cmd.Flags().IntVar(&f.passes, "passes", train.DefaultPasses, "how often to study each game")
	cli.AddJSONFlag(cmd, &f.asJSON)
	return cmd
}

func run(cmd *cobra.Command, name string, f flags) error {
	switch {
	case f.games < 1:
		return cli.Usagef("--games must be at least 1")
	case f.passes < 1:
		return cli.Usagef("--passes must be at least 1")
	case f.output == cli.StandardStream || f.output == "":
		return cli.Usagef("--output needs the name of a file, since a model is not text")
	}
	if err := cli.CheckOutput(cmd, f.output, name); err != nil {
		return err
	}
	var found collection
	if err := cli.StreamFile(cmd, name, func(file io.Reader) error { return found.read(cmd, name, file, f.games) }); err != nil {
		return err
	}
	file, err := fit(cmd, found.games, f.passes)
	if errors.Is(err, train.ErrNothingToLearn) {
		return fmt.Errorf("%s: %w: of %s, %d left out (bullet, a bot's, another variant or empty) and the rest held back or too short",
			name, err, cli.Plural(len(found.games)+found.leftOut, "game"), found.leftOut)
	} else if err != nil {
		return err
	}
	model, err := human.ReadModel(bytes.NewReader(file))
	if err != nil {
		return err
	}
	err = cli.WriteOutput(cmd, f.output, func(w io.Writer) error { _, err := w.Write(file); return err })
	if err != nil {
		return err
	}
	if err := printReport(cmd, model, found, f); err != nil || found.unreadable == 0 {
		return err
	}
	return fmt.Errorf("%s could not be read", cli.Plural(found.unreadable, "game"))
}

// A collection is what a file held.
type collection struct {
	games               []train.Game
	leftOut, unreadable int
}

func (c *collection) read(cmd *cobra.Command, name string, file io.Reader, limit int) error {
	for read, err := range pgn.Read(file) {
		switch game, usable := train.NewGame(read); {
		case errors.Is(err, pgn.ErrBadGame):
			cli.Warn(cmd, name+": "+err.Error())
			c.unreadable++
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		case !usable:
			c.leftOut++
		case len(c.games) == limit:
			cli.Warn(cmd, fmt.Sprintf("%s: using the first %s; --games allows more", name, cli.Plural(limit, "game")))
			return nil
		default:
			c.games = append(c.games, game)
		}
	}
	return nil
}

func fit(cmd *cobra.Command, games []train.Game, passes int) ([]byte, error) {
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	const steps = 1000
	bar := cli.NewProgress(cmd, steps, "Training")
	defer func() { _ = bar.Finish() }()
	file, err := train.Fit(ctx, games, train.Options{Passes: passes, Progress: func(done float64) { _ = bar.Set(int(done * steps)) }})
	if ctx.Err() != nil {
		return nil, errors.New("interrupted; no model was written")
	}
	return file, err
}

package puzzles

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

type mineFlags struct {
	engineFlags
	games, perTier, sidelines int
	seed                      challenge.Seed
	output, pgn               string
}

func mineCommand() *cobra.Command {
	var flags mineFlags
	cmd := &cobra.Command{
		Use:   "mine",
		Short: "Find new puzzles in the computer's games, or in yours",
		Long: `Let the human-like opponents play each other, or read the games of --pgn, and
write the puzzles in them as a pack, with ratings. The same seed gives the same
pack, with any number of workers.

Every puzzle found is kept, unless --per-tier asks for a balanced pack: then games
are played until each tier is full, with fixed shares of each motif, of puzzles
that guessing seldom solves. That is many times quicker with --sidelines.`,
		Example: `  intermezzo puzzle mine --games 200 --seed 7 > mine.jsonl
  intermezzo puzzle mine --per-tier 50 --sidelines 14 --engine stockfish --output mine.jsonl
  intermezzo export --all | intermezzo puzzle mine --pgn - > mine.jsonl`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return cli.Usagef("mine takes its file as --output FILE")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return minePuzzles(cmd, flags) },
	}
	cmd.Flags().IntVar(&flags.games, "games", 500, "how many games; with --per-tier, as many as it takes unless set")
	cmd.Flags().IntVar(&flags.perTier, "per-tier", 0, "stop at so many puzzles in each tier")
	cmd.Flags().IntVar(&flags.sidelines, "sidelines", 0, "in each position, also try so many moves that people are likely to play")
	cmd.Flags().StringVarP(&flags.output, "output", "o", cli.StandardStream, "write the pack to `FILE`")
	flags.addTo(cmd, "keep only the puzzles that pass")
	cli.AddSeedFlag(cmd, &flags.seed, "choose the games by this `NUMBER`")
	cmd.Flags().StringVar(&flags.pgn, "pgn", "", "look through the games in this `FILE` instead")
	cmd.MarkFlagsMutuallyExclusive("pgn", "games")
	cmd.Flags().Bool("json", false, "print one JSON object a line, as a pack always is")
	return cmd
}

func minePuzzles(cmd *cobra.Command, flags mineFlags) error {
	const maxPerTier, gamesPerPuzzle = 100_000, 10_000 // far more games than the rarest motif needs
	config, err := flags.config(cmd)
	switch {
	case err != nil:
		return err
	case flags.games < 1:
		return cli.Usagef("--games must be at least 1")
	case flags.sidelines < 0:
		return cli.Usagef("--sidelines must be at least 0")
	case flags.perTier > maxPerTier || flags.perTier < 1 && cmd.Flags().Changed("per-tier"):
		return cli.Usagef("--per-tier must be from 1 to %d", maxPerTier)
	case flags.perTier > 0 && !cmd.Flags().Changed("games"):
		flags.games = flags.perTier * gamesPerPuzzle
	}
	if err := cli.CheckOutput(cmd, flags.output, flags.pgn); err != nil {
		return err
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	miner := mine.Miner{PerTier: flags.perTier, Sidelines: flags.sidelines, Workers: flags.workers}
	if miner.Reviewers, err = flags.startReviewers(ctx, config); err != nil {
		return err
	}

	total, label := flags.games, "Games"
	if flags.perTier > 0 {
		total, label = flags.perTier*len(games.TierNames), "Puzzles"
	} else if flags.pgn != "" {
		total = cli.UnknownTotal
	}
	bar, played := cli.NewProgress(cmd, int64(total), label), 0
	miner.Progress = func(games, puzzles int) {
		if played = games; flags.perTier > 0 {
			_ = bar.Set(puzzles)
		} else {
			_ = bar.Set(games)
		}
	}
	var puzzles []puzzle.Puzzle
	if cmd.Flags().Changed("pgn") {
		puzzles, err = minePGN(ctx, cmd, miner, flags.pgn)
	} else {
		puzzles, err = miner.Mine(ctx, mine.SelfPlay(flags.seed, flags.games))
	}
	_ = bar.Finish()
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	return writeMined(cmd, flags.output, puzzles, played, err)
}

// minePGN names each puzzle for its game's number in the file. Like the pgn command, it reads on
// after a bad game and fails at the end.
func minePGN(ctx context.Context, cmd *cobra.Command, miner mine.Miner, name string) ([]puzzle.Puzzle, error) {
	errEnough := errors.New("the miner needs no more")
	var unread error
	puzzles, err := miner.Mine(ctx, func(yield func(mine.Game) bool) {
		unread = cli.StreamFile(cmd, name, func(file io.Reader) error {
			return cli.EachGame(cmd, name, file, func(number int, game pgn.Game) error {
				load := func(context.Context) (*board.Game, error) { return game.Board() }
				if !yield(mine.Game{ID: fmt.Sprintf("g%d", number), Load: load}) {
					return errEnough
				}
				return nil
			})
		})
	})
	if errors.Is(unread, errEnough) {
		unread = nil
	}
	return puzzles, errors.Join(unread, err)
}

func (f mineFlags) startReviewers(ctx context.Context, config uci.Config) ([]mine.Reviewer, error) {
	const quickDepth = 10
	deep, err := f.startAnalysts(ctx, config)
	if err != nil {
		return nil, err
	}
	config.Depth = min(config.Depth, quickDepth)
	quick, err := f.startAnalysts(ctx, config)
	var reviewers []mine.Reviewer
	for i := range quick {
		reviewers = append(reviewers, mine.Reviewer{Quick: quick[i], Deep: deep[i]})
	}
	return reviewers, err
}

// writeMined keeps what was found even if the search failed, but not in place of an older file.
func writeMined(cmd *cobra.Command, name string, puzzles []puzzle.Puzzle, games int, failure error) error {
	if len(puzzles) == 0 {
		if failure != nil {
			return failure
		}
		return fmt.Errorf("%w in %s", puzzle.ErrNoPuzzles, cli.Plural(games, "game"))
	}
	out := cli.NewOutput(cmd, name)
	for _, p := range puzzles {
		if err := cli.WriteJSON(out, p); err != nil {
			return out.Finish(errors.Join(failure, err))
		}
	}
	err := out.Finish(failure)
	if err == nil || failure != nil {
		cli.Warn(cmd, fmt.Sprintf("wrote %s from %s", cli.Plural(len(puzzles), "puzzle"), cli.Plural(games, "game")))
	}
	return err
}

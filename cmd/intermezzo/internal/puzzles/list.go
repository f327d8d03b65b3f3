package puzzles

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

func listCommand() *cobra.Command {
	var pack, tier string
	var asJSON, rate bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List puzzles with their solutions and ratings",
		Long: `List the embedded puzzles, or those in a pack of ours, an EPD file or the Lichess
CSV (also as .zst). The output of --json is itself a pack.`,
		Example: `  intermezzo puzzle list --tier master
  intermezzo puzzle list --pack tactics.epd --rate --json > rated.jsonl
  intermezzo puzzle list --pack lichess_db_puzzle.csv.zst --tier novice --json > mates.jsonl`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return cli.Usagef("list takes its file as --pack FILE")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if pack == "" && cmd.Flags().Changed("pack") {
				return cli.Usagef("--pack is empty")
			}
			return listPuzzles(cmd, listing{pack: pack, tier: challenge.TierID(tier), asJSON: asJSON, rate: rate})
		},
	}
	cmd.Flags().StringVar(&pack, "pack", "", "list this `FILE` instead of the embedded pack")
	cli.AddChoiceFlag(cmd, &tier, "tier", "only this tier", games.TierNames)
	cmd.Flags().BoolVar(&rate, "rate", false, "estimate the rating of each puzzle that has none")
	cli.AddJSONFlag(cmd, &asJSON)
	return cmd
}

// A listing is what the flags of list ask for.
type listing struct {
	pack         string
	tier         challenge.TierID
	asJSON, rate bool
}

// listPuzzles writes on another core while it reads: the two take about as long.
func listPuzzles(cmd *cobra.Command, asked listing) error {
	const batchSize = 256
	batches, written := make(chan []puzzle.Puzzle, 2), make(chan error, 1)
	go func() { written <- writePuzzles(cmd.OutOrStdout(), batches, asked.asJSON) }()

	var batch []puzzle.Puzzle
	var failure error
	badRows := 0
	for p, err := range games.ReadPack(cmd, asked.pack) {
		switch {
		case errors.Is(err, puzzle.ErrBadPuzzle):
			cli.Warn(cmd, err.Error())
			badRows++
		case err != nil:
			failure = err // the last thing read; what came before still counts
		case asked.tier == "" || p.Tier == asked.tier:
			if asked.rate && p.Rating == 0 {
				p.Rating = mine.EstimateRating(p)
			}
			batch = append(batch, p)
		}
		if len(batch) == batchSize {
			batches <- batch
			batch = make([]puzzle.Puzzle, 0, batchSize)
		}
	}
	batches <- batch
	close(batches)
	if failure == nil && badRows > 0 {
		failure = fmt.Errorf("%s could not be read", cli.Plural(badRows, "row"))
	}
	return cmp.Or(<-written, failure)
}

// writePuzzles takes every batch, also after a failure, so that the reader is never left waiting.
func writePuzzles(w io.Writer, batches <-chan []puzzle.Puzzle, asJSON bool) (err error) {
	out := bufio.NewWriterSize(w, 64<<10)
	for batch := range batches {
		for _, p := range batch {
			if err == nil {
				err = writePuzzle(out, p, asJSON)
			}
		}
	}
	return cmp.Or(err, out.Flush())
}

func writePuzzle(out io.Writer, p puzzle.Puzzle, asJSON bool) error {
	if asJSON {
		return cli.WriteJSON(out, p)
	}
	_, err := fmt.Fprintln(out, puzzleText(p))
	return err
}

func puzzleText(p puzzle.Puzzle) string {
	var moves, themes []string
	position := p.Position
	for _, move := range p.Solution {
		moves = append(moves, position.SAN(move))
		position.PlayUnchecked(move, &position)
	}
	for _, theme := range p.Themes {
		themes = append(themes, string(theme))
	}
	line := fmt.Sprintf("%-10s  %-10s  %-9s  %s  %s  [%s]",
		p.ID, p.Tier, p.Goal, p.Position.FEN(), strings.Join(moves, " "), strings.Join(themes, " "))
	if p.Rating != 0 {
		line += fmt.Sprintf("  %d", p.Rating)
	}
	return challenge.Printable(line)
}

package puzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

type checkFlags struct {
	engineFlags
	tier, pack string
	json       bool
}

func checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Prove the puzzles of a pack",
		Long: `Replay every line, and prove every mate against every defence. Without FILE, check
the embedded pack.

With --engine, that engine must also find each mate to be as long as its solution.
It must find that each best move that is asked for scores two pawns, and two more
than the next best, which scores less than two.`,
		Example: `  intermezzo puzzle check mine.jsonl
  intermezzo puzzle check --engine stockfish --tier master`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 1 && (args[0] == "" || flags.pack != "") {
				return cli.Usagef("check takes one FILE, or none for the embedded pack")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return checkPuzzles(cmd, cmp.Or(flags.pack, cmp.Or(args...)), flags)
		},
	}
	flags.addTo(cmd, "also ask")
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the `FILE`, as list and play take it")
	cli.AddChoiceFlag(cmd, &flags.tier, "tier", "only this tier", games.TierNames)
	cli.AddJSONFlag(cmd, &flags.json)
	return cmd
}

func checkPuzzles(cmd *cobra.Command, name string, flags checkFlags) error {
	config, err := flags.config(cmd)
	if err != nil {
		return err
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	analysts, err := flags.startAnalysts(ctx, config)
	if err != nil {
		return err
	}
	rows, total := onlyTier(games.ReadPack(cmd, name), challenge.TierID(flags.tier)), int64(cli.UnknownTotal)
	if name == "" {
		total = 0
		for range rows {
			total++
		}
	}
	bar := cli.NewProgress(cmd, total, "Checking")
	defer func() { _ = bar.Finish() }()

	checked, failed, unjudged := 0, 0, 0
	for p, verdict := range mine.Check(ctx, rows, analysts...) {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %s, of which %d failed", cli.Plural(checked, "puzzle"), failed)
		}
		if verdict != nil && !errors.Is(verdict, puzzle.ErrBadPuzzle) {
			return verdict
		}
		if checked++; verdict != nil {
			failed++
		} else if p.Goal == puzzle.BestMove && len(analysts) == 0 {
			unjudged++
		}
		if verdict != nil || flags.json {
			_ = bar.Clear()
			if err := reportVerdict(cmd, p, verdict, flags.json); err != nil {
				return err
			}
		}
		_ = bar.Add(1)
	}
	_ = bar.Finish()
	switch {
	case checked == 0:
		return fmt.Errorf("%w to check in tier %s", puzzle.ErrNoPuzzles, flags.tier)
	case failed > 0:
		return fmt.Errorf("%d of %s failed", failed, cli.Plural(checked, "puzzle"))
	case flags.json:
		return nil
	}
	if unjudged > 0 {
		cli.Warn(cmd, cli.Plural(unjudged, "best move")+" only replayed; --engine also judges what they win")
	}
	return cli.PrintText(cmd, cli.Plural(checked, "puzzle")+" passed")
}

// onlyTier keeps every error, and every puzzle if the tier is empty.
func onlyTier(rows iter.Seq2[puzzle.Puzzle, error], tier challenge.TierID) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		for p, err := range rows {
			if (err != nil || tier == "" || p.Tier == tier) && !yield(p, err) {
				return
			}
		}
	}
}

// reportVerdict warns of a failure, and prints a line of JSON if asked.
func reportVerdict(cmd *cobra.Command, p puzzle.Puzzle, verdict error, asJSON bool) error {
	result := checkResult{OK: verdict == nil}
	if badRow, ok := errors.AsType[*puzzle.RowError](verdict); ok {
		result.Line, result.Error = badRow.Line, badRow.Err.Error()
		cli.Warn(cmd, verdict.Error())
	} else if verdict != nil {
		result.Error = verdict.Error()
		cli.Warn(cmd, p.ID+": "+result.Error)
	}
	switch {
	case !asJSON:
		return nil
	case result.Line > 0:
		return cli.WriteJSON(cmd.OutOrStdout(), result)
	}
	return cli.WriteJSON(cmd.OutOrStdout(), checkedPuzzle{p, result})
}

// A checkResult has a Line only for a row that could not be read, and is then printed alone.
type checkResult struct {
	OK    bool   `json:"ok"`
	Line  int    `json:"line,omitempty"`
	Error string `json:"error,omitempty"`
}

// A checkedPuzzle is a line of puzzle check --json.
type checkedPuzzle struct {
	puzzle puzzle.Puzzle
	result checkResult
}

// MarshalJSON joins the puzzle's row of a pack and the result into one object.
func (c checkedPuzzle) MarshalJSON() ([]byte, error) {
	row, rowErr := c.puzzle.MarshalJSON()
	result, err := json.Marshal(c.result)
	if err = cmp.Or(rowErr, err); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "%s,%s", row[:len(row)-1], result[1:]), nil
}

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/match"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

// opinionFlags choose the engine that gives a second opinion on puzzles.
type opinionFlags struct {
	program        string
	depth, workers int
}

func (f *opinionFlags) addTo(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.program, "engine", "", usage+" this UCI `PROGRAM`, with settings as in match")
	cmd.Flags().IntVar(&f.depth, "depth", 18, "how many plies the engine searches")
	cmd.Flags().IntVar(&f.workers, "workers", runtime.GOMAXPROCS(0), "how many searches to run at once")
}

// config has no command if no engine was chosen.
func (f opinionFlags) config(cmd *cobra.Command) (config uci.Config, err error) {
	const maxWorkers = 1024
	switch chosen := cmd.Flags().Changed; {
	case f.depth < 1:
		return config, usagef("--depth must be at least 1")
	case f.workers < 1 || f.workers > maxWorkers:
		return config, usagef("--workers must be from 1 to %d", maxWorkers)
	case !chosen("engine") && chosen("depth"):
		return config, usagef("--depth needs --engine")
	case !chosen("engine"):
		return config, nil
	}
	if config, err = match.ParseProgram(f.program); err != nil {
		return config, usagef("--engine: %w", err)
	}
	if config.Command == "" {
		return config, usagef("--engine names no program")
	}
	if config.Depth != 0 && cmd.Flags().Changed("depth") {
		return config, usagef("give the depth in --engine or as --depth, not both")
	}
	config.Depth = cmp.Or(config.Depth, f.depth)
	config.Timeout = cmp.Or(config.Timeout, 5*time.Minute) // a search to a depth has no time of its own
	return config, nil
}

// startAnalysts starts the engine once for each worker, if one was chosen. They end with the command.
func (f opinionFlags) startAnalysts(ctx context.Context, config uci.Config) (analysts []mine.Analyst, err error) {
	for config.Command != "" && len(analysts) < f.workers {
		client, err := uci.Start(ctx, config)
		if err != nil {
			return nil, err
		}
		cobra.OnFinalize(client.Close)
		analysts = append(analysts, client)
	}
	return analysts, nil
}

type checkFlags struct {
	opinionFlags
	tier, pack string
	json       bool
}

func newPuzzleCheckCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Prove the puzzles of a pack",
		Long: `Replay every line, and prove every mate against every defence. Without FILE, check
the embedded pack.

With --engine, that engine must also find each mate to be as long as its solution.
It must find that each best move scores two pawns, and two more than the next best,
which scores less than two.`,
		Example: `  intermezzo puzzle check mine.jsonl
  intermezzo puzzle check --engine stockfish --tier master`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 1 && (args[0] == "" || flags.pack != "") {
				return usagef("check takes one FILE, or none for the embedded pack")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return checkPuzzles(cmd, cmp.Or(flags.pack, cmp.Or(args...)), flags)
		},
	}
	flags.addTo(cmd, "also ask")
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the `FILE`, as list and play take it")
	addChoiceFlag(cmd, &flags.tier, "tier", "only this tier", tierNames)
	addJSONFlag(cmd, &flags.json)
	return cmd
}

func checkPuzzles(cmd *cobra.Command, name string, flags checkFlags) error {
	config, err := flags.config(cmd)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	analysts, err := flags.startAnalysts(ctx, config)
	if err != nil {
		return err
	}
	rows, total := onlyTier(readPack(cmd, name), challenge.TierID(flags.tier)), int64(unknownTotal)
	if name == "" {
		total = 0
		for range rows {
			total++
		}
	}
	bar := newProgress(cmd, total, "Checking")
	defer func() { _ = bar.Finish() }()

	checked, failed, unjudged := 0, 0, 0
	for p, verdict := range mine.Check(ctx, rows, analysts...) {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %s, of which %d failed", counted(checked, "puzzle"), failed)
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
		return fmt.Errorf("%d of %s failed", failed, counted(checked, "puzzle"))
	case flags.json:
		return nil
	}
	if unjudged > 0 {
		warn(cmd, counted(unjudged, "best move")+" only replayed; --engine also judges what they win")
	}
	return printText(cmd, counted(checked, "puzzle")+" passed")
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

// reportVerdict warns of a failure. In JSON a puzzle is its row of a pack, with "ok" and any
// "error"; a row that could not be read has its "line" instead.
func reportVerdict(cmd *cobra.Command, p puzzle.Puzzle, verdict error, asJSON bool) error {
	result := struct {
		OK    bool   `json:"ok"`
		Line  int    `json:"line,omitempty"`
		Error string `json:"error,omitempty"`
	}{OK: verdict == nil}
	if badRow, ok := errors.AsType[*puzzle.RowError](verdict); ok {
		result.Line, result.Error = badRow.Line, badRow.Err.Error()
		warn(cmd, verdict.Error())
	} else if verdict != nil {
		result.Error = verdict.Error()
		warn(cmd, p.ID+": "+result.Error)
	}
	switch {
	case !asJSON:
		return nil
	case result.Line > 0:
		return writeJSON(cmd.OutOrStdout(), result)
	}
	row, rowErr := p.MarshalJSON()
	extra, err := json.Marshal(result)
	if err = cmp.Or(rowErr, err); err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s,%s\n", row[:len(row)-1], extra[1:]) // two objects as one
	}
	return err
}

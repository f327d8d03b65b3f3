package puzzles

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

// engineFlags choose the engine that gives a second opinion on puzzles.
type engineFlags struct {
	program        string
	depth, workers int
}

func (f *engineFlags) addTo(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.program, "engine", "", usage+" this UCI `PROGRAM`, with settings as in match")
	cmd.Flags().IntVar(&f.depth, "depth", 18, "how many plies the engine searches")
	cmd.Flags().IntVar(&f.workers, "workers", runtime.GOMAXPROCS(0), "how many searches to run at once")
}

// config checks the flags. Its result has an empty Command if no engine was chosen.
func (f engineFlags) config(cmd *cobra.Command) (config uci.Config, err error) {
	const maxWorkers = 1024
	switch chosen := cmd.Flags().Changed; {
	case f.depth < 1:
		return config, cli.Usagef("--depth must be at least 1")
	case f.workers < 1 || f.workers > maxWorkers:
		return config, cli.Usagef("--workers must be from 1 to %d", maxWorkers)
	case !chosen("engine") && chosen("depth"):
		return config, cli.Usagef("--depth needs --engine")
	case !chosen("engine"):
		return config, nil
	}
	if config, err = uci.ParseConfig(f.program); err != nil {
		return config, cli.Usagef("--engine: %w", err)
	}
	if config.Command == "" {
		return config, cli.Usagef("--engine names no program")
	}
	if config.Depth != 0 && cmd.Flags().Changed("depth") {
		return config, cli.Usagef("give the depth in --engine or as --depth, not both")
	}
	config.Depth = cmp.Or(config.Depth, f.depth)
	config.Timeout = cmp.Or(config.Timeout, 5*time.Minute) // a search to a depth has no time of its own
	return config, nil
}

// startAnalysts starts the engine once for each worker, if one was chosen. They end with the command.
func (f engineFlags) startAnalysts(ctx context.Context, config uci.Config) (analysts []mine.Analyst, err error) {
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

// Package check holds the command check, which names the mistakes in a settings file and has simulated
// players try every tier of it.
package check

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/idle/world"
)

const maxGames = 100_000

type checkFlags struct {
	games int
	tier  string
	seed  challenge.Seed
	style teaui.Options
	json  bool
}

// Command is "intermezzo check".
func Command() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Find the mistakes in a settings file, and try out its tiers",
		Long: `Name each mistake in a settings file with its key. If there is none, play every
tier with random moves and with simulated players from a first-timer to 2000,
and show how often each wins and how long that takes. Warn of an encounter that
is already decided, that nobody wins, or that random moves win.`,
		Example: `  intermezzo check tavern.json
  intermezzo check tavern.json --tier gate --games 400 --json`,
		Args: cli.OneArgument("a settings FILE"),
		RunE: func(cmd *cobra.Command, args []string) error { return run(cmd, args[0], flags) },
	}
	cmd.Flags().IntVar(&flags.games, "games", 0, "have each player play `N` games of a tier (by default up to 100, and fewer if they are long)")
	cmd.Flags().StringVar(&flags.tier, "tier", "", "play only the tier of this `NAME`, or GAME/NAME")
	cli.CompleteFlag(cmd, "tier", cobra.NoFileCompletions)
	cli.AddSeedFlag(cmd, &flags.seed, "vary the games by this `NUMBER`")
	cli.AddASCIIFlag(cmd, &flags.style.ASCII)
	cli.AddJSONFlag(cmd, &flags.json)
	return cmd
}

func run(cmd *cobra.Command, name string, flags checkFlags) error {
	if cmd.Flags().Changed("games") && (flags.games < 1 || flags.games > maxGames) {
		return cli.Usagef("--games must be from 1 to %d", maxGames)
	}
	text, err := cli.ReadFile(cmd, name, world.ReadText)
	if err != nil {
		return err
	}
	config, mistakes := readSettings(text)
	found := report{Mistakes: mistakes, Warnings: oddities(text, config.Games), Tiers: []tierReport{}}
	if len(mistakes) == 0 {
		trial := trial{config: config, games: flags.games, seed: flags.seed}
		if found.Tiers = trial.tiers(flags.tier); len(found.Tiers) == 0 {
			return cli.Usagef("--tier: no game has a tier %.40q", flags.tier)
		}
		bar := cli.NewProgress(cmd, int64(len(found.Tiers)*len(players)), "Playing")
		err = trial.play(cmd.Context(), found.Tiers, func() { _ = bar.Add(1) })
		if _ = bar.Finish(); err != nil {
			return err
		}
		for _, tier := range found.Tiers {
			found.Warnings = append(found.Warnings, tier.warnings()...)
		}
	}
	if flags.json {
		err = cli.WriteJSON(cmd.OutOrStdout(), found)
	} else {
		err = cli.PrintText(cmd, found.text(flags.style))
	}
	if err == nil && len(mistakes) > 0 {
		return fmt.Errorf("%s has %s, so nothing was played", name, cli.Plural(len(mistakes), "mistake"))
	}
	return err
}

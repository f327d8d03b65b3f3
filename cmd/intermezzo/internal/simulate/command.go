package simulate

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

const maxSimulatedHours = 1e6

type simulateFlags struct {
	hours           float64
	player, tier    string
	meanWait, think time.Duration
	weights         map[string]int
	seed            challenge.Seed
	json            bool
}

// Command is "intermezzo simulate".
func Command() *cobra.Command {
	flags := simulateFlags{player: string(challenge.Journeyman)}
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Run the idle loop with a bot, to balance the rewards",
		Long: `Run the real idle loop without a screen: discovery, the menu, the games and their
rewards. A bot takes up every challenge at once, at each tier in turn unless
--tier names one. Your profile is not touched.`,
		Example: `  intermezzo simulate --hours 100 --player journeyman
  intermezzo simulate --tier apprentice --mean-wait 20m --weight chess=1,puzzle=5 --json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return runSimulation(cmd, flags) },
	}
	cmd.Flags().Float64Var(&flags.hours, "hours", 100, "how long to play")
	cli.AddChoiceFlag(cmd, &flags.player, "player", "the bot's strength", games.TierNames)
	cli.AddChoiceFlag(cmd, &flags.tier, "tier", "accept every challenge at this tier", games.TierNames)
	cmd.Flags().DurationVar(&flags.meanWait, "mean-wait", idle.DefaultMeanWait, "the mean time to a discovery")
	cmd.Flags().DurationVar(&flags.think, "think", 8*time.Second, "the time that the bot takes for a move")
	cmd.Flags().StringToIntVar(&flags.weights, "weight", nil, "games' shares of the discoveries, as `GAME=N,…` (each 10 unless set)")
	cli.AddSeedFlag(cmd, &flags.seed, "vary the run by this `NUMBER`")
	cli.AddJSONFlag(cmd, &flags.json)
	return cmd
}

func runSimulation(cmd *cobra.Command, flags simulateFlags) error {
	switch {
	case math.IsNaN(flags.hours) || flags.hours <= 0 || flags.hours > maxSimulatedHours:
		return cli.Usagef("--hours must be above 0 and at most %.0f", maxSimulatedHours)
	case flags.meanWait <= 0 || flags.think < 0 || flags.think > time.Hour:
		return cli.Usagef("--mean-wait must be above 0, and --think from 0 to 1h")
	}
	defs, err := weightedGames(cmd, flags.weights)
	if err != nil {
		return err
	}
	engines := map[board.Variant]engine.Engine{}
	for variant, opponent := range games.Opponents() {
		for _, tier := range opponent.Tiers {
			if tier.Name == flags.player {
				engines[variant] = engine.New(tier.Level, opponent.Evaluator)
			}
		}
	}
	bar := cli.NewProgress(cmd, int64(math.Ceil(flags.hours)), "Hours")
	report, err := Simulation{
		Config:   idle.Config{Games: defs, MeanWait: flags.meanWait, Seed: flags.seed.Derive("simulate", 0)},
		Duration: time.Duration(flags.hours * float64(time.Hour)),
		Bot:      ChessBot(engines), Think: flags.think, Tier: challenge.TierID(flags.tier),
		Progress: func(elapsed time.Duration) { _ = bar.Set(int(elapsed.Hours())) },
	}.Run(cmd.Context())
	if _ = bar.Finish(); err != nil {
		return err
	}
	if flags.json {
		return cli.WriteJSON(cmd.OutOrStdout(), newSimulationLine(report, flags))
	}
	return cli.PrintText(cmd, simulationText(report, flags))
}

func weightedGames(cmd *cobra.Command, weights map[string]int) ([]challenge.Definition, error) {
	defs, err := games.DefineAll(cmd)
	if err != nil {
		return nil, err
	}
	// The daily puzzle is never discovered, and the simulation has no calendar to deal it by.
	defs = slices.DeleteFunc(defs, func(def challenge.Definition) bool { return def.Info().ID == puzzle.DailyID })
	var names []string
	for i, def := range defs {
		defs[i] = challenge.Customize(def, asInAnIdleGame)
		names = append(names, string(def.Info().ID))
	}
	for name, weight := range weights {
		i := slices.Index(names, strings.ToLower(name))
		if i < 0 || weight < 0 {
			return nil, cli.Usagef("--weight takes %s, each with a number from 0", cli.JoinOr(names))
		}
		defs[i] = challenge.Customize(defs[i], func(info *challenge.Info) { info.Weight = weight })
	}
	return defs, nil
}

// asInAnIdleGame leaves out what only the arcade adds: the adaptive tier, and draw offers, so that
// every action is a move.
func asInAnIdleGame(info *challenge.Info) {
	info.Tiers = slices.DeleteFunc(info.Tiers, func(tier challenge.Tier) bool { return tier.Adaptive })
	info.Preset = nil
}

type ratedTally struct {
	Tally
	PrestigePerHour float64 `json:"prestigePerHour"`
}

type simulationLine struct {
	Hours        float64 `json:"hours"`
	HoursPlaying float64 `json:"hoursPlaying"`
	Player       string  `json:"player"`
	ratedTally
	Tiers []ratedTally `json:"tiers"`
}

func newSimulationLine(report Report, flags simulateFlags) simulationLine {
	rated := func(tally Tally) ratedTally { return ratedTally{tally, float64(tally.Prestige) / flags.hours} }
	line := simulationLine{flags.hours, report.Playing.Hours(), flags.player, rated(report.Total), nil}
	for _, tally := range report.Tiers {
		line.Tiers = append(line.Tiers, rated(tally))
	}
	return line
}

func simulationText(report Report, flags simulateFlags) string {
	line := newSimulationLine(report, flags)
	line.Game = "all"
	rows := [][]string{{"Game", "Tier", "Found", "Won", "Drawn", "Lost", "Prestige", "An hour"}}
	for _, t := range append(line.Tiers, line.ratedTally) {
		rows = append(rows, []string{
			string(t.Game), string(t.Tier), strconv.Itoa(t.Discovered), strconv.Itoa(t.Won), strconv.Itoa(t.Drawn),
			strconv.Itoa(t.Lost), strconv.FormatInt(t.Prestige, 10), fmt.Sprintf("%.2f", t.PrestigePerHour),
		})
	}
	return fmt.Sprintf("%g hours as %s, %.1f of them in games\n\n%s", line.Hours, line.Player, line.HoursPlaying, cli.Table(rows))
}

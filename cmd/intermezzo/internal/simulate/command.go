package simulate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/bot"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
)

const maxSimulatedHours = 1e6

var playerNames = append([]string{bot.Random().Name, bot.FirstTimer().Name}, games.TierNames...)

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
rewards. A bot takes up every challenge at once, at each open tier in turn unless
--tier names one. Your profile is not touched.`,
		Example: `  intermezzo simulate --hours 100 --player journeyman
  intermezzo simulate --tier apprentice --mean-wait 20m --weight chess=1,puzzle=5 --json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return runSimulation(cmd, flags) },
	}
	cmd.Flags().Float64Var(&flags.hours, "hours", 100, "how long to play")
	cmd.Flags().StringVar(&flags.player, "player", flags.player, "the bot's strength, as a `NAME`: "+strings.Join(playerNames, ", ")+", or a rating")
	cli.CompleteFlag(cmd, "player", cli.CompleteWords(playerNames))
	cmd.Flags().StringVar(&flags.tier, "tier", "", "accept every challenge at the tier of this `NAME`, in the games that have it")
	cli.CompleteFlag(cmd, "tier", cli.CompleteWords(games.TierNames))
	cmd.Flags().DurationVar(&flags.meanWait, "mean-wait", idle.DefaultMeanWait, "the mean time to a discovery")
	cmd.Flags().DurationVar(&flags.think, "think", 8*time.Second, "the time that the bot takes for a move")
	cmd.Flags().StringToIntVar(&flags.weights, "weight", nil, "games' shares of the discoveries, as `GAME=N,…` (each 10 unless set)")
	cli.AddSeedFlag(cmd, &flags.seed, "vary the run by this `NUMBER`")
	cli.AddJSONFlag(cmd, &flags.json)
	games.AddSettingsFlag(cmd)
	return cmd
}

func runSimulation(cmd *cobra.Command, flags simulateFlags) error {
	switch {
	case math.IsNaN(flags.hours) || flags.hours <= 0 || flags.hours > maxSimulatedHours:
		return cli.Usagef("--hours must be above 0 and at most %.0f", maxSimulatedHours)
	case flags.meanWait <= 0 || flags.think < 0 || flags.think > time.Hour:
		return cli.Usagef("--mean-wait must be above 0, and --think from 0 to 1h")
	}
	player, err := playerNamed(flags.player)
	if err != nil {
		return err
	}
	config, err := idleGame(cmd, flags)
	if err != nil {
		return err
	}
	bar := cli.NewProgress(cmd, int64(math.Ceil(flags.hours)), "Hours")
	outcome, err := simulation{
		Config:   config,
		Duration: time.Duration(flags.hours * float64(time.Hour)),
		Player:   player, Think: flags.think, Tier: challenge.TierID(flags.tier),
		Progress: func(elapsed time.Duration) { _ = bar.Set(int(elapsed.Hours())) },
	}.Run(cmd.Context())
	if _ = bar.Finish(); err != nil {
		return err
	}
	if flags.json {
		return cli.WriteJSON(cmd.OutOrStdout(), newSimulationLine(outcome, flags))
	}
	return cli.PrintText(cmd, simulationText(outcome, flags))
}

// playerNamed reads --player. A chess tier stands for its rating.
func playerNamed(name string) (bot.Player, error) {
	for _, player := range []bot.Player{bot.Random(), bot.FirstTimer()} {
		if strings.EqualFold(name, player.Name) {
			return player, nil
		}
	}
	rating, _ := strconv.Atoi(name) // zero is no rating
	for _, tier := range chessgame.Tiers() {
		if strings.EqualFold(name, string(tier.ID)) {
			rating = int(tier.Rating)
		}
	}
	player, err := bot.Rated(challenge.Rating(rating))
	if err != nil {
		return player, cli.Usagef("--player takes %s, or a rating from 100 to 2200", strings.Join(playerNames, ", "))
	}
	return player, nil
}

// idleGame returns the host to simulate: that of the settings file, or else an idle game's with no settings.
// Flags override either.
func idleGame(cmd *cobra.Command, flags simulateFlags) (idle.Config, error) {
	config, err := builtin.Offer(builtin.Overrides{}).Read([]byte("{}"), idle.Config{})
	if cli.SettingsFile(cmd) != "" {
		var settings games.Settings
		settings, err = games.Load(cmd)
		config = settings.Config
	}
	if err != nil {
		return config, err
	}
	if cmd.Flags().Changed("mean-wait") {
		config.MeanWait = flags.meanWait
	}
	config.Seed = cmp.Or(flags.seed, config.Seed).Derive("simulate", 0)
	config.Arcade, config.NoDiscovery, config.KeepResult = false, false, false // the bot goes by discoveries alone
	config.Games, err = botsGames(config.Games, flags)
	return config, err
}

// botsGames returns the games that the bot can take up, with the weights of --weight.
func botsGames(all []challenge.Definition, flags simulateFlags) (defs []challenge.Definition, err error) {
	weights := map[string]int{}
	for name, weight := range flags.weights {
		weights[strings.ToLower(name)] = weight
	}
	var names []string
	hasTier := false
	for _, def := range all {
		info := def.Info()
		if _, daily := challenge.As[challenge.Rationed](def); daily { // the simulation has no calendar to deal it by
			continue
		}
		names = append(names, string(info.ID))
		_, lacksTier := info.Tier(challenge.TierID(flags.tier))
		hasTier = hasTier || lacksTier == nil
		defs = append(defs, challenge.Customize(def, func(info *challenge.Info) {
			if weight, chosen := weights[string(info.ID)]; chosen {
				info.Weight = weight
			}
			if lacksTier != nil && !isRequired(info.ID, all) {
				info.Weight = 0
			}
		}))
	}
	for name, weight := range weights {
		if !slices.Contains(names, name) || weight < 0 {
			return nil, cli.Usagef("--weight takes %s, each with a number from 0", cli.JoinOr(names))
		}
	}
	switch {
	case names == nil:
		return nil, errors.New("the daily puzzle alone cannot be simulated")
	case !hasTier:
		return nil, cli.Usagef("--tier: no game has a tier %.40q", flags.tier)
	}
	return defs, nil
}

// isRequired reports whether a tier of another game waits for a win in this one.
func isRequired(id challenge.GameID, all []challenge.Definition) bool {
	for _, def := range all {
		info := def.Info()
		for _, tier := range info.Tiers {
			for _, path := range tier.Requires {
				if game, _ := path.In(info.ID); info.ID != id && strings.EqualFold(string(game), string(id)) {
					return true
				}
			}
		}
	}
	return false
}

type ratedTally struct {
	tally
	PrestigePerHour float64 `json:"prestigePerHour"`
}

type simulationLine struct {
	Hours        float64 `json:"hours"`
	HoursPlaying float64 `json:"hoursPlaying"`
	Player       string  `json:"player"`
	ratedTally
	Tiers []ratedTally `json:"tiers"`
}

func newSimulationLine(outcome report, flags simulateFlags) simulationLine {
	rated := func(t tally) ratedTally { return ratedTally{t, float64(t.Prestige) / flags.hours} }
	line := simulationLine{flags.hours, outcome.Playing.Hours(), flags.player, rated(outcome.Total), nil}
	for _, tier := range outcome.Tiers {
		line.Tiers = append(line.Tiers, rated(tier))
	}
	return line
}

func simulationText(outcome report, flags simulateFlags) string {
	line := newSimulationLine(outcome, flags)
	line.Game = "all"
	rows := [][]string{{"Game", "Tier", "Found", "Won", "Drawn", "Lost", "Prestige", "An hour"}}
	for _, t := range append(line.Tiers, line.ratedTally) {
		rows = append(rows, []string{
			string(t.Game), string(t.Tier), strconv.Itoa(t.Discovered), strconv.Itoa(t.Won), strconv.Itoa(t.Drawn),
			strconv.Itoa(t.Lost), strconv.FormatInt(t.Prestige, 10), fmt.Sprintf("%.2f", t.PrestigePerHour),
		})
		if line.Earned != nil {
			rows[len(rows)-1] = append(rows[len(rows)-1], t.Earned.String())
		}
	}
	if line.Earned != nil {
		rows[0] = append(rows[0], "Earned")
	}
	return fmt.Sprintf("%g hours as %s, %.1f of them in games\n\n%s", line.Hours, line.Player, line.HoursPlaying, cli.Table(rows))
}

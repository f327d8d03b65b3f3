// Package games holds the minigames that the commands offer: those of the file that --settings names, or
// else those of arcade.json. It also has the flags that only some games take.
package games

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/world"
)

//go:embed arcade.json
var arcade []byte

// UsualNames are the games of arcade.json, for texts that are written before any settings are read.
var UsualNames = []string{"chess", "microchess", "puzzle", "daily-puzzle", "lessons", "coins", "daily-coins", "solitaire", "daily-solitaire"}

// TierNames are the four tiers, the easiest first.
var TierNames = []string{
	string(challenge.Novice), string(challenge.Apprentice), string(challenge.Journeyman), string(challenge.Master),
}

// Settings are those that a command runs with.
type Settings struct {
	Text   []byte
	Config idle.Config
}

type settingsKey struct{}

// AddSettingsFlag adds --settings, after any --lang. The file is checked before the command runs, and
// its words become the command's.
func AddSettingsFlag(cmd *cobra.Command) {
	cmd.Flags().String(cli.SettingsFlag, "", "take the games from this settings `FILE`, which has a profile of its own")
	settleLanguage := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if settleLanguage != nil {
			if err := settleLanguage(cmd, args); err != nil {
				return err
			}
		}
		if !cmd.Flags().Changed(cli.SettingsFlag) {
			return nil
		}
		if name := cli.SettingsFile(cmd); name == "" || name == cli.StandardStream {
			return cli.Usagef("--settings needs the name of a FILE")
		}
		settings, err := Load(cmd)
		if err == nil && settleLanguage != nil {
			cli.SetLanguage(cmd, settings.Config.Translator)
		}
		return err
	}
}

// Load reads the command's settings, once. Commands that need no game never call it, and so start quickly.
func Load(cmd *cobra.Command) (settings Settings, err error) {
	ctx := cmd.Context()
	if ctx == nil {
		ctx = context.Background()
	}
	if loaded, ok := ctx.Value(settingsKey{}).(Settings); ok {
		return loaded, nil
	}
	name := cli.SettingsFile(cmd)
	if settings.Text = arcade; name != "" {
		if settings.Text, err = cli.ReadFile(cmd, name, world.ReadText); err != nil {
			return settings, err
		}
	}
	offer := builtin.Offer(builtin.Overrides{})
	offer.Language = func(tag string) challenge.Translator {
		if tag == "" || cmd.Flags().Changed("lang") {
			return cli.Language(cmd)
		}
		return languages.Translator(tag)
	}
	if settings.Config, err = offer.Read(settings.Text, idle.Config{}); err != nil {
		return settings, fmt.Errorf("%s: %w", name, err)
	}
	cmd.SetContext(context.WithValue(ctx, settingsKey{}, settings))
	return settings, nil
}

// DefineAll returns every game as it is without flags: what the arcade offers, and so what the
// translation template must cover.
func DefineAll(cmd *cobra.Command) ([]challenge.Definition, error) {
	settings, err := Load(cmd)
	return settings.Config.Games, err
}

// Find returns the game with a name, in any letter case, with what the flags among the choices change in its settings.
func Find(cmd *cobra.Command, name string, choices Choices) (challenge.Definition, error) {
	settings, err := Load(cmd)
	if err != nil {
		return nil, err
	}
	overrides, err := choices.overrides(cmd)
	if err == nil && len(overrides.Match)+len(overrides.Puzzles) > 0 {
		settings.Config, err = builtin.Offer(overrides).Read(settings.Text, idle.Config{})
	}
	if err != nil {
		return nil, err
	}
	for _, def := range settings.Config.Games {
		if strings.EqualFold(string(def.Info().ID), name) {
			return def, nil
		}
	}
	return nil, cli.Usagef("unknown game %.40q: choose %s", name, cli.JoinOr(Names(cmd)))
}

// Names returns the games' IDs in the menu's order, and none if the settings cannot be read.
func Names(cmd *cobra.Command) (names []string) {
	defs, _ := DefineAll(cmd)
	for _, def := range defs {
		names = append(names, string(def.Info().ID))
	}
	return names
}

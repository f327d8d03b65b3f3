package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
	"github.com/intermezzo/intermezzo/idle"
)

// ArcadeCommand is "intermezzo" with no command after it, and so the root of all the others.
func ArcadeCommand() *cobra.Command {
	var style teaui.Options
	cmd := &cobra.Command{
		Use:   "intermezzo",
		Short: "Chess minigames in your terminal",
		Long: `Chess minigames in your terminal. Without a command it opens the arcade: pick a
game and a tier, beat the computer, and earn prestige.

Your profile is kept in $` + cli.HomeVariable + `, or else in your config folder.`,
		Example: `  intermezzo
  intermezzo play chess --tier novice
  intermezzo position e4 e5 Nf3
  intermezzo stats`,
		Args: cli.NoUnknownCommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return openArcade(cmd, style) },
	}
	cli.AddASCIIFlag(cmd, &style.ASCII)
	return cmd
}

func openArcade(cmd *cobra.Command, style teaui.Options) error {
	defs, err := games.DefineAll(cmd)
	if err != nil {
		return err
	}
	var infos []challenge.Info
	for _, def := range defs {
		infos = append(infos, def.Info())
	}
	if !cli.CanFillScreen(cmd) {
		return cli.PrintText(cmd, offerText(infos))
	}
	p, err := profile.Open(cmd, idle.Config{Games: defs, Arcade: true, DeferThinking: true})
	if err != nil {
		return err
	}
	p.Suspend() // the arcade opens on its menu, where an unfinished game waits
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	panel := func() string { return profilePanel(p.Profile(), infos) }
	return errors.Join(newScreen(p, style, panel).run(ctx, cmd), p.Close())
}

// profilePanel is the profile in a few lines, to go under the menu.
func profilePanel(p idle.Profile, infos []challenge.Info) string {
	rows := [][]string{{"Game", "Played", "Won", "Lost", "Drawn", "Tiers beaten"}}
	for _, info := range infos {
		var beaten []string
		for _, tier := range info.Tiers {
			if p.Achieved(info.ID, tier.ID) {
				beaten = append(beaten, tier.Label)
			}
		}
		tiers := cmp.Or(strings.Join(beaten, " "), "-")
		rows = append(rows, append(profile.ResultCells(info.Name, p.Games[info.ID]), tiers))
	}
	return profile.Headline(p) + "\n" + cli.Table(rows)
}

func offerText(infos []challenge.Info) string {
	var text strings.Builder
	fmt.Fprint(&text, "Intermezzo's arcade needs a terminal. On offer:\n\n")
	for _, info := range infos {
		var tiers [][]string
		for _, tier := range info.Tiers {
			tiers = append(tiers, []string{"  " + string(tier.ID), tier.Detail, tier.Win.String()})
		}
		fmt.Fprintf(&text, "%s: intermezzo play %s --tier %s\n%s\n\n", info.Title, info.ID, info.Tiers[0].ID, cli.Table(tiers))
	}
	fmt.Fprint(&text, `Without a terminal, play reads one move a line (e4, Nf3, e2e4), or hint, undo or
resign. Add --json for a program to read, and see intermezzo --help for the rest.`)
	return text.String()
}

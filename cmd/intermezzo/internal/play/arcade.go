package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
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
  intermezzo --settings tavern.json
  intermezzo stats`,
		Args: cli.NoUnknownCommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return openArcade(cmd, style) },
	}
	cli.AddASCIIFlag(cmd, &style.ASCII)
	cli.AddLanguageFlag(cmd)
	games.AddSettingsFlag(cmd)
	addSkinFlag(cmd)
	return cmd
}

func openArcade(cmd *cobra.Command, style teaui.Options) error {
	settings, err := games.Load(cmd)
	if err != nil {
		return err
	}
	if style.Colors, err = skinColours(cmd); err != nil {
		return err
	}
	defs := settings.Config.Games
	var infos []challenge.Info
	for _, def := range defs {
		infos = append(infos, def.Info().In(cli.Language(cmd)))
	}
	if !cli.CanFillScreen(cmd) {
		return cli.PrintText(cmd, offerText(cmd, infos))
	}
	p, err := profile.Open(cmd, idle.Config{Games: defs, Arcade: true, DeferThinking: true, OfferReview: true, Welcome: settings.Config.Welcome})
	if err != nil {
		return err
	}
	p.Suspend() // the arcade opens on its menu, where an unfinished game waits
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	panel := func(width int) string { return profilePanel(cmd, p.Profile(), infos, width) }
	return errors.Join(newScreen(cmd, p, style, panel).run(ctx), p.Close())
}

// profilePanel is the profile in a few lines, to go under the menu. It has a row for each game that was played.
// If the names of the tiers beaten make it wider than width, it only counts them.
func profilePanel(cmd *cobra.Command, p idle.Profile, infos []challenge.Info, width int) string {
	headings := profile.ResultHeadings(cmd, profile.RatingHeading, challenge.Message{ID: "command.stats.tiers-beaten", Text: "Tiers beaten"})
	named, counted := [][]string{headings}, [][]string{headings}
	for _, info := range infos {
		stats := p.Games[info.ID]
		if stats.Played == 0 {
			continue
		}
		var beaten []string
		for _, tier := range info.Tiers {
			if p.Beaten(info.ID, tier.ID) {
				beaten = append(beaten, tier.Label)
			}
		}
		rating := cmp.Or(cli.Say(cmd, stats.Message()), "-")
		row := func(tiers string) []string { return append(profile.ResultCells(info.Name, stats), rating, tiers) }
		named = append(named, row(cmp.Or(strings.Join(beaten, " "), "-")))
		counted = append(counted, row(fmt.Sprintf("%d/%d", len(beaten), len(info.Tiers))))
	}
	table := cli.Table(named)
	if lipgloss.Width(table) > width {
		table = cli.Table(counted)
	}
	return profile.Headline(cmd, p) + "\n" + table
}

func offerText(cmd *cobra.Command, infos []challenge.Info) string {
	blocks := []string{cli.Say(cmd, challenge.Message{ID: "command.offer", Text: "Intermezzo's arcade needs a terminal. On offer:"})}
	for _, info := range infos {
		var tiers [][]string
		for _, tier := range info.Tiers {
			tiers = append(tiers, []string{"  " + string(tier.ID), tier.For(0).Detail, cli.Say(cmd, tier.Win.Plus(tier.FirstWin).Message())})
		}
		command := cli.CommandLine(cmd, fmt.Sprintf("play %s --tier %s", info.ID, info.Tiers[0].ID))
		blocks = append(blocks, fmt.Sprintf("%s: %s\n%s", info.Title, command, cli.Table(tiers)))
	}
	// Every argument is something to type, and stays English.
	advice := withLineCommands(challenge.Message{
		ID:   "command.offer.advice",
		Text: "Without a terminal, {play} reads one move a line (e4, Nf3, e2e4), or {hint}, {undo} or {resign}. Add {json} for a program to read, and see {help} for the rest.",
	}).With("play", challenge.Plain("play")).With("json", challenge.Plain("--json")).With("help", challenge.Plain("intermezzo --help"))
	return strings.Join(append(blocks, cli.Wrap(cli.Say(cmd, advice), cli.TerminalWidth(cmd.OutOrStdout()))), "\n\n")
}

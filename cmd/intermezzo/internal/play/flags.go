package play

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// playFlags are those that every game takes.
type playFlags struct {
	tier, record                string
	seed                        challenge.Seed
	newGame, ascii, plain, json bool
	server                      serverFlags
}

func (f *playFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.tier, "tier", "", "the difficulty's `NAME`: novice, apprentice, journeyman, master, adaptive, or one from --settings")
	cli.CompleteFlag(cmd, "tier", completeTiers)
	cli.AddSeedFlag(cmd, &f.seed, "start the practice game that this `NUMBER` always gives")
	flags.BoolVar(&f.newGame, "new", false, "start a new game, and resign an unfinished one")
	flags.StringVar(&f.record, "record", "", "write the game's record, finished or not, to `FILE`")
	flags.BoolVar(&f.plain, "plain", false, "play line by line, even on a terminal")
	cli.AddASCIIFlag(cmd, &f.ascii)
	addSkinFlag(cmd)
	cli.AddJSONFlag(cmd, &f.json)
	cli.AddLanguageFlag(cmd)
	games.AddSettingsFlag(cmd)
	f.server.addTo(cmd)
	for _, flag := range games.Flags {
		if flag.IsSwitch {
			flags.Bool(flag.Name, false, flag.Usage)
			continue
		}
		if len(flag.Values) > 0 {
			cli.AddChoiceFlag(cmd, new(string), flag.Name, flag.Usage, flag.Values)
			continue
		}
		flags.String(flag.Name, "", flag.Usage)
		flags.Lookup(flag.Name).NoOptDefVal = flag.Bare
		if !flag.IsFile {
			cli.CompleteFlag(cmd, flag.Name, cobra.NoFileCompletions)
		}
	}
}

// completeTiers offers the tiers of the game named, or of all games before one is.
func completeTiers(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	defs, err := games.DefineAll(cmd)
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	if len(args) > 0 {
		if def, err := games.Find(cmd, args[0], nil); err == nil {
			defs = []challenge.Definition{def}
		}
	}
	var names []string
	for _, def := range defs {
		for _, tier := range def.Info().Tiers {
			if !slices.Contains(names, string(tier.ID)) {
				names = append(names, string(tier.ID))
			}
		}
	}
	return cli.CompleteWords(names)(cmd, args, typed)
}

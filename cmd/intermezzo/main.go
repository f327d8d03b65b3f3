// Intermezzo plays the library's minigames in a terminal or through a pipe, and holds the tools
// that go with them. Run it with --help, or see docs/command-line.md.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/check"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/engines"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/files"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/play"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/position"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/puzzles"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/serve"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/simulate"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/skins"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/training"
)

func main() { os.Exit(int(cli.Execute(newRootCommand()))) }

func newRootCommand() *cobra.Command {
	root := play.ArcadeCommand()
	root.AddCommand(
		play.Command(),
		profile.StatsCommand(),
		files.ReviewCommand(),
		files.ExportCommand(),
		files.PGNCommand(),
		position.Command(),
		position.PerftCommand(),
		puzzles.Command(),
		engines.UCICommand(),
		engines.MatchCommand(),
		files.VerifyCommand(),
		serve.Command(),
		check.Command(),
		skins.Command(),
		simulate.Command(),
		training.Command(),
	)
	cli.FinishRoot(root)
	return root
}

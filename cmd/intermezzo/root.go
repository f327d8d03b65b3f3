package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	root := newArcadeCommand()
	root.AddCommand(
		newPlayCommand(),
		newStatsCommand(),
		newReviewCommand(),
		newExportCommand(),
		newPGNCommand(),
		newPositionCommand(),
		newPerftCommand(),
		newPuzzleCommand(),
		newUCICommand(),
		newMatchCommand(),
		newVerifyCommand(),
		newSimulateCommand(),
	)
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	addHelpCommand(root)
	addCompletionCommand(root)
	requireSubcommands(root)
	return root
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

// addHelpCommand adds cobra's own, but refuses an unknown topic.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Example = "  intermezzo help play"
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, err := root.Find(args)
		if err != nil {
			return err
		}
		return noUnknownCommand(topic, rest)
	}
}

// addCompletionCommand adds cobra's own, with examples.
func addCompletionCommand(root *cobra.Command) {
	examples := map[string]string{
		"bash":       "  source <(intermezzo completion bash)",
		"zsh":        "  source <(intermezzo completion zsh)",
		"fish":       "  intermezzo completion fish | source",
		"powershell": "  intermezzo completion powershell | Out-String | Invoke-Expression",
	}
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = examples["bash"] + "\n" + examples["fish"]
	for _, shell := range completion.Commands() {
		shell.Example = examples[shell.Name()]
	}
}

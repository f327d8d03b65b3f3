// Package cli holds what the commands share: flags, exit codes, files, and output as text or JSON.
package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// FinishRoot gives a root that has all its commands --version, help and completion, and leaves
// the printing of errors to [Execute].
func FinishRoot(root *cobra.Command) {
	root.Version = Version()
	root.SilenceErrors, root.SilenceUsage = true, true
	addHelpCommand(root)
	addCompletionCommand(root)
	requireSubcommands(root)
}

// Version is the module's version, as the build recorded it, or else the release's.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return wire.Release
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
		return NoUnknownCommand(topic, rest)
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

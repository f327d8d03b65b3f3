package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// AddChoiceFlag adds a flag that takes one of some lower-case words, in any letter case,
// and completes them. The default is what value holds now.
func AddChoiceFlag(cmd *cobra.Command, value *string, name, usage string, choices []string) {
	cmd.Flags().Var(choiceValue{value, choices}, name, usage+": "+JoinOr(choices))
	CompleteFlag(cmd, name, CompleteWords(choices))
}

type choiceValue struct {
	value   *string
	choices []string
}

func (c choiceValue) String() string { return *c.value }
func (c choiceValue) Type() string   { return "NAME" }

func (c choiceValue) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.choices, text) {
		return errors.New("choose " + JoinOr(c.choices))
	}
	*c.value = text
	return nil
}

// AddSeedFlag adds --seed. Zero is a seed like any other: ask the flag whether it was given.
func AddSeedFlag(cmd *cobra.Command, seed *challenge.Seed, usage string) {
	cmd.Flags().Func("seed", usage, func(text string) error { return seed.UnmarshalText([]byte(text)) })
	CompleteFlag(cmd, "seed", cobra.NoFileCompletions)
}

// AddJSONFlag adds --json.
func AddJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

// AddASCIIFlag adds --ascii.
func AddASCIIFlag(cmd *cobra.Command, ascii *bool) {
	cmd.Flags().BoolVar(ascii, "ascii", false, "draw with ASCII only, and pieces as letters")
}

// CompleteFlag panics on a flag that is missing or completed twice, which any run would show.
func CompleteFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err)
	}
}

// CompleteWords offers the shell those of some lower-case words that begin as typed.
func CompleteWords(words []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		other := func(word string) bool { return !strings.HasPrefix(word, strings.ToLower(typed)) }
		return slices.DeleteFunc(slices.Clone(words), other), cobra.ShellCompDirectiveNoFileComp
	}
}

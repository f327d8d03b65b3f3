package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
)

const languageFlag = "lang"

// AddLanguageFlag adds --lang to a command that players read. The language is settled before the
// command runs, so a broken catalogue changes nothing.
func AddLanguageFlag(cmd *cobra.Command) {
	tags := []string{"en"}
	for _, language := range languages.All() {
		tags = append(tags, language.Tag)
	}
	cmd.Flags().String(languageFlag, "", "the language's `TAG` ("+JoinOr(tags)+") or a FILE.po; by default the locale's")
	CompleteFlag(cmd, languageFlag, func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return tags, cobra.ShellCompDirectiveDefault
	})
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		translator, err := chosenLanguage(cmd)
		SetLanguage(cmd, translator)
		return err
	}
}

func chosenLanguage(cmd *cobra.Command) (challenge.Translator, error) {
	if name := catalogFile(cmd); name != "" {
		catalog, err := ReadFile(cmd, name, locale.Parse)
		if err != nil {
			return nil, err
		}
		return catalog, nil
	}
	tag, _ := cmd.Flags().GetString(languageFlag)
	// What a program reads must not depend on whose machine it runs on.
	if asJSON, _ := cmd.Flags().GetBool("json"); tag == "" && !asJSON {
		return languageOfEnvironment(os.Getenv), nil
	}
	return languages.Translator(tag), nil
}

// languageOfEnvironment is the first of the user's languages that we have. English is one, though it has no catalogue.
func languageOfEnvironment(getenv func(name string) string) challenge.Translator {
	for _, tag := range locale.Preferred(getenv) {
		language, _, _ := strings.Cut(tag, "-")
		if translator := languages.Translator(tag); translator != nil || language == "en" || language == "C" {
			return translator
		}
	}
	return nil
}

// catalogFile is the PO file that --lang names, or empty.
func catalogFile(cmd *cobra.Command) string {
	if name, _ := cmd.Flags().GetString(languageFlag); strings.EqualFold(filepath.Ext(name), ".po") {
		return name
	}
	return ""
}

type languageKey struct{}

// SetLanguage sets what [Language] returns.
func SetLanguage(cmd *cobra.Command, translator challenge.Translator) {
	cmd.SetContext(context.WithValue(contextOf(cmd), languageKey{}, translator))
}

// Language is the player's language. It is nil for English, and in the commands that are tools.
func Language(cmd *cobra.Command) challenge.Translator {
	translator, _ := contextOf(cmd).Value(languageKey{}).(challenge.Translator)
	return translator
}

// contextOf also serves a command that failed before it began, which has no context.
func contextOf(cmd *cobra.Command) context.Context {
	if ctx := cmd.Context(); ctx != nil {
		return ctx
	}
	return context.Background()
}

// Say puts a message into the player's language.
func Say(cmd *cobra.Command, message challenge.Message) string { return message.In(Language(cmd)) }

// Explain is an error's text, with the part that is a message in the player's language.
func Explain(cmd *cobra.Command, err error) string {
	message := challenge.MessageOf(err)
	return strings.Replace(err.Error(), message.String(), Say(cmd, message), 1)
}

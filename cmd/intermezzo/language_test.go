package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/challenge/locale/template"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

var templateEntry = regexp.MustCompile(`(?m)^msgctxt (".*")\nmsgid (".*")\n(?:msgid_plural (".*")\n)?`)

// pseudoCatalog writes the pseudo-language as a PO file, and returns its path.
func pseudoCatalog(t *testing.T) string {
	t.Helper()
	defs, err := games.DefineAll(&cobra.Command{})
	if err != nil {
		t.Fatal(err)
	}
	var pot, po strings.Builder
	if err := template.Write(&pot, os.DirFS("../.."), defs...); err != nil {
		t.Fatal(err)
	}
	for _, entry := range templateEntry.FindAllStringSubmatch(pot.String(), -1) {
		translated := func(quoted string) string {
			text, _ := strconv.Unquote(quoted)
			if pattern, ok := localetest.Pseudo().Translate(challenge.Message{ID: challenge.MessageID(strings.Trim(entry[1], `"`)), Text: text}); ok {
				return pattern
			}
			return text
		}
		if po.WriteString(entry[0]); entry[3] == "" {
			fmt.Fprintf(&po, "msgstr %q\n\n", translated(entry[2]))
		} else {
			fmt.Fprintf(&po, "msgstr[0] %q\nmsgstr[1] %q\n\n", translated(entry[2]), translated(entry[3]))
		}
	}
	path := filepath.Join(t.TempDir(), "pseudo.po")
	if err := os.WriteFile(path, []byte(po.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// wordsToType are the commands, flags and names that a player types, in every language.
var wordsToType = strings.Fields("intermezzo play chess microchess puzzle coins solitaire tier novice apprentice journeyman master adaptive daily today hint undo draw resign json help new " +
	"lessons rook bishop queen king knight pawn capture safety check escape mate castling promotion en passant stalemate")

func TestNoEnglishIsLeftInAnyOutput(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	catalog := pseudoCatalog(t)
	for _, run := range []struct{ args, input string }{
		{"", ""},
		{"stats", ""},
		{"review", ""},
		{"play|chess", "\n?\ne5\ne4\nhint\nundo\nd4\n" + strings.Repeat("e", 5000)},
		{"play|chess|--tier|master", ""},
		{"play|chess|--tier|master|--fen|r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - -", "Ra1\ne4\n"},
		{"review|--nodes|2000", ""},
		{"play|chess|--fen|6k1/5ppp/8/8/8/8/8/R5K1 w - -", "Ra8\n"},
		{"play|coins|--seed|1", "?\nh8\nhint\nhint\nresign\n"},
		{"play|solitaire|--seed|1", "?\nhint\nhint\nresign\n"},
		{"play|lessons|--tier|safety", "?\nb2c3\nb2b3\nb2b1\nresign\n"},
		{"play|microchess", "hint\nresign\n"},
		{"review", ""},
		{"play|chess|--two-players|--clock|3+2|--fen|6k1/8/8/8/8/8/4P3/6K1 w - -", "e4\ndraw\n"},
		{"play|chess|--rating|900", "draw\n"},
		{"review|--nodes|200", ""},
		{"play|chess|--rating|900|--clock|3+2", "draw\ne4\nresign\n"},
		{"play|chess|--tier|adaptive", "e4\nresign\n"},
		{"play|puzzle|--seed|1", "hint\nresign\n"},
		{"stats", ""},
	} {
		var out strings.Builder
		root := newRootCommand()
		root.SetArgs(append(strings.FieldsFunc(run.args, func(r rune) bool { return r == '|' }), "--lang", catalog))
		root.SetIn(strings.NewReader(run.input))
		root.SetOut(&out)
		root.SetErr(&out)
		cli.Execute(root)
		words := slices.DeleteFunc(localetest.English(out.String()), func(word string) bool { return slices.Contains(wordsToType, word) })
		if len(words) > 0 || out.Len() == 0 {
			t.Errorf("%s printed %q in\n%s", run.args, words, &out)
		}
	}
}

func TestTheLocaleChoosesTheLanguageOfTextButNotOfJSON(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	german := challenge.Message{ID: "status.your-move", Text: "Your move"}.In(languages.Translator("de"))
	t.Setenv("LC_ALL", "de_AT.UTF-8")
	for flags, want := range map[string]string{
		"": german, "--lang en": "Your move", "--lang tlh": "Your move", "--json": "Your move", "--json --lang DE": german,
	} {
		if got := output(t, "", strings.Fields("play chess "+flags)...); !strings.Contains(got, want) || german == "Your move" {
			t.Errorf("%q printed no %q:\n%s", flags, want, got)
		}
	}
}

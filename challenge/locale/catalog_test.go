package locale_test

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
)

const german = `# A comment
msgid ""
msgstr ""
"Language: de\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

#. For the translator
msgctxt "greeting"
msgid "Hello, {name}"
msgstr ""
"Grüß dich, "
"\"{name}\""

msgctxt "apples"
msgid "an apple"
msgid_plural "{count} apples"
msgstr[0] "ein Apfel"
msgstr[1] "{count} Äpfel"

#, fuzzy
msgctxt "unsure"
msgid "Unsure"
msgstr "{Unsicher"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Fort"

msgid "Without context"
msgstr "Ohne Kontext"

msgctxt "empty"
msgid "Empty"
msgstr ""
`

var (
	greeting = challenge.Message{ID: "greeting", Text: "Hello, {name}"}.With("name", challenge.Plain("Olga"))
	apples   = challenge.Message{ID: "apples", Text: "an apple", Plural: "{count} apples"}
)

func TestACatalogueReadsHoweverItIsSaved(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(german)
	for name, file := range map[string]string{
		"plain": german, "UTF-16": utf16, "CR": strings.ReplaceAll(german, "\n", "\r"),
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(german, "\n", "\r\n"), "no blank lines": strings.ReplaceAll(german, "\n\n", " \n\t"),
	} {
		catalog, err := locale.Parse(strings.NewReader(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for want, message := range map[string]challenge.Message{
			`Grüß dich, "Olga"`: greeting, "ein Apfel": apples.WithCount(1), "4294967297 Äpfel": apples.WithCount(1<<32 + 1),
			"Unsure": {ID: "unsure", Text: "Unsure"}, "Empty": {ID: "empty", Text: "Empty"},
			"Ohne Kontext": {ID: "any", Text: "Without context"}, "A host's own line": {ID: "greeting", Text: "A host's own line"},
		} {
			if got := message.In(catalog); got != want || catalog.Language() != "de" {
				t.Errorf("%s: got %q in %q, want %q", name, got, catalog.Language(), want)
			}
		}
	}
}

func TestWhatMsgfmtTakesLoads(t *testing.T) {
	header := func(charset string) string {
		return `msgid "" msgstr "Content-Type: text/plain; charset=` + charset + `\nPlural-Forms: plural=n>1; nplurals=2\n"` + "\n"
	}
	_, notInstalled := exec.LookPath("msgfmt")
	for _, tc := range [][3]string{
		{"UTF-8", `msgid "Go" msgstr "Lo" "s"`, "Los"},
		{"UTF-8", `msgid"Go"msgstr"Los" # "ok"`, "Los"},
		{"UTF-8", "msgid\n\"Go\"\nmsgstr\n\"L\\\nos\"", "Los"},
		{"UTF-8", `msgid "Go" msgstr "\114\x6f\163\41 #\\\303\244"`, `Los! #\ä`},
		{"UTF-8", `msgid "Go" msgid_plural "Goes" msgstr [ 0 ] "Los" msgstr[1]"Lose"`, "Los"},
		{"UTF-8", "#| msgid \"Old\"\nmsgid \"Go\" msgstr \"Los\"\ndomain \"other\"", "Los"},
		{"ISO-8859-1", "msgid \"Go\" msgstr \"Vorw\xe4rts\"", "Vorwärts"},
		{"KOI8-R", "msgid \"Go\" msgstr \"\xe8\xcf\xc4\"", "Ход"},
		{"SHIFT_JIS", "msgid \"Go\" msgstr \"\x95\x5c\"", "表"},
	} {
		file := header(tc[0]) + tc[1] + "\n"
		catalog, err := locale.Parse(strings.NewReader(file))
		if got := (challenge.Message{ID: "go", Text: "Go"}).In(catalog); got != tc[2] {
			t.Errorf("%s: got %q and %v, want %q", tc[1], got, err, tc[2])
		}
		msgfmt := exec.Command("msgfmt", "-o", "-", "-")
		msgfmt.Stdin = strings.NewReader(file)
		if err := msgfmt.Run(); err != nil && notInstalled == nil {
			t.Errorf("%s: msgfmt does not take it: %v", tc[1], err)
		}
	}
}

func TestABrokenCatalogueNamesItsLine(t *testing.T) {
	for _, tc := range [][3]string{
		{`"Grüß dich, "`, `"Grüß dich, `, "line 11: expected a keyword and a text in double quotes"},
		{`"Grüß dich, "`, "\"Gr\xfc\xdf\"", "line 11: it is not UTF-8"},
		{`\"{name}\"`, `{nom}`, "line 8: message greeting has no argument {nom}"},
		{`\"{name}\"`, `du`, "line 8: message greeting needs its argument {name}"},
		{`msgid "an apple"`, `msgdi "an apple"`, `line 15: "msgdi" cannot stand here`},
		{`msgstr[1]`, `msgstr[2]`, `line 18: "msgstr[2]" cannot stand here`},
		{`nplurals=2`, `nplurals=3`, "line 14: message apples has 2 plural forms"},
		{`nplurals=2`, `nplurals=1`, "line 2: the rule in Plural-Forms gives form 1"},
		{`(n != 1)`, `(n % 0 ==`, "line 2: Plural-Forms"},
		{"msgid \"Empty\"\nmsgstr \"\"", `msgid "Empty"`, "line 32: the last entry has no msgstr"},
		{"msgctxt \"empty\"\nmsgid \"Empty\"\nmsgstr \"\"", "msgctxt \"greeting\"\nmsgid \"Hello, {name}\"\nmsgstr \"{name}\"", "line 32: message greeting is there twice"},
		{`"Ohne Kontext"`, `"Ohne \Kontext"`, "line 30: expected a keyword"},
		{`msgstr "Ohne Kontext"`, `msgstr`, "line 32: expected a keyword"},
		{german, "", "it has no entries"},
		{german, "<html>", "line 1"},
	} {
		_, err := locale.Parse(strings.NewReader(strings.Replace(german, tc[0], tc[1], 1)))
		if !errors.Is(err, locale.ErrBadCatalog) || !strings.Contains(err.Error(), tc[2]) {
			t.Errorf("got %v, want %s", err, tc[2])
		}
	}
}

// The rules are written as gettext, Poedit and Weblate write them.
func TestPluralRules(t *testing.T) {
	counts := []int64{0, 1, 2, 5, 11, 12, 21, 22, 100, 111}
	for rule, want := range map[string]string{
		"0": "0000000000", "n != 1": "1011111111", "(n > 1)": "0011111111",
		"(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)": "2012220122",
		"n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2":    "2012220122",
		"(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2":                                                "2012222222",
		"((n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2)":                                              "2012222222",
		"(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)":   "0123444454",
		"(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2)":                           "1011112221",
		"!(n == 1)": "1011111111", "\\tn>1": "0011111111", "n/10%10 == 1": "0000110001", "(n+2-1)*1%2": "1010010110",
		"(n % 10 != 1 || n % 100 == 11)":                                    "1011110111",
		"(n == 1) ? 0 : ((n == 2) ? 1 : ((n > 10 && n % 10 == 0) ? 2 : 3))": "3013333323",
	} {
		forms := int(slices.Max([]byte(want))-'0') + 1
		file := fmt.Sprintf("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=%d; plural=%s;\"\nmsgid \"an apple\"\nmsgid_plural \"apples\"\n", forms, rule)
		for form := range forms {
			file += fmt.Sprintf("msgstr[%d] \"%d\"\n", form, form)
		}
		catalog, err := locale.Parse(strings.NewReader(file))
		got := ""
		for _, count := range counts {
			got += apples.WithCount(count).In(catalog)
		}
		if got != want {
			t.Errorf("%s: got %.20s and %v, want %s", rule, got, err, want)
		}
	}
}

func TestTheEnvironmentsFirstVariableCounts(t *testing.T) {
	for want, variables := range map[string]map[string]string{
		"":      {},
		"de-AT": {"LANG": "de_AT.UTF-8"},
		"ru-RU": {"LANG": "de_DE", "LC_MESSAGES": "ru_RU@x"},
		"C":     {"LANG": "de_DE", "LC_MESSAGES": "ru_RU", "LC_ALL": "C.UTF-8"},
	} {
		if got := locale.FromEnvironment(func(name string) string { return variables[name] }); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzCatalog(f *testing.F) {
	f.Add(german)
	f.Fuzz(func(t *testing.T, file string) {
		catalog, err := locale.Parse(strings.NewReader(file))
		if err != nil && !errors.Is(err, locale.ErrBadCatalog) {
			t.Fatal(err)
		}
		greeting.In(catalog)
		apples.WithCount(1000).In(catalog)
	})
}

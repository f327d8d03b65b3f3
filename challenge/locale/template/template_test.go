package template_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/template"
	"github.com/intermezzo/intermezzo/microchess"
)

const source = `package dice

func roll() {
	// The "pips" are the dots.
	say(challenge.Message{ID: "dice.rolled", Text: "A \"{count}\" " + "pip", Plural: "{count} pips"})
	say(challenge.Message{ID: id, Text: "Not constant"})
}`

func TestTheTemplateHasTheSourceAndTheGames(t *testing.T) {
	game := challenge.Customize(microchess.New(), func(info *challenge.Info) { info.Tiers[0].Win = challenge.Reward{"gold": 1} })
	var out strings.Builder
	files := fstest.MapFS{"dice.go": {Data: []byte(source)}, "dice_test.go": {Data: []byte("not Go")}}
	if err := template.Write(&out, files, game); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"#. The \"pips\" are the dots.\nmsgctxt \"dice.rolled\"\nmsgid \"A \\\"{count}\\\" pip\"\nmsgid_plural": true,
		`msgctxt "microchess.story.win.title"`: true, `msgid "{amount} gold"`: true, "Not constant": false,
	} {
		if strings.Contains(out.String(), text) != want {
			t.Errorf("having %s should be %t", text, want)
		}
	}
	if _, err := locale.Parse(strings.NewReader(out.String())); err != nil {
		t.Error(err)
	}

	files["other.go"] = &fstest.MapFile{Data: []byte(strings.Replace(source, `"pip"`, `"dot"`, 1))}
	if err := template.Write(&out, files); err == nil || !strings.Contains(err.Error(), "dice.rolled has two texts") {
		t.Errorf("got %v", err)
	}
}

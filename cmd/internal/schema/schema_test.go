package schema_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intermezzo/intermezzo/cmd/internal/schema"
)

const (
	root     = "../../../"
	baseline = root + ".ci/protocol.baseline"
)

var (
	update  = flag.Bool("update", false, "write the files that come from the schema")
	release = flag.Bool("release", false, "make today's schema the baseline, if it is compatible")
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func generate(t *testing.T) (*jsonschema.Schema, []byte) {
	t.Helper()
	generated, err := schema.Generate(root)
	must(t, err)
	text, err := json.MarshalIndent(generated, "", "  ")
	must(t, err)
	return generated, append(text, '\n')
}

func TestTheFilesAreCurrent(t *testing.T) {
	generated, text := generate(t)
	settings, err := schema.Settings(root)
	must(t, err)
	settingsText, err := json.MarshalIndent(settings, "", "  ")
	must(t, err)
	for name, want := range map[string][]byte{
		"docs/protocol/schema.json": text, "docs/protocol/protocol.d.ts": schema.TypeScript(generated),
		"docs/protocol/settings.schema.json":            append(settingsText, '\n'),
		"cmd/libintermezzo/bindings/dotnet/Protocol.cs": schema.CSharp(generated),
	} {
		if *update {
			must(t, os.WriteFile(root+name, want, 0o644))
		}
		if got, err := os.ReadFile(root + name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run go test ./cmd/internal/schema -update", name)
		}
	}
}

func TestEveryKeyOfTheSettingsIsDescribed(t *testing.T) {
	settings, err := schema.Settings(root)
	must(t, err)
	settings.Defs["the file"] = settings
	for name, def := range settings.Defs {
		for key, property := range def.Properties {
			if text := property.Description; text == "" || strings.ContainsAny(text, "[\n") {
				t.Errorf("%s.%s is described as %q", name, key, text)
			}
		}
	}
}

func TestTheManualsSettingsFitTheirSchema(t *testing.T) {
	settings, err := schema.Settings(root)
	must(t, err)
	resolved, err := settings.Resolve(nil)
	must(t, err)
	page, err := os.ReadFile(root + "docs/settings.md")
	must(t, err)
	_, text, _ := strings.Cut(string(page), "```json")
	text, _, _ = strings.Cut(text, "```")
	for text, fits := range map[string]bool{text: true, strings.Replace(text, `"rating"`, `"ratting"`, 1): false} {
		var file map[string]any
		must(t, json.Unmarshal([]byte(text), &file))
		if err := resolved.Validate(file); (err == nil) != fits {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}

func TestTheProtocolIsCompatibleWithItsBaseline(t *testing.T) {
	data, err := os.ReadFile(baseline)
	must(t, err)
	var old jsonschema.Schema
	must(t, json.Unmarshal(data, &old))
	generated, text := generate(t)
	if breaks := schema.Breaks(&old, generated); breaks != nil {
		t.Fatalf("incompatible changes to the protocol:\n%s", strings.Join(breaks, "\n"))
	}
	if *release {
		must(t, os.WriteFile(baseline, text, 0o644))
	}
}

func TestTheGuardFindsEachKindOfBreak(t *testing.T) {
	type defs = map[string]*jsonschema.Schema
	old, _ := generate(t)
	for want, change := range map[string]func(defs){
		"Seat is gone":                       func(d defs) { delete(d, "Seat") },
		"Seat has another type":              func(d defs) { d["Seat"] = &jsonschema.Schema{Type: "string"} },
		"Payout.id is gone":                  func(d defs) { delete(d["Payout"].Properties, "id") },
		"OpenRequest.arcade is gone":         func(d defs) { delete(d["OpenRequest"].Properties, "arcade") },
		"AdvanceRequest.ms has another type": func(d defs) { d["AdvanceRequest"].Properties["ms"].Type = "integer" },
		"Payout.reward has another type":     func(d defs) { d["Payout"].Properties["reward"].AdditionalProperties.Type = "string" },
		"OpenRequest.seed is now required":   func(d defs) { d["OpenRequest"].Required = []string{"op", "seed"} },
		"Reply.protocol may now be absent":   func(d defs) { d["Reply"].Required = nil },
		"Request has lost ActionsRequest":    func(d defs) { d["Request"].AnyOf = d["Request"].AnyOf[1:] },
		`Code has lost "bad-json"`:           func(d defs) { d["Code"].Examples[0] = "not-json" },
		"": func(d defs) { // what is only added breaks nothing
			d["New"], d["Code"].Examples = &jsonschema.Schema{}, append(d["Code"].Examples, "new")
			d["OpenRequest"].Properties["new"], d["AdvanceRequest"].Required = &jsonschema.Schema{}, nil
			d["Reply"].Properties["new"], d["Reply"].Required = &jsonschema.Schema{}, append(d["Reply"].Required, "new")
		},
	} {
		changed, _ := generate(t)
		change(changed.Defs)
		if got := schema.Breaks(old, changed); strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

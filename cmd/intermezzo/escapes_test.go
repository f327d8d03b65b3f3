package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// unsafeText has C0 and C1 controls, DEL, marks that reorder text, and a line separator.
const unsafeText = "\x1b\a\x7f\u009b\u202e\u2066\u200f\u061c\u2028"

func TestNoOutputHasAControlOrDirectionCharacter(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	const text = "£" + unsafeText + "a"
	const games = "[White \"" + text + "\"]\n[Event \"" + text + "\"]\n\n1. e4 {" + text + "} *\n\n[Variant \"" + text + "\"]\n\n1. e4 *"
	id, _ := json.Marshal(text)
	row := `{"id":` + string(id) + `,"themes":[` + string(id) + `],"moves":"e4 e5 Bc4 Nc6 Qh5 Nf6","solution":["h5f7"]}` + "\n"
	pack := row + strings.Replace(row, "h5f7", "h5h8", 1)
	for args, input := range map[string]string{
		"pgn -":                       games,
		"pgn - --json":                games,
		"review - --nodes 1":          games,
		"review - --nodes 1 --json":   games,
		"review - --nodes 1 --pgn -":  games,
		"puzzle mine --pgn -":         games,
		"puzzle list --pack -":        row,
		"puzzle list --pack - --json": row,
		"puzzle check - --json":       pack,
		"play chess":                  text,
		"play chess --json":           text,
		"uci":                         text,
		"verify -":                    `{"format":1,"ticket":{"game":` + string(id) + `}}`,
		"match novice TEXT":           "",
		"position TEXT":               "",
		"pgn TEXT":                    "",
		"stats --TEXT":                "",
	} {
		var out strings.Builder
		root := newRootCommand()
		root.SetArgs(strings.Split(strings.Replace(args, "TEXT", text, 1), " "))
		root.SetIn(strings.NewReader(input))
		root.SetOut(&out)
		root.SetErr(&out)
		cli.Execute(root)
		if strings.ContainsAny(out.String(), unsafeText) || !strings.Contains(out.String(), "£") {
			t.Errorf("%s printed %q", args, out.String())
		}
	}
}

func TestEscapedJSONKeepsTheText(t *testing.T) {
	const text = "é" + unsafeText + "♞😀"
	var line strings.Builder
	var got string
	if err := cli.WriteJSON(&line, text); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(line.String()), &got); err != nil || got != text || !strings.Contains(line.String(), "♞😀") {
		t.Errorf("%s reads as %q, %v", &line, got, err)
	}
}

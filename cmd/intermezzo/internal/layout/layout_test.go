// Package layout_test holds the repository to its import rules. It lives under the command,
// the one package that may know all the others.
package layout_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/intermezzo/intermezzo/"

type rule struct {
	pure    bool     // no clock, file or process either
	imports []string // of this module
	outside []string // prefixes of other modules
}

var (
	core  = []string{"chessgame/board", "chessgame/engine"}
	match = append([]string{"challenge", "chessgame/pgn"}, core...)
	games = append([]string{"chessgame"}, match...)
)

var rules = map[string]rule{
	"challenge":               {pure: true},
	"challenge/challengetest": {imports: []string{"challenge"}},
	"challenge/teaui":         {imports: []string{"challenge"}, outside: []string{"charm.land/", "github.com/charmbracelet/"}},
	"chessgame/board":         {pure: true},
	"chessgame/engine":        {pure: true, imports: core},
	"chessgame/textfile":      {pure: true, outside: []string{"golang.org/x/text/"}},
	"chessgame/uci":           {imports: core},
	"chessgame/pgn":           {pure: true, imports: core},
	"chessgame/interop":       {imports: core[:1], outside: []string{"github.com/corentings/chess/"}},
	"chessgame/review":        {pure: true, imports: append([]string{"chessgame/pgn"}, core...)},
	"chessgame":               {pure: true, imports: match},
	"microchess":              {pure: true, imports: games},
	"puzzle":                  {pure: true, imports: games},
	"puzzle/mine":             {imports: append([]string{"puzzle"}, games...)},
	"idle":                    {pure: true, imports: []string{"challenge"}},
	"idle/savefile":           {imports: []string{"idle"}, outside: []string{"github.com/gofrs/flock"}},
}

var impure = []string{"os", "os/exec", "net", "net/http", "syscall"}

func TestImportsPointOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir, list.Stderr = "../../../..", t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		name := strings.TrimPrefix(fields[0], module)
		owner, _, _ := strings.Cut(name, "/internal/")
		if strings.HasPrefix(name, "cmd/") || strings.HasPrefix(name, "examples/") {
			continue // the compiler keeps them out of the library's internal packages
		}
		rule, known := rules[owner]
		if !known {
			t.Errorf("%s has no rule", name)
		}
		for _, path := range fields[1:] {
			if checked++; !rule.allows(owner, path) {
				t.Errorf("%s may not import %s", name, path)
			}
		}
	}
	if checked == 0 {
		t.Error("go list named no imports")
	}
}

func (r rule) allows(owner, path string) bool {
	if name, ours := strings.CutPrefix(path, module); ours {
		name, _, _ = strings.Cut(name, "/internal/")
		return name == owner || slices.Contains(r.imports, name)
	}
	if host, _, _ := strings.Cut(path, "/"); !strings.Contains(host, ".") {
		return !r.pure || !slices.Contains(impure, path)
	}
	return slices.ContainsFunc(r.outside, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

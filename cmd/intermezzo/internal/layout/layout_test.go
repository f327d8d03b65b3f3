// Package layout_test holds the repository to the rules in docs/architecture.md: its folders, the
// direction of its imports, and what pure packages may do. It lives under the command, the one
// package that may know all the others.
package layout_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/intermezzo/intermezzo/"
	root   = "../../../.."
)

// A rule applies to one package and to the internal packages below it.
type rule struct {
	pure    bool     // It reads no clock, starts no goroutine, and opens no file, socket or process.
	imports []string // It may import these packages of this module.
	outside []string // It may import packages of other modules that begin with one of these.
}

var (
	core  = []string{"chessgame/board", "chessgame/engine"}
	match = append([]string{"challenge", "chessgame/pgn"}, core...)
	games = append([]string{"chessgame"}, match...)
)

var rules = map[string]rule{
	"challenge":                   {pure: true},
	"challenge/challengetest":     {imports: []string{"challenge"}},
	lineBreak:                     {outside: []string{"github.com/rivo/uniseg"}},
	jsonRead:                      {pure: true},
	"challenge/locale":            {imports: []string{"challenge"}, outside: []string{xText}},
	"challenge/locale/languages":  {imports: []string{"challenge", "challenge/locale"}, outside: []string{xText}},
	"challenge/locale/localetest": {imports: []string{"challenge"}},
	"challenge/locale/template":   {imports: []string{"challenge"}},
	"challenge/pixelui":           {imports: []string{"challenge", "challenge/skin", lineBreak}, outside: []string{"golang.org/x/image/", "github.com/srwiley/", "github.com/go-text/"}},
	"challenge/skin":              {imports: []string{"challenge"}, outside: []string{xText, "golang.org/x/image/", "github.com/srwiley/"}},
	"challenge/teaui":             {imports: []string{"challenge", lineBreak}, outside: []string{"charm.land/", "github.com/charmbracelet/"}},
	"challenge/webui":             {imports: []string{"challenge"}},
	"chessgame/board":             {pure: true},
	"chessgame/engine":            {pure: true, imports: core},
	"chessgame/shipped":           {pure: true},
	"chessgame/human":             {pure: true, imports: append([]string{"chessgame/shipped"}, core...)},
	"chessgame/human/train":       {imports: append([]string{"chessgame/human", "chessgame/pgn"}, core...), outside: []string{"golang.org/x/sys/cpu"}},
	"chessgame/textfile":          {pure: true, outside: []string{xText}},
	"chessgame/uci":               {imports: append([]string{"chessgame/textfile", "chessgame/human"}, core...)},
	"chessgame/pgn":               {pure: true, imports: append([]string{"chessgame/textfile"}, core...)},
	"chessgame/interop":           {imports: core[:1], outside: []string{"github.com/corentings/chess/"}},
	"chessgame/review":            {pure: true, imports: match},
	"chessgame":                   {pure: true, imports: append([]string{"chessgame/human", "chessgame/review"}, match...)},
	"microchess":                  {pure: true, imports: games},
	"puzzle":                      {pure: true, imports: append([]string{"chessgame/textfile", "chessgame/shipped"}, games...)},
	"puzzle/lessons":              {pure: true, imports: append([]string{"puzzle"}, games...)},
	"puzzle/coins":                {pure: true, imports: append([]string{"puzzle"}, games...)},
	"puzzle/solitaire":            {pure: true, imports: append([]string{"puzzle"}, games...)},
	"puzzle/mine":                 {imports: append([]string{"puzzle", "chessgame/human"}, games...)},
	"idle":                        {pure: true, imports: []string{"challenge"}},
	"idle/wire":                   {pure: true, imports: []string{"idle", "challenge"}},
	"idle/builtin":                {imports: []string{"challenge", "challenge/locale", "chessgame", "microchess", "puzzle", "puzzle/lessons", "puzzle/coins", "puzzle/solitaire", "idle/wire"}},
	"idle/world":                  {imports: []string{"challenge/locale/languages", "chessgame/textfile", "idle", "idle/builtin", "idle/wire"}},
	"idle/server":                 {imports: []string{"challenge", "challenge/locale/languages", "challenge/webui", "chessgame", "chessgame/board", "idle", "idle/builtin", "idle/wire"}, outside: []string{"github.com/coder/websocket", "github.com/golang-jwt/", "golang.org/x/time/"}},
	"idle/savefile":               {imports: []string{"idle"}, outside: []string{"github.com/gofrs/flock", xText}},
}

const (
	lineBreak = "challenge/internal/linebreak" // It is for the front ends, and challenge does not link it.
	xText     = "golang.org/x/text/"
	jsonRead  = "challenge/jsonread" // Whatever may import challenge may import this too.
)

// impureImports reach the system, as do the packages below them. Logging also reads the clock.
var impureImports = []string{"os", "net", "syscall", "log", "io/ioutil", "testing", "C"}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range library(t) {
		rule, known := rules[p.owner()]
		if !known {
			t.Errorf("%s has no rule", p.ImportPath)
		}
		for _, path := range p.Imports {
			if !rule.allows(p.owner(), path) {
				t.Errorf("%s may not import %s", p.ImportPath, path)
			}
		}
	}
}

func (r rule) allows(importer, path string) bool {
	switch {
	case strings.HasPrefix(path, module):
		owner := ownerOf(path)
		if owner == jsonRead && importer != jsonRead {
			owner = "challenge"
		}
		return owner == importer || slices.Contains(r.imports, owner)
	case isStandard(path):
		return !r.pure || !slices.ContainsFunc(impureImports, func(name string) bool { return strings.HasPrefix(path+"/", name+"/") })
	}
	return slices.ContainsFunc(r.outside, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

func TestPurePackagesLinkOnlyTheStandardLibraryAndXText(t *testing.T) {
	for _, p := range library(t) {
		if !rules[p.owner()].pure {
			continue
		}
		mayLinkXText := p.owner() != "challenge" && p.owner() != "idle" &&
			(p.owner() == "chessgame/textfile" || slices.Contains(p.Deps, module+"chessgame/textfile"))
		for _, path := range p.Deps {
			allowed := isStandard(path) || rules[ownerOf(path)].pure || mayLinkXText && strings.HasPrefix(path, xText)
			if !allowed {
				t.Errorf("%s may not link %s", p.ImportPath, path)
			}
		}
	}
}

// The test asks git, so that what someone has built or saved in their checkout does not fail it.
func TestTheTopLevelIsFixed(t *testing.T) {
	out, err := exec.Command("git", "-C", root, "ls-files", "-z").Output()
	if err != nil || len(out) == 0 {
		t.Skip("git is not installed, or does not track this folder")
	}
	var got []string
	for path := range strings.SplitSeq(string(out), "\x00") {
		if name, _, _ := strings.Cut(path, "/"); name != "" && name[0] != '.' && !slices.Contains(got, name) {
			got = append(got, name)
		}
	}
	slices.Sort(got)
	want := []string{
		"LICENSE", "README.md", "challenge", "chessgame", "cmd", "docs", "examples", "go.mod", "go.sum", "idle", "microchess", "puzzle",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the top level has %q, want %q", got, want)
	}
}

// A listedPackage is what "go list" says about a package.
type listedPackage struct {
	ImportPath, Dir         string
	Export                  string // the file that holds its compiled types
	Imports, Deps           []string
	GoFiles, IgnoredGoFiles []string
}

func (p listedPackage) owner() string { return ownerOf(p.ImportPath) }

// ownerOf returns the name under which a package is found in the rules.
func ownerOf(path string) string {
	if path == module+lineBreak {
		return lineBreak
	}
	owner, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/internal/")
	return owner
}

func isStandard(path string) bool {
	host, _, _ := strings.Cut(path, "/")
	return !strings.Contains(host, ".")
}

// library lists every package but the programs, which may import anything public.
func library(t *testing.T) []listedPackage {
	packages := slices.DeleteFunc(goList(t, "./..."), func(p listedPackage) bool {
		return strings.HasPrefix(p.ImportPath, module+"cmd/") || strings.HasPrefix(p.ImportPath, module+"examples/")
	})
	for name := range rules {
		if !slices.ContainsFunc(packages, func(p listedPackage) bool { return p.ImportPath == module+name }) {
			t.Fatalf("%s has a rule, but go list did not find it", name)
		}
	}
	// The test cache does not see what go list reads. Opening the folders ourselves makes it run
	// the test again when one of their files changes.
	for _, p := range packages {
		_, err := os.ReadDir(p.Dir)
		must(t, err)
	}
	return packages
}

func goList(t *testing.T, args ...string) (packages []listedPackage) {
	list := exec.Command("go", append([]string{"list", "-json"}, args...)...)
	list.Dir, list.Stderr = root, t.Output()
	out, err := list.Output()
	must(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		must(t, decoder.Decode(&p))
		packages = append(packages, p)
	}
	return packages
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Package manual_test holds the README and the pages under docs/ to the code.
package manual_test

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../../../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func pages(t *testing.T) map[string]string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	must(t, err)
	texts := map[string]string{}
	for _, name := range append(names, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(name)
		must(t, err)
		texts[name] = string(text)
	}
	return texts
}

// A snippet is a block of Go that is a whole file.
var snippet = regexp.MustCompile("(?s)```go\n((?://go:build js\n\n)?package .*?)```")

// This module does not depend on Ebitengine, so .ci/window compiles and plays the snippet that does.
const ebitengine = `"github.com/hajimehoshi/ebiten/v2"`

func TestSnippetsCompile(t *testing.T) {
	module, err := filepath.Abs(root)
	must(t, err)
	scratch := t.TempDir()
	overlay, packages := map[string]string{}, map[bool][]string{}
	for name, text := range pages(t) {
		found := snippet.FindAllStringSubmatch(text, -1)
		if blocks := strings.Count(text, "```go\n"); blocks != len(found) {
			t.Errorf("%s has %d blocks of Go, but only %d are whole files", name, blocks, len(found))
		}
		for n, match := range found {
			if strings.Contains(match[1], ebitengine) {
				_, err := parser.ParseFile(token.NewFileSet(), name, match[1], 0)
				must(t, err)
				continue
			}
			folder := fmt.Sprintf("snippet-%s-%d", strings.TrimSuffix(filepath.Base(name), ".md"), n+1)
			file := filepath.Join(scratch, folder+".go")
			must(t, os.WriteFile(file, []byte(match[1]), 0o600))
			overlay[filepath.Join(module, folder, "snippet.go")] = file
			forBrowser := strings.HasPrefix(match[1], "//go:build js")
			packages[forBrowser] = append(packages[forBrowser], "./"+folder)
		}
	}
	if len(packages[true]) == 0 || len(packages[false]) == 0 {
		t.Fatalf("found only %v", packages)
	}
	overlayFile := filepath.Join(scratch, "overlay.json")
	data, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	must(t, err)
	must(t, os.WriteFile(overlayFile, data, 0o600))

	for forBrowser, folders := range packages {
		if forBrowser && !compileForBrowser {
			continue
		}
		build(t, forBrowser, append([]string{"-overlay", overlayFile}, folders...)...)
	}
}

// build compiles packages, and keeps nothing.
func build(t *testing.T, forBrowser bool, args ...string) {
	t.Helper()
	var environment []string
	if forBrowser {
		environment = []string{"GOOS=js", "GOARCH=wasm"}
	}
	runGo(t, environment, append([]string{"build", "-o", os.DevNull}, args...)...)
}

// runGo runs the go command at the module's root, and returns what it prints.
func runGo(t *testing.T, environment []string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Dir, command.Env = root, append(os.Environ(), environment...)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	return string(out)
}

// compileForBrowser is set by the build tag "slow", since that builds the standard library a second time.
var compileForBrowser bool

var (
	link     = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unlinked = regexp.MustCompile(`[^\w -]`)
)

func TestTheREADMELeadsToEveryPage(t *testing.T) {
	texts, readme := pages(t), filepath.Join(root, "README.md")
	for name := range texts {
		if name != readme && !strings.Contains(texts[readme], "(docs/"+filepath.Base(name)+")") {
			t.Errorf("the README has no link to %s", filepath.Base(name))
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	texts := pages(t)
	for name, text := range texts {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target, anchor := name, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(name), match[1])
			}
			_, err := os.Stat(target)
			found := anchor == ""
			for _, title := range heading.FindAllStringSubmatch(texts[target], -1) {
				found = found || anchor == strings.ReplaceAll(unlinked.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")
			}
			if err != nil || !found {
				t.Errorf("%s: %s leads nowhere", name, match[0])
			}
		}
	}
}

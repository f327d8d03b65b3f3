package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/webui"
	"github.com/intermezzo/intermezzo/examples/tavern"
)

// By its import path, the program builds from any folder of the module.
const module = "github.com/intermezzo/intermezzo"

// comments are those that begin a line, and indentation. A player need not download them; the kit keeps them.
var comments = regexp.MustCompile(`(?m)^ *(//.*\n|/\*\*(?s:.*?)\*/\n?)|^ +`)

//go:embed static
var static embed.FS

// A site is every file of the page, by its path.
type site map[string][]byte

// build compiles the games and gathers the page around them.
func build() (site, error) {
	parts, err := gatherParts()
	if err != nil {
		return nil, err
	}
	return siteOf(parts)
}

func siteOf(parts webui.Parts) (site, error) {
	files := site(webui.Files(parts))
	pages, err := fs.Sub(static, "static")
	if err == nil {
		err = files.add("", pages)
	}
	if err != nil {
		return nil, err
	}
	if err := files.add("tavern", tavern.Files); err != nil {
		return nil, err
	}
	for name, data := range files {
		if filepath.Ext(name) == ".js" && name != "go.js" { // which keeps its copyright notice
			files[name] = comments.ReplaceAll(data, nil)
		}
	}
	files["index.html"], err = fillPage(parts.Catalogs)
	return files, err
}

// add puts files into a folder of the site.
func (s site) add(folder string, files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[path.Join(folder, name)], err = fs.ReadFile(files, name)
		}
		return err
	})
}

// gatherParts links the games that are named, or all of them.
func gatherParts(games ...string) (parts webui.Parts, err error) {
	for _, shipped := range languages.All() {
		parts.Catalogs = append(parts.Catalogs, webui.Catalog{Tag: shipped.Tag, Name: shipped.Name, PO: shipped.PO()})
	}
	if parts.Program, parts.Data, err = compile(games); err != nil {
		return parts, err
	}
	// The loader must come from the Go that compiled the program.
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return parts, err
	}
	parts.Loader, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return parts, err
}

func runGo(args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s, which must run inside the checkout: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

// write replaces the site's own files in dir, and leaves any others.
func (s site) write(dir string) error {
	for name, data := range s {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

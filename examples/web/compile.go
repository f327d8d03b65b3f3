package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/shipped"
	"github.com/intermezzo/intermezzo/puzzle"
)

// Inlining makes the download larger, so only the rules, the search and the model keep it. The runtime
// does without checks of its own indexes, whose failure would end the program all the same.
var smallBuild = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-gcflags=runtime=-l -B", "-gcflags=internal/...=-l -B",
	"-gcflags=" + module + "/chessgame/board=", "-gcflags=" + module + "/chessgame/engine=", "-gcflags=" + module + "/chessgame/human=",
}

// linkable are the games of idle/builtin/linked.go. Each brings its daily game, and "puzzle" the door too.
var linkable = []string{"chess", "microchess", "puzzle", "lessons", "coins", "solitaire"}

// An overlay holds what the compiler is to see in the place of some of the module's files, by their paths.
type overlay map[string]string

// compile returns the program with these games, or with all, and the files that it will ask for.
func compile(games []string) (program []byte, data map[string][]byte, err error) {
	root, err := runGo("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, nil, err
	}
	changes := overlay{}
	if len(games) == 0 {
		games = linkable
	} else if err := changes.linkOnly(root, games); err != nil {
		return nil, nil, err
	}
	if data, err = changes.stubData(root, games); err != nil {
		return nil, nil, err
	}
	if program, err = changes.build(); err != nil {
		return nil, nil, err
	}
	program, err = shrink(program)
	return program, data, err
}

func (o overlay) linkOnly(root string, games []string) error {
	for _, game := range games {
		if !slices.Contains(linkable, game) {
			return fmt.Errorf("-games: there is no %q; choose from %s", game, strings.Join(linkable, ","))
		}
	}
	source := "package builtin\n"
	for _, game := range linkable {
		source += fmt.Sprintf("const links%s%s = %t\n", strings.ToUpper(game[:1]), game[1:], slices.Contains(games, game))
	}
	o[filepath.Join(root, "idle", "builtin", "linked.go")] = source
	return nil
}

// stubData leaves the large files out of the program. Each is named after its contents, so that no cache can
// answer with that of another release.
func (o overlay) stubData(root string, games []string) (map[string][]byte, error) {
	puzzles := slices.Contains(games, "puzzle")
	data := map[string][]byte{}
	for _, file := range []struct {
		path, name, version string
		needed              bool
	}{
		{"chessgame/human/internal/modelfile/builtin.model", "opponent-%08x.bin", human.Builtin().Version(), slices.Contains(games, "chess") || slices.Contains(games, "microchess")},
		{"puzzle/pack.jsonl", "puzzles-%08x.txt", puzzle.Builtin().Version(), puzzles},
		{"puzzle/pack_first_release.jsonl", "first-puzzles-%08x.txt", "", puzzles},
	} {
		path := filepath.Join(root, filepath.FromSlash(file.path))
		contents, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf(file.name, crc32.ChecksumIEEE(contents))
		o[path] = string(shipped.Stub(name, file.version, contents))
		if file.needed {
			data[name] = contents
		}
	}
	return data, nil
}

func (o overlay) build() (program []byte, err error) {
	dir, err := os.MkdirTemp("", "intermezzo-web")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	files, replacements := site{}, map[string]string{}
	for path, contents := range o {
		name := filepath.Base(path)
		files[name], replacements[path] = []byte(contents), filepath.Join(dir, name)
	}
	files["overlay.json"], _ = json.Marshal(map[string]map[string]string{"Replace": replacements}) // it is plain data
	if err := files.write(dir); err != nil {
		return nil, err
	}
	linked := filepath.Join(dir, "intermezzo.wasm")
	args := []string{"build", "-o", linked, "-overlay", filepath.Join(dir, "overlay.json")}
	if _, err := runGo(slices.Concat(args, smallBuild, []string{module + "/cmd/wasm"})...); err != nil {
		return nil, err
	}
	return os.ReadFile(linked)
}

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// A target is a system to build for. Its name is .NET's for it.
type target struct {
	name, goos, goarch string
	compiler           string
}

var targets = []target{
	{"linux-x64", "linux", "amd64", "zig cc -target x86_64-linux-gnu.2.28"},
	{"linux-arm64", "linux", "arm64", "zig cc -target aarch64-linux-gnu.2.28"},
	{"win-x64", "windows", "amd64", "zig cc -target x86_64-windows-gnu"},
	{"osx-arm64", "darwin", "arm64", "clang -arch arm64"},
	{"osx-x64", "darwin", "amd64", "clang -arch x86_64"},
}

// sharedName is what the system calls the shared library of a name.
func (t target) sharedName(name string) string {
	return map[string]string{"linux": "lib" + name + ".so", "windows": name + ".dll", "darwin": "lib" + name + ".dylib"}[t.goos]
}

// A build makes the parts of the archives. Its first error sticks, so that a package reads as a plain list.
type build struct {
	targets []target
	scratch string
	err     error
}

func newBuild(names []string) (b *build, err error) {
	b = &build{}
	for _, name := range names {
		i := slices.IndexFunc(targets, func(t target) bool { return t.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no target %q", name)
		}
		b.targets = append(b.targets, targets[i])
	}
	if _, err := os.Stat("cmd/libintermezzo"); err != nil {
		return nil, fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	b.scratch, err = os.MkdirTemp("", "intermezzo-release")
	return b, err
}

// run takes more variables for the environment.
func (b *build) run(folder string, environment []string, command ...string) {
	if b.err != nil {
		return
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), environment...)
	if output, err := cmd.CombinedOutput(); err != nil {
		b.err = fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
	}
}

// read returns one file under its own name, or all that a folder holds.
func (b *build) read(source string) files {
	found := files{}
	err := filepath.WalkDir(source, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		within, _ := filepath.Rel(source, name)
		if within == "." {
			within = entry.Name()
		}
		found[filepath.ToSlash(within)] = file{data, 0o644}
		return err
	})
	b.err = cmp.Or(b.err, err)
	return found
}

// versioned writes the release's version wherever a text has 0.0.0.
func versioned(texts files) files {
	for name, text := range texts {
		texts[name] = file{bytes.ReplaceAll(text.data, []byte("0.0.0"), []byte(wire.Release)), text.mode}
	}
	return texts
}

// compiled builds a Go program or library, once.
func (b *build) compiled(t target, name, source string, environment []string, flags ...string) files {
	output := filepath.Join(b.scratch, t.name, name)
	if _, err := os.Stat(output); err != nil {
		b.run("", append(environment, "GOOS="+t.goos, "GOARCH="+t.goarch),
			slices.Concat([]string{"go", "build", "-trimpath", "-buildvcs=false", "-o", output}, flags, []string{source})...)
	}
	return files{name: {b.read(output)[name].data, 0o755}}
}

func (b *build) program(t target, name string) files {
	return b.compiled(t, name+map[string]string{"windows": ".exe"}[t.goos], "./cmd/"+name, []string{"CGO_ENABLED=0"}, "-ldflags=-s -w")
}

// library is the C library.
func (b *build) library(t target) files {
	name := t.sharedName("intermezzo")
	linking := map[string]string{"linux": "-s -Wl,-soname," + name, "windows": "-s", "darwin": "-Wl,-install_name,@rpath/" + name}[t.goos]
	return b.compiled(t, name, "./cmd/libintermezzo", []string{"CGO_ENABLED=1", "CC=" + t.compiler},
		"-buildmode=c-shared", fmt.Sprintf("-ldflags=-s -w -extldflags '%s'", linking))
}

// tavern is the example campaign with its skin, which every package has to start from.
func (b *build) tavern() files {
	found := b.read("examples/tavern/tavern.json")
	settings := bytes.Replace(found["tavern.json"].data, []byte("../../docs/protocol/"), nil, 1)
	return files{"tavern.json": {settings, 0o644}}.put("skin", b.read("examples/tavern/skin")).put("", b.read("docs/protocol/settings.schema.json"))
}

// Release builds every archive of a release, and their checksums. Run it in the checkout:
//
//	go run ./cmd/internal/release -out dist
//
// It needs zig, which compiles the C for every system, and for the add-on Godot, which writes its own header.
// The .NET package needs the .NET SDK. A macOS target can only be built on macOS.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	out := flag.String("out", "dist", "write the archives to this `folder`")
	targetNames := flag.String("targets", "linux-x64,linux-arm64,win-x64", "the `systems` to build for; there are also osx-arm64 and osx-x64")
	only := flag.String("only", "", "build only the packages of these `names`, such as godot,love")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*out, strings.Split(*targetNames, ","), strings.FieldsFunc(*only, func(r rune) bool { return r == ',' })); err != nil {
		log.Fatal("release: ", err)
	}
}

func run(out string, targetNames, only []string) (err error) {
	for _, name := range only {
		if !slices.ContainsFunc(packages, func(p product) bool { return p.name == name }) {
			return fmt.Errorf("there is no package %q", name)
		}
	}
	b, err := newBuild(targetNames)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, p := range packages {
		if len(only) > 0 && !slices.Contains(only, p.name) {
			continue
		}
		for _, a := range p.archives(b) {
			data, err := a.encode()
			if err = errors.Join(b.err, err); err == nil {
				err = os.WriteFile(filepath.Join(out, a.name), data, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", a.name, err)
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), a.name)
			log.Printf("%s: %.1f MB", a.name, float64(len(data))/1e6)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

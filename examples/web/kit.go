package main

import (
	"bytes"
	_ "embed"
	"os"
	"path/filepath"

	"github.com/intermezzo/intermezzo/challenge/webui"
	"github.com/intermezzo/intermezzo/idle/wire"
)

var (
	//go:embed kit/package.json
	kitManifest []byte
	//go:embed kit/README.md
	kitReadme []byte
)

// buildKit returns the element alone, as an npm package.
func buildKit(games []string) (site, error) {
	parts, err := gatherParts(games...)
	if err != nil {
		return nil, err
	}
	return kitOf(parts)
}

func kitOf(parts webui.Parts) (site, error) {
	root, err := runGo("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	if parts.Types, err = os.ReadFile(filepath.Join(root, "docs", "protocol", "protocol.d.ts")); err != nil {
		return nil, err
	}
	files := site(webui.Files(parts))
	files["package.json"], files["README.md"] = bytes.Replace(kitManifest, []byte("0.0.0"), []byte(wire.Release), 1), kitReadme
	files["LICENSE"], err = os.ReadFile(filepath.Join(root, "LICENSE"))
	return files, err
}

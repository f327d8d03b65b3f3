// Package webui holds <intermezzo-game>, a custom element that puts the menu and the games into any
// web page. It is plain ES modules that draw views and send inputs over the protocol of package wire.
//
// "go run ./examples/web -kit DIR" writes it as an npm package. [Files] is for a program that compiles
// its own games to WebAssembly, as cmd/wasm does ours.
package webui

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/pieces"
)

//go:embed element style
var source embed.FS

// Later sheets overrule earlier ones.
var styleSheets = []string{"theme", "base", "board", "game", "sheets", "layout"}

var styleComments = regexp.MustCompile(`(?s)/\*.*?\*/`)

// Parts are what the element needs around its own scripts.
type Parts struct {
	// Program is WebAssembly that serves the protocol, as cmd/wasm does.
	Program []byte
	// Loader is lib/wasm/wasm_exec.js from the Go that compiled the program.
	Loader []byte
	// Types is the protocol in TypeScript, as in docs/protocol/protocol.d.ts. Only an npm package needs it.
	Types    []byte
	Catalogs []Catalog
	// Data are the files that the program has stubs for, by name. A program that is built by hand embeds them all.
	Data map[string][]byte
}

// A Catalog is a language that the element can speak. It is fetched only when it is needed.
type Catalog struct {
	Tag  string // "zh-Hans"
	Name string // in the language itself
	PO   []byte
}

// Files returns the element's files by their paths. A page loads "intermezzo-game.js", which finds the
// others beside it.
func Files(parts Parts) map[string][]byte {
	files := map[string][]byte{"intermezzo.wasm": parts.Program, "go.js": asModule(parts.Loader), "generated.js": generate(parts)}
	skinStyle, _ := source.ReadFile("style/skin.css")
	files["generated-skin.js"] = fmt.Appendf(nil, "export const skinStyle = %s;\n", literal(string(skinStyle)))
	scripts, _ := fs.Glob(source, "element/*.js") // nothing that is embedded can fail to be read
	for _, path := range scripts {
		files[strings.TrimPrefix(path, "element/")], _ = source.ReadFile(path)
	}
	for _, catalog := range parts.Catalogs {
		files[catalog.path()] = catalog.PO
	}
	for name, data := range parts.Data {
		files["data/"+name] = data
	}
	if parts.Types != nil {
		files["protocol.d.ts"] = parts.Types
		files["api.d.ts"], _ = source.ReadFile("element/api.d.ts")
	}
	return files
}

func (c Catalog) path() string { return "languages/" + c.Tag + ".po" }

// asModule gives Go's loader a global object of its own. It would otherwise set "process" and "fs" in
// the page's, which makes other scripts believe that they run in Node.js.
func asModule(loader []byte) []byte {
	return fmt.Appendf(nil, `const globalThis = { Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder, console };
%s
const fs = globalThis.fs;
export const scope = globalThis;
`, loader)
}

// generate writes the module that element/generated.d.ts describes.
func generate(parts Parts) []byte {
	var style []byte
	for _, name := range styleSheets {
		sheet, _ := source.ReadFile("style/" + name + ".css")
		style = append(style, styleComments.ReplaceAll(sheet, nil)...)
	}
	type pattern struct {
		Text   string `json:"text"`
		Plural string `json:"plural,omitempty"`
	}
	patterns := map[challenge.MessageID]pattern{}
	for _, message := range messages {
		patterns[message.ID] = pattern{message.Text, message.Plural}
	}
	module := fmt.Appendf(nil, "export const style = %s;\nexport const shapes = %s;\nexport const messages = %s;\nexport const catalogs = [\n",
		literal(string(style)), pieces.JSON, literal(patterns))
	for _, catalog := range parts.Catalogs {
		// A bundler finds a file by just this form of its URL.
		module = fmt.Appendf(module, "  { tag: %s, name: %s, path: %[3]s, locate: () => new URL(%[3]s, import.meta.url) },\n",
			literal(catalog.Tag), literal(catalog.Name), literal("./"+catalog.path()))
	}
	module = fmt.Appendf(module, "];\nexport const programSize = %d;\nexport const dataFiles = [\n", len(parts.Program))
	for _, name := range slices.Sorted(maps.Keys(parts.Data)) {
		module = fmt.Appendf(module, "  { name: %s, size: %d, path: %s, locate: () => new URL(%[3]s, import.meta.url) },\n",
			literal(name), len(parts.Data[name]), literal("./data/"+name))
	}
	return append(module, "];\n"...)
}

func literal[T any](value T) []byte {
	text, _ := json.Marshal(value) // it is plain data
	return text
}

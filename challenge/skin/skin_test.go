package skin_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func picture(t *testing.T, width, height int) string {
	t.Helper()
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.String()
}

func zipped(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, err := archive.Create(name)
		must(t, err)
		_, err = file.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	return data.Bytes()
}

func TestTheTavernHasAMoodForAnOccasion(t *testing.T) {
	tavern, err := skin.Open("../../examples/tavern/skin")
	must(t, err)
	for occasion, column := range map[challenge.Occasion]int{"": 0, challenge.OnDraw: 0, challenge.OnWin: 1, challenge.OnLoss: 4} {
		if got := tavern.Portrait("marta", occasion).Rect.Min.X / 64; got != column {
			t.Errorf("on %q Marta has mood %d, want %d", occasion, got, column)
		}
	}
	if tavern.Portrait("nobody", "") != nil || tavern.Piece(challenge.Piece{Name: "coin"}) == nil || tavern.Shows(skin.Rating) {
		t.Error("the tavern has a stranger, no coin or a rating")
	}
}

func TestASoundIsTheSkinsOrTheDefaultOrSilenced(t *testing.T) {
	var plain skin.Skin
	s, err := skin.ReadZip(zipped(t, map[string]string{"skin.json": `{"sounds":{"move":"","win":"./a.wav"}}`, "a.wav": string(plain.Sound("loss"))}))
	must(t, err)
	if s.Sound("move") != nil || !bytes.Equal(s.Sound("win"), plain.Sound("loss")) || !bytes.HasPrefix(s.Sound("check"), []byte("RIFF")) {
		t.Error("a sound is wrong")
	}
}

func TestSkinsAsPeopleSaveThem(t *testing.T) {
	const manifest = "{\r\n\"backdrop\": \"art/a.png\"}\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(manifest)
	must(t, err)
	art := picture(t, 3, 2)
	for name, files := range map[string]map[string]string{
		"plain":       {"skin.json": manifest, "art/a.png": art},
		"BOM":         {"skin.json": "\ufeff" + manifest, "art/a.png": art},
		"UTF-16":      {"skin.json": wide, "art/a.png": art},
		"from macOS":  {"my [1]/skin.json": manifest, "my [1]/art/a.png": art, "__MACOSX/my [1]/._skin.json": "x", ".DS_Store": "x"},
		"backslashes": {`mine\skin.json`: manifest, `mine\art\a.png`: art},
	} {
		if s, err := skin.ReadZip(zipped(t, files)); err != nil || s.Picture(s.Backdrop).Rect.Dx() != 3 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAWrongSkinIsRefusedWithTheFileAndTheCause(t *testing.T) {
	common := fstest.MapFS{
		"a.png": {Data: []byte(picture(t, 10, 10))}, "wide.png": {Data: []byte(picture(t, skin.MaxSide+1, 1))}, "text": {Data: []byte("text")},
		"cut.png": {Data: []byte(picture(t, 10, 10)[:50])}, "link": {Data: []byte("a.png"), Mode: fs.ModeSymlink},
	}
	for manifest, want := range map[string]string{
		"{\n,}":                             "skin.json: line 2",
		`{"colours":{}}`:                    `unknown field "colours"`,
		`{"pixelArt":true}`:                 "pixelArt cannot be a JSON bool",
		`{"pixelArt":{}}`:                   "pixelArt: width and height",
		`{"colors":{"text":"red"}}`:         `colors.text: "red" is not`,
		`{"colors":{"txet":"#fff"}}`:        `"txet" is none of`,
		`{"hide":["board"]}`:                `hide: "board" is none of`,
		`{"moods":{"win":"glad"}}`:          `no portrait has the mood "glad"`,
		`{"backdrop":"b.png"}`:              "b.png: file does not exist",
		`{"backdrop":"../a.png"}`:           "../a.png: a path must stay inside",
		`{"backdrop":"/a.png"}`:             "/a.png: a path must stay inside",
		`{"backdrop":"link"}`:               "link: a symbolic link",
		`{"backdrop":"text"}`:               "text: it is neither a PNG",
		`{"backdrop":"cut.png"}`:            "cut.png: ",
		`{"backdrop":"wide.png"}`:           "wide.png: it is 4097×1",
		`{"font":{"file":"text"}}`:          "text: it is neither a TTF",
		`{"sounds":{"move":"text"}}`:        "text: it is not a WAV",
		`{"pieces":{"file":"a.png"}}`:       "pieces: a sheet needs both",
		strings.Repeat(" ", 300<<10) + "{}": "skin.json: it is larger than 256 KiB",

		`{"pieces":{"file":"a.png","names":[["a","b","c"]]}}`: "cannot be cut into 3 columns",
		`{"frames":{"panel":{"file":"a.png","slice":5}}}`:     "frames.panel: a slice of 5 leaves no middle",
	} {
		files := maps.Clone(common)
		files["skin.json"] = &fstest.MapFile{Data: []byte(manifest)}
		if _, err := skin.Read(files); !errors.Is(err, skin.ErrBadSkin) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s gives %v, want %q", manifest, err, want)
		}
	}
}

func TestALinkedFolderLeadsNowhere(t *testing.T) {
	inside, outside := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(outside, "a.png"), []byte(picture(t, 1, 1)), 0o644))
	must(t, os.WriteFile(filepath.Join(inside, "skin.json"), []byte(`{"backdrop":"art/a.png"}`), 0o644))
	if err := os.Symlink(outside, filepath.Join(inside, "art")); err != nil {
		t.Skip(err)
	}
	if _, err := skin.Open(inside); err == nil || !strings.Contains(err.Error(), "symbolic link") {
		t.Errorf("got %v", err)
	}
}

func TestAZipThatUnpacksToTooMuchIsRefused(t *testing.T) {
	_, err := skin.ReadZip(zipped(t, map[string]string{"skin.json": `{"backdrop":"a.png"}`, "a.png": strings.Repeat("\x00", skin.MaxBytes)}))
	if err == nil || !strings.Contains(err.Error(), "a.png: with it, the skin's files are larger than 64 MiB") {
		t.Errorf("got %v", err)
	}
}

// Studio draws and synthesises our skins and the default sounds. Run it with go generate ./challenge/skin.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

func main() {
	pixels := &folder{path: "../pixelui"}
	pixels.write("pixel.ttf", trueType("CrookedRook", pixelFont()))
	folders := []*folder{pixels, defaultSounds("sounds"), tavern("../../examples/tavern/skin"), neon("../../examples/neon/skin")}
	for _, f := range folders {
		if f.err != nil {
			log.Fatal(f.err)
		}
	}
}

// A folder takes the files of one skin, and keeps the errors.
type folder struct {
	path string
	err  error
}

func (f *folder) write(name string, data []byte) skin.File {
	path := filepath.Join(f.path, name)
	f.err = errors.Join(f.err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
	return skin.File(name)
}

func (f *folder) picture(name string, picture image.Image) skin.File {
	var data bytes.Buffer
	f.err = errors.Join(f.err, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture))
	return f.write(name, data.Bytes())
}

// sheet draws a sprite for each name.
func (f *folder) sheet(name string, size image.Point, names [][]string, sprite func(name string) image.Image) skin.Sheet {
	picture := image.NewRGBA(image.Rect(0, 0, size.X*len(names[0]), size.Y*len(names)))
	for row := range names {
		for column, each := range names[row] {
			draw.Draw(picture, image.Rectangle{Max: size}.Add(image.Pt(column*size.X, row*size.Y)), sprite(each), image.Point{}, draw.Src)
		}
	}
	return skin.Sheet{File: f.picture(name, picture), Names: names}
}

func (f *folder) sounds(sounds map[challenge.Cue]sound) map[challenge.Cue]skin.File {
	files := map[challenge.Cue]skin.File{}
	for cue, each := range sounds {
		files[cue] = f.write("sounds/"+string(cue)+".wav", each.wav())
	}
	return files
}

var listOfWords = regexp.MustCompile(`\[(\s*"[^"]*",?)+\s*\]`)

// manifest writes a list of words on one line, as a person would.
func (f *folder) manifest(m skin.Manifest) {
	text, err := json.MarshalIndent(m, "", "  ")
	f.err = errors.Join(f.err, err)
	f.write(skin.ManifestFile, append(listOfWords.ReplaceAllFunc(text, func(list []byte) []byte {
		return append(append([]byte("["), bytes.Join(bytes.Fields(list[1:len(list)-1]), []byte(" "))...), ']')
	}), '\n'))
}

var pieceNames = [][]string{
	{"white-king", "white-queen", "white-rook", "white-bishop", "white-knight", "white-pawn", "coin"},
	{"black-king", "black-queen", "black-rook", "black-bishop", "black-knight", "black-pawn"},
}

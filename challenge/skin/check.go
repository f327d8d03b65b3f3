package skin

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for backdrops
	_ "image/png"
	"iter"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/intermezzo/intermezzo/challenge"
)

var (
	boardSize   = regexp.MustCompile(`^[1-9]\d?x[1-9]\d?$`)
	squareNames = []string{"", "light", "dark", "cursor", "selected", "target", "premove", "hint", "last-move", "check", "wall", "goal", "danger"}
	occasions   = []challenge.Occasion{
		challenge.OnGreeting, challenge.OnCapture, challenge.OnCaptured, challenge.OnCheck, challenge.OnOwnBlunder,
		challenge.OnPlayerBlunder, challenge.OnWin, challenge.OnLoss, challenge.OnDraw,
	}
)

// inOrder makes the first mistake the same one every time.
func inOrder[K cmp.Ordered, V any](m map[K]V) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, key := range slices.Sorted(maps.Keys(m)) {
			if !yield(key, m[key]) {
				return
			}
		}
	}
}

// expect refuses a key of the manifest unless something holds.
func (r *reader) expect(holds bool, key, format string, values ...any) {
	if !holds && r.err == nil {
		r.err = refuse(ManifestFile, fmt.Errorf("%s: %s", challenge.Printable(key), fmt.Sprintf(format, values...)))
	}
}

func expectOneOf[Name ~string](r *reader, key string, name Name, known []Name) {
	r.expect(slices.Contains(known, name), key, "%q is none of %q", name, known)
}

// check judges the manifest, and loads every file that it names.
func (r *reader) check() {
	m := &r.skin.Manifest
	expectOneOf(r, "base", cmp.Or(m.Base, Dark), []Base{Dark, Light})
	if art := m.PixelArt; art != nil {
		r.expect(min(art.Width, art.Height) >= 64 && max(art.Width, art.Height) <= MaxSide, "pixelArt", "width and height must be from 64 to %d", MaxSide)
		r.expect(m.Font.File == "" || m.Font.Size != 0, "font.size", "pixel art needs the size at which its font is sharp")
	}
	for name, colour := range inOrder(m.Colors) {
		expectOneOf(r, "colors", name, colorNames())
		_, ok := colour.NRGBA()
		r.expect(ok, "colors."+string(name), "%q is not #rgb, #rrggbb or #rrggbbaa", colour)
	}
	for _, part := range m.Hide {
		expectOneOf(r, "hide", part, parts)
	}
	r.expect(m.Font.Size == 0 || m.Font.Size >= 5 && m.Font.Size <= 64, "font.size", "it must be from 5 to 64")
	r.load(m.Font.File, checkFont)
	r.load(m.Font.Bold, checkFont)
	for _, file := range inOrder(m.Sounds) {
		r.load(file, checkSound)
	}
	r.checkPictures()
	r.checkPortraits()
}

func (r *reader) checkPictures() {
	m := &r.skin.Manifest
	r.picture(m.Backdrop)
	r.picture(m.TallBackdrop)
	for size, file := range inOrder(m.Boards) {
		r.expect(boardSize.MatchString(size), "boards", `%q is not columns and rows, such as "8x8"`, size)
		r.picture(file)
	}
	r.sheet("squares", m.Squares)
	for _, name := range slices.Concat(m.Squares.Names...) {
		expectOneOf(r, "squares.names", name, squareNames)
	}
	r.sheet("pieces", m.Pieces)
	for name, frame := range inOrder(m.Frames) {
		expectOneOf(r, "frames", name, frameNames)
		key, size := "frames."+string(name), r.picture(frame.File)
		r.expect(frame.File != "", key, "it needs a file")
		r.expect(frame.Slice >= 0 && frame.Slice < (min(size.X, size.Y)+1)/2, key,
			"a slice of %d leaves no middle in %q, which is %d×%d", frame.Slice, frame.File, size.X, size.Y)
	}
}

func (r *reader) checkPortraits() {
	var moods []string
	for key, sheet := range inOrder(r.skin.Portraits) {
		r.sheet("portraits."+key, sheet)
		moods = append(moods, slices.Concat(sheet.Names...)...)
	}
	for occasion, mood := range inOrder(r.skin.Moods) {
		expectOneOf(r, "moods", occasion, occasions)
		r.expect(slices.Contains(moods, mood), "moods."+string(occasion), "no portrait has the mood %q", mood)
	}
}

func (r *reader) sheet(key string, sheet Sheet) {
	grid, size := sheet.grid(), r.picture(sheet.File)
	r.expect((sheet.File == "") == (grid.X == 0), key, "a sheet needs both a file and names")
	r.expect(grid.X == 0 || size.X%grid.X == 0 && size.Y%grid.Y == 0, key,
		"%q is %d×%d, which cannot be cut into %d columns and %d rows", sheet.File, size.X, size.Y, grid.X, grid.Y)
}

// load reads a file once, and checks it for each of its uses.
func (r *reader) load(file File, check func([]byte) error) {
	if file == "" || r.err != nil {
		return
	}
	var err error
	if r.skin.files[file] == nil {
		r.skin.files[file], err = r.read(file, MaxBytes)
	}
	if err == nil {
		err = check(r.skin.files[file])
	}
	if err != nil {
		r.err = refuse(file, err)
	}
}

// picture loads one, and returns its size.
func (r *reader) picture(file File) image.Point {
	if r.skin.pictures[file] == nil {
		r.load(file, func(data []byte) (err error) {
			r.skin.pictures[file], err = r.decode(data)
			return err
		})
	}
	if picture := r.skin.pictures[file]; picture != nil {
		return picture.Rect.Size()
	}
	return image.Point{}
}

// decode looks at the size first, since a small file can claim a huge one.
func (r *reader) decode(data []byte) (*image.RGBA, error) {
	head, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat) || err == nil && format != "png" && format != "jpeg":
		return nil, errors.New("it is neither a PNG nor a JPEG picture")
	case err != nil:
		return nil, err
	case max(head.Width, head.Height) > MaxSide || min(head.Width, head.Height) < 1:
		return nil, fmt.Errorf("it is %d×%d, and a side must be from 1 to %d", head.Width, head.Height, MaxSide)
	}
	if r.pixels += head.Width * head.Height; r.pixels > MaxPixels {
		return nil, fmt.Errorf("with it, the skin's pictures have more than %d pixels", MaxPixels)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, head.Width, head.Height))
	draw.Draw(picture, picture.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return picture, nil
}

func checkFont(data []byte) error {
	if _, err := sfnt.Parse(data); err != nil {
		return fmt.Errorf("it is neither a TTF nor an OTF font: %w", err)
	}
	return nil
}

func checkSound(data []byte) error {
	const header = 44
	if len(data) < header || string(data[:4]) != "RIFF" || string(data[8:12]) != "WAVE" {
		return errors.New("it is not a WAV sound")
	}
	return nil
}

package skin

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

// The limits of a skin.
const (
	// MaxBytes limits a zip, and also the sum of the files that a skin names, once unpacked.
	MaxBytes = 64 << 20
	// MaxManifestBytes limits skin.json.
	MaxManifestBytes = 256 << 10
	// MaxSide limits the width and the height of a picture, and MaxPixels all pictures together.
	MaxSide   = 4096
	MaxPixels = 32 << 20
)

// ErrBadSkin is wrapped by every error of this package.
var ErrBadSkin = errors.New("bad skin")

func refuse[Name ~string](file Name, cause error) error {
	if inner, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = inner.Err
	}
	return fmt.Errorf("%w: %s: %w", ErrBadSkin, challenge.Printable(string(file)), cause)
}

// Open reads a skin from a folder, from the folder of a skin.json, or from a zip.
func Open(name string) (*Skin, error) {
	if filepath.Base(name) == ManifestFile {
		name = filepath.Dir(name)
	}
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, refuse(name, err)
	case info.IsDir():
		return Read(os.DirFS(name))
	case !info.Mode().IsRegular():
		return nil, refuse(name, errors.New("it is neither a folder nor a zip"))
	case info.Size() > MaxBytes:
		return nil, refuse(name, errZipTooLarge)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, refuse(name, err)
	}
	return readZip(name, data)
}

var errZipTooLarge = fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)

// ReadZip reads a skin from the bytes of a zip, which it does not keep.
func ReadZip(data []byte) (*Skin, error) { return readZip("the zip", data) }

func readZip(name string, data []byte) (*Skin, error) {
	if len(data) > MaxBytes {
		return nil, refuse(name, errZipTooLarge)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to a disk
		return nil, refuse(name, err)
	}
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as Windows PowerShell writes them
	}
	return Read(archive)
}

// Read reads a skin whose skin.json lies at the top of files, or in just one of the folders there.
// It follows no symbolic link.
func Read(files fs.FS) (*Skin, error) {
	folder, err := findFolder(files)
	if err != nil {
		return nil, refuse(ManifestFile, err)
	}
	r := reader{from: files, folder: folder, skin: &Skin{files: map[File][]byte{}, pictures: map[File]*image.RGBA{}}}
	text, err := r.read(ManifestFile, MaxManifestBytes)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err == nil {
		err = placed(text, jsonread.Strict(text, &r.skin.Manifest))
	}
	if err != nil {
		return nil, refuse(ManifestFile, err)
	}
	if r.check(); r.err != nil {
		return nil, r.err
	}
	return r.skin, nil
}

// placed adds the line to a mistake in the JSON.
func placed(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n")), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "the file"), wrong.Value)
	}
	return err
}

func findFolder(files fs.FS) (string, error) {
	if _, err := fs.Lstat(files, ManifestFile); err == nil {
		return ".", nil
	}
	found, err := fs.Glob(files, "*/"+ManifestFile)
	found = slices.DeleteFunc(found, func(name string) bool { return strings.HasPrefix(name, "__MACOSX/") })
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", fs.ErrNotExist
	case len(found) > 1:
		return "", fmt.Errorf("there are several, such as %q and %q", found[0], found[1])
	}
	return path.Dir(found[0]), nil
}

// A reader loads the files of one skin, and keeps the first mistake.
type reader struct {
	from          fs.FS
	folder        string
	skin          *Skin
	bytes, pixels int
	err           error
}

func (r *reader) read(file File, limit int) ([]byte, error) {
	name := strings.TrimPrefix(string(file), "./")
	if !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) {
		return nil, errors.New(`a path must stay inside the skin, and have "/" between its parts`)
	}
	name = path.Join(r.folder, name)
	for step := name; step != "."; step = path.Dir(step) {
		switch info, err := fs.Lstat(r.from, step); {
		case err != nil:
			return nil, err
		case info.Mode()&fs.ModeSymlink != 0:
			return nil, errors.New("a symbolic link could lead out of the skin")
		case step == name && !info.Mode().IsRegular():
			return nil, errors.New("it is not a file")
		}
	}
	opened, err := r.from.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	data, err := io.ReadAll(io.LimitReader(opened, int64(min(limit, MaxBytes-r.bytes))+1))
	switch r.bytes += len(data); {
	case r.bytes > MaxBytes:
		return nil, fmt.Errorf("with it, the skin's files are larger than %d MiB", MaxBytes>>20)
	case len(data) > limit:
		return nil, fmt.Errorf("it is larger than %d KiB", limit>>10)
	}
	return data, err
}

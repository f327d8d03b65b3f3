// Package world opens a host with our games from a settings file, which docs/settings.md describes.
// The command, the protocol and the page take the same file.
package world

import (
	"fmt"
	"io"
	"io/fs"

	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// Open returns the host that a settings file describes. Files may be embedded, or an [os.DirFS].
//
// Own holds what a file cannot: a Store, a Rewarder, a Translator, and Games of your own, which the file may
// name and change like ours. Its other fields apply where the file is silent.
func Open(files fs.FS, name string, own idle.Config) (*idle.Host, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	offer := builtin.Offer(builtin.Overrides{})
	offer.Language = languages.Translator
	text, err := ReadText(file)
	if err == nil {
		own, err = offer.Read(text, own)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return idle.New(own)
}

// ReadText returns the text of a settings file as UTF-8, for [wire.Config.Read].
func ReadText(file io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), wire.MaxRequestBytes+1))
	if len(text) > wire.MaxRequestBytes {
		return nil, fmt.Errorf("the settings are larger than %d MiB", wire.MaxRequestBytes>>20)
	}
	return text, err
}

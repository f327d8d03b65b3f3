// Package protocol is package wire with our games, as the C library and WebAssembly serve it. Its tests
// are those of the whole protocol.
package protocol

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// New returns a server. Language finds the built-in translations. It is nil for a program that must
// not link them, whose caller sends a catalogue instead.
func New(language func(tag string) challenge.Translator) *wire.Server { return NewWith(language, nil) }

// NewWith is [New] for a server whose "open" falls back on the text of a settings file.
func NewWith(language func(tag string) challenge.Translator, settings []byte) *wire.Server {
	offer := builtin.Offer(builtin.Overrides{})
	offer.Language, offer.Defaults = language, settings
	return wire.New(offer)
}

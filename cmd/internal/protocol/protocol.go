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
func New(language func(tag string) challenge.Translator) *wire.Server {
	offer := builtin.Offer(builtin.Overrides{})
	offer.Language = language
	return wire.New(offer)
}

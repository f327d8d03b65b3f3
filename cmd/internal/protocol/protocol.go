// Package protocol is package wire with our games, as every transport serves it: the command's lines,
// the C library and WebAssembly.
package protocol

import (
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// New returns a server. Language finds the built-in translations. It is nil for a program that must
// not link them, whose caller sends a catalogue instead.
func New(language func(tag string) challenge.Translator) *wire.Server {
	door, daily := puzzleGame(puzzle.DoorID, puzzle.Door), puzzleGame(puzzle.DailyID, puzzle.Daily)
	door.OnRequest, daily.OnRequest = true, true
	return wire.New(wire.Config{
		Games: []wire.Game{
			matchGame(chessgame.ID, chessgame.New, func() []chessgame.Tier { return append(chessgame.Tiers(), chessgame.AdaptiveTier()) }),
			matchGame(microchess.ID, microchess.New, microchess.Tiers),
			puzzleGame(puzzle.ID, puzzle.New),
			door, daily,
		},
		Language: language,
		Catalog:  func(text string) (challenge.Translator, error) { return locale.Parse(strings.NewReader(text)) },
	})
}

package handles

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"time"

	"golang.org/x/image/font/sfnt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// An Answer is what the functions for pixels return to C. The numbers are those of intermezzo.h.
type Answer int32

// The answers.
const (
	No Answer = -iota
	BadHandle
	NotOpen
	BadArgument
	Internal
	Yes Answer = 1
)

// A Look is a set of intermezzo.h's flags for drawing.
type Look uint32

// The flags.
const (
	Light Look = 1 << iota
	Transparent
	BoardAlone
	ReducedMotion
	allFlags = 1<<iota - 1
)

// MaxSide is the largest width or height of a picture.
const MaxSide = 8192

// board is a player's picture. It costs nothing until it is first used.
type board struct {
	ui     *pixelui.UI
	server *wire.Server
	look   Look
	fonts  []*sfnt.Font
	skin   *skin.Skin
	cues   []challenge.Cue // that have not been asked for
	// last is the latest input from a request, which may come before there is a picture.
	last challenge.Input
}

// notice shows the picture an "input" request, since that is how keys and a gamepad arrive.
func (b *board) notice(request []byte) {
	var sent struct {
		Input struct{ Control challenge.Control }
	}
	// The search spares each frame's "advance" a second reading.
	if !bytes.Contains(request, []byte(`"input"`)) || json.Unmarshal(request, &sent) != nil {
		return
	}
	b.last = challenge.Press(sent.Input.Control)
	if b.ui != nil {
		b.ui.Notice(b.last)
	}
}

func (b *board) theme() pixelui.Theme {
	theme := pixelui.Dark()
	if b.skin != nil {
		theme = pixelui.Skinned(b.skin)
	} else if b.look&Light != 0 {
		theme = pixelui.Light()
	}
	if b.look&Transparent != 0 {
		theme.Background = color.NRGBA{}
	}
	if b.look&Transparent != 0 && b.skin != nil {
		bare := *b.skin
		bare.Backdrop, bare.TallBackdrop, theme.Skin = "", "", &bare
	}
	theme.Fonts, theme.BoardAlone, theme.ReducedMotion = b.fonts, b.look&BoardAlone != 0, b.look&ReducedMotion != 0
	return theme
}

// update keeps only the latest cues, for a caller that never asks.
func (b *board) update(elapsed time.Duration, events []challenge.Event) {
	const mostCues = 32
	b.cues = append(b.cues, b.ui.Update(elapsed, events)...)
	b.cues = b.cues[max(len(b.cues)-mostCues, 0):]
}

func (t *Table) useBoard(handle Handle, f func(*board) bool) Answer {
	answer := No
	refusal := t.Use(handle, func(player *Player) {
		host, b := player.Server.Host(), &player.board
		if host == nil {
			answer = NotOpen
			return
		}
		if player.file.Load().followDate(player.Server); b.ui == nil {
			b.ui = pixelui.New(host, b.theme())
			b.server = player.Server
			b.ui.Notice(b.last)
			player.Server.Watch(b.update)
		}
		if f(b) {
			answer = Yes
		}
	})
	switch {
	case refusal == nil:
		return answer
	case refusal.Code == wire.BadHandle:
		return BadHandle
	}
	return Internal
}

// Draw answers whether the picture changed.
func (t *Table) Draw(handle Handle, picture *image.RGBA, look Look) Answer {
	if look&^allFlags != 0 {
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool {
		if look != b.look {
			b.look = look
			b.ui.SetTheme(b.theme())
		}
		return !b.ui.Draw(picture).Empty()
	})
}

// Point answers whether the gesture was the board's.
func (t *Table) Point(handle Handle, gesture pixelui.Gesture, x, y int) Answer {
	if gesture < pixelui.Move || gesture > pixelui.ScrollDown {
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool { return b.ui.Point(gesture, x, y) })
}

// AddFont takes the first font of a file, which it keeps.
func (t *Table) AddFont(handle Handle, file []byte) Answer {
	return t.useBoard(handle, func(b *board) bool {
		fonts, err := sfnt.ParseCollection(file)
		if err != nil {
			return false
		}
		font, err := fonts.Font(0)
		if err == nil {
			b.fonts = append(b.fonts, font)
			b.ui.SetTheme(b.theme())
		}
		return err == nil
	})
}

package handles

import (
	"cmp"
	"errors"
	"image"
	"time"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// Advance answers whether the next reply has news.
func (t *Table) Advance(handle Handle, milliseconds float64) Answer {
	const longest = 100 * 365 * 24 * float64(time.Hour)
	if !(milliseconds >= 0) { // which also holds for NaN
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool {
		return b.server.Advance(time.Duration(min(milliseconds*float64(time.Millisecond), longest)))
	})
}

// Showing answers whether a menu or a game is on screen.
func (t *Table) Showing(handle Handle) Answer {
	return t.useBoard(handle, func(b *board) bool { return b.ui.Showing() })
}

// Press answers whether the key was used.
func (t *Table) Press(handle Handle, control challenge.Control) Answer {
	if control == "" {
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool { return b.ui.Press(control) })
}

// Type answers whether the character was used.
func (t *Table) Type(handle Handle, char rune) Answer {
	if !utf8.ValidRune(char) {
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool { return b.ui.Type(char) })
}

// Pad answers whether the gamepad's button was used.
func (t *Table) Pad(handle Handle, button pixelui.PadButton) Answer {
	if button < pixelui.PadUp || button > pixelui.PadStart {
		return BadArgument
	}
	return t.useBoard(handle, func(b *board) bool { return b.ui.Pad(button) })
}

// CellBounds answers whether the cell has been drawn.
func (t *Table) CellBounds(handle Handle, cell challenge.CellID) (bounds image.Rectangle, answer Answer) {
	answer = t.useBoard(handle, func(b *board) bool {
		bounds = b.ui.CellBounds(cell)
		return !bounds.Empty()
	})
	return bounds, answer
}

// NextCue takes the oldest cue, if there is one.
func (t *Table) NextCue(handle Handle) (cue challenge.Cue) {
	t.useBoard(handle, func(b *board) bool {
		if len(b.cues) > 0 {
			cue, b.cues = b.cues[0], b.cues[1:]
		}
		return true
	})
	return cue
}

// Sound returns a cue's WAV file, if it has one.
func (t *Table) Sound(handle Handle, cue challenge.Cue) (wav []byte, answer Answer) {
	if t.Use(handle, func(player *Player) { wav = cmp.Or(player.board.skin, &skin.Skin{}).Sound(cue) }) != nil {
		return nil, BadHandle
	}
	return wav, Yes
}

// SetSkin changes the look to the skin that read returns, which may be nil. After an error it stays as it was.
func (t *Table) SetSkin(handle Handle, read func() (*skin.Skin, error)) (err error) {
	refusal := t.Use(handle, func(player *Player) {
		var s *skin.Skin
		if s, err = read(); err != nil {
			return
		}
		b := &player.board
		if b.skin = s; b.ui != nil {
			b.ui.SetTheme(b.theme())
		}
	})
	if refusal != nil {
		return errors.New(refusal.Message)
	}
	return err
}

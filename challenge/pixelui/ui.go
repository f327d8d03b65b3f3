// Package pixelui draws any [challenge.View] into an image, and turns a pointer and keys into inputs.
// It has no window and knows the rules of no game, so it fits any engine that can show an RGBA texture.
//
//	ui := pixelui.New(host, pixelui.Dark())
//
//	// In each frame:
//	ui.Point(pixelui.Down, x, y) // and Move and Up, as they come
//	for _, cue := range ui.Update(dt, host.Advance(dt)) { play(cue) }
//	if changed := ui.Draw(picture); !changed.Empty() { upload(picture) }
//
// A UI reads no clock, and is not safe for concurrent use.
package pixelui

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// A Source is what a [UI] shows and drives, such as an *idle.Host. If it also has the method
// Translator() challenge.Translator, the few labels of the UI's own follow its language. If it has
// the host's History, OpenPast and Games, a challenge's menu leads to its past games.
type Source interface {
	Handle(challenge.Input) bool
	View() (challenge.View, bool)
	Revision() challenge.Revision
}

// A UI is the picture of one source. Make one with [New].
type UI struct {
	source Source
	theme  Theme
	skin   *skin.Skin // never nil
	fonts  *fonts
	art    *art

	view     challenge.View
	showing  bool
	revision challenge.Revision

	// backdrop is all that stands still. It is drawn anew only when stale, and the pieces that move
	// are put on top of it.
	backdrop *image.RGBA
	small    *image.RGBA // pixel art is painted here, and then enlarged
	stale    bool
	layout   layout
	// target and floated describe the caller's image as the last Draw left it.
	target  *uint8
	floated []floater

	past   past
	hand   hand
	motion motion
	cues   []Cue
}

// New returns a UI for source.
func New(source Source, theme Theme) *UI {
	ui := &UI{source: source}
	ui.SetTheme(theme)
	ui.fetch()
	return ui
}

// SetTheme changes the look from the next Draw on.
func (ui *UI) SetTheme(theme Theme) {
	theme.Skin, theme.Speech = cmp.Or(theme.Skin, &skin.Skin{}), cmp.Or(theme.Speech, theme.Accent)
	ui.theme, ui.skin, ui.fonts, ui.art, ui.stale = theme, theme.Skin, newFonts(theme), newArt(theme), true
}

// Sound returns the sound of a cue as a WAV file, or nil if it has none. Do not change the bytes.
func (ui *UI) Sound(cue Cue) []byte {
	return ui.skin.Sound(cue)
}

// Showing reports whether the source has a view. If not, the picture is transparent and input is the host game's.
func (ui *UI) Showing() bool {
	ui.refresh()
	return ui.showing
}

// Draw brings picture up to date, and returns the part of it that changed. When that is empty, it has
// cost nothing and allocated nothing. Pass the same image each time and leave its pixels alone: any
// other is filled whole. Colours are premultiplied by alpha, as always in an [image.RGBA].
func (ui *UI) Draw(picture *image.RGBA) (changed image.Rectangle) {
	if picture == nil || picture.Rect.Empty() {
		return changed
	}
	ui.refresh()
	if ui.backdrop == nil || ui.backdrop.Rect != picture.Rect {
		ui.backdrop, ui.stale = image.NewRGBA(picture.Rect), true
		ui.fonts.forget()
		ui.art.forget()
	}
	whole := ui.stale || ui.target != &picture.Pix[0]
	ui.paintBackdrop()
	var room [maxFloaters]floater
	floaters := ui.appendFloaters(room[:0])
	switch {
	case whole:
		changed = picture.Rect
	case slices.Equal(floaters, ui.floated):
		return changed
	default:
		for _, list := range [][]floater{ui.floated, floaters} {
			for _, f := range list {
				changed = changed.Union(f.area)
			}
		}
		changed = changed.Intersect(picture.Rect)
	}
	draw.Draw(picture, changed, ui.backdrop, changed.Min, draw.Src)
	for _, f := range floaters {
		overlay(picture, f.area.Min.Sub(f.sprite.Rect.Min), f.sprite)
	}
	ui.target, ui.floated = &picture.Pix[0], append(ui.floated[:0], floaters...)
	return changed
}

// paintBackdrop also lays the view out, so that what can be hit is always what was drawn.
func (ui *UI) paintBackdrop() {
	if !ui.stale || ui.backdrop == nil {
		return
	}
	ui.stale, ui.target = false, nil
	s := newScreen(ui)
	s.paint()
	s.enlarge()
	ui.layout = s.layout
}

func (ui *UI) refresh() {
	if ui.source.Revision() != ui.revision {
		ui.fetch()
	}
}

func (ui *UI) fetch() {
	ui.revision, ui.stale = ui.source.Revision(), true
	if ui.view, ui.showing = ui.source.View(); !ui.showing {
		ui.view = challenge.View{}
	}
	if play := ui.view.Play; play == nil || play.End != nil {
		ui.hand.typed = ""
	}
	ui.hand.lifted = ui.hand.lifted && ui.held() != ""
	ui.followWithHistory()
	ui.followWithFocus()
}

func (ui *UI) send(in challenge.Input) bool {
	if ui.browseHistory(in) {
		ui.fetch()
		return true
	}
	handled := ui.source.Handle(in)
	ui.refresh()
	return handled
}

func (ui *UI) cell(id challenge.CellID) challenge.Cell {
	if play := ui.view.Play; play != nil && id != "" {
		for _, cell := range play.Grid.Cells {
			if cell.ID == id {
				return cell
			}
		}
	}
	return challenge.Cell{}
}

// held is the piece under the pointer, if that is down on one.
func (ui *UI) held() challenge.CellID {
	if ui.view.Play == nil {
		return ""
	}
	return ui.view.Play.Held
}

// CellBounds returns where a cell was drawn, for effects of your own or a tutorial's arrow.
func (ui *UI) CellBounds(id challenge.CellID) image.Rectangle { return ui.layout.cells[id] }

package pixelui

import (
	"image"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Cue is a moment for a sound.
type Cue = challenge.Cue

const (
	slideTime = 170 * time.Millisecond
	maxSlides = 7
	// maxFloaters is room for the slides of a move, its effects, and a piece in the hand.
	maxFloaters = maxSlides + maxSparks + 3
)

// motion is the last move on its way. The backdrop leaves out its pieces until the next redraw after
// they have arrived, so that arriving costs no more than sliding.
type motion struct {
	slides  []challenge.Motion
	elapsed time.Duration
	effects effects
}

// A floater is a piece above the backdrop.
type floater struct {
	sprite *image.RGBA
	area   image.Rectangle
}

// Update lets time pass for the slides, and takes the events from the source's Advance. It returns the
// cues for them, in a slice that is good until the next call.
func (ui *UI) Update(elapsed time.Duration, events []challenge.Event) []Cue {
	m := &ui.motion
	wasMoving := !m.atRest()
	m.elapsed = min(m.elapsed+min(max(elapsed, 0), slideTime), slideTime)
	m.effects.advance(elapsed)
	// A tall piece must go back behind the one in front of it.
	ui.stale = ui.stale || wasMoving && m.atRest() && ui.skin.Pieces.File != ""
	ui.hand.presses.Advance(elapsed)
	ui.cues = ui.cues[:0]
	ui.refresh()
	for _, event := range events {
		if event.Cue != "" {
			ui.cues = append(ui.cues, event.Cue)
		}
		switch event.Kind {
		case challenge.Moved:
			ui.beginSlides(event.Motions)
		case challenge.Started, challenge.NewBoard, challenge.Undone:
			ui.beginSlides(nil)
		}
		ui.beginEffects(event)
	}
	ui.hand.dropped = ""
	return ui.cues
}

func (m *motion) atRest() bool {
	return (len(m.slides) == 0 || m.elapsed == slideTime) && !m.effects.check.playing(checkTime)
}

func (ui *UI) beginSlides(motions []challenge.Motion) {
	m := &ui.motion
	m.slides, m.elapsed, m.effects, ui.stale = m.slides[:0], 0, effects{}, true
	for _, motion := range motions {
		if !ui.theme.ReducedMotion && motion.From != "" && motion.To != "" && motion.To != ui.hand.dropped && len(m.slides) < maxSlides {
			m.slides = append(m.slides, motion)
		}
	}
}

// isFloating reports whether the piece of a cell is left out of the backdrop.
func (ui *UI) isFloating(id challenge.CellID) bool {
	return ui.hand.lifted && id == ui.held() || id != "" && id == ui.motion.effects.check.cell ||
		slices.ContainsFunc(ui.motion.slides, func(m challenge.Motion) bool { return m.To == id })
}

// settleSlides gives the pieces back to the backdrop when they have arrived, or would lie on top of a dialog.
func (ui *UI) settleSlides() {
	m, play := &ui.motion, ui.view.Play
	covered := play == nil || play.Dialog != nil
	if covered || m.elapsed == slideTime {
		m.slides = m.slides[:0]
	}
	if covered || !m.effects.check.playing(checkTime) {
		m.effects.check = effect{}
	}
}

// appendPiece adds a piece, at so many of the picture's pixels from a cell. Pixel art keeps to its own grid.
func (ui *UI) appendPiece(list []floater, piece challenge.Piece, id challenge.CellID, away image.Point) []floater {
	square, scale := ui.layout.cells[id], ui.layout.scale
	if piece == (challenge.Piece{}) || square.Empty() {
		return list
	}
	sprite := ui.art.enlarged(ui.art.piece(piece, square.Dx()/scale, ui.fonts), scale)
	return append(list, floater{sprite, sprite.Rect.Add(square.Min).Add(away.Div(scale).Mul(scale))})
}

func (ui *UI) appendFloaters(list []floater) []floater {
	list = ui.appendStruck(list)
	done := float64(ui.motion.elapsed) / float64(slideTime)
	left := (1 - done) * (1 - done) // a piece slows down as it arrives
	for _, slide := range ui.motion.slides {
		to := ui.layout.cells[slide.To]
		way, hop := ui.layout.cells[slide.From].Min.Sub(to.Min), float64(to.Dy())*done*(1-done)
		list = ui.appendPiece(list, ui.cell(slide.To).Piece, slide.To, image.Pt(int(float64(way.X)*left), int(float64(way.Y)*left-hop)))
	}
	list = ui.appendSparks(list)
	if h := &ui.hand; h.lifted {
		square := ui.layout.cells[ui.held()]
		list = ui.appendPiece(list, ui.cell(ui.held()).Piece, ui.held(), h.at.Sub(middle(square)))
	}
	return list
}

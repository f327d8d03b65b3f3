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
	// maxFloaters is room for the slides of a move and a piece in the hand.
	maxFloaters = 8
)

// motion is the last move on its way. The backdrop leaves out its pieces until the next redraw after
// they have arrived, so that arriving costs no more than sliding.
type motion struct {
	slides  []challenge.Motion
	elapsed time.Duration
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
	m.elapsed = min(m.elapsed+min(max(elapsed, 0), slideTime), slideTime)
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
	}
	ui.hand.dropped = ""
	return ui.cues
}

func (ui *UI) beginSlides(motions []challenge.Motion) {
	m := &ui.motion
	m.slides, m.elapsed, ui.stale = m.slides[:0], 0, true
	for _, motion := range motions {
		if motion.From != "" && motion.To != "" && motion.To != ui.hand.dropped && len(m.slides) < maxFloaters-1 {
			m.slides = append(m.slides, motion)
		}
	}
}

// isFloating reports whether the piece of a cell is left out of the backdrop.
func (ui *UI) isFloating(id challenge.CellID) bool {
	return ui.hand.lifted && id == ui.held() || slices.ContainsFunc(ui.motion.slides, func(m challenge.Motion) bool { return m.To == id })
}

// settleSlides gives the pieces back to the backdrop when they have arrived, or would lie on top of a dialog.
func (ui *UI) settleSlides() {
	if play := ui.view.Play; play == nil || play.Dialog != nil || ui.motion.elapsed == slideTime {
		ui.motion.slides = ui.motion.slides[:0]
	}
}

func (ui *UI) appendFloaters(list []floater) []floater {
	add := func(id challenge.CellID, corner image.Point) {
		if cell := ui.cell(id); cell.Piece != (challenge.Piece{}) && !ui.layout.cells[id].Empty() {
			sprite := ui.art.piece(cell.Piece, ui.layout.cells[id].Dx(), ui.fonts)
			list = append(list, floater{sprite, sprite.Rect.Add(corner)})
		}
	}
	left := 1 - float64(ui.motion.elapsed)/float64(slideTime)
	left *= left // a piece slows down as it arrives
	for _, slide := range ui.motion.slides {
		from, to := ui.layout.cells[slide.From].Min, ui.layout.cells[slide.To].Min
		way := from.Sub(to)
		add(slide.To, to.Add(image.Pt(int(float64(way.X)*left), int(float64(way.Y)*left))))
	}
	if h := &ui.hand; h.lifted {
		add(ui.held(), h.at.Sub(ui.layout.cells[ui.held()].Size().Div(2)))
	}
	return list
}

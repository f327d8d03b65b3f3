package pixelui

import (
	"image"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Cue is a moment for a sound.
type Cue string

// The cues. A move gives one of the first three.
const (
	MoveCue    Cue = "move"
	CaptureCue Cue = "capture"
	CheckCue   Cue = "check"
	CorrectCue Cue = "correct"
	WrongCue   Cue = "wrong"
	WinCue     Cue = "win"
	LossCue    Cue = "loss"
	DrawCue    Cue = "draw"
	LowTimeCue Cue = "low-time"
)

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
	lowTime bool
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
	ui.hand.deafFor = max(ui.hand.deafFor-max(elapsed, 0), 0)
	ui.cues = ui.cues[:0]
	ui.refresh()
	for _, event := range events {
		if cue := cueFor(event); cue != "" {
			ui.cues = append(ui.cues, cue)
		}
		switch event.Kind {
		case challenge.Moved:
			ui.beginSlides(event.Motions)
		case challenge.Started:
			ui.buttons = lastButtons{}
			ui.beginSlides(nil)
		case challenge.NewBoard, challenge.Undone:
			ui.beginSlides(nil)
		}
	}
	ui.hand.dropped = ""
	// The opponent never runs out of time, so only a clock that waits for a person is worth a warning.
	low := ui.view.Play != nil && !ui.view.Play.Waiting && (isRunningLow(ui.view.Play.Top) || isRunningLow(ui.view.Play.Bottom))
	if low && !m.lowTime {
		ui.cues = append(ui.cues, LowTimeCue)
	}
	m.lowTime = low || m.lowTime && ui.view.Play != nil && ui.view.Play.End == nil
	return ui.cues
}

func isRunningLow(seat *challenge.Seat) bool {
	return seat != nil && seat.Clock != nil && seat.Clock.Running && seat.Clock.Low
}

func cueFor(event challenge.Event) Cue {
	switch {
	case event.Kind == challenge.Moved && event.Has(challenge.CheckTag):
		return CheckCue
	case event.Kind == challenge.Moved && event.Has(challenge.CaptureTag):
		return CaptureCue
	case event.Kind == challenge.Moved:
		return MoveCue
	case event.Kind == challenge.Correct:
		return CorrectCue
	case event.Kind == challenge.Wrong:
		return WrongCue
	case event.Kind != challenge.Ended:
		return ""
	case event.Result == challenge.Win:
		return WinCue
	case event.Result == challenge.Draw:
		return DrawCue
	}
	return LossCue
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
	return ui.hand.lifted && id == ui.hand.cell || slices.ContainsFunc(ui.motion.slides, func(m challenge.Motion) bool { return m.To == id })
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
		add(h.cell, h.at.Sub(ui.layout.cells[h.cell].Size().Div(2)))
	}
	return list
}

package pixelui

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	// impactTime is when a sliding piece is nearly there.
	impactTime  = slideTime * 2 / 3
	captureTime = impactTime + 380*time.Millisecond
	checkTime   = impactTime + 400*time.Millisecond
	winTime     = 1600 * time.Millisecond

	splinters, confetti = 12, 48
	maxSparks           = splinters + confetti
)

// An effect is played once. The zero value is none.
type effect struct {
	begun bool
	age   time.Duration
	cell  challenge.CellID
	piece challenge.Piece
}

func (e effect) playing(length time.Duration) bool { return e.begun && e.age < length }

// sinceImpact goes from 0 to 1 between the piece's arrival and the effect's end.
func (e effect) sinceImpact(length time.Duration) float64 {
	return min(max(float64(e.age-impactTime)/float64(length-impactTime), 0), 1)
}

// effects are a piece that splinters when it is taken, a king that trembles in check, and confetti for a win.
type effects struct{ capture, check, win effect }

func (e *effects) advance(elapsed time.Duration) {
	for _, each := range []*effect{&e.capture, &e.check, &e.win} {
		each.age = min(each.age+min(max(elapsed, 0), winTime), winTime)
	}
}

func (ui *UI) beginEffects(event challenge.Event) {
	e, play := &ui.motion.effects, ui.view.Play
	if ui.theme.ReducedMotion || play == nil {
		return
	}
	if event.Cue == challenge.WinCue {
		e.win = effect{begun: true}
	}
	for _, motion := range event.Motions {
		if motion.To == "" {
			e.capture = effect{begun: true, cell: motion.From, piece: motion.Piece}
		}
	}
	for _, cell := range play.Grid.Cells {
		if event.Has(challenge.CheckTag) && cell.Has(challenge.Check) {
			e.check, ui.stale = effect{begun: true, cell: cell.ID}, true
		}
	}
}

// appendStruck adds the piece that is about to be taken, and the king in check.
func (ui *UI) appendStruck(list []floater) []floater {
	e := &ui.motion.effects
	if e.capture.playing(impactTime) && len(ui.motion.slides) > 0 {
		list = ui.appendPiece(list, e.capture.piece, e.capture.cell, image.Point{})
	}
	if id := e.check.cell; id != "" && (id != ui.held() || !ui.hand.lifted) {
		done := e.check.sinceImpact(checkTime)
		sway := math.Sin(done*6*math.Pi) * (1 - done) * float64(ui.layout.cells[id].Dx()) / 6
		list = ui.appendPiece(list, ui.cell(id).Piece, id, image.Pt(int(sway), 0))
	}
	return list
}

// scatter spreads the numbers from 0 to 1 evenly over the sparks, in an order that looks like chance.
func scatter(n int, step float64) float64 { return math.Mod(float64(n+1)*step, 1) }

func (ui *UI) appendSparks(list []floater) []floater {
	const firstStep, secondStep = 0.754878, 0.569840
	e, t, scale := &ui.motion.effects, &ui.theme, ui.layout.scale
	add := func(from image.Point, across, down, side float64, colour color.NRGBA) {
		sprite := ui.art.spark(colour, max(int(side)/scale, 1)*scale)
		list = append(list, floater{sprite, sprite.Rect.Add(from.Add(image.Pt(int(across), int(down))).Div(scale).Mul(scale))})
	}
	if square := ui.layout.cells[e.capture.cell]; e.capture.playing(captureTime) && e.capture.age >= impactTime && !square.Empty() {
		done, size, body := e.capture.sinceImpact(captureTime), float64(square.Dx()), t.Coin
		switch e.capture.piece.Side {
		case challenge.White:
			body = t.WhitePiece
		case challenge.Black:
			body = t.BlackPiece
		}
		for n := range splinters {
			down, across := math.Sincos(2 * math.Pi * float64(n) / splinters)
			reach := size * (0.3 + (0.4+0.6*scatter(n, firstStep))*done*(2-done))
			add(middle(square), across*reach, down*reach+size*done*(done-0.6), size*(1.3-done)/5.5, [...]color.NRGBA{body, body, t.Coin}[n%3])
		}
	}
	if board := ui.layout.board; e.win.playing(winTime) && !board.Empty() {
		done, size := float64(e.win.age)/float64(winTime), float64(board.Dy())
		for n := range confetti {
			across, up := (scatter(n, firstStep)-0.5)*1.3*done*(2-done), (1.6+2*scatter(n, secondStep))*done*(1-done)
			add(image.Pt(middle(board).X, board.Max.Y), across*size, -up*size, size*(1.9-done)/56, [...]color.NRGBA{t.Coin, t.Accent, t.Good, t.WhitePiece, t.Bad}[n%5])
		}
	}
	return list
}

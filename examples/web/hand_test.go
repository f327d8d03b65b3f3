//go:build slow

package main

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/intermezzo/intermezzo/challenge"
)

// A hand stamps each input with a time of its own, so that what counts as a double tap does not
// depend on the machine's speed.
type hand struct {
	finger bool // it touches, and has no mouse
	hasty  bool
	now    time.Time
}

// next returns the time of a new press.
func (h *hand) next() input.TimeSinceEpoch {
	pause := time.Second
	if h.hasty {
		pause = 120 * time.Millisecond
	} else if now := time.Now(); h.now.Before(now) {
		h.now = now
	}
	h.now = h.now.Add(pause)
	return input.TimeSinceEpoch(float64(h.now.UnixMilli()) / 1000)
}

type point [2]float64

func (p *tab) asPhone(width, height int64) {
	p.t.Helper()
	p.finger = true
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// stroke presses at the first point, moves through the others, and lets go.
func (p *tab) stroke(path ...point) {
	p.t.Helper()
	when := p.next()
	send := func(mouse input.DispatchMouseEventType, touch input.DispatchTouchEventType, at point) {
		var err error
		if p.finger {
			event := input.DispatchTouchEventParams{Type: touch, TouchPoints: []*input.TouchPoint{}, Timestamp: when}
			if touch != "touchEnd" {
				event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at[0], Y: at[1]})
			}
			_, err = chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
		} else {
			_, err = chromedp.Call(p.ctx, input.DispatchMouseEvent,
				input.DispatchMouseEventParams{Type: mouse, X: at[0], Y: at[1], Button: "left", ClickCount: 1, Timestamp: when})
		}
		must(p.t, err)
		when += 0.02
	}
	send("mousePressed", "touchStart", path[0])
	for _, at := range path[1:] {
		send("mouseMoved", "touchMove", at)
	}
	send("mouseReleased", "touchEnd", path[len(path)-1])
}

// click presses where a node is, so it misses one that is covered.
func (p *tab) click(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.stroke(p.centre(selector))
		p.until(`!one("[aria-busy]")`) // as a player waits for a download
	}
}

func (p *tab) centre(selector string) point {
	p.t.Helper()
	return evaluate[point](p, fmt.Sprintf(`{
		const node = one(%[1]q);
		if (!node?.getBoundingClientRect().width) throw new Error("not on screen: " + %[1]q);
		node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
}

// press sends each key's character with its key-down, as a keyboard does. Sent apart, it would
// reach a dialog that the key has just opened.
func (p *tab) press(keys string) {
	p.t.Helper()
	for _, char := range keys {
		p.hold(char, 0)
	}
}

func (p *tab) hold(char rune, repeats int) {
	p.t.Helper()
	key := kb.Keys[char]
	event := input.DispatchKeyEventParams{Type: "keyDown", Key: key.Key, Code: key.Code, Text: key.Text, WindowsVirtualKeyCode: key.Windows}
	for i := range repeats + 1 {
		event.AutoRepeat, event.Timestamp = new(i > 0), p.next()
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
		must(p.t, err)
	}
	event.Type, event.Text, event.AutoRepeat = "keyUp", "", nil
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
	must(p.t, err)
}

func square(cell challenge.CellID) string { return fmt.Sprintf(`[data-cell=%q]`, cell) }

func (p *tab) move(from, to challenge.CellID) { p.t.Helper(); p.click(square(from), square(to)) }

func (p *tab) drag(from, to challenge.CellID) {
	p.t.Helper()
	start, end := p.centre(square(from)), p.centre(square(to))
	p.stroke(start, point{(start[0] + end[0]) / 2, (start[1] + end[1]) / 2}, end)
}

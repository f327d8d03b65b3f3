//go:build slow

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/intermezzo/intermezzo/challenge"
)

// hasInView fails unless each node lies whole in the window, with nothing over it or cutting it off.
func (p *tab) hasInView(screen, selector string) {
	p.t.Helper()
	p.await(selector)
	hidden := evaluate[[]string](p, fmt.Sprintf(`all(%q).filter((node) => {
		const {left, right, top, bottom} = node.getBoundingClientRect(), [x, y] = [(left + right) / 2, (top + bottom) / 2];
		return ![[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]].every((at) => node.contains(node.getRootNode().elementFromPoint(...at)));
	}).map((node) => node.id || node.innerText)`, selector))
	if len(hidden) > 0 {
		p.t.Errorf("%s: out of view: %q", screen, hidden)
	}
}

func testSmallScreens(t *testing.T, p *tab) {
	p.withSave(saveAt(t, promotionFEN)).load()
	// show checks a screen at every size. The way to the next is by touch, at the lowest.
	show := func(name, selector string) {
		for _, size := range [][2]int64{{320, 568}, {390, 664}, {802, 293}, {750, 342}, {734, 343}, {1100, 760}, {568, 290}} {
			p.asPhone(size[0], size[1])
			screen := fmt.Sprintf("%dx%d-%s", size[0], size[1], name)
			p.hasInView(screen, selector)
			if side := evaluate[float64](p, `one(".square").offsetWidth`); side < 32 {
				t.Errorf("%s: a square has only %v px", screen, side)
			}
			p.shoot(screen)
		}
	}
	const game, dialog = "#board, #status, .detail-row", "[role=dialog] .button-row button, .price, #choices button"
	p.move("d4", "d5")
	show("promotion", dialog)
	p.click("#cancel", "[data-game=chess]", "#new-game")
	show("new", dialog)
	p.click("[value=ferryman]", `[value="10+5"]`, "#start")
	p.run(`window.speed = 10`)
	p.move("f2", "f3")
	p.awaitTurn()
	p.run(`window.speed = 0`)
	show("chess", game+", .clock, #hint, #resign")
	p.click("#resign")
	show("resign", dialog)
	p.click("#forfeit")
	show("result", game+", #reward, #rating, #result button, #stepper button")
	p.click("#review")
	show("review", game+", #graph")
	p.click("#history")
	show("history", dialog)
	p.click("#close", "[data-game=puzzle]")
	show("puzzle", game)
	p.asPhone(320, 568)
	p.hasInView("the target", "#terms")
}

func testFinger(t *testing.T, p *tab) {
	p.asPhone(320, 568)
	p.load().move("d2", "d3")
	p.await(square("d3") + ".occupied")
	p.click("[data-game=chess]")
	p.run(`window.speed = 0`)
	p.drag("e2", "e4")
	equal(t, "last move", p.marked(challenge.LastMove), "e4 e2")
}

func testDoublePresses(t *testing.T, p *tab) {
	p.asPhone(320, 568)
	p.withSave(saveAt(t, promotionFEN)).load()
	// Every press that follows lands on a node that notes it, whatever the layout puts there.
	p.run(`for (const name of ["pointerdown", "click"]) one(".frame").addEventListener(name, () => window.landed = true, true)`)
	twice := func(what string, press func()) {
		t.Helper()
		press()
		p.run(`window.landed = false`)
		p.hasty = true
		press()
		p.hasty = false
		equal(t, what+": the second landed", evaluate[bool](p, `landed`), false)
	}
	doubleTap := func(selector string) {
		t.Helper()
		at := p.centre(selector)
		twice(selector, func() { p.stroke(at) })
	}
	p.click(square("d4"))
	doubleTap(square("d5"))
	equal(t, "after a double tap on the last rank", p.openDialogs(), "choice-dialog")
	p.press(kb.Escape)
	twice("Enter", func() { p.press(kb.Enter) })
	p.press(kb.Escape)
	p.hold(' ', 3)
	equal(t, "after a held Space", p.openDialogs(), "choice-dialog")

	doubleTap("#cancel")
	p.click("#new-game")
	doubleTap("#close")
	p.click("#new-game")
	doubleTap("#start")
	equal(t, "dialogs and practice", p.openDialogs()+p.text("#practice"), "")
}

func testOneMinuteGames(_ *testing.T, p *tab) {
	p.asPhone(320, 568)
	p.load()
	for _, game := range []string{"coins", "solitaire"} {
		p.click("#all-games", "[data-offer="+game+"]")
		p.hasInView(game, "#board, #status, #hint")
		p.click(`.square:has([data-side="white"])`)
		p.hasInView(game, "#goal")
		p.shoot(game)
	}
}

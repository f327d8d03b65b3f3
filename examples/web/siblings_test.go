//go:build slow

package main

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestSeveralTabs(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	for name, file := range map[string]string{"the clicker": "../clicker/index.html", "the second release's clicker": "testdata/release2/clicker.html"} {
		t.Run(name, func(t *testing.T) { testTwoClickers(t, rig, file) })
	}
	t.Run("different saves", func(t *testing.T) { testDifferentSaves(t, rig) })
	t.Run("an idle one", func(t *testing.T) { testIdleTab(t, rig.newTab(t)) })
}

// send gives a request to the page's element, and fails if it is refused.
func (p *tab) send(request string) {
	p.t.Helper()
	equal(p.t, "the refusal of "+request, evaluate[string](p, fmt.Sprintf(`one("intermezzo-game").send(%s).then(({error}) => error?.message ?? "")`, request)), "")
}

// visit opens a page whose element need not show a board.
func (p *tab) visit() *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.url))
	p.await("#lobby, .square")
	return p
}

func testTwoClickers(t *testing.T, r rig, file string) {
	page, err := os.ReadFile(file)
	must(t, err)
	open := func(p *tab) *tab {
		p.beforeLoad(`window.setInterval = (work) => window.tick = work`)
		return p.visit()
	}
	win := func(p *tab) {
		p.toFront()
		p.send(`{op: "start", game: "microchess", tier: "novice", seed: "1", options: {color: "white"}}`)
		playToTheEnd(t, p, p.move)
		p.await("#continue")
	}
	const stored = `Math.floor(JSON.parse(localStorage["gold-mine"]).gold / 100)` // without what was dug

	first := open(r.serving(t, kitWith(t, page)).newTab(t))
	first.await("#pending")
	second := open(first.rig.tabAt(t, first.url))
	second.await("#stale")
	win(first)
	second.toFront()
	second.until(`tick(), one("#gold").textContent >= 100`)
	equal(t, "prizes after the idle tab's tick", evaluate[int](second, stored), 1)

	second.click("#take-over")
	second.until(`!one("#stale")`)
	first.await("#stale")
	win(second)
	first.until(`tick(), one("#gold").textContent >= 200`)
	second.run(`one("intermezzo-game").remove()`)
	first.toFront()
	first.visit()
	equal(t, "notices once the other is gone", first.text(".notices"), "")
	equal(t, "prizes and games", evaluate[[]int](first, `one("intermezzo-game").send({op: "history"}).then(({history}) => [`+stored+`, history.length])`), []int{2, 2})
}

func testDifferentSaves(t *testing.T, r rig) {
	first := r.serving(t, kitWith(t, []byte(`<!doctype html><link rel="icon" href="data:,"><intermezzo-game></intermezzo-game>
		<script type="module">
			import "./intermezzo/intermezzo-game.js";
			one("intermezzo-game").config = {arcade: true, save: sessionStorage.slot};
			addEventListener("intermezzo-save", ({detail}) => sessionStorage.slot = detail);
		</script>`))).newTab(t).visit()
	first.send(`{op: "start", game: "chess", practice: true}`)
	first.move("e2", "e4")
	first.awaitTurn()
	second := first.rig.tabAt(t, first.url).visit()
	second.send(`{op: "start", game: "microchess"}`)
	playsOn(second)
	second.visit()
	equal(t, "notices", first.text(".notices")+second.text(".notices"), "")
	equal(t, "the first slot has the second's game", evaluate[bool](first, `sessionStorage.slot.includes("d2d3")`), false)
}

// startClock begins a game of three minutes, whose clock then stands until the test gives it a speed.
func startClock(p *tab) {
	p.t.Helper()
	p.beforeLoad(`window.speed = 0`)
	p.load().click("[data-game=chess]", "#new-game", `[value="3+2"]`, "#start")
	p.move("e2", "e4")
	p.run(`window.speed = 5`)
	p.awaitTurn()
	p.run(`window.speed = 0`)
}

func (p *tab) secondsLeft() int {
	p.t.Helper()
	return evaluate[int](p, `one("intermezzo-game").send({op: "view"}).then(({view}) => Math.round(view.play.bottom.clock.left / 1000))`)
}

func testIdleTab(t *testing.T, first *tab) {
	startClock(first)
	left := first.secondsLeft()
	first.click("[data-game=puzzle]")
	second := first.rig.tabAt(t, first.url).load()
	second.click("[data-game=chess]")
	second.run(`window.speed = 1000`)
	time.Sleep(time.Second)
	first.toFront()
	first.click("[data-game=chess]")
	equal(t, "the result and the notices", first.text("#result")+first.text(".notices"), "")
	if now := first.secondsLeft(); now < left-5 {
		t.Errorf("the paused clock went from %d to %d s", left, now)
	}
}

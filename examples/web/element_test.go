//go:build slow

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// kitWith returns a page of someone else's, with the kit in the folder "intermezzo".
func kitWith(t *testing.T, page []byte) site {
	t.Helper()
	kit, err := kitOf(builtParts(t))
	must(t, err)
	files := site{"index.html": page}
	for name, data := range kit {
		files["intermezzo/"+name] = data
	}
	return files
}

func TestElement(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	t.Run("clicker", func(t *testing.T) { testClicker(t, rig) })
	t.Run("two in a page", func(t *testing.T) { testTwoElements(t, rig) })
}

func testClicker(t *testing.T, r rig) {
	page, err := os.ReadFile("../clicker/index.html")
	must(t, err)
	if lines := strings.Count(string(page), "\n"); lines >= 60 {
		t.Errorf("the clicker has %d lines", lines)
	}
	p := r.serving(t, kitWith(t, page)).newTab(t)
	p.beforeLoad(`window.setInterval = () => {}; addEventListener("intermezzo-discovered", () => window.discovered = true)`)
	p.do(chromedp.Navigate(p.url))
	p.until(`window.discovered`)
	p.await("#pending, #offers")
	if p.text("#pending") != "" {
		p.click("#pending")
	}
	p.click("#offers button", "[value=novice]")
	p.says("#menu .price", "100")
	p.shoot("clicker-menu")
	p.click("#confirm")
	p.await(".square")

	// A game of the page's own making, which always goes the same way.
	p.run(`one("intermezzo-game").send({op: "start", game: "microchess", tier: "novice", seed: "1", options: {color: "white"}})`)
	playToTheEnd(t, p, p.move)
	p.await(`#continue:not([aria-disabled="true"])`)
	p.shoot("clicker-result")
	equal(t, "gold", p.text("#gold"), "100")
	p.click("#continue")
	p.do(chromedp.Navigate(p.url))
	p.await("#lobby")
	p.click("#dig")
	equal(t, "gold after a reload and a dig", p.text("#gold"), "101")
}

func testTwoElements(t *testing.T, r rig) {
	p := r.serving(t, kitWith(t, []byte(`<!doctype html><link rel="icon" href="data:,">
		<style>* { color: red; letter-spacing: 9px } button { display: none } intermezzo-game { --intermezzo-dark-square: rgb(1, 2, 3); --intermezzo-height: 360px }</style>
		<p class="card">Mine</p>
		<intermezzo-game id="a" tabs config='{"games": ["microchess"]}'></intermezzo-game>
		<intermezzo-game id="b" tabs lang="de-AT" config='{"games": ["chess"]}'></intermezzo-game>
		<intermezzo-game id="c" config='{"games": ["go"]}'></intermezzo-game>
		<script type="module" src="intermezzo/intermezzo-game.js"></script>`))).newTab(t)
	p.do(chromedp.Navigate(p.url))
	p.until(`all(".square").length == 84`)
	p.says(".notice", `unknown game "go"`)
	equal(t, "styles and globals", evaluate[[]string](p, `[getComputedStyle(one(".dark")).backgroundColor, getComputedStyle(one("#status")).letterSpacing,
		getComputedStyle(one("p.card")).borderTopWidth, typeof process, typeof Go]`), []string{"rgb(1, 2, 3)", "normal", "0px", "undefined", "undefined"})

	p.click("#resign")
	p.move("e2", "e4")
	p.until(`!one("#status.waiting")`)
	equal(t, "the first one's dialog, and the second one's move", p.openDialogs()+" "+p.each(square("e4"), "ariaLabel")[0], "question-dialog e4, weißer Bauer")

	p.run(`window.gone = one("#b"); gone.remove()`)
	equal(t, "a request to the removed one", evaluate[string](p, `gone.send({op: "view"}).then(() => "answered", () => "refused")`), "refused")
	equal(t, "its nodes", evaluate[int](p, `gone.shadowRoot.querySelectorAll(".frame *").length`), 0)
	p.run(`document.body.append(gone)`)
	p.await(square("e4") + ".occupied")
}

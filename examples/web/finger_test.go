//go:build slow

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/intermezzo/intermezzo/challenge"
)

func (p *tab) doubleTap(selector string) {
	p.t.Helper()
	at := p.centre(selector)
	p.stroke(at)
	p.hasty = true
	p.stroke(at)
	p.hasty = false
}

func (p *tab) plies() int { return evaluate[int](p, `all("#moves li > :not(:first-child)").length`) }

func (p *tab) playQuickly(moves ...challenge.CellID) {
	p.t.Helper()
	p.run(`window.speed = 10`)
	for i := 0; i < len(moves); i += 2 {
		p.move(moves[i], moves[i+1])
		p.awaitTurn()
	}
}

func TestUnderTheFinger(t *testing.T) {
	rig := newRig(t)
	for name, test := range map[string]func(*testing.T, *tab){
		"a refusal moves nothing": testARefusalMovesNothing, "double taps on buttons": testDoubleTapsOnButtons, "a premove": testPremove,
		"keys after a click": testKeysAfterAClick, "a missed puzzle": testAMissStays, "two have no difficulty": testTwoHaveNoDifficulty,
	} {
		t.Run(name, func(t *testing.T) { test(t, rig.newTab(t)) })
	}
}

func testARefusalMovesNothing(t *testing.T, p *tab) {
	p.asPhone(375, 667)
	p.load().click("[data-game=chess]")
	p.playQuickly("d2", "d4", "d1", "d3")
	for _, size := range [][2]int64{{375, 667}, {320, 568}} {
		p.asPhone(size[0], size[1])
		before := p.centre(square("d3"))
		p.move("g1", "g3")
		p.says("#detail", "The knight on g1 cannot move to g3.")
		p.shoot(fmt.Sprint("refusal-", size[0]))
		equal(t, "the queen's place", fmt.Sprint(p.centre(square("d3"))), fmt.Sprint(before))
		p.click(square("d3"))
		equal(t, "what a tap does", fmt.Sprint(p.marked(challenge.Selected), " ", p.plies()), "d3 4")
	}
}

func testDoubleTapsOnButtons(t *testing.T, p *tab) {
	p.asPhone(375, 667)
	p.load().click("[data-game=chess]")
	p.playQuickly("a2", "a3", "h2", "h3")
	p.doubleTap("[data-action=draw]")
	p.says("#status", "Too early for a draw. Ask from move 30")
	equal(t, "plies, and practice", fmt.Sprint(p.plies(), p.text("#practice")), "4")
	p.doubleTap("#undo")
	equal(t, "plies", p.plies(), 2)
}

func testPremove(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]")
	p.run(`window.speed = 0`)
	p.move("e2", "e4")
	p.drag("g1", "f3")
	equal(t, "the premove", p.marked(challenge.Premove), "f3 g1")
	p.shoot("premove")
	p.run(`window.speed = 10`)
	p.await(square("f3") + ".occupied")
}

func testKeysAfterAClick(t *testing.T, p *tab) {
	p.asPhone(1100, 520)
	p.load().click("[data-game=chess]", "#new-game", "[value=two]", "#start")
	for file := 'a'; file <= 'h'; file++ {
		on := func(rank int) challenge.CellID { return challenge.CellID(fmt.Sprintf("%c%d", file, rank)) }
		p.move(on(2), on(3))
		p.move(on(7), on(6))
	}
	equal(t, "the focus ring after a click", evaluate[string](p, `getComputedStyle(one(":focus")).outlineStyle`), "none")
	p.load().until(`one("#moves").scrollTop > 0 && one("#moves").scrollTop + one("#moves").clientHeight >= one("#moves").scrollHeight - 1`)

	p.click("#history")
	p.stroke(point{3, 300}) // the backdrop
	p.press(kb.Escape)
	equal(t, "dialogs after Esc", p.openDialogs(), "")
	p.click("#status")
	p.press(kb.ArrowUp)
	equal(t, "the focus ring after a key", evaluate[string](p, `getComputedStyle(one(".square:focus")).outlineStyle`), "solid")

	p.click("#resign", "#forfeit-white", "#review")
	p.await("#graph")
	for _, selector := range []string{"#graph", `[data-step="6"]`} {
		p.click(selector)
		before := p.text("#step")
		p.press(kb.ArrowLeft)
		equal(t, "Left steps back after a click on "+selector, p.text("#step") != before, true)
	}
}

func testAMissStays(_ *testing.T, p *tab) {
	p.asPhone(320, 568)
	offering(p, `[{id: "puzzle", waitAfterMiss: true, puzzles: ["a", "b", "c"].map((id) => (
		{id, tier: "novice", fen: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", goal: "mate", solution: ["a1a8"]}))}]`, "puzzle")
	p.run(`window.speed = 10`)
	p.move("a1", "a7")
	p.await("[data-action=next]:not([aria-disabled])")
	p.says("#detail", "Ra7 is not mate")
	p.hasInView("a miss", "#status, #detail, #terms, [data-action=next]")
	p.shoot("miss-320")
}

func testTwoHaveNoDifficulty(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]", "#new-game", "[value=ferryman]")
	p.says("#story", "The Ferryman is waiting for a game.")
	p.says(".price", "Lose: Only rating")
	p.click("[value=two]")
	equal(t, "the tiers", evaluate[string](p, `getComputedStyle(one(".tiers")).visibility`), "hidden")
}

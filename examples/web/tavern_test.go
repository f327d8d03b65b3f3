//go:build slow

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (p *tab) enterTavern() *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.url + "tavern.html"))
	p.await("[data-skin] :is(#menu, #game)")
	return p
}

func (p *tab) challenge(tier string) {
	p.t.Helper()
	p.send(fmt.Sprintf(`{op: "unlock", game: "chess", tier: %q}`, tier))
	p.send(fmt.Sprintf(`{op: "start", game: "chess", tier: %q}`, tier))
}

func TestTheTavern(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	t.Run("a lesson pays once", func(t *testing.T) {
		p := rig.newTab(t).load()
		equal(t, "the link", p.each("#tavern", "href"), []string{p.url + "tavern.html"})
		p.enterTavern()
		p.click("#offers button")
		p.await("#board.ready")
		// The rook takes the shortest way to the nearest coin.
		p.run(`(async () => {
			const click = (cell) => one("intermezzo-game").send({op: "input", input: {control: "click", cell}});
			const square = (cell) => all(".square:not([data-marks~=wall])").find(({dataset}) => dataset.cell === cell);
			for (let steps = 0; steps < 150 && !one("#result"); steps++) {
				await new Promise((resume) => setTimeout(resume, 30));
				if (one("#side .primary") || !one("#board.ready")) {
					one("#controls .primary")?.click();
					continue;
				}
				const rook = one(".square:has([data-piece=rook])").dataset.cell, firstMove = new Map([[rook]]);
				for (const [from, first] of firstMove) {
					if (square(from).querySelector("[data-piece=coin]")) {
						await click(rook).then(() => click(first));
						break;
					}
					for (const [x, y] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
						for (let n = 1, to; square(to = String.fromCharCode(from.charCodeAt(0) + n * x, from.charCodeAt(1) + n * y)); n++) {
							if (!firstMove.has(to)) firstMove.set(to, first ?? to);
						}
					}
				}
			}
		})()`)
		p.says(".frame", "+5 gold")
		p.says("#purse", "5 gold")
		equal(t, "the purse after a reload", p.enterTavern().text("#purse"), "5 gold")
	})
	t.Run("help is sold for gold", func(t *testing.T) {
		p := rig.newTab(t)
		p.beforeLoad(`localStorage["intermezzo.tavern.purse"] ??= '{"gold": 4, "paid": []}'`)
		p.enterTavern().challenge("brom")
		for _, want := range []string{"4 gold", "1 gold", "1 of 3 gold"} { // the first hint is free
			p.await("#board.ready")
			p.click("#hint")
			equal(t, "the purse", p.text("#purse"), want)
			if want == "1 of 3 gold" {
				break
			}
			p.click("#hint") // which shows the move
			p.await("[data-marks~=hint]:not(:has([data-side=white]))")
			p.click("[data-marks~=hint]:has([data-side=white])")
			p.click("[data-marks~=target][data-marks~=hint]")
		}
		equal(t, "a hint that is not paid for", p.marked("hint"), "")
	})
	t.Run("the tournament on a phone", func(t *testing.T) {
		p := rig.newTab(t)
		p.asPhone(320, 568)
		p.enterTavern().challenge("cup")
		for round := range 4 {
			p.await("#game:not(:has(#board)) #side .primary")
			p.says("#panels", "The Grey Lady")
			if round == 1 {
				p.click("#controls [data-action]:not(.primary)")
				p.await("#menu")
				p.enterTavern().send(`{op: "resume", game: "chess"}`)
				p.says("#status", "Round 2/4")
			}
			p.click("#side .primary")
			p.await("#board.ready")
			p.click("#resign", "#forfeit")
			if p.await("#side .primary"); p.text("#result") == "" {
				p.click("#side .primary")
			}
		}
		p.await("#export:not([hidden])")
		pgn := evaluate[string](p, `one("intermezzo-game").send({op: "export"}).then(({file}) => file.text)`)
		equal(t, "games in the one file", strings.Count(pgn, "[Event "), 10)
	})
	t.Run("a gamepad alone", func(t *testing.T) {
		p := rig.newTab(t)
		p.beforeLoad(`window.pad = {axes: [0, 0], buttons: []}; navigator.getGamepads = () => [null, pad]`)
		p.enterTavern().until(`performance.getEntriesByType("resource").some(({name}) => name.endsWith("gamepad.js"))`)
		const a, b, x, up, down, left, right = 0, 1, 2, 12, 13, 14, 15
		press := func(buttons ...int) {
			for _, button := range buttons {
				p.run(fmt.Sprintf(`(async () => {
					for (const pressed of [false, true, false]) {
						pad.buttons[%d] = {pressed};
						await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
					}
				})()`, button))
			}
		}
		press(down, down, a) // the first press finds the focus
		p.await("#board.ready")
		p.says("#top-seat", "Mrrp")
		p.says("#prompts", "Select")
		press(down, down, down, down, down, right, right, right, right, right)
		equal(t, "beside the board are its buttons", len(p.focused()) > 2, true)
		press(x)
		equal(t, "the focus", p.focused(), "e1")
		press(a, b)
		equal(t, "the piece is let go", p.marked("selected"), "")
		press(a, up, left, a)
		p.await(square("d2") + " [data-piece=queen]")
		p.await("#board.ready")
		press(x, right, right, a)
		p.await("#question-dialog")
		press(left, a)
		p.await("#result")
	})
}

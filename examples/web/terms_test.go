//go:build slow

package main

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

func testReview(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]", "#new-game", "[name=option-players]:not(:checked)", "#start")
	for _, move := range [][2]challenge.CellID{{"f2", "f3"}, {"e7", "e5"}, {"g2", "g4"}, {"d8", "h4"}} {
		p.move(move[0], move[1])
	}
	p.says("#result", "Black wins")
	p.click("#review")
	p.await("#graph [data-fault=blunder]")
	p.click("#moves [data-fault=blunder]", "#flip")
	p.says("#moves [aria-current]", "g4??")
	p.says("#detail.suggestion", "mate")
	equal(t, "squares of the better move", len(strings.Fields(p.marked(challenge.Suggested))), 2)
	p.shoot("desktop-blunder")

	board := p.labels()
	p.click("[data-game=puzzle]", "[data-game=chess]")
	p.await("#graph")
	equal(t, "board after a look at another tab", p.labels(), board)
	p.load().await("#graph")
	equal(t, "board after a reload", p.labels(), board)
}

func testClock(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]", "#new-game", `[value="3+2"]`, "#start")
	p.run(`window.speed = 10`)
	playsOn(p)
	p.click("#history")
	p.run(`window.speed = 1000`)
	p.await("#result")
	equal(t, "status and dialogs", p.text("#status")+p.openDialogs(), "Out of time")
}

func testTerms(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]", "#new-game", "[value=archivist]", "#start")
	p.says("#top-seat", "The Archivist")
	p.says("#announcer", "Quietly, please.")
	playsOn(p)
	p.click("[data-action]")
	p.until(`/draw/i.test(one("#announcer").innerText)`)
	p.awaitTurn()
	p.click("#new-game", "[value=adaptive]", "#start", "#new-game")
	p.says(".price", "Your rating: ")
	equal(t, "notices", p.text(".notices"), "")
}

func testDaily(t *testing.T, p *tab) {
	first := p.load()
	first.click("[data-game=daily-puzzle]")
	p.says("#title", "Daily Puzzle")
	other := p.rig.newTab(t).load()
	other.click("[data-game=daily-puzzle]")
	equal(t, "another player's", other.labels(), first.labels())
}

func testSounds(t *testing.T, p *tab) {
	p.beforeLoad(`window.tones = 0; OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}`)
	playsOn(p.load())
	p.until(`tones > 0`)
	p.click("#sound")
	p.load().click("[data-game=chess]")
	playsOn(p)
	equal(t, "tones when switched off", evaluate[int](p, `tones`), 0)
}

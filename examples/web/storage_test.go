//go:build slow

package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// playsOn checks that the game works, whatever has become of the storage.
func playsOn(p *tab) {
	p.t.Helper()
	p.move("d2", "d3")
	p.awaitTurn()
	p.says("#announcer", "Black plays")
}

func testReloadWhileThinking(t *testing.T, p *tab) {
	p.beforeLoad(`window.speed = 0`)
	p.load().move("d2", "d3")
	moved := p.labels()
	equal(t, "position", p.load().labels(), moved)
	equal(t, "status", p.text("#status, #turn"), "Opponent is thinking Black to move")
	p.run(`window.speed = 100`)
	p.awaitTurn()
	replied := p.labels()
	p.load().run(`window.speed = 100`)
	p.awaitTurn()
	equal(t, "the reply after another reload", p.labels(), replied)
}

func testDamagedStorage(t *testing.T, p *tab) {
	const damaged = `{"format":1,"prof`
	p.withSave(damaged).load()
	p.says(".notices", "The save could not be read")
	equal(t, "kept aside", evaluate[string](p, fmt.Sprintf(`localStorage[%q]`, saveKey+".damaged-1")), damaged)
	playsOn(p)
	p.click("#dismiss")
	equal(t, "notices", p.text(".notices"), "")
}

func testFullStorage(_ *testing.T, p *tab) {
	p.beforeLoad(`for (let size = 1 << 23, n = 0; size >= 1; ) {
		try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
	}`)
	playsOn(p.load())
	p.says(".notices", "not saved (QuotaExceededError)")
}

func testBlockedStorage(_ *testing.T, p *tab) {
	p.beforeLoad(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })`)
	playsOn(p.load())
	p.says(".notices", "This browser blocks storage")
	p.click("#contrast")
	p.await("[high-contrast]")
}

func testNewerSave(t *testing.T, p *tab) {
	const newer = `{"format":99}`
	playsOn(p.withSave(newer).load())
	p.says(".notices", "newer version")
	equal(t, "the save", evaluate[string](p, fmt.Sprintf(`localStorage[%q]`, saveKey)), newer)
}

// withSaveOf gives the page what it stored in a release.
func (p *tab) withSaveOf(release string) *tab {
	p.t.Helper()
	save, err := os.ReadFile("../../idle/testdata/" + release + "/browser.save.json")
	must(p.t, err)
	return p.withSave(string(save))
}

func testFirstReleasesSave(t *testing.T, p *tab) {
	p.withSaveOf("release1").load().awaitTurn()
	equal(t, "standing", p.text("#profile, #title, #tier"), "Prestige 4 Chess Challenge Journeyman")
	p.says("#moves", "Ng4")
	for _, game := range []string{"microchess", "puzzle", "chess"} {
		p.click("[data-game=" + game + "]")
		equal(t, game+" is under way", p.text("#result"), "")
		p.click("#history")
		p.says("#past", "Prestige Rank")
		p.click("#past button")
		p.await("#result[data-result=win]")
		p.click("#resume")
	}
	equal(t, "notices", p.text(".notices"), "")
}

func testSecondReleasesSave(t *testing.T, p *tab) {
	p.beforeLoad(`window.speed = 0`)
	p.withSaveOf("release2").load()
	equal(t, "standing", p.text("#profile, #title, #tier"), "Prestige 1 Chess Challenge The Archivist")
	p.says("#moves", "g6")
	p.says("#top-seat", "3:01")
	p.click("#history")
	p.says("#past", "Resigned")
	p.click("#past button")
	p.says("#result", "Black wins")
	p.click("#resume", "#new-game")
	p.says(".price", "Your rating: 1064?")
	p.click("#close")
	for game, tier := range map[string]string{"microchess": "Journeyman", "puzzle": "Adaptive"} {
		p.click("[data-game=" + game + "]")
		equal(t, game+" under way", p.text("#tier, #result"), tier)
	}
	equal(t, "notices", p.text(".notices"), "")
}

func (p *tab) toFront() {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.BringToFront, cdp.Empty{})
	must(p.t, err)
}

func testTwoTabs(t *testing.T, first *tab) {
	playsOn(first.load())
	second := first.rig.tabAt(t, first.url).load()
	second.click("[data-game=puzzle]", "[data-game=chess]")
	first.toFront()
	first.click("#flip")
	equal(t, "notices while the second only looks", first.text(".notices"), "")

	second.toFront()
	playsOn(second)
	first.toFront()
	first.await("#stale")
	first.click("#take-over")
	first.until(`!one("#stale")`)
	first.click("[data-game=chess]")
	equal(t, "position", first.labels(), second.labels())

	first.click("#hint")
	second.toFront()
	second.await("#stale")
}

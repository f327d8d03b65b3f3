package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/examples/web/app"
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
	record, _ := p.host().Record()
	equal(t, "saved moves", len(record.Actions), 2)
}

func testDamagedStorage(t *testing.T, p *tab) {
	const damaged = `{"format":1,"prof`
	p.withSave(damaged).load()
	p.says(".notices", "The save could not be read")
	equal(t, "kept aside", evaluate[string](p, fmt.Sprintf(`localStorage[%q]`, app.SaveKey+".damaged-1")), damaged)
	playsOn(p)
	p.click("#dismiss")
	equal(t, "notices", p.text(".notices"), "")
}

func testFullStorage(_ *testing.T, p *tab) {
	p.beforeLoad(`for (let size = 1 << 23, n = 0; size >= 1; ) {
		try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
	}`)
	playsOn(p.load())
	p.says(".notices", "not saved (saving the profile: QuotaExceededError)")
}

func testBlockedStorage(_ *testing.T, p *tab) {
	p.beforeLoad(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })`)
	playsOn(p.load())
	p.says(".notices", "This browser blocks storage")
	p.click("#contrast")
	p.await(".high-contrast")
}

func testTwoTabs(t *testing.T, first *tab) {
	first.load()
	second := first.rig.tabAt(t, first.url).load()
	playsOn(second)
	played := second.labels()

	_, err := chromedp.Call(first.ctx, page.BringToFront, cdp.Empty{})
	must(t, err)
	first.await("#stale:not([hidden])")
	first.click("#take-over")
	equal(t, "position", first.labels(), played)
	equal(t, "notices", first.text(".notices"), "")

	first.click("#hint")
	second.await("#stale:not([hidden])")
}

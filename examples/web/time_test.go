//go:build slow

package main

import (
	"fmt"
	"slices"
	"testing"
)

func TestTime(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	t.Run("two reloads", func(t *testing.T) { testTwoReloads(t, rig.newTab(t)) })
	t.Run("asleep", func(t *testing.T) { testAsleep(t, rig.newTab(t)) })
	t.Run("another day", func(t *testing.T) { testAnotherDay(t, rig.newTab(t)) })
}

// withCalendar lets a test put the date forward, by the milliseconds in sessionStorage.ahead.
func withCalendar(p *tab) {
	p.t.Helper()
	p.beforeLoad(`{
		const Real = Date, now = () => Real.now() + Number(sessionStorage.ahead ?? 0);
		window.Date = class extends Real {
			constructor(...given) { super(...(given.length ? given : [now()])) }
			static now = now;
		};
	}`)
}

func testTwoReloads(t *testing.T, p *tab) {
	startClock(p)
	p.load().run(`window.speed = 20`)
	p.until(`/\b2:[0-2]\d/.test(one("#bottom-seat").innerText)`)
	p.run(`window.speed = 0`)
	before := p.secondsLeft()
	if after := p.load().secondsLeft(); after > before+5 {
		t.Errorf("a reload took the clock from %d to %d s", before, after)
	}
}

func testAsleep(t *testing.T, p *tab) {
	withCalendar(p)
	startClock(p)
	awake := p.secondsLeft()
	p.run(`sessionStorage.ahead = 60_000`)
	woken := p.secondsLeft()
	p.run(`sessionStorage.ahead = -3_600_000`)
	if setBack := p.secondsLeft(); awake-woken < 60 || awake-woken > 65 || setBack > woken {
		t.Errorf("the clock has %d s, %d s after a minute's sleep, and %d s with the date set back", awake, woken, setBack)
	}
}

func testAnotherDay(t *testing.T, p *tab) {
	withCalendar(p)
	p.load().click("[data-game=daily-puzzle]")
	var seen [][]string
	expectToday := func(when string) {
		t.Helper()
		board := p.labels()
		if slices.ContainsFunc(seen, func(earlier []string) bool { return slices.Equal(earlier, board) }) || p.text("#tier, #result, #practice") != "Today" {
			t.Fatalf("%s, the puzzle is not a new one: %s", when, p.text("#tier, #result, #practice"))
		}
		seen = append(seen, board)
	}
	goOn := func(days int) string { return fmt.Sprintf(`sessionStorage.ahead = %d * 864e5`, days) }
	expectToday("at first")

	p.run(goOn(1))
	p.send(`{op: "view"}`)
	expectToday("after midnight")

	p.beforeLoad(goOn(4))
	p.load()
	expectToday("days later")

	p.send(`{op: "input", input: {control: "resign"}}`)
	p.await("#result")
	p.beforeLoad(goOn(5))
	p.load()
	expectToday("the day after a finished one")

	p.click("#history", "#past button")
	p.await("#result")
	p.until(`/20\d\d/.test(one("#tier").innerText)`)
}

//go:build slow

package main

import (
	"fmt"
	"net/http/httptest"
	"testing"
	"time"
)

// A driver works a browser other than Chromium, by WebDriver's commands.
type driver struct {
	t    *testing.T
	call func(command string, parameters fields) fields
}

type fields map[string]any

// value evaluates an expression, in which game is the element and one finds a node inside it.
func (d *driver) value(expression string) any {
	d.t.Helper()
	const names = `const game = document.querySelector("intermezzo-game"), one = (selector) => game.shadowRoot?.querySelector(selector);`
	return d.call("WebDriver:ExecuteScript", fields{"script": names + "return " + expression, "args": []any{}})["value"]
}

func (d *driver) wait(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("still waiting for ", what)
		}
	}
}

func (d *driver) await(selector string) {
	d.t.Helper()
	found := false
	defer func() {
		if !found {
			d.t.Log("the page says: ", d.value(`one(".frame")?.innerText`))
		}
	}()
	d.wait(selector, func() bool { return d.value(fmt.Sprintf(`!!one(%q)`, selector)) == true })
	found = true
}

// stroke presses the mouse on the first node and lets go on the last, too late for a double click.
func (d *driver) stroke(selectors ...string) {
	d.t.Helper()
	actions := []fields{{"type": "pause", "duration": 520}}
	for i, selector := range selectors {
		d.await(selector)
		at := d.value(fmt.Sprintf(`(one(%[1]q).scrollIntoView({block: "nearest"}), one(%[1]q).getBoundingClientRect().toJSON())`, selector)).(map[string]any)
		middle := func(start, size string) int { return int(at[start].(float64) + at[size].(float64)/2) }
		if actions = append(actions, fields{"type": "pointerMove", "x": middle("x", "width"), "y": middle("y", "height")}); i == 0 {
			actions = append(actions, fields{"type": "pointerDown", "button": 0})
		}
	}
	actions = append(actions, fields{"type": "pointerUp", "button": 0})
	d.call("WebDriver:PerformActions", fields{"actions": []fields{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

func (d *driver) click(selectors ...string) {
	d.t.Helper()
	for _, selector := range selectors {
		d.stroke(selector)
	}
}

// playAndReview plays on our page with a clock, and calls meanwhile on the player's second turn.
func (d *driver) playAndReview(meanwhile func()) {
	server := httptest.NewServer(builtSite(d.t).handler())
	defer server.Close()
	d.call("WebDriver:Navigate", fields{"url": server.URL})
	d.click("[data-game=chess]", "#new-game", `[value="3+2"]`, "#start")
	d.stroke(square("e2"), square("e4"))
	d.await(square("e4") + ".occupied")
	d.await("#status:not(.waiting)")
	meanwhile()

	d.click(square("d2"), square("d3"))
	d.await(square("d3") + ".occupied")
	d.click("#resign", "#forfeit", "#review")
	d.await("#graph")
	d.click(`[data-step="1"]`)
	d.call("WebDriver:Refresh", fields{})
	d.await(`[data-step="1"][aria-current]`)
	d.await("#graph") // it moves the buttons
	d.click("#history")
	d.await("#past [data-result=forfeit]")
}

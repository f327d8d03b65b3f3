//go:build slow

package main

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "have the tests write pictures of the page to this `folder`")

func testLoading(t *testing.T, p *tab) {
	release := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) != ".wasm" {
			p.rig.files.ServeHTTP(w, r)
			return
		}
		select {
		case <-release:
		case <-t.Context().Done():
		}
		http.NotFound(w, r)
	}))
	t.Cleanup(server.Close)
	slow := p.rig.tabAt(t, server.URL+subPath)
	slow.do(chromedp.Navigate(slow.url))
	slow.says("main", "Setting up the board")
	close(release)
	slow.await(".failed")
	slow.says("main", "the server answered 404")
}

func testMissingScript(t *testing.T, p *tab) {
	broken := p.rig.replacing("board.js", http.NotFound).newTab(t)
	broken.do(chromedp.Navigate(broken.url))
	broken.await(".failed")
	equal(t, "text", strings.TrimSpace(broken.text("main")), "The game could not run. Reload the page to try again.")
}

func testAnimation(t *testing.T, p *tab) {
	p.beforeLoad(`{
		window.speed = 0;
		window.played = [];
		window.effects = []; // their module loads with the first cue, so they may come later
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (frames, timing) {
			(this.dataset.side ? played : effects).push(this.dataset.side + " " + Object.keys(frames)[0] + " " + timing.duration);
			return animate.call(this, frames, timing);
		};
	}`)
	p.withSave(saveAt(t, "k3/4/n3/4/R2K w - - 0 1")).load()
	const played = `[...played, getComputedStyle(one("[data-marks~=check] .piece")).animationDuration]`
	p.move("a1", "a3")
	equal(t, "with reduced motion", evaluate[[]string](p, played), []string{"0s"})
	equal(t, "effects with reduced motion", evaluate[int](p, `import("./effects.js").then(() => effects.length)`), 0)

	p.click("#undo")
	p.prefer("light", "no-preference")
	p.move("a1", "a3")
	equal(t, "slide, capture and check", evaluate[[]string](p, played), []string{"white transform 240", "black opacity 240", "0.28s"})
	p.until(`all(".square .piece").length == 3 && effects.length >= 13`) // twelve sparks and a jolt
}

// tour shows each part of the page in turn.
func tour(t *testing.T, p *tab, visit func(name string)) {
	t.Helper()
	p.withSave(saveAt(t, promotionFEN)).load().move("d4", "d5")
	visit("promotion")
	p.press(kb.Escape)
	p.click("#new-game")
	visit("new")
	p.click("#start")
	p.move("d2", "d3")
	p.awaitTurn()
	p.click("#hint", square("c1"))
	visit("play")
	p.click("#resign", "#forfeit")
	visit("end")
	p.click("#history")
	visit("history")
	p.click("#past button", "#review")
	p.await("#graph")
	visit("review")
}

// inEveryTheme calls visit in light, dark and high contrast.
func inEveryTheme(p *tab, visit func(theme string)) {
	p.t.Helper()
	const toggle = `document.querySelector("#contrast").click()` // also behind a dialog
	for _, scheme := range []string{"dark", "light"} {
		p.prefer(scheme, "reduce")
		visit(scheme)
	}
	p.run(toggle)
	visit("contrast")
	p.run(toggle)
}

func testAxe(t *testing.T, p *tab) {
	file := os.Getenv("AXE_CORE")
	if file == "" {
		t.Skip("AXE_CORE does not name axe-core's axe.min.js")
	}
	axe, err := os.ReadFile(file)
	must(t, err)
	p.beforeLoad(string(axe))
	tour(t, p, func(name string) {
		inEveryTheme(p, func(theme string) {
			findings := evaluate[[]string](p, `axe.run({resultTypes: ["violations"]}).then(({violations}) =>
				violations.map(({id, impact, nodes}) => impact + " " + id + ": " + nodes.map((node) => node.target)))`)
			if len(findings) > 0 {
				t.Errorf("%s, %s:\n%s", name, theme, strings.Join(findings, "\n"))
			}
		})
	})
}

func (p *tab) shoot(name string) {
	p.t.Helper()
	if *screenshots == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	must(p.t, os.MkdirAll(*screenshots, 0o755))
	must(p.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644))
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("needs -screenshots")
	}
	p := newRig(t).newTab(t)
	longTour(t, p, func(name string) {
		inEveryTheme(p, func(theme string) { p.shoot("desktop-" + name + "-" + theme) })
	})
}

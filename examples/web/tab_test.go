//go:build slow

package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

const (
	subPath = "/some/where/"
	saveKey = "intermezzo.save"
)

// A rig is a browser, and a plain file server that has the exported site under a sub-path.
type rig struct {
	browser context.Context
	files   http.Handler
}

func newRig(t *testing.T) rig {
	t.Helper()
	browser, dir := startChromium(t), t.TempDir()
	must(t, builtSite(t).write(filepath.Join(dir, subPath)))
	return rig{browser, http.FileServer(http.Dir(dir))}
}

func startChromium(t *testing.T) context.Context {
	t.Helper()
	program := findProgram(t, os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome", "chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, flag := range []string{"disable-gpu", "disable-quic", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(release)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	must(t, chromedp.Do(browser))
	return browser
}

func findProgram(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	t.Skipf("none of %q is on PATH", names)
	return ""
}

// A tab is the page as a player has it. Its test fails on an uncaught exception, and on a
// request for anything but the site's own files.
type tab struct {
	t   *testing.T
	ctx context.Context
	rig rig
	url string
	hand
}

// newTab has a server of its own, and so its own storage.
func (r rig) newTab(t *testing.T) *tab {
	t.Helper()
	server := httptest.NewServer(r.files)
	t.Cleanup(server.Close)
	return r.tabAt(t, server.URL+subPath)
}

func (r rig) tabAt(t *testing.T, url string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(r.browser)
	var mu sync.Mutex
	var faults []string
	must(t, chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, "exception: "+event.ExceptionDetails.Exception.Description)
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(event.Request.URL, url) && !strings.HasPrefix(event.Request.URL, "data:") && !strings.HasPrefix(event.Request.URL, "blob:") {
				faults = append(faults, "request for "+event.Request.URL)
			}
		}
	}))
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	t.Cleanup(func() {
		cancel()
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		equal(t, "faults", faults, nil)
	})
	p := &tab{t: t, ctx: ctx, rig: r, url: url}
	p.do(chromedp.EmulateViewport(1100, 760))
	p.prefer("light", "reduce")
	p.preferring("en")
	// These find nodes in the page and inside its elements alike.
	p.beforeLoad(`
		window.all = (selector) => [document, ...[...document.querySelectorAll("intermezzo-game")].map((game) => game.shadowRoot)]
			.flatMap((root) => [...root?.querySelectorAll(selector) ?? []]);
		window.one = (selector) => all(selector)[0];`)
	// The computer's pauses pass at this speed: fast, unless a test stops the clock.
	p.beforeLoad(`{
		let now = 0, last = 0;
		const real = performance.now.bind(performance);
		performance.now = () => (now += (real() - last) * (window.speed ?? 100), last = real(), now);
	}`)
	return p
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, actions...))
}

func evaluate[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return value
}

func (p *tab) run(script string) { p.t.Helper(); evaluate[chromedp.Void](p, script) }

func (p *tab) beforeLoad(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(p.t, err)
}

func (p *tab) prefer(scheme, motion string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
	must(p.t, err)
}

// withSave puts a save in the storage, unless the page has made one.
func (p *tab) withSave(save string) *tab {
	p.t.Helper()
	p.beforeLoad(fmt.Sprintf(`localStorage[%q] ??= %q`, saveKey, save))
	return p
}

// load opens the page, or reloads it. A first visitor passes by the welcome, to microchess against the Master.
func (p *tab) load() *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.url))
	p.await(".square, #offers")
	if p.text("#offers") != "" {
		p.send(`{op: "start", game: "microchess", tier: "master"}`)
	}
	p.await(".square")
	return p
}

func (p *tab) until(condition string) {
	p.t.Helper()
	err := chromedp.Do(p.ctx, chromedp.Poll[chromedp.Void](condition,
		chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(40*time.Second)))
	if err != nil {
		p.t.Fatalf("waiting for %s: %v\n%s", condition, err, p.text("body, .frame"))
	}
}

func (p *tab) await(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`!!one(%q)`, selector))
}

// awaitTurn waits until the player is to move, or the game is over.
func (p *tab) awaitTurn() { p.t.Helper(); p.await("#status:not(.waiting)") }

// each maps the elements of a selector to strings.
func (p *tab) each(selector, property string) []string {
	p.t.Helper()
	return evaluate[[]string](p, fmt.Sprintf(`all(%q).map((node) => node.%s)`, selector, property))
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return strings.Join(p.each(selector, "innerText"), " ")
}

func (p *tab) says(selector, want string) {
	p.t.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.t.Fatalf("%s says %q, want %q in it", selector, got, want)
	}
}

func (p *tab) marked(mark challenge.Mark) string {
	p.t.Helper()
	return strings.Join(p.each(fmt.Sprintf(`[data-marks~=%q]`, mark), "dataset.cell"), " ")
}

func (p *tab) labels() []string { p.t.Helper(); return p.each("[role=gridcell]", "ariaLabel") }

func (p *tab) focused() string {
	p.t.Helper()
	return evaluate[string](p, `{ const node = document.activeElement.shadowRoot?.activeElement ?? document.activeElement; node.dataset.cell ?? node.innerText }`)
}

func (p *tab) openDialogs() string {
	p.t.Helper()
	return strings.Join(p.each("[role=dialog]", "id"), " ")
}

func newHost(t *testing.T, store idle.Store) *idle.Host {
	t.Helper()
	host, err := idle.New(idle.Config{
		Games: []challenge.Definition{microchess.New(), chessgame.New(), puzzle.New()},
		Store: store, Seed: 1, Arcade: true, KeepUnfinished: true,
	})
	must(t, err)
	return host
}

// noviceSave returns a save whose game of microchess is always the same, replies included.
func noviceSave(t *testing.T, options challenge.Options) string {
	t.Helper()
	store := &idle.MemoryStore{}
	host := newHost(t, store)
	ticket, err := host.Ticket(microchess.ID)
	must(t, err)
	ticket.Tier, ticket.Options = challenge.Novice, options
	must(t, host.Start(ticket))
	must(t, host.Flush())
	return string(store.Data)
}

func saveAt(t *testing.T, fen string) string {
	t.Helper()
	return noviceSave(t, challenge.Options{chessgame.FENOption: fen})
}

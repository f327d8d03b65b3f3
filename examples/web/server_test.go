//go:build slow

package main

import (
	"database/sql"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	_ "modernc.org/sqlite"

	"github.com/intermezzo/intermezzo/idle/server"
)

// serveStudio mounts a server under a sub-path, as a studio would.
func serveStudio(t *testing.T, db *sql.DB, address string) (web *httptest.Server, stop func()) {
	games, err := server.New(t.Context(), server.Config{DB: db})
	must(t, err)
	listener, err := net.Listen("tcp", address)
	must(t, err)
	web = &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.StripPrefix("/chess", games)}}
	web.Start()
	stop = func() {
		games.Close()
		web.Close()
	}
	t.Cleanup(stop)
	return web, stop
}

// The page here is the server's own. It is tested beside ours, which has the hands for it.
func TestADuelBetweenChromiumAndFirefox(t *testing.T) {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "test.db"))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	web, stop := serveStudio(t, db, "127.0.0.1:0")
	chromium, firefox := rig{browser: startChromium(t)}.tabAt(t, web.URL+"/chess/"), startFirefox(t)
	chromium.beforeLoad(`window.speed = 1`)
	chromium.do(chromedp.Navigate(chromium.url))
	chromium.await("#offers")
	chromium.shoot("server-menu")
	chromium.click("#invite")
	chromium.shoot("server-invite")
	chromium.click("#make-link")
	chromium.await("#share:not([hidden])")
	chromium.says("#status", "Waiting for the other player")
	chromium.shoot("server-waiting")
	chromium.do(chromedp.EmulateViewport(360, 640))
	chromium.shoot("server-waiting-phone")
	chromium.do(chromedp.EmulateViewport(1100, 760))

	sizes := evaluate[[2]int](chromium, `["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
		.reduce(([sent, plain], file) => [sent + file.transferSize, plain + file.decodedBodySize], [0, 0])`)
	if t.Logf("the page is %d bytes as sent, and %d unpacked", sizes[0], sizes[1]); sizes[0] == 0 || sizes[0] >= 100_000 {
		t.Error("the page must be under 100 kB")
	}

	firefox.call("WebDriver:Navigate", fields{"url": evaluate[string](chromium, `one("#link").value`)})
	chromium.await("#resign")
	firefox.await("#resign")
	chromiumIsWhite := strings.HasPrefix(chromium.labels()[0], "a8")
	for ply, move := range []string{"f2f3", "e7e5", "g2g4", "d8h4"} {
		from, to := fmt.Sprintf(`[data-cell=%q]`, move[:2]), fmt.Sprintf(`[data-cell=%q]`, move[2:])
		switch {
		case chromiumIsWhite == (ply%2 == 0) && ply < 2:
			chromium.stroke(chromium.centre(from), chromium.centre(to))
		case chromiumIsWhite == (ply%2 == 0):
			chromium.click(from, to)
		case ply < 2:
			firefox.stroke(from, to)
		default:
			firefox.click(from, to)
		}
		chromium.await(to + ".occupied")
		firefox.await(to + ".occupied")
		if ply != 1 {
			continue
		}
		stop()
		chromium.await("#connection-trouble")
		chromium.shoot("server-lost")
		chromium.says("#connection-trouble", "The connection is lost. Reconnecting…")
		firefox.await("#connection-trouble")
		shown := chromium.text(".clock[data-running]")
		chromium.until(fmt.Sprintf(`one(".clock[data-running]").textContent !== %q`, shown))
		serveStudio(t, db, web.Listener.Addr().String())
		chromium.until(`!one("#connection-trouble")`)
		firefox.wait("the connection", func() bool { return firefox.value(`!one("#connection-trouble")`) == true })
	}
	chromium.says("#result h3", "Black wins")
	firefox.click("#next")
	chromium.until(`one("#next").textContent === "Accept rematch"`)
	chromium.shoot("server-over")
	chromium.click("#next")
	chromium.await("#resign")
	equal(t, "whether Chromium has White in the rematch", strings.HasPrefix(chromium.labels()[0], "a8"), !chromiumIsWhite)
	firefox.call("WebDriver:Refresh", fields{})
	firefox.await("#resign")
}

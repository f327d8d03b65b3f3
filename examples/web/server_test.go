//go:build slow

package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/golang-jwt/jwt/v5"
	_ "modernc.org/sqlite"

	"github.com/intermezzo/intermezzo/idle/server"
)

// serveStudio mounts a server under a sub-path, as a studio would.
func serveStudio(t *testing.T, config server.Config, address string) (web *httptest.Server, stop func()) {
	config.Log = slog.New(slog.DiscardHandler)
	games, err := server.New(t.Context(), config)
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

func newDatabase(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "test.db"))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func TestAPageElsewherePlaysOnAServerWithItsToken(t *testing.T) {
	secret := []byte(strings.Repeat("a secret ", 4))
	tavern, err := os.ReadFile("../tavern/tavern.json")
	must(t, err)
	tavern = bytes.Replace(tavern, []byte(`"meanWaitMs": 60000`), []byte(`"meanWaitMs": 1`), 1)
	web, _ := serveStudio(t, server.Config{DB: newDatabase(t), Secret: secret, Settings: tavern, Origins: []string{"127.0.0.1:*"}}, "127.0.0.1:0")
	page := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><script type="module" src="%[1]s/intermezzo-game.js"></script>
			<script>addEventListener("intermezzo-error", ({ detail }) => document.title = detail.cause.code)</script>
			<intermezzo-game server="%[1]s/play" token="stale" lang="de"></intermezzo-game>`, web.URL+"/chess")
	}))
	defer page.Close()
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": "ann", "exp": time.Now().Add(time.Hour).Unix()}).SignedString(secret)
	must(t, err)

	f := startFirefox(t)
	f.call("WebDriver:Navigate", fields{"url": page.URL})
	f.wait("the refusal", func() bool { return f.value(`document.title`) == "unauthorized" })
	f.value(fmt.Sprintf(`game.setAttribute("token", %q)`, token))
	f.click("#pending", "#offers button")
	f.stroke(square("c1"), square("c4"))
	f.await(`[role=grid][aria-label="Brett"]`)
	f.value(`game.setAttribute("lang", "en")`)
	f.await(`[role=grid][aria-label="Board"]`)
}

// The page here is the server's own. It is tested beside ours, which has the hands for it.
func TestADuelBetweenChromiumAndFirefox(t *testing.T) {
	config := server.Config{DB: newDatabase(t)}
	web, stop := serveStudio(t, config, "127.0.0.1:0")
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
		serveStudio(t, config, web.Listener.Addr().String())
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

//go:build slow

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

// A line is a server that counts what it sends, and can fail to send the folder "data".
type line struct {
	files http.Handler
	sent  atomic.Int64
	fault atomic.Pointer[http.HandlerFunc]
	asked sync.Map
}

type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.sent.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	l.asked.Store(r.URL.Path, true)
	if fault := l.fault.Load(); fault != nil && strings.Contains(r.URL.Path, "/data/") {
		(*fault)(w, r)
		return
	}
	l.files.ServeHTTP(countingWriter{w, &l.sent}, r)
}

// fetched lists the paths that have been asked for and contain a word.
func (l *line) fetched(word string) (paths []string) {
	for path := range l.asked.Range {
		if strings.Contains(path.(string), word) {
			paths = append(paths, path.(string))
		}
	}
	return paths
}

func (r rig) tabOn(t *testing.T, files http.Handler) (*tab, *line) {
	t.Helper()
	l := &line{files: files}
	server := httptest.NewServer(l)
	t.Cleanup(server.Close)
	return r.tabAt(t, server.URL+"/"), l
}

func TestTheFirstBoardComesAfterASmallDownload(t *testing.T) {
	const limit = 1_600_000
	r, files := newRig(t), builtSite(t).handler()
	for _, language := range []string{"en", "ru"} { // Russian has the largest catalogue
		t.Run(language, func(t *testing.T) {
			p, l := r.tabOn(t, files)
			p.preferring(language)
			p.beforeLoad(`window.shares = []; addEventListener("intermezzo-progress", () => shares.push(one("#loading-bar").value))`)
			p.do(chromedp.Navigate(p.url))
			p.await("#offers")
			p.click("#offers li:last-child button")
			p.await("#board.ready")
			t.Logf("the first board comes after %d bytes gzipped", l.sent.Load())
			if l.sent.Load() > limit {
				t.Errorf("that is over the limit of %d", limit)
			}
			equal(t, "files before their time", append(l.fetched("/data/"), l.fetched("skin")...), nil)
			equal(t, "the bar fills", evaluate[bool](p, `shares[0] < 1 && shares.at(-1) === 1`), true)
		})
	}
}

func chessSave(t *testing.T) string {
	t.Helper()
	store := &idle.MemoryStore{}
	host := newHost(t, store)
	ticket, err := host.Ticket(chessgame.ID)
	must(t, err)
	ticket.Tier = challenge.Novice
	must(t, host.Start(ticket))
	must(t, host.Flush())
	return string(store.Data)
}

func TestAFailedDownloadChangesNothing(t *testing.T) {
	site := builtSite(t)
	site["door.html"] = []byte(`<script type="module" src="intermezzo-game.js"></script><intermezzo-game tabs config='{"games": ["door"], "seed": "1"}'></intermezzo-game>`)
	r, files := newRig(t), site.handler()
	save := chessSave(t)
	faults := []http.HandlerFunc{http.NotFound, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("Sign in to this network")) }}
	for name, c := range map[string]struct {
		save, file, page string
		play             func(*tab)
		fault            int
	}{
		"a move":            {save, "opponent", "", func(p *tab) { p.await(".square"); p.stroke(p.centre(square("e2")), p.centre(square("e4"))) }, 0},
		"a deal on opening": {save, "puzzles", "door.html", func(*tab) {}, 1},
		"a deal":            {save, "puzzles", "", func(p *tab) { p.await(".square"); p.stroke(p.centre("[data-game=daily-puzzle]")) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var boards [][]string
			for _, fails := range []bool{false, true} {
				p, l := r.tabOn(t, files)
				if fails {
					l.fault.Store(&faults[c.fault])
				}
				p.withSave(c.save).do(chromedp.Navigate(p.url + c.page))
				c.play(p)
				if fails {
					p.until(`one("#meter")?.textContent.includes("Trying again")`)
					l.fault.Store(nil)
				}
				p.until(`performance.getEntriesByType("resource").some(({name}) => name.includes("/data/")) && !one("#meter, [aria-busy]") && !!one("#board.ready")`)
				boards = append(boards, p.labels())
				equal(t, "files", len(l.fetched("/data/")), 1)
				equal(t, "the file that is needed", len(l.fetched("/data/"+c.file)), 1)
				equal(t, "warnings", p.text(".notice"), "")
			}
			equal(t, "the board", boards[1], boards[0])
		})
	}
}

func TestOldRecordsVerifyOnceTheirPackHasCome(t *testing.T) {
	records, err := os.ReadFile("../../idle/testdata/release1/records.jsonl")
	must(t, err)
	p, l := newRig(t).tabOn(t, builtSite(t).handler())
	p.load().run(`one("intermezzo-game").config = {}`)
	p.until(`all("[data-game]").length === 3`)
	equal(t, "the first pack before its time", l.fetched("first-puzzles"), nil)
	// They are all sent at once, so that most have to wait for their turn.
	verify := `Promise.all([%s].map((record) => one("intermezzo-game").send({op: "verify", ticket: record.ticket, record})))
		.then((replies) => replies.filter(({verdict}) => !verdict).map((reply) => JSON.stringify(reply)))`
	equal(t, "refusals", evaluate[[]string](p, fmt.Sprintf(verify, strings.ReplaceAll(string(records), "\n", ","))), []string{})
	equal(t, "downloads of the first pack", len(l.fetched("first-puzzles")), 1)
}

func TestAKitWithChosenGames(t *testing.T) {
	parts, err := gatherParts("lessons", "coins")
	must(t, err)
	size, whole := len(compress(parts.Program)), len(compress(builtParts(t).Program))
	t.Logf("the program is %d bytes gzipped, against %d", size, whole)
	if size > whole*9/10 || len(parts.Data) > 0 {
		t.Errorf("it is not much smaller, or comes with %d files", len(parts.Data))
	}
	files, err := kitOf(parts)
	must(t, err)
	files["index.html"] = []byte(`<script type="module" src="intermezzo-game.js"></script><intermezzo-game tabs config='{"games": ["coins"]}'></intermezzo-game>`)
	p, _ := newRig(t).tabOn(t, files.handler())
	p.do(chromedp.Navigate(p.url))
	p.await("[data-piece=coin]")

	if _, err := gatherParts("draughts"); err == nil || !strings.Contains(err.Error(), "draughts") {
		t.Errorf("an unknown game gives %v", err)
	}
}

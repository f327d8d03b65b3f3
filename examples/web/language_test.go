//go:build slow

package main

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/challenge/locale/template"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/lessons"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

func pseudo(english string) string {
	return challenge.Message{ID: "any", Text: english}.In(localetest.Pseudo())
}

var untranslated = regexp.MustCompile(`msgctxt (".*")\nmsgid (".*")\n(?:msgid_plural (".*")\n)?(?:msgstr.*\n)+`)

// pseudoSite has the pseudo-language in the place of every catalogue. It is made from the template,
// so it lacks any message that translators would not be given.
func pseudoSite(t *testing.T) site {
	t.Helper()
	var blank strings.Builder
	must(t, template.Write(&blank, os.DirFS("../.."),
		chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), chessgame.AdaptiveTier())...), chessgame.WithClocks("3+2"), chessgame.WithTwoPlayers(), chessgame.WithCoach(chessgame.CoachPaid)),
		microchess.New(), puzzle.New(puzzle.WithAdaptiveTier()), puzzle.Daily(), lessons.New(), coins.New(), solitaire.New()))
	catalog := untranslated.ReplaceAllStringFunc(blank.String(), func(entry string) string {
		fields := untranslated.FindStringSubmatch(entry)
		translate := func(quoted string) string {
			id, _ := strconv.Unquote(fields[1])
			text, _ := strconv.Unquote(quoted)
			if pattern, ok := localetest.Pseudo().Translate(challenge.Message{ID: challenge.MessageID(id), Text: text}); ok {
				return pattern
			}
			return text
		}
		head, _, _ := strings.Cut(entry, "msgstr")
		if fields[3] == "" {
			return fmt.Sprintf("%smsgstr %q\n", head, translate(fields[2]))
		}
		return fmt.Sprintf("%smsgstr[0] %q\nmsgstr[1] %q\n", head, translate(fields[2]), translate(fields[3]))
	})
	parts := builtParts(t)
	parts.Catalogs = slices.Clone(parts.Catalogs)
	for i := range parts.Catalogs {
		parts.Catalogs[i].PO = []byte(catalog)
	}
	files, err := siteOf(parts)
	must(t, err)
	return files
}

// serving returns a rig with the same browser and other files.
func (r rig) serving(t *testing.T, files site) rig {
	t.Helper()
	dir := t.TempDir()
	must(t, files.write(dir))
	r.files = http.StripPrefix(strings.TrimSuffix(subPath, "/"), http.FileServer(http.Dir(dir)))
	return r
}

// replacing returns a rig whose server answers otherwise for one file.
func (r rig) replacing(name string, answer http.HandlerFunc) rig {
	mux := http.NewServeMux()
	mux.Handle("/", r.files)
	mux.Handle(subPath+name, answer)
	r.files = mux
	return r
}

// preferring sets the browser's languages, from the next load on.
func (p *tab) preferring(tags ...string) *tab {
	p.t.Helper()
	p.beforeLoad(fmt.Sprintf(`Object.defineProperty(navigator, "languages", {configurable: true, value: %q.split(" ")})`, strings.Join(tags, " ")))
	return p
}

func (p *tab) language() string { p.t.Helper(); return p.each("html", "lang")[0] }

func (p *tab) choose(tag string) {
	p.t.Helper()
	p.run(fmt.Sprintf(`Object.assign(document.querySelector("#language"), {value: %q}).dispatchEvent(new Event("change"))`, tag))
	p.await(fmt.Sprintf(`html[lang=%q]`, tag))
}

func (p *tab) catalogsFetched() string {
	p.t.Helper()
	return evaluate[string](p, `performance.getEntriesByType("resource").map(({name}) => name.split("/").at(-1)).filter((name) => name.endsWith(".po")).join(" ")`)
}

// allWords returns what can be seen or heard, hidden parts included. Names, and what is marked as
// being in a language of its own, are left out.
func (p *tab) allWords() string {
	p.t.Helper()
	return evaluate[string](p, `all(":not(script, noscript, h1 *, option, p[lang])").flatMap((node) => [
		...[...node.childNodes].filter((child) => child instanceof Text).map((child) => child.data),
		...["aria-label", "title", "alt", "placeholder"].map((name) => node.getAttribute(name)),
		...["::before", "::after"].map((part) => getComputedStyle(node, part).content.match(/"(.*)"/)?.[1]),
		node.matches("[name=description]") ? node.content : "",
	]).join("\n")`)
}

// hasNoEnglish lets through only the details given, which are names or the texts of errors.
func (p *tab) hasNoEnglish(screen string, details ...string) {
	p.t.Helper()
	text := p.allWords()
	for _, detail := range details {
		text = regexp.MustCompile(detail).ReplaceAllString(text, "")
	}
	if english := localetest.English(text); len(english) > 0 {
		p.t.Errorf("%s: English is left: %v", screen, slices.Compact(english))
	}
}

func TestLanguages(t *testing.T) {
	t.Parallel()
	shipped := newRig(t)
	disguised := shipped.serving(t, pseudoSite(t))
	for _, test := range []struct {
		name string
		run  func(*testing.T, rig)
	}{
		{"every screen", testEveryScreen},
		{"every trouble", testEveryTrouble},
		{"the browser's languages", testBrowserLanguages},
		{"the switch", testLanguageSwitch},
		{"a catalogue that fails", testFailingCatalog},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, disguised) })
	}
	for _, language := range languages.All() {
		t.Run(language.Tag+" fits a phone", func(t *testing.T) { testFit(t, shipped.newTab(t).preferring(language.Tag)) })
	}
}

// longTour goes on from the tour, through the other games.
func longTour(t *testing.T, p *tab, visit func(name string)) {
	t.Helper()
	tour(t, p, visit)
	p.click("#first", "#forward")
	visit("step")
	p.click("[data-game=chess]", "#history")
	visit("no-history")
	p.click("#close")
	p.move("d1", "d4")
	visit("refusal")
	p.run(`window.speed = 0`)
	p.move("e2", "e4")
	visit("thinking")
	p.run(`window.speed = 100`)
	p.awaitTurn()
	p.click("#undo", "#new-game")
	visit("new-chess")
	p.click("#start", "[data-game=puzzle]")
	visit("puzzle")
	p.click("#new-game")
	visit("new-puzzles")
	p.click("#start", "#resign")
	visit("resign")
	p.click("#forfeit")
	visit("puzzles-end")
}

func testEveryScreen(t *testing.T, r rig) {
	p := r.newTab(t).preferring("de")
	longTour(t, p, func(name string) { p.hasNoEnglish(name) })

	p = r.newTab(t).preferring("de").withSave(saveAt(t, "k3/4/K2p/4/3R w - - 0 1")).load()
	p.move("d1", "d3")
	p.awaitTurn()
	p.hasNoEnglish("capture")

	p = r.newTab(t).preferring("de").withSave(noviceSave(t, nil)).load()
	playToTheEnd(t, p, p.move)
	p.says("#reward", pseudo("+1 Prestige Rank"))
	p.hasNoEnglish("win")
	p.click("#history")
	p.says("#past", pseudo("checkmate"))
	p.hasNoEnglish("history of a win")
}

func testEveryTrouble(t *testing.T, r rig) {
	p := r.newTab(t).preferring("de").withSave(`{"form`).load()
	p.says("#warnings", pseudo("The save could not be read"))
	p.hasNoEnglish("damaged save", `intermezzo\.save\.damaged-1 \(.*\)`)

	p = r.newTab(t).preferring("de").withSave(`{"format":99}`).load()
	p.says("#save-trouble", pseudo("newer version"))
	p.hasNoEnglish("newer save")

	p = r.newTab(t).preferring("de")
	p.beforeLoad(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
	p.load().move("d2", "d3")
	p.says("#save-trouble", pseudo("Storage is full"))
	p.hasNoEnglish("full storage", "QuotaExceededError")

	release := make(chan struct{})
	p = r.replacing("intermezzo.wasm", func(w http.ResponseWriter, request *http.Request) {
		select {
		case <-release:
		case <-t.Context().Done():
		}
		http.NotFound(w, request)
	}).newTab(t).preferring("de")
	p.do(chromedp.Navigate(p.url))
	p.says("main", pseudo("Setting up the board"))
	p.hasNoEnglish("loading", "Intermezzo")
	close(release)
	p.await(".failed")
	p.says("main", pseudo("The game could not run"))
	p.hasNoEnglish("failure to load", "Intermezzo")
}

func testBrowserLanguages(t *testing.T, r rig) {
	p := r.newTab(t)
	for _, test := range []struct{ browser, want, fetched string }{
		{"de-AT de en", "de", "de.po"},
		{"en-US@posix fr ru-RU de", "ru", "ru.po"},
		{"zh-CN zh", "zh-Hans", "zh-Hans.po"},
		{"zh-TW zh", "en", ""},
		{"en-GB de", "en", ""},
		{"fr", "en", ""},
	} {
		p.preferring(strings.Fields(test.browser)...).load()
		equal(t, test.browser, [2]string{p.language(), p.catalogsFetched()}, [2]string{test.want, test.fetched})
	}
}

func testLanguageSwitch(t *testing.T, r rig) {
	p := r.newTab(t).load()
	playsOn(p)
	p.click(square("c1"))
	english := p.labels()

	p.choose("ru")
	p.hasNoEnglish("after the switch")
	equal(t, "selected", p.marked(challenge.Selected), "c1")
	p.choose("en")
	equal(t, "board after switching back", p.labels(), english)
	equal(t, "language chosen over the browser's", p.preferring("de").load().language(), "en")
	p.choose("ru")
	equal(t, "after a reload", [2]string{p.load().language(), p.catalogsFetched()}, [2]string{"ru", "ru.po"})
}

func testFailingCatalog(t *testing.T, r rig) {
	for cause, answer := range map[string]http.HandlerFunc{
		"404":    http.NotFound,
		"line 1": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html>") },
		"empty":  func(http.ResponseWriter, *http.Request) {},
	} {
		p := r.replacing("languages/de.po", answer).newTab(t).preferring("de").load()
		equal(t, "language and status", p.language()+" "+p.text("#status"), "en Your move")
		p.says(".notices", "Deutsch could not be loaded")
		p.says(".notices", cause)
		p.choose("ru")
		equal(t, "notices in a language that loads", p.text(".notices"), "")
	}
}

func testFit(t *testing.T, p *tab) {
	p.asPhone(360, 640)
	longTour(t, p, func(name string) {
		equal(t, name+": too wide", evaluate[[]string](p, `all("body, #game, #games, .card, .sheet, button, label, p")
			.filter((node) => !node.closest(".unseen") && (node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > 360))
			.map((node) => node.innerText)`), []string{})
		p.shoot("phone-" + name + "-" + p.language())
	})
}

func TestTheProgramLinksNoCatalogue(t *testing.T) {
	if bytes.Contains(builtSite(t)["intermezzo.wasm"], []byte("Language: de")) {
		t.Error("the German catalogue is in intermezzo.wasm")
	}
}

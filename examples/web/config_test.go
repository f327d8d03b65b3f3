//go:build slow

package main

import (
	"net/http"
	"os"
	"regexp"
	"testing"
)

func TestInsideAPage(t *testing.T) {
	t.Parallel()
	rig := newRig(t).serving(t, kitWith(t, []byte(`<!doctype html><html lang="en"><link rel="icon" href="data:,">
		<intermezzo-game config='{"arcade": true}'></intermezzo-game><script type="module" src="intermezzo/intermezzo-game.js"></script>`)))
	t.Run("a new config", func(t *testing.T) { testNewConfig(t, rig.newTab(t), `transient: false`) })
	t.Run("a new config, with unsaved games", func(t *testing.T) { testNewConfig(t, rig.newTab(t), `transient: true`) })
	t.Run("forms of config", func(t *testing.T) { testFormsOfConfig(t, rig.newTab(t)) })
	t.Run("lang", func(t *testing.T) { testInheritedLanguage(t, rig.newTab(t)) })
	t.Run("Content-Security-Policy", func(t *testing.T) { testPolicy(t, rig) })
}

func testNewConfig(t *testing.T, p *tab, saving string) {
	p.visit().run(`window.game = one("intermezzo-game"); window.heard = []; window.saves = [];
		for (const name of ["result", "payout", "error"]) addEventListener("intermezzo-" + name, () => heard.push(name));
		addEventListener("intermezzo-save", ({detail}) => saves.push(detail));
		window.against = (name) => ({` + saving + `, economy: "host", arcade: true, games: [{id: "chess", tiers: [{id: name.toLowerCase(), label: name, rating: 900, loss: {gold: -50}}]}]});
		game.config = against("Olga")`)
	p.send(`{op: "start", game: "chess", tier: "olga", options: {color: "white"}}`)
	p.move("e2", "e4")
	p.awaitTurn()
	p.click(square("d2"))
	for _, config := range []string{
		`against("Olga")`, `JSON.stringify(against("Olga"))`, `({...against("Olga"), save: saves[0]})`, `undefined`, `against("Ivan")`,
	} {
		p.run(`game.config = ` + config)
		p.send(`{op: "view"}`)
		equal(t, "the game after "+config, p.text("#tier")+" "+p.marked("selected"), "Olga d2")
	}
	p.send(`{op: "suspend"}`)
	p.send(`{op: "resume", game: "chess"}`)
	p.await(square("e4") + ".occupied")
	equal(t, "events during the game", evaluate[string](p, `heard.join()`), "")

	p.click("#resign", "#forfeit")
	p.await(`#continue:not([aria-disabled="true"])`) // a fresh result cannot be dismissed
	p.says("#reward", "50")
	p.click("#continue")
	p.await("#offers button")
	p.click("#offers button")
	p.says("#menu", "Ivan")
	equal(t, "events in all", evaluate[string](p, `heard.join()`), "result,payout")
}

func testFormsOfConfig(t *testing.T, p *tab) {
	p.visit().run(`window.game = one("intermezzo-game"); window.errors = []; addEventListener("intermezzo-error", ({detail}) => errors.push(detail.message))`)
	for _, step := range []struct {
		config string
		offers int
	}{
		{`'{"arcade": true, "games": ["chess"]}'`, 1}, {`"[object Object]"`, 1}, {`{games: ["go"]}`, 1}, {`{games: ["go"]}`, 1}, {`undefined`, 3}, {`""`, 0},
	} {
		p.run(`game.config = ` + step.config)
		p.send(`{op: "view"}`)
		equal(t, "offers under "+step.config, len(p.each("#offers button", "id")), step.offers)
	}
	if errors := evaluate[string](p, `errors.join("|")`); !regexp.MustCompile(`^the config is not JSON: \[object Object\]\|[^|]*unknown game "go"[^|]*$`).MatchString(errors) {
		t.Errorf("the errors are %s", errors)
	}
}

func testInheritedLanguage(_ *testing.T, p *tab) {
	p.visit().run(`window.game = one("intermezzo-game"); window.outer = document.body.appendChild(document.createElement("div"));
		window.inner = outer.attachShadow({mode: "closed"}).appendChild(document.createElement("div"))`)
	for _, step := range [][2]string{
		{`document.documentElement.lang = "ru"`, "ru"},
		{`outer.lang = "de"; inner.attachShadow({mode: "open"}).append(game)`, "de"},
		{`outer.lang = "zh_CN"`, "zh-Hans"},
		{`inner.lang = "ru_RU.UTF-8"`, "ru"},
		{`game.lang = "en"`, "en"},
		{`game.removeAttribute("lang")`, "ru"},
	} {
		p.run(step[0])
		p.until(`game.shadowRoot.querySelector(".frame").lang === "` + step[1] + `"`)
	}
}

// testPolicy plays under the policy that the manual gives.
func testPolicy(t *testing.T, r rig) {
	manual, err := os.ReadFile("../../docs/browser.md")
	must(t, err)
	policy := regexp.MustCompile(`(?m)^Content-Security-Policy: (.+)$`).FindSubmatch(manual)[1]
	files := r.files
	r.files = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Security-Policy", string(policy)+"; img-src data:; require-trusted-types-for 'script'") // the page's icon
		files.ServeHTTP(w, request)
	})
	p := r.newTab(t)
	p.beforeLoad(`window.refused = []; addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective))`)
	p.visit().run(`one("intermezzo-game").lang = "de"`)
	p.send(`{op: "start", game: "microchess", tier: "novice", options: {color: "white"}}`)
	p.await(".frame[lang=de]")
	p.drag("d2", "d3")
	p.await(square("d3") + ".occupied")
	p.awaitTurn()
	p.click("#resign", "#forfeit", "#review")
	p.await("#graph")
	equal(t, "refused", evaluate[string](p, `refused.join()`), "")
}

//go:build slow

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestAbilitiesTogether(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	t.Run("a wager on a clock in Russian", func(t *testing.T) { testWager(t, rig.newTab(t)) })
	t.Run("a stake that is forfeited on opening, in German", func(t *testing.T) { testForfeitOnOpening(t, rig.newTab(t)) })
	t.Run("two players", func(t *testing.T) { testTwoPlayersWords(t, rig.newTab(t)) })
	t.Run("a door with its hint on request", func(t *testing.T) { testDoor(t, rig.newTab(t)) })
	t.Run("the daily puzzle again", func(t *testing.T) { testDailyAgain(t, rig.newTab(t)) })
}

// offering loads the page, and gives its element other games.
func offering(p *tab, games, first string) {
	p.t.Helper()
	p.load().run(fmt.Sprintf(`one("intermezzo-game").config = {ratings: true, games: %s}`, games))
	p.until(fmt.Sprintf(`all("[data-game]").length === 1 && !!one("[data-game=%s][aria-current=true]")`, first))
}

func testWager(t *testing.T, p *tab) {
	const games = `[{id: "chess", drawOffers: true, preset: {clock: "90+0"}, tiers: [{id: "olga", label: "Ольга", rating: 900, portrait: "olga",
		win: {xp: 28281}, loss: {xp: -10000}, lines: {greeting: ["Садитесь."], win: ["Прилив."]}}]}]`
	p.preferring("ru")
	offering(p, games, "chess")
	p.run(`window.speed = 10; one("intermezzo-game").style.setProperty("--intermezzo-portrait-olga", "linear-gradient(teal, gold)")`)
	p.await("#practice") // the player has not agreed to the stake yet
	p.click("#new-game", "#start")
	p.until(`!one("#practice")`)
	p.says("#detail", "Садитесь.")
	p.shoot("together-greeting")
	p.move("e2", "e4")
	p.awaitTurn()
	board := p.labels()

	// A reload would bring the page's own games, without this tier. A new configuration also starts from the save.
	p.run(`{ const game = one("intermezzo-game"); game.config = {...game.config}; game.send({op: "view"}).then(() => {}) }`)
	equal(t, "the board from the save", p.labels(), board)
	equal(t, "help that would escape the stake", p.each("#hint", "id"), []string{})
	p.click("#new-game")
	p.says(".price", "+28281")
	p.says(".price", "-10000")
	p.shoot("together-terms")
	p.click("#close", "#resign")
	p.says("#question-dialog", "ставку")
	p.says("#question-dialog", "-10000")
	p.click("#forfeit")
	p.says("#reward", "-10000")
	p.says("#panels", "Прилив.")
	p.shoot("together-lost")
}

func testForfeitOnOpening(t *testing.T, p *tab) {
	const mount = `new Promise((resolve) => {
		document.querySelector("intermezzo-game").remove();
		const game = Object.assign(document.createElement("intermezzo-game"), {lang: "de", config: {economy: "host", transient: true}});
		game.setAttribute("storage-key", "wager");
		game.addEventListener("intermezzo-event", ({detail}) => detail.kind === "end" && resolve(detail.text));
		document.body.append(game);
		%s
	})`
	p.load().run(fmt.Sprintf(mount, `game.send({op: "start", game: "chess", stakes: {loss: {gold: -50}}}).then(() => resolve())`))
	if text := evaluate[string](p.load(), fmt.Sprintf(mount, "")); !strings.Contains(text, "Du stehst") {
		t.Errorf("the forfeit is told as %q", text)
	}
}

func testTwoPlayersWords(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]", "#new-game", "[value=two]", "#start")
	p.move("e2", "e4")
	equal(t, "whose turn it is", p.text("#status, #turn"), "Black to move")
	p.move("e7", "e5")
	p.doubleTap("[data-action=draw]")
	p.says("[data-action=accept-draw]", "Black accepts")
	p.click("[data-action=decline-draw]")
	p.says("#status", "Draw declined")
	p.click("#resign", "#forfeit-black")
	p.says("#result", "White wins")
	p.click("#review")
	p.await("#graph")
	equal(t, "the graph's name", p.each("#graph", "ariaLabel"), []string{"White's chances, move by move"})
	p.shoot("together-two-players")
}

func testDoor(t *testing.T, p *tab) {
	offering(p, `[{id: "door", hintsOnRequest: true, preset: {attempts: "2", fen: "6k1/5ppp/8/8/8/8/8/R5K1 w - -"}}]`, "door")
	p.click("[data-action=clue]")
	p.says("#detail", "2 attempts left")
	p.says("#panels", "Hint: ")
	for _, to := range []challenge.CellID{"a7", "a8"} {
		p.awaitTurn()
		equal(t, "a way to undo", p.each(`#undo:not([aria-disabled=true], :disabled)`, "id"), []string{})
		p.move("a1", to)
	}
	p.await("#result")
	p.says("#detail", "Solved at attempt 2")
	p.shoot("together-door")
}

func testDailyAgain(t *testing.T, p *tab) {
	promisesNothing := func() {
		t.Helper()
		p.click("#new-game")
		equal(t, "the price", p.text(".price"), "Today · No reward")
		p.click("#close")
	}
	p.load().click("[data-game=daily-puzzle]")
	promisesNothing()
	p.click("#resign", "#forfeit")
	promisesNothing()
	p.load().click("[data-game=daily-puzzle]")
	promisesNothing()
	p.click("#again")
	p.await("#practice")
}

//go:build slow

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

const promotionFEN = "4/3P/k3/4/2K1 w - - 0 1"

func TestPage(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, *tab)
	}{
		{"selection", testSelection},
		{"Russian on a narrow phone", testNarrowPhone},
		{"dragging", testDragging},
		{"refusals", testRefusals},
		{"whole game by clicks", testGameByClicks},
		{"whole game by keyboard", testGameByKeyboard},
		{"promotion", testPromotion},
		{"hint and undo", testHintAndUndo},
		{"colour swap, tier and setup", testNewGames},
		{"no reward for the mirrored setup", testMirroredReward},
		{"chess, history and PGN", testChess},
		{"puzzles", testPuzzles},
		{"reload while thinking", testReloadWhileThinking},
		{"damaged storage", testDamagedStorage},
		{"full storage", testFullStorage},
		{"blocked storage", testBlockedStorage},
		{"newer save", testNewerSave},
		{"the first release's save", testFirstReleasesSave},
		{"the second release's save", testSecondReleasesSave},
		{"two tabs", testTwoTabs},
		{"review", testReview},
		{"clock", testClock},
		{"character, draw offer and two players", testTerms},
		{"daily puzzle", testDaily},
		{"coins and solitaire on a phone", testOneMinuteGames},
		{"sounds", testSounds},
		{"finger", testFinger},
		{"double presses", testDoublePresses},
		{"missing script", testMissingScript},
		{"loading", testLoading},
		{"small screens", testSmallScreens},
		{"animation", testAnimation},
		{"axe", testAxe},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, rig.newTab(t)) })
	}
}

func testSelection(t *testing.T, p *tab) {
	p.load()
	equal(t, "summary", p.text("#title, #tier, #status, #turn"), "Microchess Master Your move White to move")
	equal(t, "coordinates", p.text("#ranks span, #files span"), "5 4 3 2 1 a b c d")
	equal(t, "top row", p.labels()[:4], []string{"a5, black king", "b5, black knight", "c5, black bishop", "d5, black rook"})

	for _, step := range []struct {
		click             challenge.CellID
		selected, targets string
	}{
		{"a5", "", ""}, {"c1", "c1", "b3 d3 a2"}, {"c4", "c1", "b3 d3 a2"}, {"d2", "d2", "d3"}, {"d2", "", ""},
	} {
		p.click(square(step.click))
		equal(t, "selected after "+string(step.click), p.marked(challenge.Selected), step.selected)
		equal(t, "targets after "+string(step.click), p.marked(challenge.Target), step.targets)
	}
	p.press(kb.Enter + kb.Escape + kb.Escape + kb.Escape)
	equal(t, "status after Esc", p.text("#status"), "Your move")

	p.move("d2", "d3")
	p.awaitTurn()
	p.says("#announcer", "White plays d3: pawn d2 to d3.")
	p.says("#announcer", "Black plays")
	equal(t, "chess symbols as text", strings.ContainsAny(p.text(".frame"), "♔♕♖♗♘♙♚♛♜♝♞♟"), false)
}

func testDragging(t *testing.T, p *tab) {
	p.load().run(`window.speed = 0`)
	p.drag("d2", "c1")
	equal(t, "selected after a drop off target", p.marked(challenge.Selected), "d2")
	p.drag("c1", "b3")
	equal(t, "last move", p.marked(challenge.LastMove), "b3 c1")
}

func testRefusals(t *testing.T, p *tab) {
	p.withSave(saveAt(t, "kr2/4/4/1N2/1K2 w - - 0 1"))
	for _, try := range []func(from, to challenge.CellID){p.move, p.drag} {
		start := p.load().text("#detail")
		try("b2", "d3")
		p.says("#detail", "pinned")
		p.says("#announcer", "pinned")
		equal(t, "last move", p.marked(challenge.LastMove), "")
		p.click(square("b1"))
		equal(t, "after the next click", p.text("#detail"), start)
	}
}

// playToTheEnd beats the Novice, with moves from a search outside the browser.
func playToTheEnd(t *testing.T, p *tab, play func(from, to challenge.CellID)) {
	t.Helper()
	player := engine.New(engine.Level{Depth: 6, Technique: true}, microchess.Evaluator())
	for p.awaitTurn(); p.text("#result") == ""; p.awaitTurn() {
		fen := evaluate[string](p, `one("intermezzo-game").send({op: "view"}).then(({view}) => view.play.facts.position)`)
		position, err := board.ParseFEN(board.Microchess, fen)
		must(t, err)
		move, err := player.BestMove(t.Context(), engine.Request{Game: board.NewGame(position)})
		must(t, err)
		play(challenge.CellID(move.From().String()), challenge.CellID(move.To().String()))
		if p.openDialogs() == "choice-dialog" {
			p.press(kb.Enter)
		}
	}
}

func winGame(t *testing.T, p *tab, play func(from, to challenge.CellID)) {
	t.Helper()
	playToTheEnd(t, p, play)
	p.says("#result", "VICTORY!")
	p.says("#result", "+1 Prestige Rank (P0 → P1)")
	equal(t, "kings in check", len(strings.Fields(p.marked(challenge.Check))), 1)
}

func testGameByClicks(t *testing.T, p *tab) {
	start := p.withSave(noviceSave(t, nil)).load().labels()
	winGame(t, p, p.move)
	final := p.labels()

	p.click(square("a1"), "#first")
	equal(t, "first position", p.labels(), start)
	p.click("#forward")
	p.press(kb.ArrowRight)
	p.says("#step", "2 / ")
	p.click("#last")
	equal(t, "last position", p.labels(), final)
	equal(t, "position after a reload", p.load().labels(), final)
	p.says("#result", "+1 Prestige Rank")
	equal(t, "profile", p.text("#profile"), "Prestige 1")
}

func testGameByKeyboard(t *testing.T, p *tab) {
	p.withSave(noviceSave(t, nil)).load()
	const tools = 4
	p.press(strings.Repeat(kb.Tab, len(pageConfig().Games)+tools+1))
	if evaluate[bool](p, `one("#all-games").offsetWidth > 0`) {
		p.press(kb.Tab)
	}
	goTo := func(cell challenge.CellID) {
		at := p.focused()
		right, up := int(cell[0])-int(at[0]), int(cell[1])-int(at[1])
		p.press(strings.Repeat(kb.ArrowRight, max(right, 0)) + strings.Repeat(kb.ArrowLeft, max(-right, 0)) +
			strings.Repeat(kb.ArrowUp, max(up, 0)) + strings.Repeat(kb.ArrowDown, max(-up, 0)))
	}
	winGame(t, p, func(from, to challenge.CellID) {
		goTo(from)
		p.press(" ")
		goTo(to)
		p.press(kb.Enter)
	})
	p.press(kb.Escape + kb.Home + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	p.says("#step", "1 / ")
	p.says("#announcer p:last-child", "Step 1 of")
}

func testPromotion(t *testing.T, p *tab) {
	p.withSave(saveAt(t, promotionFEN)).load().move("d4", "d5")
	equal(t, "choices", p.each("#choices button", "innerText"), []string{"Queen", "Rook", "Bishop", "Knight"})
	p.press(kb.Escape)
	equal(t, "dialogs after Esc", p.openDialogs(), "")
	equal(t, "focus after Esc", p.focused(), "d5")

	p.press(kb.Enter)
	equal(t, "focus", p.focused(), "Queen")
	p.press(kb.Tab + kb.Tab + kb.ArrowLeft + kb.Enter)
	p.says("#announcer", "becomes rook")
	equal(t, "focus after choosing", p.focused(), "d5")
}

func testHintAndUndo(t *testing.T, p *tab) {
	start := p.load().labels()
	equal(t, "price", p.text("#hint"), "Hint (no reward)")
	p.click("#hint")
	p.says("#detail", "Suggest: ")
	p.says("#summary", "Practice")
	equal(t, "marked squares", len(strings.Fields(p.marked(challenge.Suggested))), 2)

	p.run(`window.speed = 0`)
	p.move("d2", "d3")
	p.click("#hint")
	equal(t, "hint on the computer's turn", p.text("#detail")+p.marked(challenge.Suggested), "You play white.")
	p.run(`window.speed = 100`)
	p.awaitTurn()
	p.click("#undo")
	equal(t, "position after undo", strings.ReplaceAll(strings.Join(p.labels(), ";"), ", suggested", ""), strings.Join(start, ";"))
	equal(t, "squares of the hint, which is back", len(strings.Fields(p.marked(challenge.Suggested))), 2)
}

func testNewGames(t *testing.T, p *tab) {
	p.load().click("#resign")
	equal(t, "focus", p.focused(), "Keep playing")
	p.click("#forfeit", "#again")
	p.awaitTurn()
	equal(t, "second game", p.text("#detail, #turn, #files span"), "d c b a You play black. Black to move")
	equal(t, "squares of the computer's opening", len(strings.Fields(p.marked(challenge.LastMove))), 2)

	p.load().click("#new-game")
	p.press(kb.Escape)
	equal(t, "focus", p.focused(), "New Game")
	p.click("#new-game", "[value=apprentice]", "[value=mirrored]", "#start")
	equal(t, "third game", p.text("#tier, #detail"), "Apprentice You play white.")
	equal(t, "corner", p.labels()[0], "a5, black rook")
}

func testMirroredReward(t *testing.T, p *tab) {
	rewards := func() []string { return p.each(".tiers label > :last-child", "innerText") }
	p.load().click("#new-game")
	usual := rewards()
	equal(t, "the Novice's reward", usual[0], "+1 Prestige Rank")
	p.click("[value=mirrored]")
	equal(t, "mirrored", rewards(), slices.Repeat([]string{"No reward"}, len(usual)))
	p.click("#start", "#new-game")
	equal(t, "mirrored, as the dialog opens", rewards()[0], "No reward")
	p.click(".options input")
	equal(t, "the usual setup again", rewards(), usual)
}

func testChess(t *testing.T, p *tab) {
	p.load().click("[data-game=chess]")
	equal(t, "squares", len(p.labels()), 64)
	p.move("e2", "e4")
	p.awaitTurn()
	final := p.labels()
	p.click("#new-game")
	p.says("#new-price", "resigns")
	p.says("#new-price", "Lose: Only rating")
	p.click("[value=master]", "#start", "#history")
	p.says("#past", "Resigned")
	p.says("#past", "Provisional rating: 900 (-400)")
	p.says("#past", time.Now().Format("2006")+" · White")
	p.click("#past button")
	equal(t, "past game", p.labels(), final)

	dir := t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(t, err)
	p.click("#export")
	var text []byte
	for ; len(text) == 0; time.Sleep(10 * time.Millisecond) {
		must(t, p.ctx.Err())
		if names, _ := filepath.Glob(filepath.Join(dir, "chess-*-novice-forfeit-??????.pgn")); names != nil {
			text, _ = os.ReadFile(names[0])
		}
	}
	var games []string
	for game, err := range pgn.Read(strings.NewReader(string(text))) {
		must(t, err)
		games = append(games, game.Moves[0].String()+" "+string(game.Result))
	}
	equal(t, "exported games", games, []string{"e2e4 0-1"})

	p.click("#new-game")
	equal(t, "the tier of the game under way, and no warning", p.each("[name=tier]:checked, #new-price", "value"), []string{"master"})
	p.click("#close", "#resume")
	equal(t, "status", p.text("#status"), "Your move")
}

func testPuzzles(t *testing.T, p *tab) {
	const title = `<img src=x onerror=alert(1)>`
	row := `{"id":"one","fen":"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1","solution":["a1a8"],"title":"` + title + `"}`
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(strings.NewReader(row)))
	must(t, err)
	store := &idle.MemoryStore{}
	host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.New(puzzle.WithSource(pack))}, Store: store, KeepUnfinished: true})
	must(t, err)
	ticket, err := host.Ticket(puzzle.ID)
	must(t, err)
	must(t, host.Start(ticket))
	must(t, host.Flush())

	p.withSave(string(store.Data)).load()
	equal(t, "goal", p.text("#status"), "Mate in 1")
	equal(t, "title, as text", p.each("#panels h3", "textContent")[0], title)
	p.move("a1", "a8")
	p.await("#result")
	p.says("#announcer", "Correct!")
	p.says("#result", "PUZZLES COMPLETE!")

	p.click("#again") // from the embedded pack
	p.says("#detail", "Puzzle 1/6")
}

//go:build slow

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/challenge"
)

// answer opens the page as a first visitor, and gives the welcome's answer of that number.
func (p *tab) answer(number int) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.url))
	p.await("#offers")
	p.click(fmt.Sprintf("#offers li:nth-child(%d) button", number))
	p.await(".square")
}

func (p *tab) finishTheRookLesson() {
	p.t.Helper()
	for move := range strings.FieldsSeq("c1c4 b1e1 e1e4 e4b4 a1a5 a5c5 c5c1 c1e1 e1e5") {
		p.move(challenge.CellID(move[:2]), challenge.CellID(move[2:]))
		p.awaitTurn()
	}
	p.await("#result")
}

func TestWelcome(t *testing.T) {
	t.Parallel()
	rig := newRig(t)
	t.Run("a newcomer", func(t *testing.T) {
		p := rig.newTab(t)
		p.answer(1)
		p.says("#goal", "Choose the white rook")
		p.finishTheRookLesson()
		p.says("#reward", "+1000 XP")
		p.click("#next")
		p.load().says("#tier", "The bishop")
		p.click("[data-game=microchess]")
		p.says("#top-seat", "200")
	})
	for number, want := range map[int]struct{ rating, onSelecting string }{2: {"500", "A pawn steps"}, 3: {"1300", ""}} {
		t.Run("a rating of "+want.rating, func(t *testing.T) {
			p := rig.newTab(t)
			p.answer(number)
			p.says("#title", "Chess Challenge")
			p.says("#top-seat", want.rating)
			p.click(square("e2"))
			equal(t, "coached", p.text("#detail.suggestion") != "", want.onSelecting != "")
			p.says("#detail", want.onSelecting)
		})
	}
}

func testNarrowPhone(t *testing.T, p *tab) {
	fits := func(screen, selector string) {
		t.Helper()
		p.hasInView(screen, `#games [aria-current="true"], #all-games, #board, `+selector)
		equal(t, screen+": cut off", evaluate[[]string](p, `all("#goal, #summary").filter((node) => node.scrollHeight > node.clientHeight + 1).map((node) => node.innerText)`), []string{})
		p.shoot("320x568-ru-" + screen)
	}
	p.asPhone(320, 568)
	p.preferring("ru").answer(1)
	fits("lesson", "#controls button")
	p.finishTheRookLesson()
	fits("lesson-learned", "#next")
	p.click("#new-game", "[value=knight]", "#start")
	p.move("a1", "a2")
	fits("refusal", "#detail")
	p.click("#new-game", "[value=castling]", "#start")
	fits("castling", "#controls button")
	p.click("#all-games")
	p.shoot("320x568-ru-games")
	p.click("[data-offer=puzzle]")
	p.await("#clue")
	fits("puzzle", "#clue, #controls button")
	p.click("#all-games", "[data-offer=chess]")
	fits("chess", "#controls button")
}

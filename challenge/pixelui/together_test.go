package pixelui

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

// tapWhatSends taps the last place on the picture that would send an input, as a list's move is drawn after the graph.
func (g table) tapWhatSends(t *testing.T, in challenge.Input) {
	t.Helper()
	g.frame(time.Second)
	for _, s := range slices.Backward(g.layout.spots) {
		if s.input == in {
			g.tap(middle(s.area))
			g.frame(time.Second)
			return
		}
	}
	t.Fatalf("nothing sends %+v", in)
}

func TestEveryAbilityIsWithinReachOfAPointer(t *testing.T) {
	olga := chessgame.Tier{Level: engine.Level{Depth: 1}, Tier: challenge.Tier{
		ID: "olga", Label: "Ольга", Portrait: "olga", Rating: 1200, Loss: challenge.Reward{challenge.XP: -10_000},
		Lines: map[challenge.Occasion][]string{challenge.OnGreeting: {"Садитесь."}, challenge.OnWin: {"Прилив не ждёт."}},
	}}
	games := []challenge.Definition{chessgame.New(chessgame.WithTiers(olga), chessgame.WithDrawOffers()), puzzle.Door(puzzle.WithHintsOnRequest())}
	for _, size := range []image.Point{{320, 240}, {360, 640}, {500, 500}} {
		host, err := idle.New(idle.Config{Games: games, Seed: 1, Ratings: true, OfferReview: true, Translator: languages.Translator("ru")})
		must(t, err)
		g := table{New(host, Light()), host, image.NewRGBA(image.Rectangle{Max: size})}
		expect := func(what string, holds func(*challenge.PlayView) bool) {
			t.Helper()
			if g.frame(0); *shots != "" {
				writePNG(t, filepath.Join(*shots, fmt.Sprintf("%dx%d-together-%s.png", size.X, size.Y, what)), g.picture)
			}
			if view, _ := host.View(); !holds(view.Play) {
				t.Fatalf("%v: no %s at %q", size, what, view.Play.Status)
			}
		}

		start(t, host, "chess", "olga", challenge.Options{"clock": "1+0"}, "f3")
		g.tapWhatSends(t, challenge.Press(challenge.Flip))
		expect("greeting", func(play *challenge.PlayView) bool { return play.Bottom.Speech != "" })
		g.tapWhatSends(t, challenge.Press(challenge.Flip))
		g.tapWhatSends(t, challenge.Type("draw"))
		expect("offer", func(play *challenge.PlayView) bool { return len(play.Buttons) == 0 })
		g.frame(time.Minute)
		expect("result", func(play *challenge.PlayView) bool { return play.End != nil && play.Top.Speech != "" })
		g.tapWhatSends(t, challenge.Press(challenge.Review))
		g.tapWhatSends(t, challenge.Seek(1))
		expect("review", func(play *challenge.PlayView) bool { return play.End.Step == 1 && play.End.Review.Percent == 100 })

		start(t, host, puzzle.DoorID, "", challenge.Options{"fen": "6k1/5ppp/8/8/8/8/8/R5K1 w - -", "attempts": "2"})
		g.tapWhatSends(t, challenge.Type("clue"))
		expect("hint", func(play *challenge.PlayView) bool { return len(play.Panels[0].Lines) == 1 })
		g.tapCells("a1", "a8")
		g.frame(time.Minute)
		expect("open", func(play *challenge.PlayView) bool { return play.End != nil && play.End.Result == challenge.Win })
	}
}

package pixelui

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

var (
	update = flag.Bool("update", false, "write the golden pictures anew")
	shots  = flag.String("screenshots", "", "write every screen at several sizes into this `folder`")
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHost has opponents and puzzles of its own, so that the pictures do not change with the library's.
func newHost(t testing.TB, language string) *idle.Host {
	t.Helper()
	olga := chessgame.Tier{Level: engine.Level{Depth: 1}, Tier: challenge.Tier{
		ID: "olga", Label: "Olga", Detail: "Harbour master", Portrait: "olga", Rating: 1200, Win: challenge.Reward{"gold": 50},
		Lines: map[challenge.Occasion][]string{challenge.OnGreeting: {"Sit down, stranger. The tide can wait for one game."}},
	}}
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(strings.NewReader(strings.Repeat(`{"fen":"6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - -","solution":"Ra8"}`+"\n", 4))))
	must(t, err)
	host, err := idle.New(idle.Config{
		Games: []challenge.Definition{
			chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), olga)...), chessgame.WithClocks("3+2", "10+0"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers()),
			microchess.New(), puzzle.New(puzzle.WithSource(pack), puzzle.WithWaitAfterMiss()),
		},
		Arcade: true, OfferReview: true, Seed: 1, Translator: languages.Translator(language),
	})
	must(t, err)
	return host
}

func start(t testing.TB, host *idle.Host, game challenge.GameID, tier challenge.TierID, options challenge.Options, typed ...string) {
	t.Helper()
	ticket, err := host.Ticket(game)
	ticket.Tier = tier
	maps.Copy(ticket.Options, options)
	must(t, errors.Join(err, host.Start(ticket)))
	for _, text := range typed {
		must(t, host.Try(challenge.Type(text)))
		for wait, ok := host.Wait(); ok; wait, ok = host.Wait() {
			host.Advance(wait)
		}
	}
}

// fixedView shows one view.
type fixedView struct {
	view challenge.View
	sent []challenge.Input
}

func (f *fixedView) Handle(in challenge.Input) bool {
	f.sent = append(f.sent, in)
	return true
}
func (f *fixedView) View() (challenge.View, bool) { return f.view, true }
func (f *fixedView) Revision() challenge.Revision { return 0 }

// everyScreen returns the views of all screens, by name.
func everyScreen(t testing.TB, language string) map[string]challenge.View {
	t.Helper()
	host, views := newHost(t, language), map[string]challenge.View{}
	keep := func(name string, inputs ...challenge.Input) {
		for _, in := range inputs {
			host.Handle(in)
		}
		views[name], _ = host.View()
	}
	keep("list")
	keep("detail", challenge.Pick(0))
	start(t, host, "chess", "olga", challenge.Options{"clock": "3+2"}, "e4")
	keep("character", challenge.Click("g1"), challenge.Click("g4"))
	keep("forfeit", challenge.Press(challenge.Cancel), challenge.Press(challenge.Cancel))
	start(t, host, "chess", "olga", challenge.Options{"players": "two", "clock": "0.5"}, "e4", "d5", "exd5", "Qxd5", "Nc3", "Qe5")
	host.Advance(25 * time.Second)
	keep("check", challenge.Press(challenge.Hint))
	start(t, host, "chess", "novice", challenge.Options{"fen": "8/P6k/8/8/8/8/8/K7 w - -"})
	keep("promotion", challenge.Click("a7"), challenge.Click("a8"))
	start(t, host, "microchess", "master", challenge.Options{"players": "two"}, "Bc2", "Nc3")
	host.Advance(time.Second)
	keep("result")
	start(t, host, "chess", "novice", challenge.Options{"players": "two"}, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7")
	host.Handle(challenge.Press(challenge.Review))
	host.Advance(time.Second)
	keep("review", challenge.Seek(6))
	start(t, host, "puzzle", "novice", nil)
	keep("puzzle")
	start(t, host, "puzzle", "novice", nil, "Ra7")
	keep("miss")

	cross := challenge.Piece{Name: "cross", Symbol: "✕", Letter: "X", Side: challenge.White}
	noughts := challenge.Grid{Columns: 3, Rows: 3}
	for i, piece := range []challenge.Piece{cross, {}, {}, {}, {Name: "nought", Symbol: "O", Side: challenge.Black}, {}, {}, {}, cross} {
		noughts.Cells = append(noughts.Cells, challenge.Cell{ID: challenge.CellID(rune('1' + i)), Piece: piece, Dark: i%2 == 1})
	}
	views["noughts"] = challenge.View{Title: "Noughts and Crosses", Play: &challenge.PlayView{Scene: challenge.Scene{Grid: noughts, Status: "Your move"}}}
	views["dice"] = challenge.View{Title: "Pig", Buttons: []challenge.Button{
		{Label: "Roll again", Input: challenge.Type("roll"), Enabled: true, Group: challenge.GameButtons},
		{Label: "Hold", Input: challenge.Type("hold"), Enabled: true, Group: challenge.GameButtons},
		{Label: "Sing", Input: challenge.Press("sing"), Enabled: true, Group: "unheard of"},
		{Label: "Resign", Input: challenge.Press(challenge.GiveUp), Enabled: true, Group: challenge.TableButtons},
	}, Play: &challenge.PlayView{
		Scene: challenge.Scene{Status: "You rolled a 4", Panels: []challenge.Panel{{Title: "Score", Lines: []string{"You: 31", "Foe: 44"}}}},
	}}
	return views
}

func drawn(view challenge.View, theme Theme, size image.Point) (*UI, *image.RGBA) {
	ui, picture := New(&fixedView{view: view}, theme), image.NewRGBA(image.Rectangle{Max: size})
	ui.Draw(picture)
	return ui, picture
}

func writePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var data bytes.Buffer
	must(t, errors.Join(png.Encode(&data, picture), os.WriteFile(path, data.Bytes(), 0o644)))
}

// differingPixels forgives the little by which edges differ from one processor to another.
func differingPixels(a *image.RGBA, b image.Image) (count int) {
	const tolerance = 24
	other := image.NewRGBA(a.Rect)
	draw.Draw(other, a.Rect, b, image.Point{}, draw.Src)
	for i := range a.Pix {
		if difference := int(a.Pix[i]) - int(other.Pix[i]); max(difference, -difference) > tolerance {
			count++
		}
	}
	return count
}

func TestGoldenPictures(t *testing.T) {
	for name, view := range everyScreen(t, "en") {
		_, picture := drawn(view, Dark(), image.Pt(600, 400))
		path := filepath.Join("testdata", name+".png")
		if *update {
			writePNG(t, path, picture)
		}
		data, err := os.ReadFile(path)
		must(t, err)
		golden, err := png.Decode(bytes.NewReader(data))
		must(t, err)
		if count := differingPixels(picture, golden); count > 0 {
			t.Errorf("%s differs in %d values; if that is meant, run this test with -update and look at the picture", name, count)
		}
	}
}

func TestScreenshots(t *testing.T) {
	if *shots == "" {
		t.Skip("give -screenshots a folder")
	}
	for _, look := range []struct {
		language string
		theme    Theme
		size     image.Point
	}{{"en", Dark(), image.Pt(960, 640)}, {"de", Light(), image.Pt(320, 240)}, {"ru", Light(), image.Pt(360, 640)}, {"en", Light(), image.Pt(500, 500)}} {
		for name, view := range everyScreen(t, look.language) {
			_, picture := drawn(view, look.theme, look.size)
			writePNG(t, filepath.Join(*shots, fmt.Sprintf("%dx%d-%s.png", look.size.X, look.size.Y, name)), picture)
		}
	}
}

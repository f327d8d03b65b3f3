package pixelui

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/image/font/sfnt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/world"
)

func skinned(t testing.TB, name string) Theme {
	t.Helper()
	s, err := skin.Open("../../examples/" + name + "/skin")
	must(t, err)
	return Skinned(s)
}

func everyTheme(t testing.TB) map[string]Theme {
	t.Helper()
	return map[string]Theme{"plain": Dark(), "tavern": skinned(t, "tavern"), "neon": skinned(t, "neon")}
}

func newTavern(t *testing.T, language string) table {
	t.Helper()
	host, err := world.Open(tavern.Files, tavern.Settings, idle.Config{Arcade: true, Seed: 1, Translator: languages.Translator(language)})
	must(t, err)
	return table{New(host, skinned(t, "tavern")), host, image.NewRGBA(image.Rect(0, 0, 320, 180))}
}

func (g table) pad(buttons ...PadButton) {
	for _, button := range buttons {
		g.Pad(button)
		g.frame(2 * time.Second)
		g.frame(5 * time.Second)
	}
}

func TestEveryButtonOfASkinnedScreenCanBeHitAndNoTextOverlaps(t *testing.T) {
	random, neon, inn := rand.New(rand.NewPCG(5, 6)), skinned(t, "neon"), skinned(t, "tavern")
	neon.Skin.Backdrop = "" // which takes long to scale
	for _, language := range []string{"en", "de", "ru"} {
		for name, view := range everyScreen(t, language) {
			for size, theme := range map[image.Point]Theme{{320, 180}: inn, {180, 320}: inn, {390, 844}: inn, {500, 500}: inn, {641, 401}: inn, {320, 181}: neon, {321, 180}: Dark(), {640, 360}: neon, {360, 640}: neon} {
				theme.Accent, theme.LightSquare, theme.DarkSquare = rgba(0xff00feff), rgba(0x010203ff), rgba(0x030201ff)
				ui, picture := drawn(view, theme, size)
				for _, b := range view.Buttons {
					if b.Enabled && !slices.ContainsFunc(ui.layout.spots, func(s spot) bool { return s.input == b.Input }) {
						t.Errorf("%s in %s at %v lacks %q", name, language, size, b.Label)
					}
				}
				ui.theme.Accent = color.NRGBA{} // it is the colour of some text here
				if fault := findFault(ui, picture, random); fault != "" {
					t.Errorf("%s in %s at %v: %s", name, language, size, fault)
				}
			}
		}
	}
}

func TestPixelArtIsTheSamePictureEnlarged(t *testing.T) {
	theme := skinned(t, "tavern")
	for name, view := range everyScreen(t, "ru") {
		if name == "noughts" { // whose pieces have no sprites
			continue
		}
		small, art := drawn(view, theme, image.Pt(320, 180))
		large, picture := drawn(view, theme, image.Pt(960, 540))
		for at := range 960 * 540 {
			if x, y := at%960, at/960; picture.RGBAAt(x, y) != art.RGBAAt(x/3, y/3) {
				t.Fatalf("%s differs at %d,%d", name, x, y)
			}
		}
		if want := small.CellBounds("a1"); large.CellBounds("a1") != (image.Rectangle{Min: want.Min.Mul(3), Max: want.Max.Mul(3)}) {
			t.Errorf("%s has a1 at %v, and small at %v", name, large.CellBounds("a1"), want)
		}
	}
}

func TestThePixelFontIsSharpAndCoversThreeLanguages(t *testing.T) {
	f := newFonts(Theme{Skin: &skin.Skin{Manifest: skin.Manifest{PixelArt: &skin.PixelArt{}}}})
	chars := []rune("ÄÖÜäöüßЁё«»„“…·–—№♔♟")
	for _, span := range [][2]rune{{'!', '~'}, {'А', 'я'}} {
		for char := span[0]; char <= span[1]; char++ {
			chars = append(chars, char)
		}
	}
	for _, char := range chars {
		g := f.glyph(char, f.face(pixelFontSize, false))
		if g.shaped || !slices.Contains(g.mask.Pix, 0xff) || slices.ContainsFunc(g.mask.Pix, func(a uint8) bool { return a != 0 && a != 0xff }) {
			t.Errorf("%c is missing or blurred", char)
		}
	}
}

func TestOtherScriptsAreShapedInTheSystemsFonts(t *testing.T) {
	regular, _ := goFonts()
	var s shaper
	glyphs := func(text string) (ids []uint32) {
		for _, run := range s.shape([]rune(text), typeface{size: 20}, s.facesOf([]*sfnt.Font{regular})) {
			for _, g := range run.Glyphs {
				ids = append(ids, uint32(g.GlyphID))
			}
		}
		return ids
	}
	for name, test := range map[string]struct {
		letter string
		holds  func() bool
	}{
		"Chinese has its own glyphs":  {"棋", func() bool { return glyphs("棋盘")[0] != glyphs("棋盘")[1] }},
		"Arabic joins":                {"ب", func() bool { return !slices.Contains(glyphs("ببب"), glyphs("ب")[0]) }},
		"Arabic runs from the right":  {"ب", func() bool { return slices.Equal(glyphs("ب e4")[:2], glyphs("e4")) }},
		"a Hindi vowel goes in front": {"क", func() bool { return glyphs("कि")[1] == glyphs("क")[0] }},
	} {
		t.Run(name, func(t *testing.T) {
			if glyphs(test.letter)[0] == 0 {
				t.Skip("the system has no such font")
			}
			if !test.holds() {
				t.Error("it does not")
			}
		})
	}
}

func TestAMoodAndAHiddenPartChangeThePicture(t *testing.T) {
	theme, view := skinned(t, "tavern"), everyScreen(t, "en")["character"]
	view.Play.Top.Portrait = "marta"
	picture := func() []byte {
		_, drawn := drawn(view, theme, image.Pt(320, 180))
		return drawn.Pix
	}
	greeting := picture()
	if view.Play.Top.Rating++; view.Play.Top.Occasion != challenge.OnGreeting || !bytes.Equal(picture(), greeting) {
		t.Errorf("the occasion is %q, or the hidden rating shows", view.Play.Top.Occasion)
	}
	if view.Play.Top.Occasion = challenge.OnLoss; bytes.Equal(picture(), greeting) {
		t.Error("the mood stays the same")
	}
}

func TestEffectsEndOnThePositionAndReducedMotionHasNone(t *testing.T) {
	for name, theme := range everyTheme(t) {
		for _, theme.ReducedMotion = range []bool{false, true} {
			g, moving := newTable(t, twoPlayers, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6"), 0
			g.SetTheme(theme)
			g.frame(time.Second)
			g.tapCells("h5", "f7")
			for range 100 {
				if g.frame(40 * time.Millisecond); len(g.floated) > 2 {
					moving++
				}
			}
			if _, still := drawn(g.view, theme, g.picture.Rect.Size()); differingPixels(g.picture, still) > 0 || theme.ReducedMotion != (moving == 0) {
				t.Errorf("%s, reduced: %t; %d frames had effects, or they left a trace", name, theme.ReducedMotion, moving)
			}
			if allocations := testing.AllocsPerRun(10, func() { g.frame(time.Millisecond) }); allocations > 0 {
				t.Errorf("%s: a quiet frame allocates %v times", name, allocations)
			}
		}
	}
}

func TestAGamepadReachesEveryButton(t *testing.T) {
	for name, view := range everyScreen(t, "en") {
		var want []challenge.Input
		for _, b := range view.Buttons {
			if b.Enabled {
				want = append(want, b.Input)
			}
		}
		for steps := range len(want) {
			source := &fixedView{view: view}
			ui := New(source, Dark())
			if ui.Pad(PadUp); !ui.hand.focus.on {
				ui.Pad(PadNorth)
			}
			for range steps {
				ui.Pad(PadRight)
			}
			ui.Pad(PadSouth)
			want = slices.DeleteFunc(want, func(in challenge.Input) bool { return in == source.sent[len(source.sent)-1] })
		}
		if len(want) > 0 {
			t.Errorf("%s: nothing sends %v", name, want)
		}
	}
}

func TestAGamepadAlonePlaysATournamentAndOpensTheHistory(t *testing.T) {
	g := newTavern(t, "en")
	expect := func(what string, holds bool) {
		t.Helper()
		if !holds {
			t.Fatalf("%s: the screen is %q, with the controls %v and the notice %q", what, g.view.Title, g.view.Controls, g.view.Notice)
		}
	}
	g.pad(PadDown, PadDown, PadSouth, PadSouth, PadUp, PadSouth)
	expect("a move and its reply", g.pieceOn("c2") == "" && !g.view.Play.Waiting)
	g.pad(PadEast, PadEast)
	expect("going back twice keeps the game", g.view.Play.End == nil && !g.view.Play.ForfeitPending)
	g.pad(PadEast, PadLeft, PadSouth, PadWest)
	expect("the review of a game given up", g.view.Play.End != nil && g.view.Play.End.Review != nil)
	g.pad(PadEast, PadDown, PadSouth, PadNorth, PadLeft, PadSouth)
	expect("the history", g.view.List != nil && g.view.List.Items[0].Title == "Resigned · Wren the minstrel")
	g.pad(PadSouth)
	expect("the past game", g.view.Play != nil && g.view.Play.End.Result == challenge.Forfeit)
	expect("the key for the review", g.Type('r') && g.view.Play.End.Review != nil)

	must(t, g.host.Unlock("chess", "cup"))
	start(t, g.host, "chess", "cup", nil)
	g.pad(PadSouth)
	expect("the first round", hasGrid(g.view.Play.Grid) && !g.hand.focus.on)
}

func TestThePlayerWhoMashesEverythingBreaksNothing(t *testing.T) {
	g, random := newTavern(t, "de"), rand.New(rand.NewPCG(7, 8))
	for range 1500 {
		switch random.IntN(8) {
		case 0:
			g.tap(image.Pt(random.IntN(320), random.IntN(180)))
		case 1:
			g.Type([]rune("rh\be")[random.IntN(4)])
		default:
			g.Pad(PadButton(random.IntN(int(PadStart) + 1)))
		}
		g.frame(time.Duration(random.IntN(600)) * time.Millisecond)
		if focus := g.hand.focus; focus.on && !slices.ContainsFunc(g.layout.buttons, func(b button) bool { return b.key == focus.key }) {
			t.Fatalf("the focus is on %v, which is not drawn", focus.key)
		}
	}
}

func TestAWholeBoardPictureAndAColourAreDrawn(t *testing.T) {
	var file bytes.Buffer
	board := image.NewRGBA(image.Rect(0, 0, 1, 1))
	board.Set(0, 0, rgba(0xff0000ff))
	must(t, png.Encode(&file, board))
	s, err := skin.Read(fstest.MapFS{"a.png": {Data: file.Bytes()}, "skin.json": {Data: []byte(`{"boards":{"8x8":"a.png"},"colors":{"background":"#00f"}}`)}})
	must(t, err)
	ui, picture := drawn(everyScreen(t, "en")["character"], Skinned(s), image.Pt(600, 400))
	if at := middle(ui.CellBounds("b4")); picture.At(at.X, at.Y) != board.At(0, 0) || picture.RGBAAt(0, 0) != color.RGBA(rgba(0x0000ffff)) {
		t.Error("the picture lacks the board or the colour")
	}
}

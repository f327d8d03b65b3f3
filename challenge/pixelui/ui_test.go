package pixelui

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// table is a host with its picture, run as a game would run them.
type table struct {
	*UI
	host    *idle.Host
	picture *image.RGBA
}

func newTable(t testing.TB, options challenge.Options, typed ...string) table {
	t.Helper()
	host := newHost(t, "en")
	start(t, host, "chess", "olga", options, typed...)
	host.Advance(0)
	game := table{New(host, Dark()), host, image.NewRGBA(image.Rect(0, 0, 960, 640))}
	game.frame(0)
	return game
}

func (g table) frame(elapsed time.Duration) ([]Cue, image.Rectangle) {
	return g.Update(elapsed, g.host.Advance(elapsed)), g.Draw(g.picture)
}

func (g table) at(gesture Gesture, where image.Point) { g.Point(gesture, where.X, where.Y) }
func (g table) on(gesture Gesture, cell challenge.CellID) {
	g.at(gesture, middle(g.CellBounds(cell)))
}

func (g table) tap(where image.Point) {
	g.at(Down, where)
	g.at(Up, where)
}

func (g table) tapCells(cells ...challenge.CellID) {
	for _, cell := range cells {
		g.tap(middle(g.CellBounds(cell)))
	}
}

func (g table) buttonFor(t *testing.T, control challenge.Control) image.Point {
	t.Helper()
	g.frame(0)
	for _, s := range g.layout.spots {
		if s.input == challenge.Press(control) {
			return middle(s.area)
		}
	}
	t.Fatalf("no button sends %s", control)
	return image.Point{}
}

func (g table) pieceOn(id challenge.CellID) string {
	g.refresh()
	return g.cell(id).Piece.Name
}

var twoPlayers = challenge.Options{"players": "two"}

func TestAMoveIsMadeByTapsByDraggingOrByTyping(t *testing.T) {
	for name, move := range map[string]func(table){
		"taps": func(g table) { g.tapCells("g1", "f3") },
		"drag": func(g table) { g.on(Down, "g1"); g.on(Move, "f3"); g.on(Up, "f3") },
		"drag of a selected piece": func(g table) {
			g.tapCells("g1")
			g.on(Down, "g1")
			g.on(Move, "f3")
			g.on(Up, "f3")
		},
		"typing": func(g table) {
			for _, char := range "Nfx\b3" {
				g.Type(char)
			}
			g.Press(challenge.Confirm)
		},
	} {
		g := newTable(t, twoPlayers)
		move(g)
		if cues, _ := g.frame(0); g.pieceOn("f3") != "knight" || !slices.Equal(cues, []Cue{challenge.MoveCue}) {
			t.Errorf("%s: f3 holds %q, and the cues are %v", name, g.pieceOn("f3"), cues)
		}
	}
}

func TestADragThatIsGivenUpMovesNothing(t *testing.T) {
	for name, end := range map[string]func(table){
		"aborted":       func(g table) { g.on(Abort, "f3"); g.on(Up, "f3") },
		"off the board": func(g table) { g.Point(Up, -5, 9000) },
		"on a button":   func(g table) { g.at(Up, g.buttonFor(t, challenge.Hint)) },
	} {
		g := newTable(t, nil)
		g.on(Down, "g1")
		g.on(Move, "f3")
		end(g)
		if g.frame(0); g.pieceOn("g1") != "knight" || g.view.Play.Practice || len(g.floated) > 0 {
			t.Errorf("%s: g1 holds %q, practice is %t, and %d pieces float", name, g.pieceOn("g1"), g.view.Play.Practice, len(g.floated))
		}
	}
}

func TestADoubleTapDoesNotReachTheNextScreen(t *testing.T) {
	g := newTable(t, nil, "e4")
	resign := g.buttonFor(t, challenge.GiveUp)
	g.tap(resign)
	g.frame(100 * time.Millisecond)
	if g.tap(resign); !g.view.Play.ForfeitPending {
		t.Fatal("the second tap answered the question")
	}
	g.frame(time.Second)
	if g.tap(resign); g.view.Play.ForfeitPending {
		t.Error("a later tap did not")
	}
}

func TestButtonsKeepTheirPlacesFromTurnToTurn(t *testing.T) {
	g := newTable(t, nil, "e4")
	places := func() (areas []image.Rectangle) {
		for _, control := range []challenge.Control{challenge.Undo, challenge.Flip, challenge.GiveUp} {
			areas = append(areas, g.layout.spotAt(g.buttonFor(t, control)).area)
		}
		return areas
	}
	before := places()
	if g.tapCells("d2", "d4"); !g.view.Play.Waiting || !slices.Equal(places(), before) {
		t.Errorf("the buttons were at %v, and while the opponent thinks at %v", before, places())
	}
}

func TestCues(t *testing.T) {
	g := newTable(t, challenge.Options{"players": "two", "clock": "1"}, "e4", "f6", "d4", "e5")
	var cues []Cue
	for _, move := range [][]challenge.CellID{{"d4", "e5"}, {"f8", "b4"}, {"c2", "c3"}} {
		g.tapCells(move...)
		heard, _ := g.frame(0)
		cues = append(cues, heard...)
	}
	for range 70 {
		heard, _ := g.frame(time.Second)
		cues = append(cues, heard...)
	}
	if want := []Cue{challenge.CaptureCue, challenge.CheckCue, challenge.MoveCue, challenge.LowTimeCue, challenge.WinCue}; !slices.Equal(cues, want) {
		t.Errorf("the cues are %v, want %v", cues, want)
	}
}

func TestAQuietFrameChangesAndAllocatesNothing(t *testing.T) {
	g := newTable(t, nil, "e4")
	g.frame(time.Second)
	allocations := testing.AllocsPerRun(100, func() {
		g.Point(Move, 10, 10)
		if _, changed := g.frame(time.Millisecond); !changed.Empty() {
			t.Fatalf("%v changed", changed)
		}
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

// An engine that uploads only what Draw reports must end up with the whole picture.
func TestTheReportedAreaHoldsEveryChange(t *testing.T) {
	g, random := newTable(t, twoPlayers), rand.New(rand.NewPCG(1, 2))
	g.picture = image.NewRGBA(image.Rect(0, 0, 400, 300))
	texture, partial := image.NewRGBA(g.picture.Rect), 0
	for range 1500 {
		g.Point([]Gesture{Move, Move, Move, Down, Up}[random.IntN(5)], random.IntN(240), random.IntN(300))
		_, changed := g.frame(30 * time.Millisecond)
		if draw.Draw(texture, changed, g.picture, changed.Min, draw.Src); !bytes.Equal(texture.Pix, g.picture.Pix) {
			t.Fatalf("more changed than %v", changed)
		}
		if !changed.Empty() && changed != texture.Rect {
			partial++
		}
	}
	if partial < 20 {
		t.Errorf("only %d frames moved a piece", partial)
	}
}

func TestAMoveSlides(t *testing.T) {
	g := newTable(t, twoPlayers)
	g.tapCells("e2", "e4")
	g.frame(0)
	g.frame(slideTime / 2)
	if y := g.floated[0].area.Min.Y; y >= g.CellBounds("e2").Min.Y || y <= g.CellBounds("e4").Min.Y {
		t.Errorf("halfway, the pawn is at %v", g.floated[0].area)
	}
	g.frame(slideTime)
	if _, still := drawn(g.view, Dark(), g.picture.Rect.Size()); differingPixels(g.picture, still) > 0 {
		t.Error("the slide does not end on the picture of the position")
	}
}

// Squares and buttons get colours that nothing else has, so the picture itself says where they are.
func TestWhatIsDrawnIsHitWhereItIsDrawnAndNoTextOverlaps(t *testing.T) {
	theme, random := Dark(), rand.New(rand.NewPCG(3, 4))
	theme.LightSquare, theme.DarkSquare, theme.Accent = rgba(0xff0000ff), rgba(0x0000ffff), rgba(0x00ff00ff)
	sizes := []image.Point{{320, 240}, {240, 320}, {3840, 2160}}
	for _, language := range []string{"en", "de", "ru"} {
		for name, view := range everyScreen(t, language) {
			for _, size := range append(sizes, image.Pt(320+random.IntN(900), 240+random.IntN(700)), image.Pt(320+random.IntN(300), 240+random.IntN(900))) {
				if size.X > 2000 && (name != "character" || language != "en") {
					continue
				}
				ui, picture := drawn(view, theme, size)
				if fault := findFault(ui, picture, random); fault != "" {
					t.Errorf("%s in %s at %v: %s", name, language, size, fault)
				}
			}
		}
	}
}

func findFault(ui *UI, picture *image.RGBA, random *rand.Rand) string {
	source, _ := ui.source.(*fixedView)
	tap := func(at image.Point) []challenge.Input {
		source.sent, ui.hand = nil, hand{}
		table{UI: ui}.tap(at)
		return source.sent
	}
	for i, a := range ui.layout.texts {
		for _, b := range ui.layout.texts[:i] {
			if covered := ui.view.Play != nil && ui.view.Play.Dialog != nil; a.Overlaps(b) && !covered {
				return "the texts at " + a.String() + " and " + b.String() + " overlap"
			}
		}
	}
	for _, s := range ui.layout.spots {
		if !s.area.In(picture.Rect) {
			return s.area.String() + " lies outside"
		}
		isButton := s.input.Control != "" && s.input.Cell == ""
		if hit := ui.layout.spotAt(middle(s.area)); isButton && (hit.area != s.area || min(s.area.Dx(), s.area.Dy()) < 10) {
			return "the button at " + s.area.String() + " cannot be hit"
		}
	}
	for range 60 {
		at := image.Pt(random.IntN(picture.Rect.Dx()), random.IntN(picture.Rect.Dy()))
		switch colour := color.NRGBA(picture.RGBAAt(at.X, at.Y)); {
		case colour == ui.theme.Accent && ui.view.Play == nil && len(tap(at)) == 0:
			return "the button at " + at.String() + " does nothing"
		case slices.ContainsFunc(ui.layout.texts, at.In): // a coordinate has the other squares' colour
		case colour == ui.theme.LightSquare || colour == ui.theme.DarkSquare:
			if play := ui.view.Play; play != nil && play.Dialog == nil && play.End == nil && !play.ForfeitPending && isOnBoard(ui, at) {
				cell := cellAt(ui, at)
				// A dark piece has lines in the colour of the light squares.
				wrongShade := cell.Piece == (challenge.Piece{}) && cell.Dark != (colour == ui.theme.DarkSquare)
				if sent := tap(at); wrongShade || len(sent) == 0 || sent[0].Control != challenge.PointerDown || sent[0].Cell != cell.ID {
					return "the square at " + at.String() + " is not hit as " + string(cell.ID)
				}
			}
		}
	}
	return ""
}

func boardBounds(ui *UI) (bounds image.Rectangle) {
	for _, area := range ui.layout.cells {
		bounds = bounds.Union(area)
	}
	return bounds
}

func isOnBoard(ui *UI, at image.Point) bool { return at.In(boardBounds(ui)) }

// cellAt counts rows and columns, as a player's eye does.
func cellAt(ui *UI, at image.Point) challenge.Cell {
	grid, board := ui.view.Play.Grid, boardBounds(ui)
	at = at.Sub(board.Min)
	return grid.Cells[at.Y*grid.Rows/board.Dy()*grid.Columns+at.X*grid.Columns/board.Dx()]
}

func TestOddViewsAndSizesAreDrawn(t *testing.T) {
	long := strings.Repeat("Ünïcode 棋 ", 300)
	views := everyScreen(t, "en")
	wordy := *views["character"].Play
	wordy.Status, wordy.Top = long, &challenge.Seat{Name: long, Speech: long, Portrait: "x"}
	wordy.Buttons = slices.Repeat([]challenge.Action{{Text: long}}, 30)
	views["wordy"] = challenge.View{Title: long, Play: &wordy}
	views["ragged"] = challenge.View{Play: &challenge.PlayView{Scene: challenge.Scene{Grid: challenge.Grid{Columns: 3, Rows: 3, Cells: make([]challenge.Cell, 2)}}}}
	for name, view := range views {
		for _, size := range []image.Point{{1, 1}, {7, 300}, {300, 7}, {100, 100}, {400, 300}} {
			if _, picture := drawn(view, Light(), size); picture.RGBAAt(0, 0).A == 0 {
				t.Errorf("%s at %v is not drawn", name, size)
			}
		}
	}
}

func TestAThemeReplacesSpritesPortraitsAndTheBackground(t *testing.T) {
	plain := func(colour color.NRGBA) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(picture, picture.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
		return picture
	}
	red, blue, theme := rgba(0xff0000ff), rgba(0x0000ffff), Light()
	theme.Background, theme.Portraits = color.NRGBA{}, map[string]image.Image{"olga": plain(blue)}
	theme.Sprite = func(challenge.Piece) image.Image { return plain(red) }
	ui, picture := drawn(everyScreen(t, "en")["character"], theme, image.Pt(960, 640))
	king := middle(ui.CellBounds("e1"))
	if picture.RGBAAt(0, 0).A != 0 || picture.RGBAAt(king.X, king.Y) != color.RGBA(red) || !bytes.Contains(picture.Pix, bytes.Repeat([]byte{0, 0, 255, 255}, 20)) {
		t.Error("the picture lacks the theme's background, sprite or portrait")
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, theme := range everyTheme(b) {
		b.Run(name, func(b *testing.B) { benchmarkDraw(b, theme) })
	}
}

func benchmarkDraw(b *testing.B, theme Theme) {
	b.Helper()
	g := newTable(b, twoPlayers, "e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6")
	g.SetTheme(theme)
	g.frame(0)
	run := func(name string, frame func(i int)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := range b.N {
				frame(i)
			}
		})
	}
	run("draw.Draw", func(int) { draw.Draw(g.picture, g.picture.Rect, g.backdrop, image.Point{}, draw.Src) })
	run("quiet", func(int) { g.frame(time.Millisecond) })
	run("whole", func(int) {
		g.fetch()
		g.Draw(g.picture)
	})
	g.beginSlides([]challenge.Motion{{From: "h8", To: "a1"}})
	run("slide", func(i int) {
		g.motion.elapsed = time.Duration(i%10) * slideTime / 10
		g.Draw(g.picture)
	})
	g.beginSlides(nil)
	g.on(Down, "f3")
	run("drag", func(i int) {
		g.Point(Move, 100+i%40*10, 300)
		g.Draw(g.picture)
	})
}

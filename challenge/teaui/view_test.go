package teaui

import (
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
)

var update = flag.Bool("update", false, "rewrite the golden views")

func TestGoldenViews(t *testing.T) {
	trailing := regexp.MustCompile(`(?m) +$`)
	for name, view := range views {
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			add := func(title string, width, height int, profile colorprofile.Profile, ascii bool) {
				m, _ := show(view(), width, height, profile, ascii)
				fmt.Fprintf(&got, "== %dx%d, %s\n%s\n", width, height, title, trailing.ReplaceAllString(ansi.Strip(m.View()), ""))
			}
			add("colour", 80, 24, colorprofile.TrueColor, false)
			add("no colour", 60, 24, colorprofile.ASCII, false)
			add("no colour, ASCII", 40, 20, colorprofile.ASCII, true)
			got.WriteString("== text\n" + Text(view(), Options{}))

			path := filepath.Join("testdata", name+".golden")
			if *update {
				if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("(-want +got; -update rewrites):\n%s", diff)
			}
		})
	}
}

var colourSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")

func checkPicture(t *testing.T, picture string, width, height int) {
	t.Helper()
	lines := strings.Split(colourSequence.ReplaceAllString(picture, ""), "\n")
	if len(lines) != height {
		t.Fatalf("%d lines in %dx%d", len(lines), width, height)
	}
	for _, l := range lines {
		if ansi.StringWidth(l) != width || l != challenge.Printable(l) {
			t.Fatalf("in %dx%d, line %q is %d wide or holds a control character", width, height, l, ansi.StringWidth(l))
		}
	}
}

func TestViewFillsItsBounds(t *testing.T) {
	sizes := []image.Point{{1, 1}, {25, 30}, {26, 8}, {26, 18}, {43, 14}, {60, 24}, {80, 24}, {90, 5}, {100, 32}, {130, 42}}
	for name, view := range views {
		t.Run(name, func(t *testing.T) {
			for _, size := range sizes {
				for i, profile := range profiles {
					ascii := i%2 == 1
					m, _ := show(view(), size.X, size.Y, profile, ascii)
					checkPicture(t, m.View(), size.X, size.Y)
					if ascii && strings.ContainsFunc(m.View(), func(r rune) bool { return r > unicode.MaxASCII }) {
						t.Fatalf("not ASCII:\n%s", m.View())
					}
				}
			}
		})
	}
}

func TestTooSmallNamesASizeThatWorks(t *testing.T) {
	for name, view := range views {
		m, _ := show(view(), 40, 4, colorprofile.TrueColor, false)
		var width, height int
		_, text, _ := strings.Cut(m.View(), "The game needs ")
		if _, err := fmt.Sscanf(text, "%dx%d", &width, &height); err != nil {
			t.Fatalf("%s: %v in\n%s", name, err, m.View())
		}
		if m.SetBounds(0, 0, width, height); strings.Contains(m.View(), "too small") {
			t.Errorf("%s is still too small at %dx%d", name, width, height)
		}
	}
}

func squares(m *Model) map[challenge.CellID]image.Rectangle {
	m.View()
	areas := map[challenge.CellID]image.Rectangle{}
	for _, c := range slices.Backward(m.clickAreas) {
		if c.input.Cell != "" {
			areas[c.input.Cell] = c.area
		}
	}
	return areas
}

func TestResultLeavesTheBoardAsItWas(t *testing.T) {
	for _, size := range []image.Point{{26, 18}, {43, 14}, {60, 24}, {80, 24}, {130, 42}} {
		before := endView()
		before.Play.End = nil
		playing, _ := show(before, size.X, size.Y, colorprofile.TrueColor, false)
		over, _ := show(endView(), size.X, size.Y, colorprofile.TrueColor, false)
		areas := squares(playing)
		board := areas["a8"].Union(areas["h1"])
		cut := func(m *Model) (rows []string) {
			for _, l := range strings.Split(ansi.Strip(m.View()), "\n")[board.Min.Y:board.Max.Y] {
				rows = append(rows, ansi.Cut(l, board.Min.X, board.Max.X))
			}
			return rows
		}
		if diff := cmp.Diff(cut(playing), cut(over)); diff != "" || board.Empty() {
			t.Errorf("%v: the board %v changed:\n%s", size, board, diff)
		}
		for _, text := range []string{"VICTORY!", "+3 Prestige", "P8"} {
			if !strings.Contains(over.View(), text) {
				t.Errorf("%v lacks %q:\n%s", size, text, over.View())
			}
		}
	}
}

func TestSquaresGrowWithTheRoom(t *testing.T) {
	for size, want := range map[image.Point]int{{50, 16}: 3, {60, 24}: 5, {80, 24}: 5, {90, 32}: 7, {120, 40}: 9} {
		m, _ := show(puzzleView(), size.X, size.Y, colorprofile.TrueColor, false)
		if got := squares(m)["e4"].Dx(); got != want {
			t.Errorf("squares are %d wide in %v, want %d", got, size, want)
		}
	}
}

func TestSidesMarksAndCursorAllLookDifferent(t *testing.T) {
	marks := []challenge.Mark{"", challenge.Selected, challenge.Target, challenge.Check, challenge.Suggested, challenge.LastMove}
	for _, profile := range profiles {
		for _, ascii := range []bool{false, true} {
			for _, size := range []image.Point{{26, 9}, {40, 14}} {
				seen := map[string]string{}
				look := func(letter string, mark challenge.Mark, cursor challenge.CellID) {
					grid := gridOf(letter+"..", "...")
					grid.Mark(mark, "a2")
					view := playView("", challenge.PlayView{Cursor: cursor, Scene: challenge.Scene{Grid: grid}})
					m, _ := show(view, size.X+10, size.Y, profile, ascii)
					name := fmt.Sprintf("%s marked %q, cursor %q", letter, mark, cursor)
					if twin, ok := seen[m.View()]; ok {
						t.Errorf("%v, ASCII %t, %v: %s looks like %s", profile, ascii, size, name, twin)
					}
					seen[m.View()] = name
				}
				for _, letter := range []string{".", "N", "n"} {
					for _, mark := range marks {
						look(letter, mark, "")
					}
					look(letter, "", "a2")
					look(letter, challenge.Target, "a2")
				}
			}
		}
	}
}

func TestBoardWithoutColourStaysDarkOnLight(t *testing.T) {
	m, _ := show(chessView(), 80, 24, colorprofile.ASCII, false)
	const reversedRook = "\x1b[0;7m  ♜"
	for _, dark := range []bool{true, false} {
		m.Update(tea.BackgroundColorMsg{Color: map[bool]ansi.BasicColor{true: ansi.Black, false: ansi.BrightWhite}[dark]})
		if got := strings.Contains(strings.ReplaceAll(m.View(), "│", ""), reversedRook); got != dark {
			t.Errorf("dark terminal %t: reversed %t", dark, got)
		}
	}
}

func TestTextOfAViewCannotEscape(t *testing.T) {
	value := regexp.MustCompile(`([:\[,])"([^"]*)"([,\]}])`)
	for name, view := range views {
		data, err := json.Marshal(view())
		if err != nil {
			t.Fatal(err)
		}
		var hostile challenge.View
		if err := json.Unmarshal(value.ReplaceAll(data, []byte(`$1"\u001b]0;x\u0007\n\u202e$2"$3`)), &hostile); err != nil {
			t.Fatal(err)
		}
		m, _ := show(hostile, 80, 24, colorprofile.TrueColor, false)
		checkPicture(t, m.View(), 80, 24)
		if text := Text(hostile, Options{}); strings.ContainsAny(text, "\x1b\a\u202e") || !strings.Contains(text, "]0;x") {
			t.Errorf("%s: %q", name, text)
		}
	}
}

func FuzzView(f *testing.F) {
	for _, view := range views {
		data, err := json.Marshal(view())
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data, uint8(60), uint8(24))
	}
	f.Add([]byte(`{"play":{"grid":{"columns":9223372036854775807,"cells":[{}]}}}`), uint8(80), uint8(24))
	f.Add([]byte(`{"play":{"grid":{"columns":2,"rowLabels":["1","2","3"],"cells":[{},{},{}]},"dialog":{"selected":-4}}}`), uint8(80), uint8(24))
	f.Add([]byte(`{"list":{"selected":7}}`), uint8(80), uint8(24))
	f.Fuzz(func(t *testing.T, data []byte, width, height uint8) {
		var view challenge.View
		if json.Unmarshal(data, &view) != nil || width == 0 || height == 0 {
			return
		}
		m, _ := show(view, int(width), int(height), profiles[int(width)%len(profiles)], false)
		if got := strings.Count(m.View(), "\n") + 1; got != int(height) {
			t.Errorf("%d lines, want %d", got, height)
		}
		if text := Text(view, Options{}); strings.Contains(text, "\x1b") {
			t.Errorf("an escape in %q", text)
		}
	})
}

func BenchmarkDraw(b *testing.B) {
	m, _ := show(chessView(), 80, 24, colorprofile.TrueColor, false)
	for b.Loop() {
		m.drawn = false
		m.View()
	}
}

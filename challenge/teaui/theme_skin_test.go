package teaui

import (
	"image/color"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestASkinsColoursAreTakenAndStayReadable(t *testing.T) {
	green, check := color.NRGBA{R: 0x30, G: 0x80, B: 0x40, A: 0xff}, trueColourTheme.marks[challenge.Check]
	colours := map[string]color.NRGBA{"dark": green, "light": {R: 0xff, G: 0xff, B: 0xf0, A: 0xff}, "check": green}
	got := trueColourTheme.withColours(colours)
	if got.squares.dark != green || got.marks[challenge.Check].light != green || contrast(got.squares.light, got.white) < 2.4 {
		t.Errorf("the squares are %v, and a check is %v", got.squares, got.marks[challenge.Check])
	}
	if trueColourTheme.marks[challenge.Check] != check || basicTheme.withColours(colours).squares != basicTheme.squares {
		t.Error("the shared theme or the one of sixteen colours has changed")
	}
}

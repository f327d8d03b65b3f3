package teaui

import (
	"image/color"
	"maps"
	"math"

	"github.com/intermezzo/intermezzo/challenge"
)

// withColours takes a skin's. A piece here is a thin letter with no outline, and the terminal's background is unknown,
// so each colour is moved as far as it must be to stay readable. Sixteen colours are too few to change.
func (t theme) withColours(colours map[string]color.NRGBA) theme {
	if len(colours) == 0 || !t.coloursSides() {
		return t
	}
	set := func(into *color.Color, name string, against ...color.Color) {
		if colour, ok := colours[name]; ok {
			*into = readable(over(colour, *into), against...)
		}
	}
	set(&t.white, "white-piece")
	set(&t.black, "black-piece")
	set(&t.squares.light, "light", t.white, t.black)
	set(&t.squares.dark, "dark", t.white, t.black)
	t.marks, t.accents, t.tones = maps.Clone(t.marks), maps.Clone(t.accents), maps.Clone(t.tones)
	for mark := range t.marks {
		if _, ok := colours[string(mark)]; ok {
			marked := t.squares
			set(&marked.light, string(mark), t.white, t.black)
			set(&marked.dark, string(mark), t.white, t.black)
			t.marks[mark] = marked
		}
	}
	onAnyTerminal := func(colour color.Color, name string) color.Color {
		set(&colour, name, color.White, color.Black)
		return colour
	}
	for accent, colour := range t.accents {
		t.accents[accent] = onAnyTerminal(colour, "accent")
	}
	t.tones[challenge.Good], t.tones[challenge.Bad] = onAnyTerminal(t.tones[challenge.Good], "good"), onAnyTerminal(t.tones[challenge.Bad], "bad")
	return t
}

func over(top color.NRGBA, below color.Color) color.NRGBA {
	r, g, b, _ := below.RGBA()
	mix := func(top8 uint8, below16 uint32) uint8 {
		return uint8((uint32(top8)*uint32(top.A) + below16>>8*uint32(0xff-top.A)) / 0xff)
	}
	return color.NRGBA{R: mix(top.R, r), G: mix(top.G, g), B: mix(top.B, b), A: 0xff}
}

// contrast is nearly the ratio of the web's accessibility guidelines.
func contrast(a, b color.Color) float64 {
	brightness := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(value uint32) float64 { return math.Pow(float64(value)/0xffff, 2.2) }
		return 0.05 + 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	return max(brightness(a)/brightness(b), brightness(b)/brightness(a))
}

// readable returns the nearest shade or tint of a colour that stands out from all the others, or else the colour.
func readable(colour color.NRGBA, against ...color.Color) color.NRGBA {
	const enough = 2.4
	for share := uint8(0); share < 0xf0; share += 8 {
		for _, veil := range []color.NRGBA{{A: share}, {R: 0xff, G: 0xff, B: 0xff, A: share}} {
			shade, least := over(veil, colour), math.Inf(1)
			for _, other := range against {
				least = min(least, contrast(shade, other))
			}
			if least >= enough {
				return shade
			}
		}
	}
	return colour
}

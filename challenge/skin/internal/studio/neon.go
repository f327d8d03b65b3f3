package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

const (
	cyan, pink, amber, lime rgb = 0x3ff0ff, 0xff4fc8, 0xffd84a, 0x7dff9a
	night, violet           rgb = 0x0d0826, 0x8a6cff

	neonSprite = 128
)

func neon(path string) *folder {
	f := &folder{path: path}
	frame := func(name skin.FrameName, slice int, outline string, edge, fill rgb) skin.Frame {
		s := newSign(100, 100, 1)
		s.fill(outline, fill)
		s.tube(outline, 2.4, edge, 2)
		return skin.Frame{File: f.picture("frames/"+string(name)+".png", s), Slice: slice}
	}
	const cut, slanted = "M4 20L20 4H96V80L80 96H4z", "M3 16L16 3H97V84L84 97H3z"
	portraits := map[string]skin.Sheet{}
	for key, look := range holograms {
		portraits[key] = f.sheet("portraits/"+key+".png", image.Pt(200, 200), [][]string{{calm, happy, sad}}, look.draw)
	}
	var backdrop bytes.Buffer
	f.err = errors.Join(f.err, jpeg.Encode(&backdrop, horizon(), &jpeg.Options{Quality: 88}))
	pieces := image.Pt(neonSprite, neonSprite)
	f.manifest(skin.Manifest{
		Colors: map[skin.ColorName]skin.Color{
			"background": "#0d0826", "panel": "#120b33", "button": "#211652", "text": "#f0f4ff", "muted": "#aaa2e0", "accent": "#3ff0ff",
			"on-accent": "#0d0826", "good": "#7dff9a", "bad": "#ff7a9c", "speech": "#ffe9fa", "light": "#3d2f86", "dark": "#1b1248",
			"cursor": "#ffd84a", "selected": "#7a5cf0", "last-move": "#3f9cff58", "premove": "#ff4fc860", "wall": "#07041a",
			"white-piece": "#c8fbff", "black-piece": "#ff4fc8", "coin": "#ffd84a",
		},
		Backdrop: f.write("backdrop.jpg", backdrop.Bytes()),
		Squares:  f.sheet("squares.png", pieces, [][]string{{"wall", "cursor", "target", "hint"}, {"check", "goal", "danger"}}, neonSquare),
		Pieces:   f.sheet("pieces.png", pieces, pieceNames, neonPiece),
		Frames: map[skin.FrameName]skin.Frame{
			skin.PanelFrame:   frame(skin.PanelFrame, 26, cut, violet, 0x120b33),
			skin.SpeechFrame:  frame(skin.SpeechFrame, 26, cut, pink, 0x2a0c3c),
			skin.ButtonFrame:  frame(skin.ButtonFrame, 22, slanted, 0x5a48b8, 0x211652),
			skin.PrimaryFrame: frame(skin.PrimaryFrame, 22, slanted, cyan, cyan),
			skin.BoardFrame:   frame(skin.BoardFrame, 16, "M6 12L12 6H88L94 12V88L88 94H12L6 88z", cyan, night),
		},
		Portraits: portraits,
		Moods: map[challenge.Occasion]string{
			challenge.OnGreeting: happy, challenge.OnCapture: happy, challenge.OnPlayerBlunder: happy, challenge.OnWin: happy,
			challenge.OnCaptured: sad, challenge.OnOwnBlunder: sad, challenge.OnLoss: sad,
		},
		Sounds: f.sounds(neonSounds()),
	})
	return f
}

// A sign is drawn on with smooth, glowing lines.
type sign struct {
	*image.RGBA
	scale float64
}

func newSign(width, height int, scale float64) sign {
	return sign{image.NewRGBA(image.Rect(0, 0, width, height)), scale}
}

func (s sign) paint(mask *image.Alpha, colour color.Color) {
	draw.DrawMask(s.RGBA, s.Rect, image.NewUniform(colour), image.Point{}, mask, image.Point{}, draw.Over)
}

func (s sign) fill(path string, colour color.Color) {
	s.paint(coverage(s.Rect.Size(), path, s.scale, 0), colour)
}

// tube is a line with a pale core, whose glow reaches so many pixels.
func (s sign) tube(path string, width float64, colour rgb, reach int) {
	size := s.Rect.Size()
	s.paint(blurred(blurred(coverage(size, path, s.scale, 1.6*width), reach), reach), colour)
	s.paint(coverage(size, path, s.scale, width), colour)
	s.paint(coverage(size, path, s.scale, width/2.5), colour.towards(0xffffff, 0.6))
}

func blurred(mask *image.Alpha, reach int) *image.Alpha {
	for _, way := range []image.Point{{1, 0}, {0, 1}} {
		soft := image.NewAlpha(mask.Rect)
		eachIn(mask.Rect, func(x, y int) {
			sum := 0
			for n := -reach; n <= reach; n++ {
				sum += int(mask.AlphaAt(x+n*way.X, y+n*way.Y).A)
			}
			soft.SetAlpha(x, y, color.Alpha{uint8(sum / (2*reach + 1))})
		})
		mask = soft
	}
	return mask
}

// Each piece has an outline, and lines within it.
var neonPieces = map[string][2]string{
	"king":   {"M26 86L30 76H36L20 44L32 32L50 40L68 32L80 44L64 76H70L74 86z", "M50 12V38M41 21H59M36 76H64M50 42V64"},
	"queen":  {"M26 86L30 76H34L16 28L35 50L37 20L50 46L63 20L65 50L84 28L66 76H70L74 86z", "M34 76H66M50 56L55 62L50 68L45 62z"},
	"rook":   {"M26 86L30 76H35L37 44L28 37V20H38V28H45V20H55V28H62V20H72V37L63 44L65 76H70L74 86z", "M35 76H65M37 44H63"},
	"bishop": {"M28 86L32 76H42L44 66L31 48L50 14L69 48L56 66L58 76H68L72 86z", "M42 76H58M44 66H56M60 33L49 48"},
	"knight": {"M28 86L32 76L50 50L40 49L28 57L19 47L40 24L43 14L52 23L69 33L76 54L70 76L74 86z", "M32 76H70M42 35L46 33"},
	"pawn":   {"M31 86L35 76H40L45 56L37 49V39L50 30L63 39V49L55 56L60 76H65L69 86z", "M40 76H60"},
	"coin":   {"M50 26L71 38V62L50 74L29 62V38z", "M50 40V60"},
}

func neonPiece(name string) image.Image {
	s := newSign(neonSprite, neonSprite, neonSprite/100.0)
	edge, body, lines := amber, rgb(0x6a4a10), amber
	switch side, kind, _ := strings.Cut(name, "-"); side {
	case "white":
		name, edge, body, lines = kind, cyan, 0xe4fdff, 0x1898c0
	case "black":
		name, edge, body, lines = kind, pink, 0x14041e, pink
	}
	s.fill(neonPieces[name][0], body)
	s.tube(neonPieces[name][0], 3.2, edge, 3)
	s.tube(neonPieces[name][1], 3, lines, 1)
	return s
}

func neonSquare(name string) image.Image {
	const corners, border = "M7 28V7H28M72 7H93V28M93 72V93H72M28 93H7V72", "M7 7H93V93H7z"
	s := newSign(neonSprite, neonSprite, neonSprite/100.0)
	switch name {
	case "wall":
		s.fill("M0 0H100V100H0z", rgb(0x07041a))
		s.tube(border+"M7 50L50 7M7 93L93 7M50 93L93 50", 2, violet, 2)
	case "cursor":
		s.tube(corners, 6, amber, 3)
	case "target":
		s.tube("M7 19V7H19M81 7H93V19M93 81V93H81M19 93H7V81M50 42L58 50L50 58L42 50z", 3, lime, 3)
	case "hint":
		s.tube(border, 5, lime, 3)
	case "check":
		s.paint(blurred(coverage(s.Rect.Size(), oval(50, 50, 44, 44), s.scale, 0), 8), rgb(0xff2848))
	case "goal":
		s.tube(border+"M45 70V35L61 43L45 51", 3, amber, 3)
	case "danger":
		s.tube(corners+"M40 40L60 60M60 40L40 60", 4, 0xff4860, 3)
	}
	return s
}

// A hologram is a face of light, told from the others by its colour and what it wears.
type hologram struct {
	colour rgb
	wears  string
}

var holograms = map[string]hologram{
	"soot":  {violet, "M28 38L26 12L44 26M72 38L74 12L56 26M30 58L10 54M30 63L12 68M70 58L90 54M70 63L88 68"},
	"pip":   {lime, "M26 32H74L70 14H30zM72 20L90 14"},
	"marta": {amber, oval(50, 15, 10, 9) + "M28 42L50 30L72 42"},
	"brom":  {0xff8a4a, "M28 56L32 80L50 94L68 80L72 56L60 70H40zM28 36H72"},
	"wren":  {pink, "M24 34L34 18L70 14L80 30zM33 18L20 16L10 4L26 8z"},
	"hale":  {cyan, "M12 28L32 22L50 8L68 22L88 28L72 36H28zM28 40L72 54"},
	"quill": {0xb8a8ff, oval(41, 48, 8, 8) + oval(59, 48, 8, 8) + "M40 75L50 95L60 75"},
	"lady":  {0xd8f4ff, "M14 92L22 34L36 14H64L78 34L86 92L72 70V40L50 27L28 40V70zM42 14L50 5L58 14"},
}

func (h hologram) draw(m mood) image.Image {
	const head, shoulders = "M28 36L38 25H62L72 36V62L58 75H42L28 62z", "M14 101L20 87L40 80H60L80 87L86 101"
	s := newSign(200, 200, 2)
	s.fill(shoulders+"z", night)
	s.tube(shoulders, 1.8, h.colour, 4)
	for _, outline := range []string{head, h.wears} {
		s.fill(outline, night)
		s.tube(outline, 1.8, h.colour, 4)
	}
	s.tube(map[mood]string{
		calm: "M41 45V51M59 45V51M45 63H55", happy: "M37 50L41 45L45 50M55 50L59 45L63 50M42 60L46 65H54L58 60",
		sad: "M37 50L45 47M63 50L55 47M43 66L47 62H53L57 66",
	}[m], 2.6, h.colour.towards(0xffffff, 0.5), 3)
	return s
}

// horizon is a striped sun that sets behind mountains, over a grid.
func horizon() image.Image {
	const width, height, level = 1600, 900, 470
	s := newSign(width, height, 1)
	eachIn(s.Rect, func(x, y int) {
		fromLevel, fromSun := math.Abs(float64(y-level))/level, math.Hypot(float64(x-1230), float64(y-300))
		colour := night.towards(0x8a1c80, math.Exp(-3.4*fromLevel)).towards(0xff4f9a, 0.4*math.Exp(-fromSun/260))
		if stripe := y > 270 && (y-270)%34 < (y-250)/14; y < level && !stripe {
			colour = colour.towards(amber.towards(0xff3c9a, min(max(float64(y-110)/340, 0), 1)), min(max(200-fromSun, 0), 1))
		}
		s.Set(x, y, colour)
	})
	var stars, ridge, grid strings.Builder
	for n := range 140 {
		stars.WriteString(oval(chance(n, 1)*width, chance(n, 2)*chance(n, 4)*level, 0.6+chance(n, 3), 0.6+chance(n, 3)))
	}
	fmt.Fprintf(&ridge, "M-10 %d", level)
	for n := range 27 {
		fmt.Fprintf(&ridge, "L%d %d", n*64, level-int((10+float64(n%2)*(30+100*chance(n, 9)))*min(0.3+math.Abs(float64(n-19))/8, 1.2)))
	}
	fmt.Fprintf(&ridge, "V%dz", level)
	for n := -24; n <= 24; n++ {
		fmt.Fprintf(&grid, "M%d %dL%d %d", width/2+n*36, level, width/2+n*230, height)
	}
	for n := range 12 {
		fmt.Fprintf(&grid, "M0 %dH%d", level+n*n*n/4+n*8, width)
	}
	s.fill(stars.String(), rgb(0xd8d0ff))
	s.fill(ridge.String(), rgb(0x150a38))
	s.tube(ridge.String(), 2, violet, 4)
	s.tube(grid.String(), 1.4, 0xb02c9c, 3)
	return s
}

// zap is a hollow tone that slides by so many octaves a second.
func zap(slide, seconds float64) instrument {
	return func(note float64) sound {
		phase := 0.0
		return synthesise(seconds, func(t float64) float64 {
			phase += pitch(note) * math.Exp2(slide*t) / sampleRate
			return 0.3 * math.Sin(2*math.Pi*phase+1.6*math.Sin(4*math.Pi*phase)*math.Exp(-6*t)) * math.Exp(-3*t/seconds)
		})
	}
}

func neonSounds() map[challenge.Cue]sound {
	blip := zap(0, 0.22)
	return map[challenge.Cue]sound{
		challenge.MoveCue:       zap(9, 0.08)(-2),
		challenge.CaptureCue:    zap(-14, 0.24)(19).with(0.02, knock(-22)),
		challenge.CheckCue:      blip.tune(0.08, 12, 6, 12, 6),
		challenge.CorrectCue:    blip.tune(0.06, 7, 14, 19),
		challenge.WrongCue:      zap(-2, 0.3).tune(0.02, -17, -16),
		challenge.WinCue:        blip.tune(0.075, 0, 4, 7, 11, 12, 16, 19).with(0.55, zap(0, 0.7).tune(0.01, 0, 12, 24)),
		challenge.LossCue:       blip.tune(0.14, 3, 0, -4).with(0.42, zap(-2.5, 0.7)(-9)),
		challenge.DrawCue:       blip.tune(0.16, 0, 5, 0),
		challenge.LowTimeCue:    zap(0, 0.06).tune(0.12, 24, 24, 24),
		challenge.DiscoveredCue: zap(3, 0.3).tune(0.15, 0, 7),
	}
}

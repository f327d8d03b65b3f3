package main

import (
	"image"
	"strings"
)

const (
	square, pieceHeight = 18, 22

	ink rgb = 0x1c0f16
)

var (
	brass = ramp{0x4a2a14, 0xb8702c, 0xf0b548, 0xffeaa0}
	oak   = ramp{ink, 0x45261f, 0x633a27, 0x8a5634}
	stone = ramp{0x2a2230, 0x57505e, 0x77707a, 0x9a9294}
)

// In a carving, # is wood, g is brass, - is a groove and o is a cut.
var carvings = map[string]string{
	"king": `......gg...... ....gggggg.... ....gggggg.... ......gg...... ..###.gg.###.. .############. .#####--#####. .#####--#####.
		..##########.. ...########... ...gggggggg... ....######.... ....######.... ....######.... ...########... ..----------.. .############. .############.`,
	"queen": `......gg...... gg....gg....gg gg....##....gg .##..####..##. .###.####.###. .############. ..##########.. ...########...
		....gggggg.... .....####..... .....####..... ....######.... ...########... ..----------.. .############. .############.`,
	"rook": `..##..##..##.. ..##..##..##.. ..##########.. ..##########.. ...--------... ...########... ...###oo###... ...###oo###...
		...########... ...########... ..----------.. .############. .############.`,
	"bishop": `......##...... ......##...... .....####..... ....####o#.... ...####o###... ...###o####... ...########... ....######....
		.....----..... ....######.... .....####..... .....####..... ...--------... ..##########.. ..##########..`,
	"knight": `.....#..#..... .....#####.... ....######--.. ...##o#####--. ..#########--. .##########--. #######-###--. #o###..####--.
		.###..#####--. .....######--. ....#######-.. ...#########.. ..----------.. .############. .############.`,
	"pawn": `.....####..... ....######.... ....######.... ....######.... .....----..... ....######.... .....####..... .....####.....
		....######.... ...########... ...########...`,
}

func tavernPiece(name string) image.Image {
	c := newCanvas(square, pieceHeight)
	side, kind, _ := strings.Cut(name, "-")
	wood := ramp{0x3a2018, 0xcdb08c, 0xf6e8c8, 0xffffff}
	if side == "black" {
		wood = ramp{0x0e0812, 0x281c32, 0x403050, 0x7a668e}
	}
	if side == "coin" {
		c.stamp(4, 8, `...hhhh... .hhbbbbbs. .hbbhhbbs. hbbhbbsbbs hbbhbbsbbs hbbhbbsbbs hbbhbbsbbs .bbbssbbs. .sbbbbbss. ...ssss...`,
			inks{'h': brass.light, 'b': brass.base, 's': brass.shade})
		wood = brass
	}
	rows := strings.Fields(carvings[kind])
	for down, row := range rows {
		for across, char := range row {
			if char != '.' {
				c.dot(2+across, pieceHeight-2-len(rows)+down, carved(wood, row, across))
			}
		}
	}
	c.outline(wood.line)
	shaded := newCanvas(square, pieceHeight)
	if side != "coin" {
		shaded.box(4, pieceHeight-3, 12, 3, ink.alpha(0x48))
	}
	shaded.paste(0, 0, c)
	return shaded
}

// carved shades a row as a thing turned on a lathe.
func carved(wood ramp, row string, across int) rgb {
	switch row[across] {
	case 'o':
		return wood.line
	case '-':
		return wood.shade.towards(wood.line, 0.2)
	case 'g':
		wood = brass
	}
	start, end := strings.LastIndex(row[:across], ".")+1, across+strings.Index(row[across:]+".", ".")
	switch share := (float64(across-start) + 0.5) / float64(end-start); {
	case share > 0.72:
		return wood.shade
	case share > 0.1 && share < 0.34:
		return wood.light
	}
	return wood.base
}

func tavernSquare(name string) image.Image {
	c := newCanvas(square, square)
	// corners draws the same rows in each corner, mirrored.
	corners := func(rows string, with inks) {
		corner := newCanvas(square/2, square/2)
		corner.stamp(0, 0, rows, with)
		c.each(func(x, y int) { c.Set(x, y, corner.At(min(x, square-1-x), min(y, square-1-y))) })
	}
	switch name {
	case "light":
		grain(c, 0xdbb47e, false)
	case "dark":
		grain(c, 0xa06a3e, true)
	case "wall":
		for _, b := range [][4]int{{0, 0, 11, 7}, {10, 0, 8, 7}, {0, 6, 6, 7}, {5, 6, 13, 7}, {0, 12, 12, 6}, {11, 12, 7, 6}} {
			c.block(b[0], b[1], b[2], b[3], stone)
		}
	case "cursor":
		corners(`wwwwwk wwwwwk wwkkkk wwk wwk kkk`, inks{'w': rgb(0x5ff0d8), 'k': ink})
	case "selected":
		c.box(0, 0, square, square, rgb(0xfff0a8))
		c.box(1, 1, square-2, square-2, rgb(0xffcf4a))
	case "last-move":
		c.box(0, 0, square, square, rgb(0xffb84a).alpha(0x90))
	case "target":
		corners(`gggg.... g....... g....... g....... ........ ........ ........k .......kl ......kll`, inks{'g': rgb(0x3f7a35), 'k': rgb(0x27502a), 'l': rgb(0x8fd05a)})
	case "hint":
		corners(`bbbbbbbbb bwwwwwwww bw bw bw bw bw bw bw`, inks{'b': rgb(0x2a62c8), 'w': rgb(0x9fe0ff)})
	case "check":
		c.box(0, 0, square, square, rgb(0xa81e2a))
		c.flat(oval(9, 9, 8.5, 8.5), rgb(0xf2502e))
	case "goal":
		corners(`ggggggggg gyy gy g g g g g g`, inks{'g': rgb(0x2f8a55), 'y': rgb(0x2f8a55)})
		c.stamp(5, 3, `kk kyrrr kyrrrrrr kyrrrrrrrr kyrrrdd kyddd ky ky ky ky kkk`, inks{'k': oak.shade, 'y': brass.light, 'r': rgb(0xd63a32), 'd': rgb(0x8e2230)})
	case "danger":
		corners(`rrrr rrr rr r ..... ..... ......r .......r ........r`, inks{'r': rgb(0xc4202a)})
	}
	return c
}

// grain runs across the light squares and down the dark ones, as in inlay.
func grain(c canvas, base rgb, upright bool) {
	c.each(func(x, y int) {
		along, over, colour := x, y, base
		if upright {
			along, over = y, x
		}
		if chance((along+over*5)/7, over) < 0.2 {
			colour = base.towards(0x5a2c1c, 0.09)
		}
		if x == 0 || y == 0 {
			colour = base.towards(0xfff0c8, 0.14)
		}
		c.dot(x, y, colour)
	})
}

// ringed is a frame whose border has these colours from the outside in, with its corners cut.
func ringed(size int, colours ...rgb) canvas {
	c := newCanvas(size, size)
	c.each(func(x, y int) {
		if x, y := min(x, size-1-x), min(y, size-1-y); x+y == 0 {
			return
		}
		c.dot(x, y, colours[min(x, y, size-1-x, size-1-y, len(colours)-1)])
	})
	return c
}

func (c canvas) inCorners(inset, size int, rows string, with inks) {
	for _, x := range []int{inset, c.Rect.Dx() - inset - size} {
		for _, y := range []int{inset, c.Rect.Dy() - inset - size} {
			c.stamp(x, y, rows, with)
		}
	}
}

var brassInks = inks{'h': brass.light, 'b': brass.base, 's': brass.shade, 'k': brass.line}

func tavernPanel() canvas {
	c := ringed(24, ink, oak.light, oak.shade, 0x2a1820)
	c.inCorners(1, 2, `hb bs`, brassInks)
	return c
}

func tavernButton(r ramp) canvas {
	c := ringed(16, r.line, r.base)
	c.box(2, 1, 12, 1, r.light)
	c.box(1, 14, 14, 1, r.shade)
	return c
}

func parchment() canvas {
	c := ringed(24, 0x3a2018, 0xd2ad78, 0xf4e2b4)
	c.box(2, 1, 20, 1, rgb(0xfff6d8))
	c.inCorners(2, 1, `s`, inks{'s': rgb(0xd2ad78)})
	return c
}

func boardFrame() canvas {
	c := ringed(48, ink, oak.light, oak.base, oak.base, oak.shade, ink)
	for along := 6; along < 42; along++ {
		for _, over := range []int{2, 3, 44, 45} {
			if chance(along/4, over) < 0.3 {
				c.dot(along, over, oak.shade)
				c.dot(over, along, oak.shade)
			}
		}
	}
	c.inCorners(1, 4, `hhhb hbks hbbs bsss`, brassInks)
	return c
}

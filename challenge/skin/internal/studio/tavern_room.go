package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
)

// The room is drawn around a screen of 320×180 at the origin. Its middle line is the far edge of the player's table.
const tableEdge = 90

var (
	timber = ramp{0x24141a, 0x4a2a20, 0x66402a, 0x87583a}
	pewter = ramp{0x26202e, 0x6c6878, 0x9c9aa6, 0xe0dcd8}
	iron   = rgb(0x241c28)
	flames = inks{'r': rgb(0xd2452a), 'o': rgb(0xf7922e), 'y': rgb(0xffd75a), 'w': rgb(0xfff8d0)}
)

type lamp struct{ x, y, reach, strength float64 }

// A room is painted in daylight colours and then lit. What shines by itself is kept apart until then.
type room struct {
	canvas
	shining canvas
	lamps   []lamp
}

func tavernRoom() canvas {
	area := image.Rect(-160, -130, 480, 640)
	r := &room{canvas: canvas{image.NewRGBA(area)}, shining: canvas{image.NewRGBA(area)}}
	r.walls()
	r.hearth(244, -130)
	r.window(14, 18)
	r.window(372, 18)
	r.window(-110, 18)
	r.shelf(78, 32, 70, 1)
	r.shelf(78, 58, 70, 2)
	r.shelf(-54, 40, 44, 3)
	r.cask(84, 64)
	r.cask(114, 64)
	r.cask(-46, 62)
	r.cask(334, 62)
	r.banner(190, 9)
	r.herbs(222, 9)
	r.herbs(62, 9)
	r.lantern(168, 9)
	r.lantern(-14, 9)
	r.lantern(348, 9)
	r.table()
	r.light()
	r.paste(0, 0, r.shining)
	return r.canvas
}

// wood fills a box with a plank whose grain runs along its longer side.
func (r *room) wood(x, y, width, height int, tones ramp) {
	r.block(x, y, width, height, tones)
	eachIn(image.Rect(x+2, y+2, x+width-2, y+height-2), func(x, y int) {
		along, over := x, y
		if height > width {
			along, over = y, x
		}
		switch luck := chance((along+1000+int(chance(over, 3)*40))/17, over); {
		case luck < 0.17:
			r.dot(x, y, tones.base.towards(tones.shade, 0.6))
		case luck > 0.92:
			r.dot(x, y, tones.base.towards(tones.light, 0.5))
		}
	})
}

func (r *room) walls() {
	eachIn(image.Rect(-160, -130, 480, tableEdge), func(x, y int) {
		plaster := rgb(0xb8946c)
		if course := (y + 200) / 5; chance((x+200+course%2*5)/10, course) < 0.09 && (y+200)%5 != 0 && (x+200+course%2*5)%10 != 0 {
			plaster = 0xa47454 // a brick shows through
		}
		r.dot(x, y, plaster)
	})
	for x := -160; x < 480; x += 9 {
		r.wood(x, 68, 10, 26, timber)
	}
	r.wood(-162, 65, 644, 5, timber)
	for _, x := range []int{-146, -68, -2, 68, 152, 230, 324, 420} {
		for step := range 34 { // the braces of the floor above
			r.box(x+4+step, -36-step, 7, 1, timber.shade)
			r.box(x-3-step, -36-step, 7, 1, timber.shade)
		}
		r.box(x-2, -130, 2, 196, ink.alpha(0x40))
		r.wood(x, -132, 9, 226, timber)
	}
	r.box(-160, 9, 640, 3, ink.alpha(0x50))
	r.wood(-162, -80, 644, 12, timber)
	r.wood(-162, -4, 644, 13, timber)
	for x := -150; x < 480; x += 38 { // the ends of the joists
		r.block(x, -13, 11, 10, timber)
	}
}

func (r *room) hearth(x, top int) {
	const width, mantel = 78, 30
	r.box(x, top, width, tableEdge-top, stone.line)
	for y := top; y < tableEdge; y += 7 {
		for left := x; left < x+width-1; {
			length := 10 + int(chance(left, y)*9)
			if x+width-left-length < 7 {
				length = x + width - left
			}
			tones := rampOf(rgb(0x8a7c78).towards(0xa88464, chance(y, left)))
			tones.line = 0x4a3a40
			r.block(left, y, length, 8, tones)
			left += length - 1
		}
	}
	r.box(x, mantel+6, width, 2, ink.alpha(0x60))
	r.wood(x-4, mantel, width+8, 7, timber)
	r.candle(x+6, mantel, 8)
	r.candle(x+66, mantel, 6)
	r.paste(x+26, mantel-25, crest())
	r.paste(x+52, mantel-10, mug(pewter, false))
	r.shining.paste(x+9, mantel+11, fire())
	r.lamps = append(r.lamps, lamp{float64(x + 38), 68, 150, 0.75})
}

// crest is the inn's sign: a rook that leans.
func crest() canvas {
	c := newCanvas(24, 25)
	c.form("M2 2H22V13Q21 20 12 24Q3 20 2 13z", rampOf(0xa8323a), 2)
	c.stamp(7, 5, `..hh.hb.bb ..hbbbbbbs ..hbbbbbbs ...ssssss. ...hbbbs.. ..hbkbbs.. ..hbkbs... ..hbbbs... .hbbbbs... hbbbbbbs.. ssssssss..`, brassInks)
	return c
}

func fire() canvas {
	c := newCanvas(60, 50)
	c.flat("M0 50V18Q2 0 30 0Q58 0 60 18V50z", rgb(0x3a2430))
	c.flat("M2 50V19Q4 2 30 2Q56 2 58 19V50z", rgb(0x24101a))
	for i, glow := range []rgb{0x3c141c, 0x5c1c1e, 0x86301e} {
		c.flat(oval(30, 36, float64(27-5*i), float64(27-5*i)), glow)
	}
	for y := 8; y < 46; y += 6 { // the bricks at the back
		c.box(6, y, 48, 1, ink.alpha(0x50))
		for x := 8 + y%4*3; x < 54; x += 12 {
			c.box(x, y+1, 1, 5, ink.alpha(0x50))
		}
	}
	c.flat("M12 42Q8 33 15 24Q15 30 19 30Q17 20 25 13Q24 21 28 21Q28 13 33 7Q33 16 38 21Q40 24 39 28Q43 26 43 19Q52 31 47 42z", flames['r'])
	c.flat("M15 42Q12 35 16 30Q18 35 22 33Q20 25 24 20Q25 26 29 26Q29 19 32 14Q33 21 36 25Q37 29 37 32Q42 31 43 26Q48 35 44 42z", flames['o'])
	c.flat("M20 42Q18 38 20 36Q24 37 24 29Q27 32 30 30Q30 26 32 23Q35 29 35 36Q39 36 41 33Q43 39 40 42z", flames['y'])
	c.flat("M25 42Q24 38 27 35Q29 37 31 31Q35 38 35 42z", flames['w'])
	for _, spark := range [][2]int{{20, 14}, {41, 12}, {27, 7}, {46, 16}, {13, 19}} {
		c.dot(spark[0], spark[1], flames['y'])
	}
	logs := ramp{0x24101a, 0x3a1c1a, 0x552a1e, 0xe87a2e}
	c.form("M10 42L36 39L37 44L11 47z", logs, 2)
	c.form("M27 43L29 39L51 42L50 47z", logs, 2)
	c.box(3, 47, 54, 3, rgb(0x4a2020))
	return c
}

func (r *room) window(x, y int) {
	r.wood(x-3, y-3, 44, 44, timber)
	night := newCanvas(38, 38)
	night.each(func(x, y int) {
		night.dot(x, y, rgb(0x16204a).towards(0x3a5a94, float64(y/7)/5))
		if chance(x, y+90) < 0.015 {
			night.dot(x, y, rgb(0xc8d8ff))
		}
	})
	night.flat(oval(28, 9, 5, 5), rgb(0xf0f0d8))
	night.flat(oval(26.5, 8, 1.3, 1.3), rgb(0xc4c8c4))
	night.flat("M0 38V29L7 22L13 29V27H16V30L24 31L30 26L38 32V38z", rgb(0x141a36))
	night.line("M0 28.5L7 21.5L13 28.5M24 30.5L30 25.5L38 31.5", rgb(0xb4c8ec))
	night.box(6, 29, 2, 3, flames['y'])
	night.box(18, 0, 2, 38, timber.line)
	night.box(0, 18, 38, 2, timber.line)
	r.shining.paste(x, y, night)
	r.wood(x-5, y+38, 48, 5, timber)
}

func (r *room) shelf(x, y, width, seed int) {
	r.box(x, y+4, width, 2, ink.alpha(0x50))
	r.wood(x, y, width, 4, timber)
	glass := []rgb{0x3f8a54, 0x9a3040, 0xc88a34, 0x46689e}
	for left, n := x+2, seed; left < x+width-11; n++ {
		if n%3 == 0 {
			r.paste(left, y-10, mug(pewter, false))
			left += 13
			continue
		}
		c, neck := newCanvas(9, 18), 2+int(chance(n, seed)*4)
		c.form(fmt.Sprintf("M3 %dH6V8L8 10V18H1V10L3 8z", neck), rampOf(glass[(n+seed)%len(glass)]), 2)
		c.box(3, neck-1, 3, 2, rgb(0xd8b078))
		c.box(2, 12, 5, 3, rgb(0xe8d8b0))
		r.paste(left, y-18, c)
		left += 10
	}
}

func (r *room) cask(x, y int) {
	c := newCanvas(30, 30)
	c.form(oval(15, 15, 14, 14), rampOf(0x58505c), 2)
	c.form(oval(15, 15, 11, 11), rampOf(0xa06c3c), 3)
	c.line("M9.5 6V24M15.5 4V26M21.5 7V23", timber.shade)
	c.stamp(13, 15, `hbbs .bs. hbbs hbbs .bs.`, brassInks)
	r.paste(x, y, c)
}

func (r *room) banner(x, y int) {
	c := newCanvas(26, 40)
	c.form("M1 0H25V38L13 31L1 38z", rampOf(0x35605a), 3)
	c.line("M3.5 0V33M22.5 0V33", brass.shade)
	c.stamp(9, 5, `h..bb..b hb.bb.bs hbbbbbbs .ssssss.`, brassInks)
	r.paste(x, y, c)
}

func (r *room) herbs(x, y int) {
	r.stamp(x, y, `...k ...k ...k ..ww ..wws .wwws .wwss ..sk ...kww ..wwwws .wwwkss .wwsk ..ss ...gg ..gggd .gggdd .gdgd ..d.d`,
		inks{'k': timber.line, 'w': rgb(0xf0e4d0), 's': rgb(0xb8a090), 'g': rgb(0x6a8a40), 'd': rgb(0x3e5a34)})
}

func (r *room) lantern(x, y int) {
	r.box(x, y, 1, 8, iron)
	r.shining.stamp(x-4, y+7, `...kkk... ..kkkkk.. kkkkkkkkk .koyyyok. .kyywyyk. .kywwwyk. .kywwwyk. .kyywyyk. .koyyyok. kkkkkkkkk ..k...k..`,
		inks{'k': iron, 'o': flames['o'], 'y': flames['y'], 'w': flames['w']})
	r.lamps = append(r.lamps, lamp{float64(x), float64(y + 13), 62, 0.6})
}

// candle stands on y.
func (r *room) candle(x, y, height int) {
	r.stamp(x-2, y-2, `.hbbbs. hbbbbss`, brassInks)
	r.shining.box(x, y-2-height, 3, height, rgb(0xf2dca8))
	r.shining.box(x+2, y-height, 1, height-2, rgb(0xcfa474))
	r.shining.stamp(x, y-8-height, `.o. .y. oyo ywy ywy .r.`, flames)
	r.lamps = append(r.lamps, lamp{float64(x + 1), float64(y - height - 3), 22 + 4*float64(height), 0.3 + float64(height)/50})
}

func mug(tones ramp, full bool) canvas {
	if !full {
		c := newCanvas(12, 10)
		c.stamp(0, 0, `kkkkkkkk khhbbbsk khbbbbskkk khbbbbskbbk khbbbbsk.bk khbbbbsk.bk khbbbbskbbk khbbbbskkk khhbbssk kkkkkkkk`,
			inks{'k': tones.line, 'h': tones.light, 'b': tones.base, 's': tones.shade})
		return c
	}
	c := newCanvas(28, 28)
	c.flat(oval(10, 24, 10, 3.5), ink.alpha(0x60))
	c.form("M17 9H23Q26 9 26 14Q26 21 17 21V18Q23 18 23 14Q23 12 22 12H17z", pewter, 1)
	c.form("M3 7H18L19 23Q10.500 28 2 23z", tones, 3)
	c.line("M7.5 9V25M13.5 9V25", tones.shade)
	c.line("M3 12.500Q10 15 18 12.500M2 20.500Q10 24 19 20.500", pewter.base)
	c.form("M2 7Q1 3 6 3Q9 0 13 2Q19 1 19 6Q19 9 15 9Q15 14 13 13L12 10Q4 11 2 7z", ramp{0x6a4630, 0xe0cca4, 0xfff4dc, 0xffffff}, 2)
	return c
}

func (r *room) table() {
	for y, height := tableEdge, 9; y < r.Rect.Max.Y; y, height = y+height-1, min(height+3, 26) {
		for x := -320 + int(chance(y, 1)*150); x < 480; x += 229 {
			tones := rampOf(rgb(0x8a5632).towards(0x74442c, chance(x, y)))
			tones.line, tones.light = 0x38201e, tones.base.towards(tones.light, 0.5)
			r.wood(x, y, 230, height, tones)
			r.dot(x+5, y+height/2, iron)
			r.dot(x+224, y+height/2, iron)
		}
	}
	r.box(-160, tableEdge+1, 640, 1, rgb(0xd8a060))
	for _, at := range [][2]int{{14, 142}, {-50, 100}, {338, 104}, {112, 150}, {286, 392}} {
		r.paste(at[0], at[1], mug(rampOf(0xb0763e), true))
	}
	for _, at := range [][2]int{{9, 150}, {154, 160}, {-30, 160}, {334, 170}, {146, 400}} {
		r.candle(at[0], at[1], 13)
	}
	for _, at := range [][2]int{{48, 166}, {55, 170}, {51, 163}, {100, 168}, {60, 190}, {66, 193}, {180, 408}, {187, 411}} {
		r.shining.stamp(at[0], at[1], `.hhbb. hbbbbs kssssk .kkkk.`, brassInks)
	}
	r.lamps = append(r.lamps, lamp{110, 120, 190, 0.3}, lamp{104, 30, 80, 0.3}, lamp{230, 270, 220, 0.4})
}

// light falls in a few bands, with a narrow chequered seam between them, from cold violet to the colour of fire.
func (r *room) light() {
	bands := [][3]float64{{.15, .12, .24}, {.24, .19, .32}, {.36, .27, .38}, {.52, .38, .42}, {.70, .52, .47}, {.88, .68, .53}, {1.04, .84, .6}, {1.2, .98, .68}}
	r.each(func(x, y int) {
		level := 0.2 - max(float64(-y), 0)/500
		for _, l := range r.lamps {
			near := max(1-math.Hypot(float64(x)-l.x, float64(y)-l.y)/l.reach, 0)
			level += l.strength * near * math.Sqrt(near)
		}
		band := bands[min(max(int(level*float64(len(bands))+0.2*float64((x+y)&1)), 0), len(bands)-1)]
		was := r.RGBAAt(x, y)
		lit := func(value uint8, by float64) uint8 { return uint8(min(float64(value)*by, 0xff)) }
		r.SetRGBA(x, y, color.RGBA{lit(was.R, band[0]), lit(was.G, band[1]), lit(was.B, band[2]), 0xff})
	})
}

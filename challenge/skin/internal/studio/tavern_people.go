package main

import (
	"fmt"
	"slices"
	"strings"
)

// bust is the side of a portrait. A face's middle line lies between the columns 31 and 32.
const bust = 64

type mood = string

const (
	calm    mood = "calm"
	happy   mood = "happy"
	sly     mood = "sly"
	shocked mood = "shocked"
	sad     mood = "sad"
)

var people = map[string]func(canvas, mood){
	"soot": soot, "pip": pip, "marta": marta, "brom": brom, "wren": wren, "hale": hale, "quill": quill, "lady": lady,
}

// An expression has the eye and the brow on the left of the picture, which are mirrored, and a mouth.
type expression struct{ brow, eye, mouth string }

var expressions = map[mood]expression{
	calm:    {`....... ..bbbb. .b....b`, `....... .kkkkk. kwwiik. .wwiki. ..ssss.`, `.......... .m......m. ..mmmmmm.. ....ss....`},
	happy:   {`..bbbb. .b....b`, `....... ..kkk.. .k...k. k.....k`, `m........m .mmmmmmmm. .mwwwwwwm. ..mmttmm.. ...mmmm...`},
	sly:     {`....... .bb.... ...bbb. ......b`, `....... ....... kkkkkkk .wwiki. ..ssss.`, `.........m ........m. ..mmmmmm.. ....ss....`},
	shocked: {`.bbbbb. b......`, `..kkk.. .kwwwk. .wwkww. .wwiww. ..sss..`, `....mm.... ...mmmm... ...mmmm... ...mttm... ....mm....`},
	sad:     {`.....bb ...bb.. .bb....`, `....... ...kkk. .kkiiw. kwwkiw. ..ssss.`, `.......... ...mmmm... ..m....m.. ....ss....`},
}

func mirrored(rows string) string {
	lines := strings.Fields(rows)
	for i, line := range lines {
		chars := []byte(line)
		slices.Reverse(chars)
		lines[i] = string(chars)
	}
	return strings.Join(lines, " ")
}

func skinOf(base rgb) ramp {
	return ramp{base.towards(0x3a1020, 0.72), base.towards(0x9a3e3e, 0.32), base, base.towards(0xfff0c0, 0.45)}
}

// A face is what the people have in common.
type face struct {
	skin       ramp
	brow, iris rgb
	width, jaw float64 // halves
	chin       float64
}

func (f face) neck(c canvas) {
	c.form(fmt.Sprintf("M%g 38H%gV50Q32 58 %g 50z", 34-f.jaw, 30+f.jaw, 34-f.jaw), ramp{f.skin.line, f.skin.shade, f.skin.shade, f.skin.base}, 2)
}

func (f face) head(c canvas) {
	c.form(oval(31.5-f.width, 30, 2.5, 3.5)+oval(32.5+f.width, 30, 2.5, 3.5), f.skin, 1)
	l, r := 32-f.width, 32+f.width
	c.form(fmt.Sprintf("M%g 24Q%g 11 32 11Q%g 11 %g 24V33Q%g %g %g %gQ32 %g %g %gQ%g %g %g 33z",
		l, l, r, r, r, f.chin-6, 32+f.jaw, f.chin-2, f.chin+2, 32-f.jaw, f.chin-2, l, f.chin-6, l), f.skin, 3)
}

func (f face) inks() inks {
	return inks{'b': f.brow, 'k': rgb(0x2a1420), 'w': rgb(0xfff8ec), 'i': f.iris, 's': f.skin.shade, 'h': f.skin.light, 'm': rgb(0x6e2430), 't': rgb(0xe0706c)}
}

func (f face) eyes(c canvas, m mood) {
	e := expressions[m]
	c.stamp(22, 22, e.brow, f.inks())
	c.stamp(35, 22, mirrored(e.brow), f.inks())
	c.stamp(22, 26, e.eye, f.inks())
	c.stamp(35, 26, mirrored(e.eye), f.inks())
	if m == shocked {
		c.stamp(51, 16, `..k.. .kwk. kwdwk kdddk .kkk.`, inks{'k': rgb(0x2a4a7a), 'w': rgb(0xffffff), 'd': rgb(0x9fd8ff)})
	}
}

func (f face) features(c canvas, m mood) {
	f.eyes(c, m)
	c.stamp(30, 30, `.s.. .s.h s..h .ss.`, f.inks())
	f.mouth(c, m, 36)
}

func (f face) mouth(c canvas, m mood, y int) { c.stamp(27, y, expressions[m].mouth, f.inks()) }

func (c canvas) blush() {
	c.flat(oval(23.5, 33.5, 2.6, 1.6)+oval(40.5, 33.5, 2.6, 1.6), rgb(0xe8605c).alpha(0x60))
}

var linen = ramp{0x4a3438, 0xc4b09c, 0xeee0c4, 0xfffaea}

func marta(c canvas, m mood) {
	f, hair := face{skinOf(0xf0b48a), 0x6a2c1c, 0x3f7a4a, 13, 8, 44}, rampOf(0xa8482a)
	c.form(oval(32, 7, 8, 6), hair, 3)
	c.form(oval(32, 25, 17, 16), hair, 3)
	c.form("M5 64Q5 50 16 48L26 45H38L48 48Q59 50 59 64z", linen, 4)
	f.neck(c)
	c.form("M15 64L17 48L22 46Q23 57 32 57Q41 57 42 46L47 48L49 64z", rampOf(0x3f7048), 3)
	c.line("M29 59L35 63M35 59L29 63", brass.base)
	c.line("M10.500 56V64M53.500 56V64", linen.shade)
	f.head(c)
	c.blush()
	f.features(c, m)
	c.form("M17 28Q15 10 32 10Q49 10 47 28Q43 23 42 19Q36 20 32 16Q28 20 22 19Q21 23 17 28z", hair, 2)
	c.line("M29 14Q25 17 21 17M35 14Q39 17 43 17", hair.light)
	c.form("M17 17Q20 7 32 7Q44 7 47 17Q41 12 32 12Q23 12 17 17z", linen, 1)
	c.stamp(16, 34, `.b b.b .s`, brassInks)
	c.stamp(45, 34, `.h b.b .s`, brassInks)
}

func pip(c canvas, m mood) {
	f, hair := face{skinOf(0xf6c49a), 0x9a5420, 0x3a6ab0, 12, 6, 43}, rampOf(0xe89a3a)
	c.form("M13 64Q13 52 21 50L28 47H36L43 50Q51 52 51 64z", rampOf(0x5a80a8), 3)
	f.neck(c)
	c.form("M22 64V50H25V56H39V50H42V64z", linen, 2)
	c.flat(oval(35, 61, 2.5, 1.5), rgb(0xb08a60))
	c.form("M25 46Q32 51 39 46L40 49L34 53L36 57L31 54L24 49z", rampOf(0xc8403a), 1)
	c.form(oval(18, 30, 3.5, 4.5)+oval(46, 30, 3.5, 4.5), f.skin, 2)
	f.head(c)
	f.features(c, m)
	for _, x := range []int{22, 38} {
		c.stamp(x, 32, `s.s. .s.s`, inks{'s': rgb(0xc87a4a)})
	}
	c.form("M19 27L15 22L18 20L16 15H48L46 20L49 22L45 27L42 19L39 22L36 18L32 22L29 18L25 22L22 19z", hair, 2)
	c.form("M44 9L58 4L59 7L45 13z", timber, 1) // he wears the pot
	c.form("M19 15L20 6Q30 1 43 4L46 14z", pewter, 4)
	c.form("M15 15L48 12L49 15L16 18z", pewter, 1)
	c.line("M25 8L27 10", pewter.shade)
}

func brom(c canvas, m mood) {
	f, hair := face{skinOf(0xb87850), 0x1e1420, 0x5a3420, 14, 11, 45}, ramp{0x140c16, 0x2a1e28, 0x3e2e34, 0x6e5044}
	c.form("M1 64Q0 48 12 45L24 40H40L52 45Q64 48 63 64z", f.skin, 5)
	c.form("M12 64L13 44L23 40H41L51 44L52 64z", rampOf(0x8a3a30), 3)
	c.form("M16 64V43L21 41V55H43V41L48 43V64z", rampOf(0x60402c), 2)
	c.stamp(17, 55, `hb bs`, brassInks)
	c.stamp(45, 55, `hb bs`, brassInks)
	f.head(c)
	c.flat(oval(37, 14, 4, 1.4), f.skin.light)
	c.form("M17 28L20 29Q21 35 26 35Q32 31 38 35Q43 35 44 29L47 28Q50 46 40 53L32 58L24 53Q14 46 17 28z", hair, 3)
	c.line("M23 42L25 49M41 42L39 49M32.500 47V53", hair.light)
	c.flat(oval(32, 40, 6, 3), f.skin.shade)
	f.eyes(c, m)
	c.stamp(22, 21, expressions[m].brow, f.inks())
	c.stamp(35, 21, mirrored(expressions[m].brow), f.inks())
	c.stamp(29, 29, `..s.h. .s..h. s....h ss..ss .ssss.`, f.inks())
	f.mouth(c, m, 38)
	c.form("M18 17Q32 13 46 17V20Q32 16 18 20z", rampOf(0xb83a32), 1)
	c.form("M17 18L11 22L13 26L17 21z", rampOf(0xb83a32), 1)
}

func wren(c canvas, m mood) {
	f, hair := face{skinOf(0xdca070), 0x2e1c28, 0x7a4a24, 12, 5, 44}, ramp{0x180e1c, 0x30203a, 0x48304a, 0x86586a}
	c.form("M16 20H48Q53 36 49 45Q45 48 40 45H24Q19 48 15 45Q11 36 16 20z", hair, 3)
	c.form("M9 64Q8 51 19 49L27 46H37L45 49Q56 51 55 64z", rampOf(0x2f8a86), 4)
	c.line("M14 54V64M18 52V64M46 52V64M50 54V64", brass.base)
	f.neck(c)
	c.form("M26 46L32 54L38 46L43 49L38 57L32 54L26 57L21 49z", linen, 1)
	c.form("M39 64L53 40L57 42L45 64z", rampOf(0x9a5c30), 2) // the lute
	c.form("M52 40L56 32L62 35L57 43z", rampOf(0xc8883e), 2)
	c.line("M42 64L56 39", linen.base)
	f.head(c)
	c.blush()
	f.features(c, m)
	c.form("M18 31Q16 14 30 13H46Q48 22 46 31Q43 24 42 19Q32 23 23 20Q21 25 18 31z", hair, 2)
	c.form("M24 11Q12 11 4 1Q20 0 27 9z", ramp{0x6a3a20, 0xe0a848, 0xffe08a, 0xfff8d8}, 2)
	c.line("M8 3Q17 6 24 10", brass.shade)
	c.form("M16 18Q14 9 28 6Q46 3 53 13Q53 18 46 17Q32 13 16 18z", rampOf(0xa8305a), 3)
	c.stamp(23, 10, `.h. hbs .s.`, brassInks)
}

func hale(c canvas, m mood) {
	f, hair, coat := face{skinOf(0xdc9a74), 0xd8d4d0, 0x4a8ab8, 13, 9, 44}, ramp{0x3a3444, 0x9490a0, 0xc4c0c4, 0xf4f0e8}, rampOf(0x30488a)
	c.form("M4 64Q4 49 14 47L25 43H39L50 47Q60 49 60 64z", coat, 4)
	c.form("M26 46H38L36 64H28z", linen, 2)
	c.form("M19 43L26 44L29 64H23L17 52zM45 43L38 44L35 64H41L47 52z", rampOf(0xa83438), 2)
	c.form("M3 54Q4 46 15 46V51L4 56zM61 54Q60 46 49 46V51L60 56z", brass, 1)
	c.stamp(4, 54, `b.b.b.b.b s.s.s.s.s`, brassInks)
	c.stamp(51, 54, `b.b.b.b.b s.s.s.s.s`, brassInks)
	f.head(c)
	c.form("M18 22H20Q20 36 26 37H38Q44 36 44 22H46Q50 42 39 49Q32 53 25 49Q14 42 18 22z", hair, 3)
	c.flat(oval(32, 40, 6, 3), f.skin.base)
	f.eyes(c, m)
	c.line("M19 21L36 26M41 28L45 30", ink)
	c.form(oval(38.5, 28.5, 3.2, 2.8), ramp{ink, ink, 0x2e2430, 0x54465a}, 1)
	f.mouth(c, m, 38)
	c.form("M32 34Q25 32 21 38Q28 38 32 36Q36 38 43 38Q39 32 32 34z", hair, 1)
	c.flat(oval(32, 32, 2.4, 2), rgb(0xd06a5a))
	c.dot(32, 31, f.skin.light)
	c.form("M5 15Q14 13 19 6Q32 -2 45 6Q50 13 59 15Q52 22 44 19Q32 15 20 19Q12 22 5 15z", ramp{ink, 0x221c34, 0x322c4c, 0x5a5278}, 3)
	c.line("M7 15Q15 14 20 7.500Q32 0 44 7.500Q49 14 57 15", brass.base)
	c.stamp(29, 7, `..hb.. .hbbs. ..bs.. h.bs.s hbbbbs .ssss.`, brassInks)
}

func quill(c canvas, m mood) {
	f, hair := face{skinOf(0xe8bc9c), 0xffffff, 0x5a6a7a, 12, 6, 44}, ramp{0x4a4050, 0xb4b0bc, 0xe4e0dc, 0xffffff}
	c.form("M9 64Q9 48 20 43H44Q55 48 55 64z", rampOf(0x5e4480), 4)
	c.form("M15 47Q17 39 24 40H40Q47 39 49 47Q42 56 32 56Q22 56 15 47z", rampOf(0x7a5c9a), 2)
	c.form("M21 17L13 19L16 22L11 26L15 28L13 33L21 34zM43 17L51 19L48 22L53 26L49 28L51 33L43 34z", hair, 2)
	f.head(c)
	c.line("M27 19.500H37", f.skin.shade)
	c.form("M22 35Q26 37 32 34Q38 37 42 35Q43 47 36 54L31 63L28 54Q21 47 22 35z", hair, 3)
	c.line("M28 45L30 53M35 45L34 51", hair.shade)
	c.flat(oval(32, 40, 5, 2.6), f.skin.base)
	f.eyes(c, m)
	c.line(oval(25.5, 28.5, 4.5, 4)+oval(38.5, 28.5, 4.5, 4)+"M30 27.500H34", brass.shade)
	c.stamp(30, 29, `.s.h .s.h s..h s..h s..s .ss.`, f.inks())
	f.mouth(c, m, 38)
	c.form("M20 17Q20 6 32 6Q44 6 44 17Q32 13 20 17z", rampOf(0x8a2e3a), 3)
	c.form("M50 60Q49 44 61 35Q63 50 52 58z", linen, 2) // the quill
	c.line("M49 64Q52 50 59 40", linen.line)
}

func lady(c canvas, m mood) {
	f, veil := face{ramp{0x3a4468, 0xa4b4d0, 0xd4e0ec, 0xf8ffff}, 0x5a6488, 0x40d8d0, 11, 4, 44}, ramp{0x2a3054, 0x606c98, 0x8894b8, 0xc8dcf0}
	c.form("M32 4Q49 4 50 26Q51 42 60 64H4Q13 42 14 26Q15 4 32 4z", veil, 4)
	c.flat("M32 10Q46 10 46 30L48 54H16L18 30Q18 10 32 10z", rgb(0x3a4068))
	c.line("M14 42L10 62M50 42L54 62", veil.shade)
	c.form("M14 64Q15 52 27 48H37Q49 52 50 64z", ramp{0x2a3054, 0x8894b8, 0xb0bcd4, 0xe4f0fc}, 3)
	f.neck(c)
	c.line("M28 48Q32 53 36 48", veil.shade)
	c.stamp(30, 52, `.ww. wggd wggd .dd.`, inks{'w': rgb(0xe8ffff), 'g': f.iris, 'd': rgb(0x2a8a9a)})
	f.head(c)
	c.flat(oval(25.5, 29, 4, 3)+oval(38.5, 29, 4, 3), f.skin.shade)
	f.features(c, m)
	c.form("M32 11Q45 10 45 27Q46 42 42 54Q41 40 42 27Q40 19 32 15Q24 19 22 27Q23 40 22 54Q18 42 19 27Q19 10 32 11z", ramp{0x4a5480, 0xb8c4dc, 0xe8f0f8, 0xffffff}, 1)
	c.stamp(25, 5, `......ww...... ..w..wggw..w.. .www.wggw.www. wwwwwwwwwwwwww`, inks{'w': rgb(0xe8f4ff), 'g': f.iris})
	c.outline(rgb(0x9ff0f0).alpha(0x70))
	c.each(func(x, y int) { // she thins out towards the table
		if y > 55 && (x+y)%2 == 0 || y > 60 && y%2 == 0 {
			c.Set(x, y, ink.alpha(0))
		}
	})
}

func soot(c canvas, m mood) {
	fur := ramp{0x0e0a14, 0x26203a, 0x3a324c, 0x94707a}
	c.form("M46 63Q60 62 58 48Q56 42 59 38Q56 34 53 39Q51 44 53 50Q54 57 45 57z", fur, 2)
	c.form("M16 64Q15 48 24 42H40Q49 48 48 64z", fur, 4)
	c.flat("M27 46H37Q38 55 32 60Q26 55 27 46z", linen.base)
	c.form(oval(25, 63, 4.5, 3)+oval(39, 63, 4.5, 3), linen, 1)
	c.form("M22 44H42L41 49Q32 52 23 49z", rampOf(0xc03a3a), 1)
	c.form(oval(32, 52, 2.4, 2.4), brass, 1)
	ears, inner := "L15 9L27 18Q32 17 37 18L49 9", "M18 14L24 19L19 23zM46 14L40 19L45 23z"
	if m == sad || m == shocked {
		ears, inner = "L8 17L25 19Q32 17 39 19L56 17", "M13 19L22 21L18 25zM51 19L42 21L46 25z"
	}
	c.form("M16 28"+ears+"L48 28L52 35L48 36L50 39Q43 47 32 47Q21 47 14 39L16 36L12 35z", fur, 3)
	c.flat(inner, rgb(0xb8687c))
	eye := map[mood]string{
		calm:    `.kkkkk.. kyykyyk. kywkkyyk kyykkyyk .kgkggk. ..kkkk..`,
		happy:   `........ ..llll.. .l....l. l......l`,
		sly:     `........ kkkk.... kyykkkkk kyykkyyk .kgkggk. ..kkkk..`,
		shocked: `.kyyyyk. kyykkyyk yykwkkyy yykkkkyy kyykkyyk .kggggk.`,
		sad:     `........ ....kkk. .kkkkyyk kywkkyyk .kgkkgk. ..kkkk..`,
	}[m]
	with := inks{'k': fur.line, 'y': rgb(0xf0dc50), 'g': rgb(0xa8b83a), 'w': rgb(0xffffff), 'l': linen.shade, 'p': rgb(0xe88a98)}
	c.stamp(20, 28, eye, with)
	c.stamp(36, 28, mirrored(eye), with)
	c.flat(oval(29, 39.5, 4, 3)+oval(35, 39.5, 4, 3), rgb(0x5c526c))
	c.stamp(27, 36, `...pppp... ....pp.... k...kk...k .kkk..kkk.`, with)
	if m == happy || m == shocked {
		c.stamp(29, 40, `kwkkwk .kppk. ..kk..`, with)
	}
	c.line("M22 38L8 36M22 40.500L9 43M42 38L56 36M42 40.500L55 43", linen.shade)
}

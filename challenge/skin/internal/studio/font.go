package main

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Each line of font.txt has a character, the row in which it begins, and its rows. A capital fills rows 0 to 6.
//
//go:embed font.txt
var fontText string

// The pixel font's line, and the row below its baseline.
const fontSize, baselineRow = 10, 7

type glyph struct {
	top  int
	rows []string
}

func (g glyph) width() int { return len(g.rows[len(g.rows)-1]) }

// lookAlikes are characters, each followed by the one that it shares a shape with.
const lookAlikes = "АAВBЕEКKМMНHОOРPСCТTХXаaеeоoрpсcуyхx♔♚♕♛♖♜♗♝♘♞♙♟"

var accents = map[rune][]string{
	'\u0308': {"#..#"}, '\u0301': {"..#.", ".#.."}, '\u0300': {".#..", "..#."}, '\u0302': {".##.", "#..#"},
	'\u0303': {".#.#", "#.#."}, '\u0306': {"#..#", ".##."},
}

func pixelFont() map[rune]glyph {
	glyphs := map[rune]glyph{}
	for _, space := range " \u00a0\u202f" {
		glyphs[space] = glyph{0, []string{".."}}
	}
	for line := range strings.Lines(fontText) {
		fields := strings.Fields(line)
		top, _ := strconv.Atoi(fields[1])
		glyphs[[]rune(fields[0])[0]] = glyph{top, fields[2:]}
	}
	for pair := range slices.Chunk([]rune(lookAlikes), 2) {
		glyphs[pair[0]] = glyphs[pair[1]]
	}
	for _, char := range "ÄÖÜäöüЁёЙйÁÀÂÃÉÈÊËÓÒÔÕÚÙÛÑáàâãéèêëíóòôõúùûñ" {
		parts := []rune(strings.Replace(norm.NFD.String(string(char)), "i", "ı", 1))
		letter, accent := glyphs[parts[0]], accents[parts[1]]
		if unicode.IsUpper(char) { // which ducks by a row
			letter = glyph{1, slices.Delete(slices.Clone(letter.rows), 1, 2)}
		}
		glyphs[char] = glyph{letter.top - len(accent) - 1, slices.Concat(accent, []string{"."}, letter.rows)}
	}
	return glyphs
}

package main

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf16"
)

// unit is the side of one pixel, in the font's own measure.
const unit = 128

// words writes numbers of 16 bits, in which nearly all of a TrueType file is counted.
func words(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func long(value int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(value)) }

// contours has a rectangle for each run of pixels. It also returns their count, and the left edge.
func (g glyph) contours() (data []byte, count, left int) {
	var ends, across, down []int
	x, y, right := 0, 0, 0
	left = g.width() * unit
	for row, pixels := range g.rows {
		for start := 0; start < len(pixels); start++ {
			end := start
			for end < len(pixels) && pixels[end] == '#' {
				end++
			}
			if end > start {
				bottom := (baselineRow - g.top - row - 1) * unit
				across, down = append(across, start*unit-x, 0, (end-start)*unit, 0), append(down, bottom-y, unit, 0, -unit)
				x, y, ends = end*unit, bottom, append(ends, len(across)-1)
				left, right, start = min(left, start*unit), max(right, end*unit), end
			}
		}
	}
	if len(ends) == 0 {
		return nil, 0, 0
	}
	const onCurve = 1
	return slices.Concat(
		words(len(ends), left, (baselineRow-g.top-len(g.rows))*unit, right, (baselineRow-g.top)*unit), words(ends...), words(0),
		slices.Repeat([]byte{onCurve}, len(across)), words(across...), words(down...),
	), len(ends), left
}

// trueType makes a font file of the pixels, so that browsers and engines can use it too.
func trueType(name string, glyphs map[rune]glyph) []byte {
	const ascent, descent, widest = 8 * unit, 2 * unit, 8 * unit
	chars := slices.Sorted(maps.Keys(glyphs))
	var outlines []byte
	places, metrics, most := slices.Concat(long(0), long(0)), words(4*unit, 0), 0 // the first glyph stands for a missing one
	for _, char := range chars {
		data, count, left := glyphs[char].contours()
		outlines, most = append(outlines, data...), max(most, count)
		places, metrics = append(places, long(len(outlines))...), append(metrics, words((glyphs[char].width()+1)*unit, left)...)
	}
	return fontFile(map[string][]byte{
		"OS/2": slices.Concat(words(2, 5*unit, 400, 5, 0, 5*unit, 5*unit, 0, unit, 5*unit, 5*unit, 0, 3*unit, unit, 3*unit, 0), make([]byte, 10),
			long(0x203), make([]byte, 12), []byte("NONE"), words(0x40, int(chars[0]), int(chars[len(chars)-1]), ascent, -descent, 0, ascent, descent),
			long(5), long(0), words(5*unit, 7*unit, 0, ' ', 1)),
		"cmap": characterMap(chars),
		"glyf": outlines,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, fontSize*unit), make([]byte, 16), words(0, -descent, widest, ascent+unit, 0, fontSize, 2, 1, 0)),
		"hhea": words(1, 0, ascent, -descent, 0, widest, 0, 0, widest, 1, 0, 0, 0, 0, 0, 0, 0, len(chars)+1),
		"hmtx": metrics,
		"loca": places,
		"maxp": words(1, 0, len(chars)+1, 4*most, most, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"name": nameTable(name, "Regular", name, name, "Version 1.0", name),
		"post": append(words(3, 0, 0, 0, -unit, unit), make([]byte, 20)...),
	})
}

// searchHints are the three numbers with which the format prepares a binary search.
func searchHints(count, size int) []byte {
	power := bits.Len(uint(count)) - 1
	return words(size<<power, power, count*size-size<<power)
}

// characterMap gives each character a segment of its own.
func characterMap(chars []rune) []byte {
	var codes, deltas []int
	for i, char := range chars {
		codes, deltas = append(codes, int(char)), append(deltas, i+1-int(char))
	}
	codes, deltas = append(codes, 0xffff), append(deltas, 1)
	return slices.Concat(words(0, 1, 3, 1), long(12), words(4, 16+8*len(codes), 0, 2*len(codes)), searchHints(len(codes), 2),
		words(codes...), words(0), words(codes...), words(deltas...), make([]byte, 2*len(codes)))
}

func nameTable(names ...string) []byte {
	table, texts := words(0, len(names), 6+12*len(names)), []byte{}
	for i, name := range names {
		start := len(texts)
		for _, code := range utf16.Encode([]rune(name)) {
			texts = append(texts, words(int(code))...)
		}
		table = append(table, words(3, 1, 0x409, i+1, len(texts)-start, start)...)
	}
	return append(table, texts...)
}

func checksum(data []byte) (sum uint32) {
	for word := range slices.Chunk(data, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}

func fontFile(tables map[string][]byte) []byte {
	file, body, head := append(words(1, 0, len(tables)), searchHints(len(tables), 16)...), []byte{}, 0
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		place, padded := 12+16*len(tables)+len(body), slices.Concat(tables[tag], make([]byte, -len(tables[tag])&3))
		if tag == "head" {
			head = place
		}
		file, body = slices.Concat(file, []byte(tag), long(int(checksum(padded))), long(place), long(len(tables[tag]))), append(body, padded...)
	}
	file = append(file, body...)
	binary.BigEndian.PutUint32(file[head+8:], 0xb1b0afba-checksum(file))
	return file
}

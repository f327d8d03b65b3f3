package puzzle

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A table is the layout of a Lichess CSV file: its separator and where its columns are.
type table struct {
	separator                      byte
	id, fen, moves, rating, themes column
	fields                         []string // reused from row to row
}

type column int

const absent column = -1

const separators = ",;\t|"

const (
	fenField    pattern = `^[\w*]+(/[\w*]+){2,}\s+[wb]\b`
	movesField  pattern = `^([a-h][1-8]){2}[qrbnQRBN]?(\s+([a-h][1-8]){2}[qrbnQRBN]?)+$`
	themesField pattern = `\b(oneMove|short|long|veryLong|mate|advantage|crushing|opening|middlegame|endgame)\b`
	idField     pattern = `^[\w-]+$`
)

// tableFromHeader reads the columns' names, if line is a header.
func tableFromHeader(line string) (*table, bool) {
	for _, separator := range []byte(separators) {
		t := &table{separator: separator}
		names := t.split(line)
		for i, name := range names {
			names[i] = strings.ToLower(strings.Map(lettersOnly, name))
		}
		find := func(wanted ...string) column {
			for _, name := range wanted {
				if i := slices.Index(names, name); i >= 0 {
					return column(i)
				}
			}
			return absent
		}
		t.id, t.fen, t.moves = find("puzzleid", "id", "puzzle"), find("fen", "position"), find("moves", "solution", "line")
		t.rating, t.themes = find("rating", "elo", "puzzlerating", "difficulty"), find("themes", "theme", "tags", "motifs")
		if t.fen != absent && t.moves != absent {
			return t, true
		}
	}
	return nil, false
}

func lettersOnly(r rune) rune {
	if unicode.IsLetter(r) {
		return r
	}
	return -1
}

// tableFromRow finds the columns of a file without a header by what they hold. A line that has a
// FEN but no moves, or moves but no FEN, is a damaged row. A line with neither is a title.
func tableFromRow(line string) (t *table, damaged bool) {
	for _, separator := range []byte(separators) {
		t = &table{separator: separator}
		fields := t.split(line)
		t.fen = column(slices.IndexFunc(fields, fenField.compiled().MatchString))
		t.moves = column(slices.IndexFunc(fields, movesField.compiled().MatchString))
		if t.fen == absent || t.moves == absent {
			damaged = damaged || t.fen != absent || t.moves != absent
			continue
		}
		t.themes = column(slices.IndexFunc(fields, themesField.compiled().MatchString))
		t.rating = t.findRating()
		t.id = t.nearest(t.fen, -1, idField.compiled().MatchString)
		return t, false
	}
	return nil, damaged
}

// findRating looks for the nearest number that could be a rating. But if the columns are in
// Lichess's order and the one after the moves is empty or unreadable, that is the rating column.
func (t *table) findRating() column {
	const lowest, highest = 300, 4000
	if next := t.moves + 1; t.moves == t.fen+1 && int(next) < len(t.fields) && next != t.themes {
		if r, _ := parseRating(t.field(next)); r == unrated && !strings.Contains(t.field(next), "://") {
			return next
		}
	}
	return t.nearest(t.moves, 1, func(field string) bool {
		r, err := parseRating(field)
		return err == nil && r >= lowest && r <= highest
	})
}

// nearest finds the closest unclaimed column that fits, looking to one side first.
func (t *table) nearest(to, side column, fits func(field string) bool) column {
	for distance := column(1); int(distance) < len(t.fields); distance++ {
		for _, c := range []column{to + side*distance, to - side*distance} {
			claimed := c == t.themes || side < 0 && c == t.rating
			if c >= 0 && !claimed && fits(t.field(c)) {
				return c
			}
		}
	}
	return absent
}

// split fills t.fields. A quoted field may hold the separator and doubled quotes.
func (t *table) split(line string) []string {
	t.fields = t.fields[:0]
	quoted, start := false, 0
	for i := range len(line) + 1 {
		switch {
		case i < len(line) && line[i] == '"':
			quoted = !quoted
		case i == len(line) || line[i] == t.separator && !quoted:
			field := strings.TrimSpace(line[start:i])
			if len(field) >= 2 && field[0] == '"' && field[len(field)-1] == '"' {
				field = strings.TrimSpace(strings.ReplaceAll(field[1:len(field)-1], `""`, `"`))
			}
			t.fields, start = append(t.fields, field), i+1
		}
	}
	return t.fields
}

func (t *table) field(c column) string {
	if c == absent || int(c) >= len(t.fields) {
		return ""
	}
	return t.fields[c]
}

// read takes a row whose FEN is one move early: the first move listed is the opponent's.
func (t *table) read(line string) (p Puzzle, err error) {
	if have, need := len(t.split(line)), int(max(t.fen, t.moves, t.rating))+1; have < need {
		return p, bad("the row has %d columns, and needs %d", have, need)
	}
	before, err := parseFEN(t.field(t.fen))
	if err != nil {
		return p, err
	}
	var moves []board.Move
	if moves, _, err = parseLine(before, strings.Fields(t.field(t.moves))); err != nil {
		return p, err
	}
	if len(moves) == 0 || len(moves)%2 == 1 {
		return p, bad("it lists %d moves, but a Lichess row begins with the opponent's and ends with the solver's", len(moves))
	}
	difficulty, err := parseRating(t.field(t.rating))
	if err != nil {
		return p, err
	}
	p = Puzzle{ID: t.field(t.id), LastMove: moves[0], Solution: moves[1:]}
	if themes := t.field(t.themes); !isMissing(themes) {
		p.Themes = asThemes(strings.Fields(themes))
	}
	before.PlayUnchecked(moves[0], &p.Position)
	err = p.classify(difficulty)
	return p, err
}

// missingValues are what spreadsheets, databases and data frames write in an empty cell.
var missingValues = []string{"", "NaN", "NA", "n/a", "n.a.", "#N/A", "<NA>", "null", "None", "nil", `\N`, "unrated", "?", "-", "–", "—"}

func isMissing(field string) bool {
	return slices.ContainsFunc(missingValues, func(missing string) bool { return strings.EqualFold(field, missing) })
}

// spreadsheetNumber is a rating with a mark for thousands or decimals. No rating has three
// decimals, so both "1.500" and "1,500" mean 1500.
const spreadsheetNumber pattern = `^(\d)?[,.'’ \x{a0}\x{202f}]?(\d{3})([.,]\d{1,2})?$`

func parseRating(field string) (rating, error) {
	if n, err := strconv.Atoi(field); err == nil && n >= 0 {
		return rating(n), nil
	}
	if isMissing(field) {
		return unrated, nil
	}
	if parts := spreadsheetNumber.compiled().FindStringSubmatch(field); parts != nil {
		return parseRating(parts[1] + parts[2])
	}
	if n, err := strconv.ParseFloat(field, 64); err == nil && n >= 0 && n < math.MaxInt32 {
		return rating(n), nil
	}
	return unrated, bad("the rating %.40q is not a number", field)
}

package board

import (
	"slices"
	"strings"
)

// takeChecks reads the checks of a variant that counts them, and returns the other fields. They are
// written as those still needed, 3+2, or as those given, +0+1. Without either, none has been given.
func (p *Position) takeChecks(fields []string) ([]string, error) {
	toWin := p.variant.rules().checksToWin
	at := slices.IndexFunc(fields, func(field string) bool { return strings.Contains(field, "+") })
	if toWin == 0 || at < 4 {
		return fields, nil
	}
	text, given := strings.CutPrefix(fields[at], "+")
	if len(text) != 3 || text[1] != '+' || text[0]-'0' > toWin || text[2]-'0' > toWin {
		return nil, badFEN(FENBadField, "the checks are %s, not two numbers up to %d such as %[2]d+%[2]d", quote(fields[at]), toWin)
	}
	for c, count := range [...]uint8{text[0] - '0', text[2] - '0'} {
		if !given {
			count = toWin - count
		}
		p.setChecks(Color(c), count)
	}
	return slices.Delete(fields, at, at+1), nil
}

func (p *Position) appendChecks(text []byte) []byte {
	toWin := p.variant.rules().checksToWin
	if toWin == 0 {
		return text
	}
	return append(text, ' ', '0'+toWin-p.checks[White], '+', '0'+toWin-p.checks[Black])
}

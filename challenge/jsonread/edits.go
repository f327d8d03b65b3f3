package jsonread

import (
	"bytes"
	"encoding/json"
	"iter"
	"strconv"
	"strings"
)

// An edit replaces data[start:end] by text.
type edit struct {
	start, end int
	text       string
}

// edits lists, in order, what must change for encoding/json to read data. No edit mends bad syntax.
func edits(data []byte) iter.Seq[edit] {
	const mark = "\ufeff"
	return func(yield func(edit) bool) {
		if bytes.HasPrefix(data, []byte(mark)) && !yield(edit{end: len(mark)}) {
			return
		}
		for start, end := 0, 0; start < len(data); start = end {
			switch c := data[start]; {
			case c == '"':
				end = endOfString(data, start)
			case c == '-' || isDigit(c):
				var plain bool
				if end, plain = endOfNumber(data, start); plain {
					continue
				}
				if digits, whole := wholeNumber(data[start:end]); whole && !yield(edit{start, end, digits}) {
					return
				}
			default:
				end = start + 1
			}
		}
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func endOfString(data []byte, start int) int {
	end := start + 1
	for ; end < len(data) && data[end] != '"'; end++ {
		if data[end] == '\\' {
			end++
		}
	}
	return end + 1
}

// endOfNumber also says whether the number is plain: without a fraction or an exponent.
func endOfNumber(data []byte, start int) (end int, plain bool) {
	plain = true
	for end = start + 1; end < len(data); end++ {
		switch c := data[end]; {
		case c == '.' || c == 'e' || c == 'E' || c == '+' || c == '-':
			plain = false
		case !isDigit(c):
			return end, plain
		}
	}
	return end, plain
}

// wholeNumber writes a JSON number in plain digits, if it is whole and short enough for a Go integer.
// It works on the digits, since a float64 would round a large number.
func wholeNumber(number []byte) (digits string, whole bool) {
	const longest = len("18446744073709551615")
	if !json.Valid(number) {
		return "", false
	}
	unsigned, negative := strings.CutPrefix(strings.ToLower(string(number)), "-")
	mantissa, exponentText, _ := strings.Cut(unsigned, "e")
	integer, fraction, _ := strings.Cut(mantissa, ".")
	padded := strings.TrimLeft(integer+fraction, "0")
	if padded == "" {
		return "0", true
	}
	// A missing exponent gives 0, and a huge one the nearest int32, which is still out of range below.
	exponent, _ := strconv.ParseInt(exponentText, 10, 32)
	digits = strings.TrimRight(padded, "0")
	zeros := exponent + int64(len(padded)-len(digits)-len(fraction))
	if zeros < 0 || zeros > int64(longest-len(digits)) {
		return "", false
	}
	digits += strings.Repeat("0", int(zeros))
	if negative {
		digits = "-" + digits
	}
	return digits, true
}

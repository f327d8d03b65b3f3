package puzzle

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// operations holds the operands of each opcode in an EPD row.
type operations map[string]string

// get takes an opcode in capitals too.
func (o operations) get(opcode string) string { return cmp.Or(o[opcode], o[strings.ToUpper(opcode)]) }

const (
	// epdToken is a string, a semicolon or a word. A quote that is never closed is part of a word.
	epdToken pattern = `"[^"]*"|;|[^\s\x{a0};"#]+|#[^\s\x{a0};"]*|"`
	// standardOpcode cannot be a move or a number. Only c1 to c8 could, so they are left out.
	standardOpcode pattern = `^(?i:ac[dns]|am|bm|ce|c[09]|dm|eco|fmvn|hmvc|id|nic|noop|pm|pv|rc|sm|sv|v\d):?$`
)

// readOperations splits what follows the position. Where a semicolon is missing, the next of the
// standard's opcodes ends an operation. That does not hold in free text without quotes, which
// may have any word in it, unless the row still lacks its answer.
func readOperations(text string) operations {
	found := operations{}
	opcode, operands, freeText := "", 0, false // operands is where they begin in text
	end := func(at int) {
		if opcode != "" {
			found[opcode] = strings.Trim(text[operands:at], " \t\u00a0\"")
		}
		opcode = ""
	}
	for _, span := range epdToken.compiled().FindAllStringIndex(text, -1) {
		token := text[span[0]:span[1]]
		isAnswer := (token == "bm" || token == "dm") && found.get("bm")+found.get("dm") == ""
		switch {
		case token == ";":
			end(span[0])
		case opcode == "", isAnswer, !freeText && isOpcode(token, text[span[1]:]):
			end(span[0])
			opcode, operands = strings.TrimSuffix(token, ":"), span[1]
			freeText = !slices.Contains(strictOperands, strings.ToLower(opcode))
		case len(token) > 1 && token[0] == '"':
			freeText = false
		}
	}
	end(len(text))
	return found
}

// strictOperands lists the opcodes that take moves or numbers.
var strictOperands = []string{"acd", "acn", "acs", "am", "bm", "ce", "dm", "fmvn", "hmvc", "pm", "pv", "rc", "sm", "sv"}

// isOpcode knows a comment's opcode, such as c1, from a square by the string that follows it.
func isOpcode(token, rest string) bool {
	isComment := len(token) == 2 && token[0] == 'c' && strings.HasPrefix(strings.TrimSpace(rest), `"`)
	return isComment || standardOpcode.compiled().MatchString(token)
}

// besideMoves is what suites write among moves: numbers, signs set apart, remarks and results.
const besideMoves pattern = `^(\d*[.…]+|([-+#!?=*]+|e\.?p\.?|mate|or|1-0|0-1)$)`

// movesIn returns the moves among an operation's operands.
func movesIn(operands string) (moves []string) {
	for word := range strings.FieldsFuncSeq(operands, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if word = besideMoves.compiled().ReplaceAllString(word, ""); word != "" {
			moves = append(moves, word)
		}
	}
	return moves
}

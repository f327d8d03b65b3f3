package locale

import (
	"strconv"
	"strings"
)

// A formula is the C expression of a plural rule. Truth is 1 or 0.
type formula func(n uint64) uint64

const maxFormulaBytes = 1000

// operators lists those that gettext knows, the loosest first.
var operators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}

func apply(operator string, a, b uint64) uint64 {
	var holds bool
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / max(b, 1)
	case "%":
		return a % max(b, 1)
	case "||":
		holds = a != 0 || b != 0
	case "&&":
		holds = a != 0 && b != 0
	case "==":
		holds = a == b
	case "!=":
		holds = a != b
	case "<=":
		holds = a <= b
	case ">=":
		holds = a >= b
	case "<":
		holds = a < b
	case ">":
		holds = a > b
	}
	if holds {
		return 1
	}
	return 0
}

// parseFormula reads an expression without spaces.
func parseFormula(text string) (formula, bool) {
	if len(text) > maxFormulaBytes {
		return nil, false
	}
	r := formulaReader{rest: text}
	f := r.choice()
	return f, !r.broken && r.rest == ""
}

type formulaReader struct {
	rest   string
	broken bool
}

// take consumes and returns the first of the tokens that comes next, if any does.
func (r *formulaReader) take(tokens ...string) string {
	for _, token := range tokens {
		if rest, ok := strings.CutPrefix(r.rest, token); ok {
			r.rest = rest
			return token
		}
	}
	return ""
}

func (r *formulaReader) expect(token string) { r.broken = r.take(token) == "" || r.broken }

func (r *formulaReader) choice() formula {
	condition := r.binary(0)
	if r.take("?") == "" {
		return condition
	}
	yes := r.choice()
	r.expect(":")
	no := r.choice()
	return func(n uint64) uint64 {
		if condition(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

func (r *formulaReader) binary(level int) formula {
	if level == len(operators) {
		return r.operand()
	}
	f := r.binary(level + 1)
	for {
		operator := r.take(operators[level]...)
		if operator == "" {
			return f
		}
		left, right := f, r.binary(level+1)
		f = func(n uint64) uint64 { return apply(operator, left(n), right(n)) }
	}
}

func (r *formulaReader) operand() formula {
	switch r.take("n", "(", "!") {
	case "!":
		f := r.operand()
		return func(n uint64) uint64 { return apply("==", f(n), 0) }
	case "n":
		return func(n uint64) uint64 { return n }
	case "(":
		f := r.choice()
		r.expect(")")
		return f
	}
	rest := strings.TrimLeft(r.rest, "0123456789")
	number, err := strconv.ParseUint(strings.TrimSuffix(r.rest, rest), 10, 64)
	r.rest, r.broken = rest, r.broken || err != nil
	return func(uint64) uint64 { return number }
}

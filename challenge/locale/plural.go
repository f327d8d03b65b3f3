package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// A pluralRule says how many forms a language has, and which one a count takes.
type pluralRule struct {
	forms  int
	choose func(count uint32) int
}

var englishPlural = pluralRule{2, func(count uint32) int {
	if count == 1 {
		return 0
	}
	return 1
}}

func (r pluralRule) formFor(count int64) int {
	// Rules look at the last six digits at most, and idle games pay more than the rule can take.
	const million = 1_000_000
	n := uint64(max(count, -count))
	if n >= million {
		n = million + n%million
	}
	return max(r.choose(uint32(n)), 0)
}

// parsePluralRule reads a header's field such as "nplurals=2; plural=(n != 1);".
func parsePluralRule(field string) (rule pluralRule, err error) {
	field = strings.ReplaceAll(field, " ", "")
	if field == "" || strings.Contains(field, "INTEGER") { // as a template leaves it
		return englishPlural, nil
	}
	invalid := fmt.Errorf("Plural-Forms %q is not a rule such as \"nplurals=2; plural=n != 1;\"", field) //nolint:staticcheck // It begins with the field's name.
	count, formula, _ := strings.Cut(strings.TrimPrefix(field, "nplurals="), ";plural=")
	if rule.forms, err = strconv.Atoi(count); err != nil {
		return rule, invalid
	}
	expression, ok := parseFormula(strings.TrimRight(formula, ";"))
	if !ok {
		return rule, invalid
	}
	rule.choose = func(count uint32) int { return int(expression(int64(count))) }
	for n := range uint32(200) {
		if form := rule.choose(n); form < 0 || form >= rule.forms {
			return rule, fmt.Errorf("the rule in Plural-Forms gives form %d for %d, and there are %d forms", form, n, rule.forms)
		}
	}
	return rule, nil
}

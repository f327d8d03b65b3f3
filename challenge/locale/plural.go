package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// A pluralRule says how many forms a language has, and which one a count takes.
type pluralRule struct {
	forms  int
	choose formula
}

var englishPlural = pluralRule{2, func(n uint64) uint64 { return apply("!=", n, 1) }}

func (r pluralRule) formFor(count int64) int {
	return int(min(r.choose(uint64(max(count, -count))), uint64(r.forms-1)))
}

// parsePluralRule reads a header's field such as "nplurals=2; plural=(n != 1);".
func parsePluralRule(field string) (rule pluralRule, err error) {
	field = strings.Join(strings.Fields(field), "")
	if field == "" || strings.Contains(field, "INTEGER") { // as a template leaves it
		return englishPlural, nil
	}
	_, count, _ := strings.Cut(field, "nplurals=")
	rule.forms, err = strconv.Atoi(leadingDigits(count, decimal, len(count)))
	_, expression, _ := strings.Cut(field, "plural=")
	expression, _, _ = strings.Cut(expression, ";")
	var ok bool
	if rule.choose, ok = parseFormula(expression); !ok || err != nil {
		return rule, fmt.Errorf("Plural-Forms %.200q is not a rule such as \"nplurals=2; plural=n != 1;\"", field) //nolint:staticcheck // It begins with the field's name.
	}
	for n := range uint64(200) {
		if form := rule.choose(n); form >= uint64(rule.forms) {
			return rule, fmt.Errorf("the rule in Plural-Forms gives form %d for %d, and there are %d forms", form, n, rule.forms)
		}
	}
	return rule, nil
}

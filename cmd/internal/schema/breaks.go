package schema

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
)

// Breaks lists the changes that could break a program written against the old schema: a type, key, op,
// code or other value that is gone, a key of another type, a key that requests must now have, and one
// that replies may now lack.
func Breaks(old, current *jsonschema.Schema) (breaks []string) {
	report := func(format string, args ...any) { breaks = append(breaks, fmt.Sprintf(format, args...)) }
	for name, was := range old.Defs {
		is := current.Defs[name]
		switch {
		case is == nil:
			report("%s is gone", name)
		case is.Type != was.Type || (is.Properties == nil) != (was.Properties == nil):
			report("%s has another type", name)
		case was.Properties == nil:
			for _, value := range missing(alternatives(was), alternatives(is)) {
				report("%s has lost %s", name, value)
			}
		default:
			for _, change := range objectBreaks(was, is) {
				report("%s.%s", name, change)
			}
		}
	}
	slices.Sort(breaks)
	return breaks
}

func objectBreaks(was, is *jsonschema.Schema) (breaks []string) {
	for key, property := range was.Properties {
		if is.Properties[key] == nil {
			breaks = append(breaks, key+" is gone")
		} else if encoded(property) != encoded(is.Properties[key]) {
			breaks = append(breaks, key+" has another type")
		}
	}
	if partOfRequest := was.AdditionalProperties != nil; partOfRequest {
		for _, key := range missing(is.Required, was.Required) {
			breaks = append(breaks, key+" is now required")
		}
		return breaks
	}
	for _, key := range missing(was.Required, is.Required) {
		if is.Properties[key] != nil {
			breaks = append(breaks, key+" may now be absent")
		}
	}
	return breaks
}

func missing(wanted, from []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return slices.Contains(from, name) })
}

// encoded leaves out the description, whose wording may change.
func encoded(s *jsonschema.Schema) string {
	bare := *s
	bare.Description = ""
	data, _ := json.Marshal(bare) // it was generated, or read from JSON
	return string(data)
}

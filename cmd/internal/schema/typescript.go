package schema

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// TypeScript returns a declaration file that exports each of the schema's definitions.
func TypeScript(schema *jsonschema.Schema) []byte {
	text := []byte("// Generated from schema.json by \"go test ./cmd/internal/schema -update\". DO NOT EDIT.\n")
	for _, name := range slices.Sorted(maps.Keys(schema.Defs)) {
		def := schema.Defs[name]
		if def.Properties == nil {
			text = fmt.Appendf(text, "\nexport type %s =\n  | %s;\n", name, strings.Join(alternatives(def), "\n  | "))
			continue
		}
		text = fmt.Appendf(text, "\nexport interface %s {\n", name)
		for _, key := range def.PropertyOrder {
			mark := "?"
			if slices.Contains(def.Required, key) {
				mark = ""
			}
			text = fmt.Appendf(text, "  %s%s: %s;\n", key, mark, expression(def.Properties[key]))
		}
		text = append(text, "}\n"...)
	}
	return text
}

func expression(s *jsonschema.Schema) string { return strings.Join(alternatives(s), " | ") }

// alternatives are the members of the union that a value belongs to. Most values have one.
func alternatives(s *jsonschema.Schema) (types []string) {
	for _, choice := range s.AnyOf {
		types = append(types, alternatives(choice)...)
	}
	for _, value := range slices.Concat(s.Enum, s.Examples) {
		types = append(types, fmt.Sprintf("%q", value))
	}
	switch {
	case s.Examples != nil:
		return append(types, "(string & {})") // any other string, while an editor still offers these
	case types != nil:
		return types
	case s.Ref != "":
		return []string{strings.TrimPrefix(s.Ref, definitions)}
	case s.Type == "array":
		return []string{expression(s.Items) + "[]"}
	case s.Type == "object":
		return []string{"{ [key: string]: " + expression(s.AdditionalProperties) + " }"}
	case s.Type == "integer":
		return []string{"number"}
	case s.Type == "":
		return []string{"unknown"}
	}
	return []string{s.Type}
}

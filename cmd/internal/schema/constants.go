package schema

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// knownValues holds the constants of each named string, under a name such as "challenge.Control".
type knownValues map[string][]string

// readConstants parses the source, since reflection sees no constants.
func readConstants(root string, folders ...string) (knownValues, error) {
	values := knownValues{}
	for _, folder := range folders {
		names, err := filepath.Glob(filepath.Join(root, folder, "*.go"))
		if err != nil {
			return nil, err
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			values.add(file)
		}
	}
	return values, nil
}

func (v knownValues) add(file *ast.File) {
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || len(spec.Values) != 1 {
			continue
		}
		named, isNamed := spec.Type.(*ast.Ident)
		literal, isLiteral := spec.Values[0].(*ast.BasicLit)
		if isNamed && isLiteral && literal.Kind == token.STRING {
			name := file.Name.Name + "." + named.Name
			value, _ := strconv.Unquote(literal.Value) // the parser has checked it
			v[name] = append(v[name], value)
		}
	}
}

package schema

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A source holds what reflection cannot see.
type source struct {
	values   map[string][]string // the constants of each named string, under a name such as "challenge.Control"
	comments map[string]string   // under a name such as "challenge.Tier" or "challenge.Tier.Win"
}

func readSource(root string, folders ...string) (source, error) {
	s := source{values: map[string][]string{}, comments: map[string]string{}}
	for _, folder := range folders {
		names, err := filepath.Glob(filepath.Join(root, folder, "*.go"))
		if err != nil {
			return s, err
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution|parser.ParseComments)
			if err != nil {
				return s, err
			}
			s.add(file)
		}
	}
	return s, nil
}

func (s source) add(file *ast.File) {
	prefix := file.Name.Name + "."
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range group.Specs {
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				s.addValue(prefix, spec)
			case *ast.TypeSpec:
				s.comments[prefix+spec.Name.Name] = cmp.Or(spec.Doc, spec.Comment, group.Doc).Text()
				if object, ok := spec.Type.(*ast.StructType); ok {
					s.addFields(prefix+spec.Name.Name+".", object)
				}
			}
		}
	}
}

func (s source) addValue(prefix string, spec *ast.ValueSpec) {
	named, ok := spec.Type.(*ast.Ident)
	if !ok || len(spec.Values) != 1 {
		return
	}
	if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
		value, _ := strconv.Unquote(literal.Value) // the parser has checked it
		s.values[prefix+named.Name] = append(s.values[prefix+named.Name], value)
	}
}

func (s source) addFields(prefix string, object *ast.StructType) {
	for _, field := range object.Fields.List {
		for _, name := range field.Names {
			s.comments[prefix+name.Name] = cmp.Or(field.Doc, field.Comment).Text()
		}
	}
}

var docLink = regexp.MustCompile(`\[(?:[a-z]+\.)?([A-Z][\w.]*)\]`)

// description returns the first comment that one of the names has, on one line and without Go's links.
func (s source) description(names ...string) (text string) {
	for _, name := range names {
		text = cmp.Or(text, s.comments[name])
	}
	return docLink.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1")
}

// fieldDescription falls back on the field's type.
func (s source) fieldDescription(object reflect.Type, field reflect.StructField) string {
	owner := object
	if depth := len(field.Index); depth > 1 {
		owner = object.FieldByIndex(field.Index[:depth-1]).Type
	}
	name := owner.String() + "." + field.Name
	return cmp.Or(designersWords[name], s.description(name, field.Type.String()))
}

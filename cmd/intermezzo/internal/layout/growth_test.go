package layout_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// releasedWithoutGuard are the structs that were released with exported fields alone.
var releasedWithoutGuard = strings.Fields(`
	challenge.DialogView challenge.EndView challenge.PlayView challenge.Verdict challengetest.Violation
	board.Effect engine.Line engine.Result pgn.GameError pgn.Tag interop.Opening
	review.Evaluation review.Ply review.Report uci.Setting uci.Tier
	idle.Achievement idle.Profile idle.Stats idle.Summary puzzle.RowError mine.Game mine.Reviewer`)

// A struct with a blank or unexported field can be written only with field names, so it may gain fields.
func TestExportedStructsCanGrow(t *testing.T) {
	var unguarded []string
	for _, p := range library(t) {
		if strings.Contains(p.ImportPath, "/internal/") {
			continue
		}
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, 0)
			must(t, err)
			for node := range ast.Preorder(file) {
				if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() && allExported(spec.Type) {
					unguarded = append(unguarded, file.Name.Name+"."+spec.Name.Name)
				}
			}
		}
	}
	slices.Sort(unguarded)
	if want := slices.Sorted(slices.Values(releasedWithoutGuard)); !slices.Equal(unguarded, want) {
		t.Errorf("give each new struct the field `_ [0]func()`. Without one are\n%v, want\n%v", unguarded, want)
	}
}

// allExported reports whether a type is a struct that has no blank or unexported field.
func allExported(declared ast.Expr) bool {
	structure, ok := declared.(*ast.StructType)
	return ok && !slices.ContainsFunc(structure.Fields.List, func(field *ast.Field) bool {
		if embedded, ok := field.Type.(*ast.Ident); ok && field.Names == nil {
			return !embedded.IsExported()
		}
		return slices.ContainsFunc(field.Names, func(name *ast.Ident) bool { return !name.IsExported() })
	})
}

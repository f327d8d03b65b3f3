package template

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// scan finds the messages in all Go files of a tree.
func scan(source fs.FS) (entries []entry, err error) {
	err = fs.WalkDir(source, ".", func(path string, file fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case file.IsDir() && path != "." && (file.Name() == "testdata" || file.Name() == "node_modules" || file.Name()[0] == '.'):
			return fs.SkipDir
		case file.IsDir() || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		found, err := scanFile(source, path)
		entries = append(entries, found...)
		return err
	})
	texts := map[challenge.MessageID]string{}
	for _, e := range entries {
		if earlier, seen := texts[e.ID]; seen && earlier != e.Text {
			return nil, fmt.Errorf("message %s has two texts: %q and %q", e.ID, earlier, e.Text)
		}
		texts[e.ID] = e.Text
	}
	return entries, err
}

func scanFile(source fs.FS, path string) (entries []entry, err error) {
	code, err := fs.ReadFile(source, path)
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, code, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	commentAbove := map[int]string{}
	for _, comment := range file.Comments {
		start := positions.Position(comment.Pos())
		// An indented comment on a line of its own is about the next line. Any other is about the code.
		if indent := string(code[start.Offset-start.Column+1 : start.Offset]); indent != "" && strings.TrimSpace(indent) == "" {
			commentAbove[positions.Position(comment.End()).Line+1] = comment.Text()
		}
	}
	for node := range ast.Preorder(file) {
		if literal, ok := node.(*ast.CompositeLit); ok {
			if fields := stringFields(literal); fields["ID"] != "" && fields["Text"] != "" {
				message := challenge.Message{ID: challenge.MessageID(fields["ID"]), Text: fields["Text"], Plural: fields["Plural"]}
				entries = append(entries, entry{message, commentAbove[positions.Position(literal.Pos()).Line]})
			}
		}
	}
	return entries, nil
}

// stringFields returns the named fields whose values are string literals.
func stringFields(literal *ast.CompositeLit) map[string]string {
	fields := map[string]string{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if name, ok := pair.Key.(*ast.Ident); ok {
				fields[name.Name] = stringValue(pair.Value)
			}
		}
	}
	return fields
}

// stringValue reads a string literal, or several joined by plus signs. Anything else is empty.
func stringValue(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		if left, right := stringValue(e.X), stringValue(e.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}

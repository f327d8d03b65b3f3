package layout_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An impurity is something that a pure package must not do.
type impurity string

const (
	readsClock      impurity = "reads the clock"
	startsGoroutine impurity = "starts a goroutine"
)

// impureFunctions is keyed by [types.Func.FullName].
var impureFunctions = map[string]impurity{
	"time.Now":                  readsClock,
	"time.Since":                readsClock,
	"time.Until":                readsClock,
	"time.Sleep":                readsClock,
	"time.After":                readsClock,
	"time.Tick":                 readsClock,
	"time.NewTimer":             readsClock,
	"time.NewTicker":            readsClock,
	"(*time.Timer).Reset":       readsClock,
	"(*time.Ticker).Reset":      readsClock,
	"context.WithDeadline":      readsClock,
	"context.WithDeadlineCause": readsClock,
	"context.WithTimeout":       readsClock,
	"context.WithTimeoutCause":  readsClock,
	"time.AfterFunc":            startsGoroutine,
	"context.AfterFunc":         startsGoroutine,
	"(*sync.WaitGroup).Go":      startsGoroutine,
	"iter.Pull":                 startsGoroutine,
	"iter.Pull2":                startsGoroutine,
	"runtime.SetFinalizer":      startsGoroutine,
	"runtime.AddCleanup":        startsGoroutine,
}

func TestPurePackagesReadNoClockAndStartNoGoroutine(t *testing.T) {
	pure := slices.DeleteFunc(library(t), func(p listedPackage) bool { return !rules[p.owner()].pure })
	var paths []string
	for _, p := range pure {
		paths = append(paths, p.ImportPath)
	}
	c := newChecker(t, paths...)
	for _, p := range pure {
		for _, name := range p.IgnoredGoFiles {
			if !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s cannot be checked here: a pure package has the same files on every system", filepath.Join(p.Dir, name))
			}
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(c.positions, filepath.Join(p.Dir, name), nil, 0)
			must(t, err)
			files = append(files, file)
		}
		for _, found := range c.check(t, files...) {
			t.Errorf("%v: this %s", found.where, found.what)
		}
	}
}

func TestTheCheckerCatchesEachKind(t *testing.T) {
	const source = `package sample
		import ("context"; "iter"; "runtime"; "sync"; "time"; clock "time"; . "time")
		var _, _, _, _, _, _, _ = context.TODO, iter.Seq[int](nil), runtime.GOOS, sync.OnceFunc, time.Hour, clock.Hour, Hour
		func _(ctx context.Context, at time.Time, f func(), group struct{ sync.WaitGroup }) { %s }`
	c := newChecker(t, "context", "iter", "runtime", "sync", "time")
	for want, samples := range map[impurity][]string{
		readsClock: {
			"time.Now()", "time.Since(at)", "time.Until(at)", "time.Sleep(1)", "<-time.After(1)", "<-time.Tick(1)",
			"time.NewTimer(1)", "time.NewTicker(1)", "new(time.Timer).Reset(1)", "new(time.Ticker).Reset(1)",
			"context.WithDeadline(ctx, at)", "context.WithDeadlineCause(ctx, at, nil)",
			"context.WithTimeout(ctx, 1)", "context.WithTimeoutCause(ctx, 1, nil)",
			"clock.Now()", "Now()", "now := time.Now; now()",
		},
		startsGoroutine: {
			"go f()", "defer func() { go f() }()", "group.Go(f)", "time.AfterFunc(1, f)", "context.AfterFunc(ctx, f)",
			"iter.Pull[int](nil)", "iter.Pull2[int, int](nil)", "runtime.SetFinalizer(&at, nil)", "runtime.AddCleanup(&at, nil, 0)",
		},
		"": {
			"at.After(at.Add(time.Second))", "context.WithCancel(ctx)", "group.Wait()",
			"var time struct{ Now func() }; time.Now()", `println("go time.Now()")`,
		},
	} {
		for _, sample := range samples {
			file, err := parser.ParseFile(c.positions, "sample.go", fmt.Sprintf(source, sample), 0)
			must(t, err)
			var got impurity
			for _, found := range c.check(t, file) {
				got += found.what
			}
			if got != want {
				t.Errorf("%s: got %q, want %q", sample, got, want)
			}
		}
	}
}

// A checker goes by types, so it sees through renamed imports, embedded fields and function values.
type checker struct {
	positions *token.FileSet
	importer  types.Importer
}

type finding struct {
	where token.Position
	what  impurity
}

// newChecker can check code that imports the given packages and their dependencies.
func newChecker(t *testing.T, paths ...string) checker {
	compiled := map[string]string{}
	for _, p := range goList(t, append([]string{"-export", "-deps"}, paths...)...) {
		compiled[p.ImportPath] = p.Export
	}
	positions := token.NewFileSet()
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	return checker{positions, importer.ForCompiler(positions, "gc", open)}
}

// check takes the files of one package.
func (c checker) check(t *testing.T, files ...*ast.File) (findings []finding) {
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, err := (&types.Config{Importer: c.importer}).Check("checked", c.positions, files, info)
	must(t, err)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			var what impurity
			switch node := node.(type) {
			case *ast.GoStmt:
				what = startsGoroutine
			case *ast.Ident:
				if function, ok := info.Uses[node].(*types.Func); ok {
					what = impureFunctions[function.FullName()]
				}
			}
			if what != "" {
				findings = append(findings, finding{c.positions.Position(node.Pos()), what})
			}
		}
	}
	return findings
}

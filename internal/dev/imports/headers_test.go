//go:build !js

package imports_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// hidesACall reports whether the first statement of a header is a bare call, or assigns a call's result to variables
// that exist already. A declaration such as `if err := f(); err != nil` hides nothing.
func hidesACall(init ast.Stmt) (hides bool) {
	switch statement := init.(type) {
	case *ast.ExprStmt:
		return true
	case *ast.AssignStmt:
		if statement.Tok == token.DEFINE {
			return false
		}
		for _, value := range statement.Rhs {
			ast.Inspect(value, func(node ast.Node) bool {
				_, isCall := node.(*ast.CallExpr)
				hides = hides || isCall
				return !hides
			})
		}
	}
	return hides
}

// hiddenCalls lists the if and switch headers that hide a call.
func hiddenCalls(file *ast.File) (found []token.Pos) {
	ast.Inspect(file, func(node ast.Node) bool {
		var init ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			init = statement.Init
		case *ast.SwitchStmt:
			init = statement.Init
		case *ast.TypeSwitchStmt:
			init = statement.Init
		}
		if hidesACall(init) {
			found = append(found, init.Pos())
		}
		return true
	})
	return found
}

func TestNoCallHidesInAHeader(t *testing.T) {
	files, checked := token.NewFileSet(), 0
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git" && entry.IsDir():
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		checked++
		for _, at := range hiddenCalls(file) {
			t.Errorf("%s: put the call on a line of its own, before the header", files.Position(at))
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("%d files were checked: %v", checked, err)
	}
}

func TestHiddenCallsAreFound(t *testing.T) {
	for statement, want := range map[string]int{
		"if f(); ok {}":                       1,
		"if err = f(); err != nil {}":         1,
		"if s.n += 1 + g(); s.n > 2 {}":       1,
		"if ok {} else if a, b = f(); b {}":   1,
		"switch f(); {}":                      1,
		"switch v = f(); v.(type) {}":         1,
		"_ = func() { if f(); ok {} }":        1,
		"if err := f(); err != nil {}":        0,
		"if f() {}":                           0,
		"switch n := f(); { case n > 0: g()}": 0,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() { "+statement+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(hiddenCalls(file)); got != want {
			t.Errorf("%s: found %d, want %d", statement, got, want)
		}
	}
}

package content

import (
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	wf "warpbot/rules/warpfield"
)

const (
	moduleRoot = "../../.."
	enginePath = "warpbot/rules/warpfield"
)

// source is the game's code with its types, for what the compiler lets through. Other modules are left
// unresolved, which leaves the game's own types known.
type source struct {
	positions *token.FileSet
	types     types.Info
	files     []*ast.File // of the game's own packages

	standard types.Importer
	packages map[string]*types.Package
}

var loadSource = sync.OnceValues(func() (*source, error) {
	s := &source{positions: token.NewFileSet(), standard: importer.Default(), packages: map[string]*types.Package{}}
	s.types.Types = map[ast.Expr]types.TypeAndValue{}
	s.types.Uses = map[*ast.Ident]types.Object{}
	s.types.Defs = map[*ast.Ident]types.Object{}
	for _, root := range []string{"rules/warpfield", "bot/warpfield"} {
		err := fs.WalkDir(os.DirFS(moduleRoot), root, func(folder string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				_, err = s.Import("warpbot/" + folder)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return s, nil
})

// Import implements types.Importer.
func (s *source) Import(importPath string) (*types.Package, error) {
	folder, ours := strings.CutPrefix(importPath, "warpbot/")
	switch {
	case s.packages[importPath] != nil:
		return s.packages[importPath], nil
	case strings.Contains(importPath, "."):
		return nil, fs.ErrNotExist
	case !ours:
		return s.standard.Import(importPath)
	}
	files, err := s.parse(path.Join(moduleRoot, folder))
	if err != nil {
		return nil, err
	}
	if strings.Contains(folder, "warpfield") {
		s.files = append(s.files, files...)
	}
	config := types.Config{Importer: s, Error: func(error) {}}
	s.packages[importPath], _ = config.Check(importPath, s.positions, files, &s.types)
	return s.packages[importPath], nil
}

func (s *source) parse(folder string) (files []*ast.File, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if path.Ext(entry.Name()) != ".go" || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		file, err := parser.ParseFile(s.positions, path.Join(folder, entry.Name()), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func gameSource(t *testing.T) *source {
	t.Helper()
	s, err := loadSource()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// has reports whether an expression is of one of the engine's types, or points to one.
func (s *source) has(e ast.Expr, typeName string) bool {
	found := s.types.TypeOf(e)
	return found != nil && strings.TrimPrefix(found.String(), "*") == enginePath+"."+typeName
}

// literals finds the words that the code writes as values of one of the engine's types, and where.
func (s *source) literals(typeName string) map[token.Position]string {
	words := map[token.Position]string{}
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.BasicLit)
			if ok && literal.Value != `""` && s.has(literal, typeName) {
				words[s.positions.Position(literal.Pos())] = constant.StringVal(s.types.Types[literal].Value)
			}
		}
	}
	return words
}

func TestSkillsAreNamedByTheirConstants(t *testing.T) {
	declared := 0
	for where, word := range gameSource(t).literals("Skill") {
		if strings.HasSuffix(where.Filename, "rules/warpfield/terms.go") {
			declared++
		} else {
			t.Errorf("%v: write the skill %q as its constant", where, word)
		}
	}
	if declared != len(wf.Skills) {
		t.Errorf("found %d constants for %d skills", declared, len(wf.Skills))
	}
}

func TestEveryEffectThatIsNamedIsDeclared(t *testing.T) {
	named := gameSource(t).literals("EffectID")
	if len(named) == 0 {
		t.Fatal("found no ids")
	}
	for where, id := range named {
		if Book.Effect(wf.EffectID(id)) == nil {
			t.Errorf("%v: no effect is declared as %q", where, id)
		}
	}
}

func TestOnlyAMemoryTouchesWhatAStateRemembers(t *testing.T) {
	s := gameSource(t)
	mayTouch := []string{"warpfield/state.go", "warpfield/format/states.go"}
	for _, file := range s.files {
		name := s.positions.Position(file.Pos()).Filename
		if slices.ContainsFunc(mayTouch, func(allowed string) bool { return strings.HasSuffix(name, allowed) }) {
			continue
		}
		for node := range ast.Preorder(file) {
			if field, ok := node.(*ast.SelectorExpr); ok && field.Sel.Name == "Memory" && s.has(field, "Remembered") {
				t.Errorf("%v: go through the Number or the Flag that the effect Remembers", s.positions.Position(field.Pos()))
			}
		}
	}
}

// storedTypes are the parts of a campaign that a View or a Reader points to.
var storedTypes = []string{"Character", "State", "Encounter", "Combatant", "Zone", "Affliction"}

// isStored reports whether an assignment to this goes through a pointer into the campaign.
func (s *source) isStored(target ast.Expr) bool {
	for {
		switch e := target.(type) {
		case *ast.SelectorExpr:
			target = e.X
		case *ast.IndexExpr:
			target = e.X
		case *ast.StarExpr:
			target = e.X
		default:
			return false
		}
		_, isPointer := s.types.TypeOf(target).(*types.Pointer)
		if isPointer && slices.ContainsFunc(storedTypes, func(name string) bool { return s.has(target, name) }) {
			return true
		}
	}
}

// firstWrite finds where a body changes the campaign, by itself or through one of the writers. It is nil for none.
func (s *source) firstWrite(body ast.Node, writers map[types.Object]bool) ast.Node {
	for node := range ast.Preorder(body) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			if slices.ContainsFunc(node.Lhs, s.isStored) {
				return node
			}
		case *ast.IncDecStmt:
			if s.isStored(node.X) {
				return node
			}
		case *ast.Ident:
			if called, ok := s.types.Uses[node].(*types.Func); ok && writers[called.Origin()] {
				return node
			}
		}
	}
	return nil
}

// writers finds the functions that change the campaign, however indirectly.
func (s *source) writers() map[types.Object]bool {
	writers := map[types.Object]bool{}
	for known := -1; known < len(writers); {
		known = len(writers)
		for _, file := range s.files {
			for _, declaration := range file.Decls {
				function, ok := declaration.(*ast.FuncDecl)
				if ok && !writers[s.types.Defs[function.Name]] && s.firstWrite(function, writers) != nil {
					writers[s.types.Defs[function.Name]] = true
				}
			}
		}
	}
	return writers
}

// onlyReads reports whether a function takes a View or a Reader, and is no method of the whole Game.
func (s *source) onlyReads(receiver *ast.FieldList, signature *ast.FuncType) bool {
	fields := signature.Params.List
	if receiver != nil {
		fields = slices.Concat(receiver.List, fields)
	}
	takes := func(typeName string) bool {
		return slices.ContainsFunc(fields, func(field *ast.Field) bool { return s.has(field.Type, typeName) })
	}
	return (takes("View") || takes("Reader")) && !takes("Game")
}

// The compiler keeps a View from the Game's methods, but Go has no pointer that only reads.
func TestWhatTakesAViewWritesThroughNoPointer(t *testing.T) {
	s := gameSource(t)
	writers, checked := s.writers(), 0
	check := func(receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) {
		if !s.onlyReads(receiver, signature) {
			return
		}
		checked++
		if write := s.firstWrite(body, writers); write != nil {
			t.Errorf("%v: this changes the campaign, so it needs a Hook", s.positions.Position(write.Pos()))
		}
	}
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			switch function := node.(type) {
			case *ast.FuncDecl:
				check(function.Recv, function.Type, function.Body)
			case *ast.FuncLit:
				check(nil, function.Type, function.Body)
			}
		}
	}
	if checked == 0 || len(writers) == 0 {
		t.Errorf("checked %d functions against %d writers", checked, len(writers))
	}
}

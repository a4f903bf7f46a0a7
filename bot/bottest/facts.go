package bottest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"warpbot/bot/view"
)

// CheckNarrators fails for each fact of a game's rules that has no narrator.
// A fact is a type, in the folder or below it, that is built on a type with one of the markers' names.
func CheckNarrators[S any](t T, narrators view.Narration[S], folder string, markers ...string) {
	t.Helper()
	var told []string
	for _, narrator := range narrators {
		if strings.HasPrefix(narrator.Fact.PkgPath(), "warpbot/rules/") { // a feature may have facts of its own
			told = append(told, narrator.Fact.String())
		}
	}
	bases := map[string][]string{}
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		noteBases(bases, file)
		return nil
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	for fact := range bases {
		if isFact(bases, fact, markers) && !slices.Contains(told, fact) {
			t.Errorf("%s has no narrator: add one to its feature's Narrators", fact)
		}
	}
	for _, fact := range told {
		if !isFact(bases, fact, markers) {
			t.Errorf("%s has a narrator, and was not found among the facts in %s", fact, folder)
		}
	}
}

// noteBases adds, for each of a file's types, the names of the types that it is defined as or embeds.
func noteBases(bases map[string][]string, file *ast.File) {
	for node := range ast.Preorder(file) {
		spec, isType := node.(*ast.TypeSpec)
		if !isType {
			continue
		}
		name := file.Name.Name + "." + spec.Name.Name
		structure, isStruct := spec.Type.(*ast.StructType)
		if !isStruct {
			bases[name] = []string{types.ExprString(spec.Type)}
			continue
		}
		for _, field := range structure.Fields.List {
			if field.Names == nil {
				bases[name] = append(bases[name], types.ExprString(field.Type))
			}
		}
	}
}

func isFact(bases map[string][]string, name string, markers []string) bool {
	pkg, _, _ := strings.Cut(name, ".")
	return slices.ContainsFunc(bases[name], func(base string) bool {
		unqualified := base[strings.LastIndex(base, ".")+1:]
		return slices.Contains(markers, unqualified) || isFact(bases, pkg+"."+base, markers)
	})
}

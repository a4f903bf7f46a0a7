package content

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/rules/lore"
	"warpbot/rules/table/tabletest"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
)

func TestHooksThatDependOnEachOtherRunInOrder(t *testing.T) {
	order := Book.HookOrder()
	for _, pair := range [][2]string{
		{"Injuries", "Dying"}, {"Dying", "KO"}, {"Dying", "Downed"}, {"Grappling", "Climbing"}, {"Grappling", "Swimming"},
		{"Swimming", "Suffocating"},
	} {
		first, second := slices.Index(order, pair[0]), slices.Index(order, pair[1])
		if first < 0 || first > second {
			t.Errorf("%s must run before %s in %v", pair[0], pair[1], order)
		}
	}
}

func TestEveryRecordIsListed(t *testing.T) { tabletest.CheckRecordsListed(t, "..", Book.Records()) }

func TestEveryConditionAndDeedCanBeLookedUp(t *testing.T) {
	index := lore.NewIndex(Topics())
	check := func(name, does string) {
		found := index.Search(name)
		if does == "" || len(found) == 0 || found[0].Name != name || !slices.ContainsFunc(found[0].Lines, says(does)) {
			t.Errorf("%s has no text, or looking it up does not find that", name)
		}
	}
	for _, c := range Book.Conditions() {
		check(string(c.Name), c.Does)
	}
	for _, d := range Book.Deeds() {
		check(string(d.Name), d.Does)
	}
}

func says(text string) func(lore.Line) bool {
	return func(line lore.Line) bool { return strings.HasPrefix(line.Text, text) }
}

func TestADeedThatCanBeImpossibleSaysWhy(t *testing.T) {
	for _, d := range Book.Deeds() {
		if (d.Can == nil) != (d.Unable == nil) {
			t.Errorf("%s has only one of Can and Unable", d.Name)
		}
	}
}

// eachString visits the string literals, import paths included, of the product's code in a folder.
func eachString(t *testing.T, folder string, visit func(at token.Position, text string)) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("%s has no code: %v", folder, err)
	}
	files := token.NewFileSet()
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				visit(files.Position(literal.Pos()), strings.Trim(literal.Value, "\"`"))
			}
		}
	}
}

// isState leaves out what happens and is over, which is a property of weapons.
func isState(name string) bool {
	condition := Book.Condition(warps.State(name))
	return condition.Name != "" && condition.Instant == nil
}

func TestAttackRoundAndCheckCodeNamesNoCondition(t *testing.T) {
	for _, folder := range []string{".", "actions", "attacks", "challenges", "days", "fighters", "forecast", "rounds", "tasks"} {
		eachString(t, filepath.Join("..", folder), func(at token.Position, text string) {
			if strings.HasSuffix(text, "/conditions") || isState(text) {
				t.Errorf("%s names %s: ask for a flag, or give the Condition a hook", at, text)
			}
		})
	}
}

func TestTheRulesSpellNoCommand(t *testing.T) {
	command := regexp.MustCompile(`(^|\s)/[a-z]{3}`)
	files, err := filepath.Glob("../*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	folders := append(lists.NamesOf(files, filepath.Dir), "..")
	for _, folder := range slices.Compact(folders) {
		eachString(t, folder, func(at token.Position, text string) {
			if command.MatchString(text) {
				t.Errorf("%s spells a command: name a remedy", at)
			}
		})
	}
}

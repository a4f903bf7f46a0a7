package format

import (
	"bytes"
	_ "embed"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

var update = flag.Bool("update", false, "rewrite docs/reference/warp-field/format.md")

//go:embed testdata/page_intro.md
var pageIntro string

func page(t *testing.T) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, pageIntro, sample(t), library.Version, document.MaxBytes>>20, document.MaxValues, document.MaxDepth,
		document.MaxFields, document.MaxBracketed, document.MaxUnpacked>>20, document.MaxSheets,
		library.MaxEntries, library.MaxSize>>20, strings.Join(content.Book.Names(wf.ArmorKind).Words(), ", "))
	described := map[string][]document.Field{} // by the list that has them in full
	for _, s := range ownShelves {
		fmt.Fprintf(&out, "\n## %s\n", s.List)
		fields := Library.Fields(s)
		if s.Kind == library.Kind(wf.NPCShelf) {
			fmt.Fprint(&out, "\nThe fields of characters, and:\n")
			fields = besides(fields, described["characters"])
		}
		described[s.List] = fields
		writeTable(&out, fields)
		for _, f := range fields {
			own := besides(f.Fields, described[strings.Replace(f.Name, "styles", "weapons", 1)])
			if f.Name == "states" && f.Fields != nil {
				fmt.Fprint(&out, "\n### A sheet's states\n")
				writeTable(&out, f.Fields)
			} else if own != nil && !strings.Contains(f.Name, "states") && !strings.HasPrefix(f.Name, "traits") {
				owner := "Their"
				if s.Kind == library.Kind(wf.CharacterShelf) {
					owner = "A sheet's"
				}
				fmt.Fprintf(&out, "\n### %s %s\n", owner, f.Name)
				writeTable(&out, own)
			}
		}
	}
	fmt.Fprint(&out, "\n## Words\n\n| | |\n|---|---|\n")
	fmt.Fprintf(&out, "| Damage types | %s |\n| Weapon types | %s |\n| Skills | %s |\n", words[wf.DamageType](),
		words[wf.WeaponType](), words[wf.Skill]())
	fmt.Fprint(&out, "\n## Modifiers\n\n[Modifiers](modifiers.md) says when each counts, "+
		"and has other spellings.\n\n| Write | Where … is | Changes |\n|---|---|---|\n")
	for _, rule := range wf.ModifierRules {
		fmt.Fprintf(&out, "| `%s` | %s | %s |\n", rule.Spellings[0], rule.Gap, rule.Does)
	}
	return out.Bytes()
}

func words[T rules.Term]() string {
	var term T
	return strings.Join(term.Glossary().Words(), ", ")
}

func besides(fields, known []document.Field) (more []document.Field) {
	for _, f := range fields {
		if !slices.ContainsFunc(known, func(other document.Field) bool { return other.Name == f.Name }) {
			more = append(more, f)
		}
	}
	return more
}

// nested has one row for each struct whose fields the page has elsewhere.
var nested = map[string]string{
	"practice":      "What it does while it is being learned: any of the fields from damage to push",
	"second":        "What it transforms into, or its Melee Edge: the fields from name to capacity",
	"traits being":  "The sheet's own copy, which goes before the library's",
	"traits school": "The same",
}

func writeTable(out *bytes.Buffer, fields []document.Field) {
	fmt.Fprint(out, "\n| Field | Takes | Meaning |\n|---|---|---|\n")
	done := map[string]bool{}
fields:
	for _, f := range fields {
		for outer, help := range nested {
			if strings.HasPrefix(f.Name, outer+" ") {
				if !done[outer] {
					fmt.Fprintf(out, "| `%s` | fields of its own | %s |\n", outer, help)
				}
				done[outer] = true
				continue fields
			}
		}
		name := "`" + f.Name + "`"
		if f.Required {
			name += " (required)"
		}
		if f.Also != nil {
			f.Help = strings.TrimPrefix(f.Help+". Also called "+strings.Join(f.Also, ", "), ". ")
		}
		takes := strings.Replace(f.Takes, " from -1000000000 to 1000000000", "", 1)
		takes, _, _ = strings.Cut(takes, " with fields, such as")
		fmt.Fprintf(out, "| %s | %s | %s |\n", name, takes, f.Help)
	}
}

func sample(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/sample.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFormatPageIsCurrent(t *testing.T) {
	const path = "../../../docs/reference/warp-field/format.md"
	want := page(t)
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
		t.Error("docs/reference/warp-field/format.md is stale: run go test ./rules/warpfield/format -update")
	}
}

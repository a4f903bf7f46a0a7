package document

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"warpbot/rules"
)

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if _, refused := errors.AsType[*rules.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestRefusalsOfLibraries(t *testing.T) {
	const cut = "abilities:\n  - name: Cut\n    "
	for _, c := range [][2]string{
		{cut + "damge: 1", "Line 3, abilities › “Cut”: There is no field called “damge”. Did you mean damage?"},
		{cut + "loaded: 1", "no field called “loaded”"},
		{cut + "ap: 100", "Line 3, abilities › “Cut” › ap: This takes a whole number from 0 to 99, not “100”."},
		{cut + "uses: AGY", "uses: There is no attribute called “AGY”. Did you mean AGI?"},
		{cut + "ap: 1\n    Cost: 2", "Line 4, abilities › “Cut”: “ap” is given twice."},
		{cut + "maximums: STR 1, Strength 2", "“Strength” is given twice"},
		{cut + "maximums: {STR: 0}", "maximums › STR: This takes a whole number from 1 to 99"},
		{cut + "maximums: STR", "“STR” needs a name and then a value"},
		{cut + "passive: a, b, c, d", "at most 3 entries, not 4"},
		{cut + "practice: {push: 1}\n    practice damage: 2", "both whole and field by field"},
		{cut + "needs: [{notes: long}]", "needs: “name” is missing"},
		{cut + "quick: yes\n    ap: 99", "Line 2, abilities › “Cut”: That is too slow to be quick."},
		{cut + "text: [sic]", "not a list. Put the whole value in"},
		{cut + "text: Drone #2", "Line 3: YAML takes “#2” for a comment"},
		{cut + "text: !Boom now", "Line 3: YAML takes “!Boom” for a tag"},
		{cut + "text: a: b", "Line 3: This is not valid YAML"},
		{cut + "text: *bold*", "Line 3: This is not valid YAML"},
		{cut + "text: \"open\n    ap: 1\n", "Line 3: This is not valid YAML"},
		{cut + "text: a\x01", "Line 3: This is not valid YAML"},
		{"version: 1\n---\nversion: 2", "Line 2: A second document"},
		{"{\"version\": 1,\n\"version\": 1}", "Line 2: “version” is given twice"},
		{"{\"version\": 1\n\"abilities\": []}", "Line 2: This is not valid JSON"},
		{"// mine\n{\"version\": 1,\n\"abilities\": []}", "Line 1: This is not valid JSON"},
		{"```yaml\nversion: x\n```", "Line 2, version: "},
		{"# nothing\n", "empty"},
		{"", "empty"},
		{"PK\x03\x04\x14\x00", "a workbook"},
		{"%PDF-1.7\n", "a PDF"},
		{"\x89PNG\r\n\x1a\n\x00", "CSV UTF-8"},
		{"a\x00b", "not plain text"},
	} {
		_, err := read[library](c[0])
		wantRefusal(t, err, c[1])
	}
}

func TestRefusalsOfTables(t *testing.T) {
	for _, c := range [][2]string{
		{"name,practise damage\nCut,", "Row 1: There is no column called “practise damage”. Did you mean practice damage?"},
		{"name,ap,cost\nCut,1,", "“ap” is given twice"},
		{"name,text,ap\nCut,\"a\nb\",1\n\nStab,,x", "Row 4, “Stab” › ap: "},
		{"name,damage\nCut,06-May", "It looks like a date"},
		{"name,damage\nCut,5/6/2025", "It looks like a date"},
		{"name;ap\nCut;1.000", "thousands"},
		{"name,passive\nCut,#NAME?", "took it for a formula"},
		{"name,text\nCut,a, b", "Row 2: “b” is in column 3, which has no heading"},
		{"name,text\nCut,\"a\nStab,b", "Row 2: A cell opens a quote"},
		{"name,ap\n,1", "Row 2: “name” is missing"},
		{"name\n" + strings.Repeat("é", 33), "at most 32 characters, not 33"},
		{"name,ap\n\xc9p\xe9e,1", "Line 2: This is not UTF-8"},
	} {
		_, err := read[[]ability](c[0])
		wantRefusal(t, err, c[1])
	}
}

func TestRefusalsOfForms(t *testing.T) {
	for _, c := range [][2]string{
		{"Cut", "Line 1: “Cut” needs a field and a colon"},
		{"name: Cut\nap 3", "Line 2: “ap 3” needs a field and a colon"},
		{"name: Cut\nflavour: red", "Line 2: There is no field called “flavour”"},
		{"name: Cut\ntext: Sharp.\ndamge: 2", `Did you mean damage? If this line is part of the text, start it with \.`},
		{"name: Cut\nname: Stab", "Line 2, “Cut”: “name” is given twice"},
	} {
		wantRefusal(t, codec.ReadForm(c[0], &ability{}), c[1])
	}
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 x\n"
	for i := range 9 {
		laughs += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for _, c := range [][2]string{
		{strings.Repeat("a", MaxBytes+1), "larger than 8 MiB"},
		{strings.Repeat("[", 40) + strings.Repeat("]", 40), "nested more than"},
		{"a: " + strings.Repeat("[", 100_000), "nested more than"},
		{"a: &a [*a]", "nested more than"},
		{laughs, "more than 750000 values"},
		{"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 30) + "]", "aliases"},
		{"a: [" + strings.Repeat("1,", MaxValues) + "]", "more than 750000 values"},
		{"[" + strings.Repeat("1,", MaxValues) + "1]", "more than 750000 values"},
		{"name,ap\n" + strings.Repeat("a,1\n", MaxValues), "more than 750000 values"},
	} {
		_, err := Parse("", []byte(c[0]))
		wantRefusal(t, err, c[1])
	}
}

func TestOurOwnFaultsAreNotRefusals(t *testing.T) {
	broken := errors.New("database closed")
	failing := New(Phrase(func(string) (formula, error) { return nil, broken }))
	if err := failing.ReadForm("damage: 1", &Outcome{}); !errors.Is(err, broken) {
		t.Error(err)
	}
}

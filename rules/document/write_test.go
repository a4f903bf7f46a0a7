package document

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWhatIsWritten(t *testing.T) {
	for _, c := range []struct {
		format Format
		value  any
		want   string
	}{
		{YAML, library{Version: 1, Abilities: []ability{sample}}, `version: 1
abilities:
  - name: Épée
    ap: 2
    slots: 0
    uses: STR
    passive:
      - +2 attack
      - "no"
    text: |-
      Cuts.
      ap: none
    quick: true
    damage: 5-6
    practice:
      push: -1
    maximums:
      STR: 8
      AGI: 6
    needs:
      - name: Rope
`},
		{JSON, ability{Name: "<1>", AP: 1}, "{\n  \"name\": \"<1>\",\n  \"ap\": 1\n}\n"},
		{CSV, []ability{sample}, "\ufeffname,ap,slots,uses,passive,text,quick,damage,practice push,maximums,needs\r\n" +
			"Épée,2,0,STR,\"'+2 attack, no\",\"Cuts.\r\nap: none\",yes,'5-6,'-1,\"STR 8, AGI 6\",[{name: Rope}]\r\n"},
		{CSV, []item{}, "\ufeffname,notes\r\n"},
		{Form, sample, `name: Épée
ap: 2
slots: 0
uses: STR
passive: +2 attack, no
text: Cuts.
\ap: none
quick: yes
damage: 5-6
practice push: -1
maximums: STR 8, AGI 6
needs: [{name: Rope}]
`},
	} {
		got, err := codec.Write(c.format, c.value)
		if diff := cmp.Diff(c.want, string(got)); err != nil || diff != "" {
			t.Error(c.format, err, diff)
		}
	}
}

func TestDescribe(t *testing.T) {
	got := map[string]Field{}
	for _, f := range codec.Describe(ability{}) {
		got[f.Name] = f
	}
	for _, want := range []Field{
		{Name: "name", Takes: "text of up to 32 characters", Help: "What it is called", Required: true},
		{Name: "ap", Also: []string{"cost", "ap cost"}, Takes: "a whole number from 0 to 99"},
		{Name: "uses", Takes: "STR, AGI or Sixth Sense", Words: attributes.Words()},
		{Name: "practice push", Takes: "a whole number from -9 to 9"},
		{Name: "needs", Takes: "a list, each an entry with fields, such as “name: …”", Fields: codec.Describe(item{})},
	} {
		if diff := cmp.Diff(want, got[want.Name]); diff != "" {
			t.Error(diff)
		}
	}
}

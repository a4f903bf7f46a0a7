package warps_test

import (
	"slices"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/lists"
)

func TestEveryConditionHasACase(t *testing.T) {
	checkTags(t, "condition:", lists.NamesOf(content.Book.Conditions(), func(c warps.Condition) string { return string(c.Name) }))
}

func TestEveryActionHasACase(t *testing.T) {
	checkTags(t, "action:", lists.NamesOf(content.Book.Deeds(), func(d warps.Deed) string { return string(d.Name) }))
}

// checkTags wants a rule case for each name, with a tag such as "condition:Prone".
func checkTags(t *testing.T, prefix string, names []string) {
	var tested []string
	for _, c := range bottest.ReadCases(t, "testdata/rules/*.txt", "*/testdata/rules/*.txt") {
		for _, tag := range c.Tags {
			name, isOne := strings.CutPrefix(tag, prefix)
			if !isOne {
				continue
			}
			tested = append(tested, name)
			if !slices.Contains(names, name) {
				t.Errorf("%s: nothing declares %s", c.Title, tag)
			}
		}
	}
	for _, name := range names {
		if !slices.Contains(tested, name) {
			t.Errorf("no rule case is tagged %s%s", prefix, name)
		}
	}
}

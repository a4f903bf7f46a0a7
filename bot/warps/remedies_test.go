package warps

import (
	"os"
	"regexp"
	"testing"

	"warpbot/rules"
)

func TestEveryRemedyHasWords(t *testing.T) {
	source, err := os.ReadFile("../../rules/warps/remedy/remedy.go")
	if err != nil {
		t.Fatal(err)
	}
	declared := regexp.MustCompile(`rules\.Remedy = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if len(declared) == 0 {
		t.Fatal("the rules declare no remedy")
	}
	for _, match := range declared {
		if remedies[rules.Remedy(match[1])] == "" {
			t.Errorf("the remedy %q has no words", match[1])
		}
	}
}

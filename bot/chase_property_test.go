package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNoPursuerEverPassesATarget(t *testing.T) {
	t.Parallel()
	passed := regexp.MustCompile(`(?m)^.*🟢.*🔴.*➜`)
	rapid.Check(t, func(t *rapid.T) {
		tb := newTable(t)
		tb.setUp("party")
		pick := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
		for range 20 {
			who := pick("Ivy", "Rook", "Sentry")
			line := "/chase " + pick("next", "next", "complication", "leave "+who, "move "+who+" spaces:"+pick("-9", "-1", "2", "9"),
				"join "+who+" side:"+pick("target", "pursuer")+pick("", " spaces:0", " spaces:4"),
				"act "+pick("Sprint", "Cut Off", "Obstacle Drop", "Attack", "Evade", "Shortcut", "Escape")+" character:"+who)
			if !tb.do("/chase show").OK {
				line = "/chase start spaces:1 " + pick("target:Sentry pursuer:party", "target:party pursuer:Sentry")
			}
			if done := tb.do(line); passed.MatchString(done.Public) || strings.Contains(done.Private, "reference") {
				t.Fatalf("%s gave\n%s\n%s", line, done.Public, done.Private)
			}
		}
	})
}

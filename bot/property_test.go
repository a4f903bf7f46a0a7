package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/terminal"
)

var (
	// A template's {a|b} is one of its alternatives, drawn anew each time.
	alternatives = regexp.MustCompile(`\{[^{}]*\}`)

	anyMove = []string{
		"/roll {2d6|1d20 adv|4d6k3} secret:{true|false}",
		"/check {Stealth|Resilience} dr:5 character:WHO secret:{true|false}",
		"/contest Athletics against:WHO character:WHO",
		"/sheet create name:{Nia|Sentry|Ivy} end:{2|5}",
		"/sheet set {hp|end|agi|fatigue|end-uses|max-hp|ap} value:{1|4|299} character:WHO",
		"/sheet set name value:{Nia|Sentry} character:WHO",
		"/sheet skill Stealth level:{0|2} uses:99 character:WHO",
		"/sheet use WHO", "/sheet give @{ivy|rook} character:WHO", "/sheet delete WHO",
		"/npc create {Rat|Sentry}", "/npc copy WHO", "/npc delete WHO",
		"/flow {add|spend|set} {5|70}",
		"/initiative start{| surprised:party}", "/initiative {end|next|next|next|show}",
		"/initiative add WHO{| count:2}{| group:Pack}{| hidden:true}",
		"/initiative {join|join|jump|remove|reveal} WHO", "/initiative move WHO position:{1|2}",
		"/campaign gm @rook", ":press {End turn|End turn|Jump|Join|Begin|Clear copies|Roll again}",
	}
)

func drawLine(t *rapid.T, templates []string, who string) string {
	template := strings.ReplaceAll(rapid.SampledFrom(templates).Draw(t, "template"), "WHO", who)
	return alternatives.ReplaceAllStringFunc(template, func(choice string) string {
		return rapid.SampledFrom(strings.Split(strings.Trim(choice, "{}"), "|")).Draw(t, "choice")
	})
}

// playRandomly returns the state before each action that changed it.
func playRandomly(t *rapid.T, tb *table) (states []string) {
	now := tb.state()
	for range 40 {
		tb.must(":as " + rapid.SampledFrom([]string{"gm", "gm", "gm", "ivy", "rook"}).Draw(t, "member"))
		line := drawLine(t, anyMove, "{Ivy|Rook|Sentry|Sentry 1|Nia|Rat}")
		outcome, before := tb.do(line), now
		if now = tb.state(); now == before {
			continue
		}
		if states = append(states, before); !outcome.OK {
			t.Fatalf("%s was refused, yet changed something", line)
		}
	}
	tb.must(":as gm")
	return states
}

// undo takes back the latest action, and says yes if it is asked.
func (tb *table) undo() terminal.Outcome {
	outcome := tb.do("/undo")
	if outcome.OK && outcome.Public == "" {
		return tb.do(":press Undo")
	}
	return outcome
}

func tableInPlay(t *rapid.T) *table {
	tb := newTable(t)
	tb.setUp("party")
	if rapid.Bool().Draw(t, "fighting") {
		tb.setUp("fight")
	}
	return tb
}

func TestUndoingAnySequenceRestoresTheStateExactly(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb := tableInPlay(t)
		states := playRandomly(t, tb)
		tb.restart()
		for _, want := range slices.Backward(states) {
			undone := tb.undo()
			if got := tb.state(); got != want {
				t.Fatalf("after %s\ngot:\n%s\nwant:\n%s", undone.Public, got, want)
			}
		}
	})
}

func TestUndoingOutOfOrderLeavesAPlayableTable(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb := tableInPlay(t)
		playRandomly(t, tb)
		for range 8 {
			if asked := tb.do("/undo " + strconv.Itoa(rapid.IntRange(1, 25).Draw(t, "entry"))); asked.OK && asked.Public == "" {
				tb.do(":press Undo")
			}
			// A reference to a character that is gone would be logged as a fault.
			for _, line := range []string{"/initiative show", "/initiative next", "/sheet list", "/npc list"} {
				tb.do(line)
			}
		}
		for tb.undo().OK {
		}
		if left := tb.state(); strings.Count(left, "\n") != 0 || !strings.Contains(left, "Main table") {
			t.Fatalf("undoing everything left:\n%s", left)
		}
	})
}

// Two tables differ only in what is the GM's: an unmet NPC's very name, a met
// one's numbers and notes, and secret rolls. If anything that a player sees
// differs between them, it depends on a secret.
func TestNoSecretReachesAPlayer(t *testing.T) {
	t.Parallel()
	secrets := []*strings.Replacer{
		strings.NewReplacer("UNMET", "Lurker", "NUMBER", "7", "WORDS", "a traitor", "SKILL", "Insight"),
		strings.NewReplacer("UNMET", "Quisling", "NUMBER", "9", "WORDS", "harmless", "SKILL", "Lore"),
	}
	gmMoves := []string{
		"/sheet set {toughness|barrier|sp|flow-generation|str-uses} value:NUMBER character:{Sentry|UNMET}",
		"/sheet set {notes|faction} value:WORDS character:{Sentry|UNMET}",
		"/sheet set {hp|str|cha} value:NUMBER character:UNMET",
		"/sheet skill Lore uses:NUMBER character:{Sentry|UNMET}",
		"/check SKILL mod:NUMBER secret:true character:{Rook|Sentry|UNMET}",
		"/contest Stealth against:UNMET character:{Ivy|Sentry} secret:true",
		"/check Perception character:Sentry", "/roll 1d20+NUMBER WORDS secret:true",
		"/initiative add UNMET hidden:true{| count:2}{| group:Pack}", "/initiative add Sentry{| count:1 group:Pack}",
		"/initiative {jump|remove} {UNMET|Rook}", "/initiative move {UNMET|Ivy} position:{1|3}",
		"/initiative {next|next|next|show|start|end}", "/npc {copy|delete} UNMET", "/npc list",
		"/sheet show character:{Sentry|UNMET}", "/sheet use UNMET", "/undo", "/undo",
		":press {GM view|Show GM|Clear copies|Undo}",
	}
	playerMoves := []string{
		"/sheet show character:WHO page:{main|skills|growth}", "/sheet {use|delete} WHO", "/sheet set hp value:99 character:WHO",
		"/sheet set name value:{Lurker|Ivy}", "/contest Stealth against:WHO secret:{true|false}", "/npc list{| WHO}", "/sheet list",
		"/initiative {join|jump|remove|add} WHO", "/initiative {next|next|jump|show|join}", "/undo{| 3| 12| 14| 16}", "/help",
		":press {End turn|Jump|GM view|Show GM|Roll again|Refresh}",
	}
	completions := []string{
		"/sheet show character:{|lu|s}", "/contest Lore against:", "/initiative jump character:", "/undo entry:",
		"/npc delete npc:", "/initiative add Sentry group:",
	}
	rapid.Check(t, func(t *rapid.T) {
		tables := []*table{newTable(t), newTable(t)}
		for i, tb := range tables {
			tb.setUp("party")
			tb.must(secrets[i].Replace("/npc create UNMET hp:NUMBER00"), secrets[i].Replace("/sheet set hp value:NUMBER0/NUMBER0 character:Sentry"))
			tb.setUp("fight")
		}
		for range 40 {
			gmLine, typed := drawLine(t, gmMoves, ""), drawLine(t, completions, "")
			playerLine := drawLine(t, playerMoves, "{Sentry|Lurker|Lurker 1|Lurker (NPC)|lur|Lurkr|Rook}")
			var seen [2]string
			for i, tb := range tables {
				tb.must(":as gm")
				// The tag keeps the GM's line on the NPC when a player has taken its name.
				open := tb.do(secrets[i].Replace(strings.ReplaceAll(gmLine, "UNMET", "UNMET (NPC)"))).Public
				tb.must(":as ivy")
				seen[i] = fmt.Sprintln(open, tb.do(playerLine), tb.session.Suggest(t.Context(), typed), tb.tracker())
			}
			if seen[0] != seen[1] {
				t.Fatalf("after %s, %s and %s a player sees\n%s\nor\n%s", gmLine, playerLine, typed, seen[0], seen[1])
			}
		}
	})
}

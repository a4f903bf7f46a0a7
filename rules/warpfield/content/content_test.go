package content

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/rules/warpfield"
)

var update = flag.Bool("update", false, "rewrite docs/reference/warp-field/automation.md")

var headings = map[warpfield.Kind]string{
	warpfield.RuleKind: "Rules for everyone", warpfield.ArmorKind: "Armor classes", warpfield.StateKind: "States",
	warpfield.LiningKind: "Armor properties", warpfield.PropertyKind: "Weapon properties", warpfield.WeaponKind: "Weapon Focus effects",
	warpfield.SkillKind: "Skill Focus effects", warpfield.HouseKind: "States of your own",
	warpfield.UpgradeKind: "Ascension upgrades", warpfield.MarkKind: "Marks that other rules leave",
	warpfield.SymptomKind:  "Symptoms of Vampiric Affliction",
	warpfield.CriticalKind: "Critical effects", warpfield.TerrainKind: "Terrain tags", warpfield.DamageKind: "Damage types",
}

func TestTheAutomationPageIsCurrent(t *testing.T) {
	var page bytes.Buffer
	page.WriteString(`# Automation

What the bot does for each effect. It applies the **Automatic** part by itself. An **Action** is on the live
card, on a prompt, or in ` + "`/act`" + `. **On a map** is what it also applies when everyone concerned
stands on one. A **Reminder** is left to the table, so the bot posts it when it applies. Effects run in the order of this page.

Generated from the declarations by ` + "`go test ./rules/warpfield/content -update`.\n")
	for _, kind := range warpfield.Kinds {
		fmt.Fprintf(&page, "\n## %s\n\n| Effect | Automatic | Action | On a map | Reminder |\n|---|---|---|---|---|\n", headings[kind])
		for _, e := range Book.OfKind(kind) {
			row := []string{strings.TrimSpace(e.Does + limitsOf(e)), actionsOf(e), e.OnMap.Does, remindersOf(e)}
			if strings.Join(row, "") == "" {
				t.Errorf("%s does not say what it does", e.ID)
			}
			fmt.Fprintf(&page, "| %s | %s |\n", e.Title(), strings.Join(row, " | "))
		}
	}
	const path = "../../../docs/reference/warp-field/automation.md"
	if *update {
		if err := os.WriteFile(path, page.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, page.Bytes()) {
		t.Error("docs/reference/warp-field/automation.md is stale: run go test ./rules/warpfield/content -update")
	}
}

func TestAMapLeavesNoReminderAboutPosition(t *testing.T) {
	positional := regexp.MustCompile(`(?i)\d ft|within (reach|range)|in(to)? (reach|range|a line)|cone|nearest|toward|` +
		`out of sight|far side|area|the cover|climbing|magnet`)
	for _, e := range Book.Effects {
		reminder := e.Reminder
		if e.OnMap.Does != "" {
			reminder = e.OnMap.Reminder
		}
		if positional.MatchString(reminder) {
			t.Errorf("on a map, %s still leaves this to the table: %s", e.ID, reminder)
		}
	}
}

func remindersOf(e *warpfield.Effect) string {
	if e.OnMap.Does == "" || e.OnMap.Reminder == e.Reminder {
		return e.Reminder
	}
	var reminders []string
	if e.Reminder != "" {
		reminders = append(reminders, "*With no map:* "+e.Reminder)
	}
	if e.OnMap.Reminder != "" {
		reminders = append(reminders, "*On a map:* "+e.OnMap.Reminder)
	}
	return strings.Join(reminders, "<br>")
}

func limitsOf(e *warpfield.Effect) (text string) {
	if e.MaxStacks > 1 && e.ID.Kind() == warpfield.StateKind {
		text += fmt.Sprintf(" Up to %d stacks.", e.MaxStacks)
	}
	if e.Limit.Times > 0 {
		text += fmt.Sprintf(" Limit: %v.", e.Limit)
	}
	if e.Remembers != nil {
		text += fmt.Sprintf(" It remembers %s.", e.Remembers.Meaning())
	}
	if e.Only != "" {
		text += fmt.Sprintf(" Only for a body that is at least partly %s.", e.Only)
	}
	return text
}

func actionsOf(e *warpfield.Effect) string {
	var actions []string
	for _, r := range e.Reactions {
		actions = append(actions, fmt.Sprintf("**%s** (%s)", r.Name, r.Help))
	}
	for _, m := range e.Modes {
		actions = append(actions, fmt.Sprintf("**%s** (%s)", m.Name, m.Help))
	}
	for _, a := range e.Acts {
		actions = append(actions, fmt.Sprintf("**%s** (%s)", a.Name, a.Help))
	}
	return strings.Join(slices.Compact(actions), "<br>") // an action may be declared twice, for two cases
}

var enginePackages = []string{
	".", "actions", "amounts", "blueprint", "clock", "foresight", "inventory", "learning", "parse", "pressure", "roster", "scene",
	"sheets", "turns",
}

func TestTheEngineNamesNoState(t *testing.T) {
	var files []string
	for _, folder := range enginePackages {
		found, _ := filepath.Glob(filepath.Join("..", folder, "*.go"))
		if found == nil {
			t.Fatalf("the engine has no package %s", folder)
		}
		files = append(files, found...)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, state := range Book.OfKind(warpfield.StateKind) {
			for _, spelling := range []string{string(state.ID), `"` + state.ID.Name() + `"`} {
				if !strings.HasSuffix(file, "_test.go") && bytes.Contains(source, []byte(spelling)) {
					t.Errorf("%s names %s", file, spelling)
				}
			}
		}
	}
}

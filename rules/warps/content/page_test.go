package content

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
)

var update = flag.Bool("update", false, "rewrite docs/reference/warps/automation.md")

const pageOpening = `# Automation

What the bot does for each rule of WARPS. It applies the **Automatic** part by itself. A **Reminder** is what it leaves
to the table, because that needs a judgement, or a position when there is no map. **On a map** is what it also applies to those
who stand on [one](../../players/warps/map.md). Any Action or Challenge is taken by its name with ` + "`/act`" + `.
[The rulings](rulings.md) say where each figure comes from.

Generated from the declarations by ` + "`go test ./rules/warps/content -update`.\n"

func TestTheAutomationPageIsCurrent(t *testing.T) {
	entries := slices.Concat(conditionEntries(), deedEntries(), Book.Entries())
	var sections []string
	for _, e := range entries {
		if e.Does == "" {
			t.Errorf("%s does not say what it does", e.Name)
		}
		if !slices.Contains(sections, e.Section) {
			sections = append(sections, e.Section)
		}
	}
	page := bytes.NewBufferString(pageOpening)
	for _, section := range sections {
		fmt.Fprintf(page, "\n## %s\n\n| Name | Automatic | On a map | Reminder |\n|---|---|---|---|\n", section)
		for _, e := range entries {
			if e.Section == section {
				fmt.Fprintf(page, "| %s | %s | %s | %s |\n", e.Name, e.Does, e.OnMap.Does, remindersOf(e))
			}
		}
	}
	const path = "../../../docs/reference/warps/automation.md"
	if *update {
		if err := os.WriteFile(path, page.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, page.Bytes()) {
		t.Error("docs/reference/warps/automation.md is stale: run go test ./rules/warps/content -update")
	}
}

func conditionEntries() (all []warps.Entry) {
	for _, c := range Book.Conditions() {
		e := warps.Entry{Section: "States", Name: string(c.Name), Does: c.Does, Reminder: c.Reminder, OnMap: c.OnMap}
		if c.Counted {
			e.Name += " X"
		}
		if c.Instant != nil {
			e.Section = "What happens and is over"
		}
		all = append(all, e)
	}
	return all
}

func deedEntries() (all []warps.Entry) {
	for _, d := range Book.Deeds() {
		e := warps.Entry{Section: "Actions and Challenges", Name: string(d.Name), Does: d.Does + ".", Reminder: d.Reminder, OnMap: d.OnMap}
		if d.Range != nil && e.OnMap.Does == "" {
			e.OnMap.Does = fmt.Sprintf("In a fight, its range is %v.", *d.Range)
		}
		if d.Type != "" {
			e.Name += " (" + string(d.Type) + ")"
		}
		if d.Ways != nil {
			e.Does += " Choices: " + strings.Join(lists.NamesOf(d.Ways, func(w warps.Way) string { return w.Name }), "; ") + "."
		}
		all = append(all, e)
	}
	return all
}

func remindersOf(e warps.Entry) string {
	if e.OnMap.Does == "" {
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

func TestNoReminderIsAboutAPositionOnAMap(t *testing.T) {
	position := regexp.MustCompile(
		`(?i)\b(where|spaces?|range|reach|sight|inside|behind|between|below|direction|ground|in the way|they fall)\b`)
	for _, e := range slices.Concat(conditionEntries(), deedEntries(), Book.Entries()) {
		reminder := e.Reminder
		if e.OnMap.Does != "" {
			reminder = e.OnMap.Reminder
		}
		if position.MatchString(reminder) {
			t.Errorf("on a map, %s still reminds: %s", e.Name, reminder)
		}
	}
}

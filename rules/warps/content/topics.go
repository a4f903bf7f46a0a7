package content

import (
	"fmt"
	"slices"

	"warpbot/rules/lore"
	"warpbot/rules/warps"
)

// Topics is what there is to look up: the Book's Conditions, the manual's topics, and any Deed that the manual does not name.
func Topics(manual ...[]lore.Topic) []lore.Topic {
	var all []lore.Topic
	for _, c := range Book.Conditions() {
		t := lore.Topic{Name: string(c.Name), Kind: "WARPS state", Aliases: slices.Clone(c.Aliases)}
		t.Add(lore.Automatic, c.Does)
		addReminders(&t, c.Reminder, c.OnMap)
		if namesake := Book.Deed(warps.ActName(c.Name)); namesake.Name != "" {
			t.Add(lore.Automatic, fmt.Sprintf("%s. That is the Action of this name.", namesake.Does))
		}
		for _, d := range c.Deeds {
			t.Add(lore.Plain, fmt.Sprintf("%s (%s).", d.Name, d.Does))
		}
		all = append(all, t)
	}
	all = append(all, slices.Concat(manual...)...)
	for _, d := range Book.Deeds() {
		name := string(d.Name)
		isNamed := func(t lore.Topic) bool { return t.Name == name || slices.Contains(t.Aliases, name) }
		if !slices.ContainsFunc(all, isNamed) {
			t := lore.Topic{Name: name, Kind: "WARPS Action"}
			t.Add(lore.Automatic, d.Does+".")
			addReminders(&t, d.Reminder, d.OnMap)
			all = append(all, t)
		}
	}
	return all
}

// addReminders says what is left to the table, and what a map changes about that.
func addReminders(t *lore.Topic, reminder string, onMap warps.OnMap) {
	if onMap.Does == "" {
		t.Add(lore.Reminded, reminder)
		return
	}
	t.Add(lore.Mapped, onMap.Does)
	if reminder != "" {
		t.Add(lore.Reminded, "With no map: "+reminder)
	}
	if onMap.Reminder != "" {
		t.Add(lore.Reminded, "On a map: "+onMap.Reminder)
	}
}

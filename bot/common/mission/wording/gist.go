package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission"
)

// This file sums up a mission's parts for its GM, in plain text.

// Outcome has what one does, and then the start of what it tells.
func Outcome(o *mission.Outcome) string {
	const quoted = 70
	quote := func(label, text string) string {
		return view.When(text != "", label+"“"+view.Clip(rules.Tidy(text), quoted)+"”")
	}
	parts := []string{
		view.Labelled("goes to", o.Go), view.When(o.Ending != "", "ends the mission"), view.Labelled("reveals", strings.Join(o.Reveal, ", ")),
		view.Labelled("fight:", Foes(o.Fight)), quote("clue ", o.Clue), view.Labelled("loot:", Loot(o.Loot)), o.Damage, o.State,
		view.Labelled("heals", o.Healing), view.IfAny("Flow %+d", o.Flow), view.Labelled("Field:", o.Field), view.Labelled("takes", o.Time),
		view.When(o.Terrain != nil, "changes terrain"), view.Labelled("marks", strings.Join(o.Marks, ", ")),
	}
	if o.Handout != nil {
		parts = append(parts, "handout "+o.Handout.Name)
	}
	for _, standing := range o.Standing {
		parts = append(parts, fmt.Sprintf("Standing %+d with %s", standing.By, standing.NPC+standing.Faction))
	}
	for _, name := range slices.Sorted(maps.Keys(o.Countdown)) {
		parts = append(parts, fmt.Sprintf("%s %+d", name, -o.Countdown[name]))
	}
	parts = append(parts, quote("", o.Text), quote("note ", o.Notes), view.When(o.Tip != "", "a tip"))
	return view.Joined("; ", parts)
}

// Needs is "" if there are none.
func Needs(n mission.Needs) string {
	parts := []string{
		view.When(n.Clue != "", "the clue “"+n.Clue+"”"), view.When(n.Clues > 0, view.Plural(n.Clues, "clue")),
		view.Labelled("a pass at", n.Check), view.Labelled("the mark", strings.Join(n.Marks, ", ")),
		view.Labelled("no mark", strings.Join(n.Unless, ", ")),
	}
	if n.Standing != nil {
		parts = append(parts, view.Joined(" with ", []string{fmt.Sprintf("Standing %+d", *n.Standing), n.With}))
	}
	return view.Labelled("needs", view.Joined(" and ", parts))
}

// Foes lists them with their numbers.
func Foes(foes []mission.Foe) string {
	var each []string
	for _, foe := range foes {
		count, strength := view.When(foe.Count > 1, fmt.Sprint(" ×", foe.Count)), view.IfAny(" at %d%%", foe.Strength)
		each = append(each, foe.Called()+count+strength+view.When(foe.Hidden, " (hidden)"))
	}
	return strings.Join(each, ", ")
}

// Loot is "" for nil.
func Loot(loot *mission.Loot) string {
	if loot == nil {
		return ""
	}
	return view.Joined(", ", append([]string{view.IfAny("%d in money", loot.Money)}, loot.Items...))
}

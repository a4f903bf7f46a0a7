package gear

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Page is that of a sheet. It leaves the items' figures out if they don't fit.
func Page(g *warps.Game, c *warps.Character, _ bool) string {
	slowed := ""
	if slices.Contains(g.States(c), conditions.Slowed) {
		slowed = view.Bold(string(conditions.Slowed))
	}
	page := func(figures bool) string {
		lines := []string{view.Dotted(wording.Gauge("Capacity", c.Load()), slowed, fmt.Sprint("Gold ", c.Gold))}
		list := func(heading, where string) {
			for _, gear := range c.Gear {
				if gear.Where() != where {
					continue
				}
				lines, heading = append(lines, heading, gearLine(gear)), ""
				if figures {
					lines = append(lines, view.SmallIfAny(view.Escape(itemFigures(gear))))
				}
			}
		}
		for _, place := range warps.Place("").Glossary().Words() {
			list(view.Bold(place), place)
		}
		for _, carrier := range c.Gear {
			list(fmt.Sprintf("%s · %vE of %d", view.Bold("In "+carrier.Name), c.Filling(carrier), carrier.Holds), "in "+carrier.Name)
		}
		return view.Stacked(lines...)
	}
	return view.Fullest(page(true), page(false))
}

func gearLine(gear *warps.Gear) string {
	name, broken := view.Escape(gear.Name), ""
	if gear.Count > 1 {
		name += fmt.Sprint(" ×", gear.Count)
	}
	if gear.Broken() {
		broken = "Broken"
	}
	return view.Dotted(name, (gear.Bulk*terms.Fifths(gear.Count)).String()+"E", broken)
}

func labelledCheck(label string, check terms.Check) string {
	return view.When(check != nil, label+" "+check.String())
}

func labelledList(label string, words []string) string {
	return view.When(words != nil, label+" "+strings.Join(words, ", "))
}

// itemFigures is an Item Card's numbers, as plain text.
func itemFigures(gear *warps.Gear) string {
	return view.Dotted(slices.Concat(
		attackFigures(&gear.Item), bodyFigures(&gear.Item), meterFigures(gear), useFigures(gear),
		[]string{
			view.When(gear.Sidearm, "Sidearm"), view.IfAny("Bypass %d", gear.Bypass), labelledCheck("Dmg Back", gear.DmgBack),
			view.IfAny("Hands %d", gear.Hands), view.IfAny("%dG", gear.Price),
		},
		wording.ScoreList("needs %[2]s %[1]d", gear.Needs), []string{wording.PerksText(gear.Perks)},
	)...)
}

// attackFigures is what an item does in its owner's hands.
func attackFigures(item *warps.Item) []string {
	return []string{
		labelledCheck(string(item.Delivery), item.Hit), labelledCheck(strings.Join(lists.Words(item.DamageTypes), "/"), item.Damage),
		wording.RangeAndArea(item.Range, item.Area), view.When(item.HalfRange, "Half range"),
		view.When(item.Shoots != "", "Shoots "+item.Shoots), labelledCheck("Piercing", item.Piercing),
		labelledList("Inflicts", lists.NamesOf(item.Inflicts, terms.Infliction.String)),
		labelledList("Other attacks:", lists.NamesOf(item.Modes, func(m warps.Mode) string { return m.Name })),
		labelledCheck("Block", item.Block), labelledCheck("Threaten", item.Threaten), labelledCheck("Distance", item.Distance),
	}
}

// bodyFigures is what an item covers, holds and keeps off.
func bodyFigures(item *warps.Item) []string {
	parts := []string{strings.Join(lists.Words(item.Covers), ", "), view.IfAny("Holds %dE", item.Holds), view.IfAny("DR %d", item.DR)}
	for _, against := range slices.Sorted(maps.Keys(item.DRAgainst)) {
		parts = append(parts, fmt.Sprintf("DR %d against %s", item.DRAgainst[against], against))
	}
	if item.Absorb == warps.AbsorbAll {
		return append(parts, "Absorb all")
	}
	return append(parts, view.IfAny("Absorb %d", item.Absorb))
}

// useFigures is what using it does, and how often a kit still can.
func useFigures(gear *warps.Gear) (parts []string) {
	if gear.Uses > 0 {
		parts = append(parts, wording.Gauge("Uses", warps.Gauge{Now: max(0, gear.Uses-gear.Used), Max: gear.Uses}))
	}
	for _, point := range slices.Sorted(maps.Keys(gear.Removes)) {
		parts = append(parts, fmt.Sprintf("Removes %d %s", gear.Removes[point], point))
	}
	return append(parts, view.IfAny("Heals %d Harm", gear.Heals))
}

// purses shows the caller how much gold their characters have.
func purses(characters []*warps.Character) view.Answer {
	var lines []string
	for _, c := range characters {
		lines = append(lines, view.Dotted(view.Bold(c.Name), fmt.Sprint("Gold ", c.Gold)))
	}
	return view.Private(chat.Message{Text: view.Stacked(lines...)})
}

// meterFigures has a suit's meters one by one, once any of them is damaged.
func meterFigures(gear *warps.Gear) (parts []string) {
	meters := gear.Meters()
	if !gear.IsDamaged() {
		return []string{wording.ItemMeter(meters[0])}
	}
	for _, m := range meters {
		parts = append(parts, view.Joined(" ", []string{string(m.Area), wording.ItemMeter(m)}))
	}
	return parts
}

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
	"warpbot/rules/warps/terms"
)

func GearPage(g *warps.Game, c *warps.Character, _ bool) string {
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
					lines = append(lines, view.SmallIfAny(view.Escape(ItemFigures(gear))))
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
	if check == nil {
		return ""
	}
	return label + " " + check.String()
}

func wordList[T ~string](separator string, words []T) string {
	var texts []string
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return strings.Join(texts, separator)
}

// ItemFigures is an Item Card's numbers, as plain text.
func ItemFigures(gear *warps.Gear) string {
	parts := []string{
		labelledCheck(string(gear.Delivery), gear.Hit), labelledCheck(wordList("/", gear.DamageTypes), gear.Damage),
		wording.RangeAndArea(gear.Range, gear.Area), view.When(gear.HalfRange, "Half range"),
		labelledCheck("Piercing", gear.Piercing), labelledCheck("Block", gear.Block), labelledCheck("Threaten", gear.Threaten),
		wordList(", ", gear.Covers), view.IfAny("Holds %dE", gear.Holds), view.IfAny("DR %d", gear.DR),
	}
	for _, against := range slices.Sorted(maps.Keys(gear.DRAgainst)) {
		parts = append(parts, fmt.Sprintf("DR %d against %s", gear.DRAgainst[against], against))
	}
	if gear.Absorb == warps.AbsorbAll {
		parts = append(parts, "Absorb all")
	} else {
		parts = append(parts, view.IfAny("Absorb %d", gear.Absorb))
	}
	parts = append(parts, meterFigures(gear)...)
	if gear.Uses > 0 {
		parts = append(parts, wording.Gauge("Uses", warps.Gauge{Now: max(0, gear.Uses-gear.Used), Max: gear.Uses}))
	}

	for _, point := range slices.Sorted(maps.Keys(gear.Removes)) {
		parts = append(parts, fmt.Sprintf("Removes %d %s", gear.Removes[point], point))
	}
	parts = append(parts, view.IfAny("Heals %d Harm", gear.Heals))
	if gear.Sidearm {
		parts = append(parts, "Sidearm")
	}
	parts = append(parts, view.IfAny("Bypass %d", gear.Bypass), labelledCheck("Dmg Back", gear.DmgBack),
		view.IfAny("Hands %d", gear.Hands), view.IfAny("%dG", gear.Price))
	return view.Dotted(slices.Concat(parts, wording.ScoreList("needs %[2]s %[1]d", gear.Needs), []string{wording.PerksText(gear.Perks)})...)
}

// Purses shows the caller how much gold their characters have.
func Purses(characters []*warps.Character) view.Answer {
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

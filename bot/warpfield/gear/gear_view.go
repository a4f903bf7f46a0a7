package gear

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/inventory"
)

func tellEarned(s *session.Story, f inventory.Earned) {
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), Money(f.Now), view.IfAny("%+d", f.By)))
}

const longestGearText = 100

// Money is an amount as a sheet shows it.
func Money(amount int) string { return fmt.Sprint("Money ", amount) }

func counted(name string, count int) string {
	if count == 1 {
		return view.Bold(name)
	}
	return fmt.Sprintf("%s ×%d", view.Bold(name), count)
}

// formText is plain text, as are armorText and itemText.
func formText(f *warpfield.Form) string {
	reach := view.IfAny("from %d ft", f.MinRange)
	if f.MaxRange > 0 {
		reach = fmt.Sprintf("%d–%d ft", f.MinRange, f.MaxRange)
	}
	shots := view.When(f.Capacity > 0, wording.Pool("Ammo", amounts.Pool{Now: f.Loaded, Max: f.Capacity}))
	return view.Dotted(f.Damage.String()+" "+string(f.DamageType), reach, shots)
}

func armorText(c *warpfield.Character, a *warpfield.Armor) string {
	return view.Dotted(a.Class.Name(), view.IfAny("+%d Toughness", a.Toughness), view.When(a.IsShield(), wording.Pool("Capacity", a.Left())),
		view.When(!a.Fits(c), fmt.Sprintf("made for %s, so −2 to Defend and Evasion", a.Fit)))
}

func itemText(g *warpfield.Game, c *warpfield.Character, item *warpfield.Item) string {
	power := warpfield.Ability{Power: item.Power}
	if item.Sync {
		power.Power = actions.PowerOf(g, c, item)
	}
	storage := view.IfAny("+%d slots", item.Storage)
	if storage != "" && item.Stash == "" && item != c.Backpack() {
		storage += ", but only one storage item counts"
	}
	return view.Dotted(ability.Does(g, nil, &power), view.When(item.Sync, "Sync"), storage)
}

func whereabouts(c *warpfield.Character, b warpfield.Belonging) string {
	switch {
	case b.Stash != "":
		return "in " + b.Stash
	case b.Armor != nil:
		return cmp.Or(view.When(c.InUse(b), "worn"), "carried")
	case c.InUse(b):
		return "wielded"
	case b.Quick():
		return "Quick Access"
	}
	return view.When(b.Packed, "in the pack")
}

func gearLine(g *warpfield.Game, c *warpfield.Character, b warpfield.Belonging) string {
	var what string
	switch w := b.Weapon; {
	case w != nil:
		what = view.Dotted(warpfield.Level(c, w.Type).String(), formText(new(g.Book.Modded(w))), view.When(w.Released, "released"),
			view.When(w.Thrown || w.OneThrown, "thrown"))
	case b.Armor != nil:
		what = armorText(c, b.Armor)
	default:
		what = itemText(g, c, b.Item)
	}
	return view.Dotted(counted(b.Name, b.Count()), what, wording.UpkeepText(b), view.Escape(whereabouts(c, b)))
}

// gearDetails is plain text for the small print.
func gearDetails(g *warpfield.Game, b warpfield.Belonging) string {
	var own string
	switch {
	case b.Armor != nil:
		own = view.Dotted(wording.WordsOf(b.Armor.Properties), emitterText(b.Armor))
	case b.Weapon != nil:
		own = weaponDetails(g, b.Weapon)
	case b.Item.WeaponForm != nil:
		own = "transforms into " + b.Item.WeaponForm.Name
	}
	return view.Dotted(string(b.Size()), view.IfAny("%d lb", b.Weight), own, wording.WordsOf(b.Passive))
}

func weaponDetails(g *warpfield.Game, w *warpfield.Weapon) string {
	details := view.Dotted(wording.WordsOf(g.Book.Modded(w).Properties), view.When(w.Ammunition != "", "uses "+w.Ammunition), modsText(w))
	if w.Second != nil {
		second := g.Book.Modded(w.Flipped())
		parts := []string{"also " + second.Name, string(second.Type), formText(&second), wording.WordsOf(second.Properties)}
		details = view.Dotted(details, view.Joined(", ", parts))
	}
	if w.ItemForm != "" {
		details = view.Dotted(details, "transforms into "+w.ItemForm)
	}
	return details
}

func emitterText(a *warpfield.Armor) string {
	burst := fmt.Sprintf("bursts for %s within %d ft", view.Joined(" ", []string{a.Burst.String(), string(a.BurstType)}), a.BurstFeet())
	return view.Dotted(view.When(!a.Hourly(), a.Recharges()), view.When(a.Burst != nil, burst))
}

func burdenLine(burden, quick amounts.Pool) string {
	degree := inventory.EncumbranceOf(burden)
	return view.Dotted(wording.Pool("Slots", burden), view.When(degree > 0, view.Bold(degree.String())), wording.Pool("Quick Access", quick))
}

// Page is the sheet's page of gear, as fully as there is room for.
func Page(c wording.Reader) string {
	head := view.Dotted(burdenLine(inventory.Burden(c.Game, c.Character), c.Game.Quick(c.Character)), Money(c.Money))
	head = view.Stacked(head, view.Small(wording.Pool("Weight up to", inventory.Weight(c.Game, c.Character))+" lb"))
	carried := slices.DeleteFunc(c.Belongings(), func(b warpfield.Belonging) bool { return b.Stash != "" })
	if hands, needed := c.BareHands(); needed {
		carried = slices.Insert(carried, len(c.Arsenal())-1, hands)
	}
	var full, brief, names []string
	for _, b := range carried {
		slots := b.Count() * inventory.SlotsOf(c.Game, b)
		line := view.Dotted(gearLine(c.Game, c.Character, b), view.When(slots > 0, view.Plural(slots, "slot")))
		details := view.Dotted(gearDetails(c.Game, b), view.Clip(rules.Tidy(b.Text), longestGearText))
		full = append(full, line, view.SmallIfAny(view.Escape(details)))
		brief = append(brief, line)
		names = append(names, counted(b.Name, b.Count()))
	}
	inBody, inBodyNames := implantLines(c.Character)
	full, brief, names = append(full, inBody...), append(brief, inBodyNames...), append(names, inBodyNames...)
	foot := view.When(c.Worn() == nil && !c.Maneuvers(), view.Small("No armor, which counts as Light."))
	for _, stash := range inventory.Stashes(c.Character).Words() {
		var stored []string
		for _, b := range c.Belongings() {
			stored = append(stored, view.When(b.Stash == stash, counted(b.Name, b.Count())))
		}
		foot = view.Stacked(foot, "📦 "+view.Escape(stash)+": "+view.Joined(", ", stored))
	}
	page := func(lines ...string) string { return view.Stacked(head, view.Stacked(lines...), foot) }
	return view.Fullest(page(full...), page(brief...), page(names...))
}

func tellEquipped(s *session.Story, f inventory.Equipped) {
	who := view.Escape(f.Who.Name)
	for _, name := range f.Gone {
		s.Numbers(f.Who, who+" no longer has "+view.Bold(name))
	}
	for _, b := range f.Changed {
		s.Numbers(f.Who, view.Stacked(who+": "+gearLine(s.Game, f.Who, b), view.SmallIfAny(view.Escape(gearDetails(s.Game, b)))))
	}
	s.Numbers(f.Who, view.Small(burdenLine(f.Burden, f.Quick)))
}

func tellHandedOver(s *session.Story, f inventory.HandedOver) {
	what := fmt.Sprintf("pays **%d**", f.Count)
	if f.Name != "" {
		what = "gives " + counted(f.Name, f.Count)
	}
	s.SayIf(s.Game.InSight(f.From) && s.Game.InSight(f.To),
		fmt.Sprintf("%s %s to %s.", view.Escape(f.From.Name), what, view.Escape(f.To.Name)))
}

func tellItemUsed(s *session.Story, f inventory.ItemUsed) {
	switch item := f.Item; {
	case !item.Consumable && !item.Acts():
		s.Numbers(f.Who, view.Small(view.Escape(item.Name)+" is kept. If that used it up, /gear drop it."))
	case item.Consumable && item.Count == 0:
		s.Numbers(f.Who, view.Small("That was the last "+view.Escape(item.Name)+"."))
	case item.Consumable:
		s.Numbers(f.Who, view.Small(fmt.Sprintf("%s ×%d left", view.Escape(item.Name), item.Count)))
	}
	s.Numbers(f.Who, view.QuotedText(f.Item.Text))
}

// purse shows characters' money to whoever plays them.
func purse(characters []*warpfield.Character) view.Answer {
	var lines []string
	for _, c := range characters {
		lines = append(lines, view.Dotted(view.Bold(c.Name), Money(c.Money)))
	}
	return view.Private(chat.Message{Text: view.Stacked(lines...)})
}

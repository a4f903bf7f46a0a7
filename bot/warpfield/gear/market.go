package gear

import (
	"fmt"

	"warpbot/bot/common/market"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/trade"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/skills"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/wares"
)

// Market is Warp Field's side of loot, shops and Standing.
func Market(c *session.Call) market.Market { return trader{c} }

type trader struct{ c *session.Call }

func (trader) Terms() trade.Terms           { return wares.Terms }
func (t trader) Catalog() trade.Catalog     { return wares.Catalog(t.c.Library()) }
func (t trader) Tell() (view.Answer, error) { return t.c.Tell(nil) }

func (t trader) Describe(thing trade.Thing) string {
	entry, err := wares.Unpack(thing)
	if err != nil {
		return ""
	}
	b := entry.AsGear()
	var what string
	switch {
	case b.Weapon != nil:
		form := t.c.Game().Book.Modded(b.Weapon)
		what = view.Dotted(string(form.Type), formText(&form), wording.WordsOf(form.Properties))
	case b.Armor != nil:
		what = view.Dotted(b.Armor.Class.Name(), view.IfAny("+%d Toughness", b.Armor.Toughness), wording.WordsOf(b.Armor.Properties),
			view.Labelled("made for", string(b.Armor.Fit)))
	default:
		what = view.Dotted(ability.Does(nil, nil, &warpfield.Ability{Power: b.Item.Power}), view.IfAny("+%d slots", b.Item.Storage))
	}
	return view.Dotted(what, wording.WordsOf(b.Passive), wording.UpkeepText(b))
}

func (t trader) Party() (party []table.CharacterID) {
	for _, c := range t.c.Game().PCs() {
		if !t.c.Game().Gone(c) {
			party = append(party, c.ID)
		}
	}
	return party
}

func (t trader) IsFallen(id table.CharacterID) bool       { return t.c.Load(id).HP == 0 }
func (t trader) Money(id table.CharacterID) int           { return t.c.Load(id).Money }
func (t trader) Carried(id table.CharacterID) []trade.Lot { return wares.Carried(t.c.Load(id)) }

func (t trader) Earn(who table.CharacterID, amount int) error {
	if amount == 0 {
		return nil
	}
	return inventory.AddMoney(t.c.Game(), t.c.Load(who), amount)
}

func (t trader) Buy(d market.Deal) error {
	entry, err := wares.Unpack(d.Lot.Thing)
	if err != nil {
		return err
	}
	if err := t.Earn(d.Who, -d.Money); err != nil {
		return err
	}
	return inventory.AddEntry(t.c.Game(), t.c.Load(d.Who), entry, d.Lot.Count, d.Free)
}

func (t trader) Take(d market.Deal) error {
	entry, err := wares.Unpack(d.Lot.Thing)
	if err != nil {
		return err
	}
	return inventory.PickUp(t.c.Game(), t.c.Load(d.Who), entry.AsGear(), d.Lot.Count, d.Free)
}

func (t trader) PartWith(d market.Deal) error {
	owner := t.c.Load(d.Who)
	if err := inventory.PartWith(t.c.Game(), owner, owner.GearNamed(d.Lot.Name), d.Lot.Count, d.Free); err != nil {
		return err
	}
	return t.Earn(d.Who, d.Money)
}

func (trader) Haggle(_ table.CharacterID, total int, _ bool) int { return total }

func (t trader) Standings(id table.CharacterID) *table.Standings { return &t.c.Load(id).Standings }
func (t trader) Faction(npc table.CharacterID) string            { return t.c.Load(npc).Faction }

func (t trader) Attitude(who, npc table.CharacterID) table.Attitude {
	return skills.Standing(t.c.Game(), t.c.Load(who), t.c.Load(npc))
}

func (trader) AttitudeDoes(a table.Attitude) string {
	return fmt.Sprintf("Social %+d", skills.SocialModifier(a))
}

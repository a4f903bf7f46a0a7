package gear

import (
	"warpbot/bot/common/market"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/table"
	"warpbot/rules/trade"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/wares"
)

// Market is the side of loot, shops and Standing that is WARPS's own.
func Market(c *session.Call) market.Market { return trader{c} }

type trader struct{ c *session.Call }

func (trader) Terms() trade.Terms           { return wares.Terms }
func (t trader) Catalog() trade.Catalog     { return wares.Catalog(t.c.Library()) }
func (t trader) Tell() (view.Answer, error) { return t.c.Tell(nil) }

func (trader) Describe(thing trade.Thing) string {
	gear, err := wares.Unpack(thing)
	if err != nil {
		return ""
	}
	gear.Price = 0
	return view.Dotted(gear.Bulk.String()+"E", itemFigures(gear), view.When(gear.Broken(), "Broken"))
}

func (t trader) Party() (party []table.CharacterID) {
	for _, c := range t.c.Game().Party() {
		party = append(party, c.ID)
	}
	return party
}

func (t trader) IsFallen(id table.CharacterID) bool       { return wares.IsFallen(t.c.Game(), t.c.Load(id)) }
func (t trader) Money(id table.CharacterID) int           { return t.c.Load(id).Gold }
func (t trader) Carried(id table.CharacterID) []trade.Lot { return wares.Carried(t.c.Load(id)) }

func (t trader) Earn(who table.CharacterID, amount int) error {
	return equipment.Earn(t.c.Game(), t.c.Load(who), amount)
}

func (t trader) Buy(d market.Deal) error {
	gear, err := wares.Unpack(d.Lot.Thing)
	if err != nil {
		return err
	}
	gear.Count = d.Lot.Count
	return equipment.Purchase(t.c.Game(), t.c.Load(d.Who), *gear, d.Money)
}

// Take is a purchase that costs nothing, since neither takes an Action.
func (t trader) Take(d market.Deal) error { return t.Buy(d) }

func (t trader) PartWith(d market.Deal) error {
	owner := t.c.Load(d.Who)
	return equipment.Sell(t.c.Game(), owner, owner.GearNamed(d.Lot.Name), d.Lot.Count, d.Money)
}

func (t trader) Haggle(who table.CharacterID, total int, selling bool) int {
	return equipment.Haggle(t.c.Game(), t.c.Load(who), total, selling)
}

func (t trader) Standings(id table.CharacterID) *table.Standings { return &t.c.Load(id).Standings }
func (t trader) Faction(npc table.CharacterID) string            { return t.c.Load(npc).NPCCard.Faction }

func (t trader) Attitude(who, npc table.CharacterID) table.Attitude {
	return t.Standings(who).With(npc, t.Faction(npc)).Value
}

func (trader) AttitudeDoes(table.Attitude) string { return "" }

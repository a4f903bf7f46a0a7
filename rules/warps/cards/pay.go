package cards

import (
	"cmp"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/training"
)

var stamina = cardspec.Good{Kind: cardspec.ConGood, Name: string(terms.Stamina)}

// standIn is what pays an entry's Stamina and nothing else, or "" for whatever can.
func standIn(e *cardspec.Entry, named warps.Cost) warps.Cost {
	if e.Bare {
		return cmp.Or(named, warps.StaminaCost)
	}
	return named
}

func checkStandIn(c *warps.Character, o Order) error {
	cost := standIn(o.Entry, o.Pay)
	has := c.Constitution().Room()
	if cost == warps.WillCost || cost == warps.MoraleCost {
		has = c.Has(o.Card, cardspec.Good{Kind: cardspec.GoodKind(cost)})
	}
	for _, price := range o.Cost {
		if cost != "" && price.Good == stamina && price.Resist == nil && has < price.Amount {
			return rules.Refuse("%s can't pay %d %s now. %s has what they have.", c.Name, price.Amount, cost, remedy.ShowSheet)
		}
	}
	return nil
}

// payAll pays Stamina, and what is resisted, after the prices that nothing can stand in for.
func (p *play) payAll(prices []cardspec.Price) error {
	isLoose := func(price cardspec.Price) bool { return price.Good == stamina || price.Resist != nil }
	from, firm := len(p.g.Facts), lists.Except(prices, isLoose)
	loose := lists.Except(prices, func(price cardspec.Price) bool { return !isLoose(price) })
	if err := lists.TryEach(append(firm, loose...), p.payOne); err != nil {
		return err
	}
	p.g.Report(Paid{Who: p.user, Facts: slices.Clone(p.g.Facts[from:])})
	return nil
}

func (p *play) payOne(price cardspec.Price) error {
	g, c, amount := p.g, p.user, price.Amount
	if price.Resist != nil {
		r, err := g.Roll(warps.Test{
			Who: c, Check: price.Resist, Kind: warps.ResistCheck, Name: "Resist " + price.Counted(strconv.Itoa(amount)),
			About: []string{price.Good.String(), p.entry.Name, p.entry.Subtype},
		})
		if err != nil {
			return err
		}
		g.Report(Measured{Who: c, Roll: r})
		amount -= r.Result()
	}
	switch cost := standIn(p.entry.Entry, p.pay); {
	case amount <= 0:
		return nil
	case price.Kind == cardspec.DamageGood:
		return g.Suffer(warps.Damaged{Who: c, Area: c.AreaOrTorso(""), Amount: amount, Clean: true})
	case price.Resist != nil:
		return g.GainCon(c, terms.ConPoint(price.Name), amount)
	case price.Good == stamina && cost == "":
		return g.PayStamina(c, amount)
	case price.Good == stamina:
		return g.Pay(c, cost, amount)
	case price.Kind == cardspec.ConGood || price.Kind == cardspec.WillGood || price.Kind == cardspec.MoraleGood:
		return g.Pay(c, warps.Cost(price.Good.String()), amount)
	}
	return p.transfer(c, price.Good, -amount)
}

// transfer gives some of a Good, or with a negative amount takes it. What there is no room for is lost.
func (p *play) transfer(c *warps.Character, good cardspec.Good, amount int) error {
	g := p.g
	switch good.Kind {
	case cardspec.WillGood:
		g.GiveWill(c, amount, !p.waitsFor(c))
	case cardspec.MoraleGood:
		renown.Hearten(g, c, amount)
	case cardspec.HealingGood:
		g.Report(Tended{Who: c, Points: amount})
		return g.Meanwhile(c, func() error { return healing.GivePoints(g, c, amount) })
	case cardspec.FavorGood:
		return training.GrantFavor(g, c, p.entry.Card, amount)
	case cardspec.GoldGood:
		c.Gold = max(0, min(warps.MaxGold, c.Gold+amount))
		g.Report(Changed{Who: c, Good: good, By: amount, Now: warps.Gauge{Now: c.Gold}})
	case cardspec.ItemGood:
		return transferItem(g, c, good, amount)
	default:
		p.transferResource(c, good, amount)
	}
	return nil
}

func (p *play) transferResource(c *warps.Character, good cardspec.Good, amount int) {
	gauge, stock := c.Reserve(good.Name), c.Stock(good.Name)
	amount = max(-gauge.Now, amount)
	pending := amount > 0 && p.waitsFor(c)
	if pending { // the cap is applied as it arrives, so that spending before or after comes to the same
		stock.Coming = min(gauge.Max, stock.Coming+amount)
	} else {
		amount = min(amount, gauge.Room())
		stock.Now = gauge.Now + amount
	}
	c.SetStock(stock)
	if amount != 0 && gauge.Max > 0 {
		gauge.Now = min(gauge.Max, stock.Now+stock.Coming)
		p.g.Report(Changed{Who: c, Good: good, By: amount, Now: gauge, Pending: pending})
	}
}

// transferItem makes the library's item of that name, or else a plain one of a fifth of an E.
func transferItem(g *warps.Game, c *warps.Character, good cardspec.Good, amount int) error {
	if amount < 0 {
		gear := c.GearNamed(good.Name)
		if _, err := c.PartWith(gear, -amount); err != nil {
			return err
		}
		g.Report(Changed{Who: c, Good: good, By: amount, Now: warps.Gauge{Now: gear.Count}})
		return nil
	}
	item := cmp.Or(catalog.ShelvedItem(g.Library(), good.Name), &warps.Item{Name: good.Name, Bulk: 1})
	if !hasRoomFor(c, warps.Gear{Item: *item, Count: amount}) { // a trigger must not hold up the table
		g.Report(Noted{Who: c, Words: "There is no room on the sheet for " + good.Counted(strconv.Itoa(amount))})
		return nil
	}
	gear, err := c.Receive(warps.Gear{Item: *item, Count: amount})
	if err != nil {
		return err
	}
	g.Report(Changed{Who: c, Good: good, By: amount, Now: warps.Gauge{Now: gear.Count}})
	return nil
}

// hasRoomFor tries the gear on a copy of the sheet.
func hasRoomFor(c *warps.Character, gear warps.Gear) bool {
	_, err := table.CopyOf(c).Receive(gear)
	return err == nil
}

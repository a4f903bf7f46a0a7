package cards

import (
	"cmp"
	"maps"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/terms"
)

// A companion has a sheet of its own, which its summoner's player plays. The sheet stays when it leaves, and the next summons renews it.

const (
	usualPace = 3
	usualBody = 2
)

func companionOf(g *warps.Game, c *warps.Character, key warps.EntryKey) *warps.Character {
	id := c.Combat.Cards.Companions[key]
	if id == "" {
		return nil
	}
	if companion := g.Load(id); companion != nil && companion.Player == c.Player && companion.Combat.Cards.Summoner == c.ID {
		return companion
	}
	return nil
}

func isSummoned(g *warps.Game, c *warps.Character, key warps.EntryKey) bool {
	companion := companionOf(g, c, key)
	return companion != nil && g.InCombat(companion) && !g.Shows(companion, warps.Helpless)
}

func sheetOf(g *warps.Game, kind *cardspec.Companion, name string) (*warps.Character, error) {
	body := cmp.Or(kind.Body, usualBody)
	culture := compendium.Human()
	culture.Name, culture.Pace, culture.Needs = kind.Name, cmp.Or(kind.Pace, usualPace), nil
	culture.Areas = []warps.Area{{
		Name: "Body", Hit: 1, Vital: true, Hand: true, Damage: warps.Damage{Harm: body, Wound: body, Harm2: 1, Critical: 1},
	}}
	sheet, err := g.NewSheet(name, culture)
	if err != nil {
		return nil, err
	}
	maps.Copy(sheet.Stats, kind.Stats)
	if kind.Damage.Amount != nil {
		weapon := warps.NewWeapon("Natural weapon", terms.Strike, kind.Damage.Amount, kind.Damage.Types)
		if kind.Hit != nil {
			weapon.Hit = kind.Hit
		}
		sheet.Gear = []*warps.Gear{{Item: weapon, Count: 1, Place: warps.Held}}
	}
	return sheet, nil
}

func (p *play) summon() error {
	g, c := p.g, p.user
	if isSummoned(g, c, p.Entry) {
		return nil
	}
	companion, err := p.renewCompanion()
	if err != nil {
		return err
	}
	g.MarkMet(companion)
	g.Report(Summoned{Who: c, Companion: companion})
	if !g.InCombat(c) {
		return nil
	}
	if g.InCombat(companion) { // it was down, and has been renewed
		arrive(g, companion)
		return nil
	}
	if err := fighters.Join(g, companion, 0, warps.Fighter{Hidden: g.IsHiding(c)}); err != nil {
		return err
	}
	if spot, placed := g.Spot(c); placed {
		if err := g.Ground().PlaceIn(companion.ID, grid.Area{grid.Span(spot.At)}); err != nil {
			return err
		}
	}
	arrive(g, companion)
	return nil
}

// arrive spends a companion's Action, so that it acts from the next round.
func arrive(g *warps.Game, companion *warps.Character) {
	round := g.RoundOf(companion)
	round.Action, round.Type = "Arrive", terms.ActiveAction
}

func (p *play) renewCompanion() (*warps.Character, error) {
	g, c, kind := p.g, p.user, p.entry.Companion
	old, name := companionOf(g, c, p.Entry), g.Roster().FreeName(kind.Name)
	sheet, err := sheetOf(g, kind, name)
	if err != nil {
		return nil, err
	}
	sheet.Player, sheet.Combat.Cards.Summoner, sheet.Presence.StaysBehind = c.Player, c.ID, true
	if c.IsNPC() {
		sheet.NPCCard.Difficulty, sheet.Combat.Extra = warps.Normal, true
	}
	if old != nil {
		g.Attacks().CallOff(old)
		sheet.SetProfile(old.Profile())
		*old = *sheet
		return old, nil
	}
	if err := g.CheckRoomFor(c.Player); err != nil {
		return nil, err
	}
	if c.Combat.Cards.Companions == nil {
		c.Combat.Cards.Companions = map[warps.EntryKey]table.CharacterID{}
	}
	c.Combat.Cards.Companions[p.Entry] = sheet.ID
	return sheet, g.Roster().Admit(sheet)
}

// dismiss takes an entry's companion out of the fight.
func dismiss(g *warps.Game, c *warps.Character, key warps.EntryKey) error {
	companion := companionOf(g, c, key)
	if companion == nil || !g.InCombat(companion) {
		return nil
	}
	return fighters.Withdraw(g, companion)
}

package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

// This file decides which NPCs the table has met, and can see now.

// InSight reports whether what the character does now shows at the table.
func (g *Game) InSight(c *Character) bool {
	if !c.IsNPC() {
		return true
	}
	_, member := g.Encounter().Find(c.ID)
	return c.Met && (member == nil || !member.Hidden) && !slices.Contains(g.veiled, c.ID)
}

// Veiled is the NPCs who count as out of sight for the facts that follow it, though the table knows of them.
type Veiled struct {
	Event
	Who []table.CharacterID
}

// Veil has InSight go by a Veiled fact, for whoever tells the facts.
func (g *Game) Veil(fact Veiled) { g.veiled = fact.Who }

// Discreetly does something to a character. If fog hides them, it is told as it would be of one who is hiding.
func (g *Game) Discreetly(c *Character, do func()) {
	if !g.InSight(c) || g.Watched(c) {
		do()
		return
	}
	before := g.veiled
	g.veiled = append(slices.Clip(before), c.ID)
	g.Report(Veiled{Who: g.veiled})
	do()
	g.veiled = before
	g.Report(Veiled{Who: before})
}

// MarkMet makes an NPC known by targeting it in the open. One that is hiding stays
// so, or players could find it by naming it.
func (g *Game) MarkMet(c *Character) {
	if _, member := g.Encounter().Find(c.ID); c.IsNPC() && (member == nil || !member.Hidden) {
		g.introduce(c)
	}
}

func (g *Game) introduce(c *Character) {
	g.Roster().MarkMet(c)
	g.DiscoverZone(c, g.ZoneOf(c))
}

// Meet brings an NPC into the open.
func (g *Game) Meet(c *Character) {
	if !c.IsNPC() {
		return
	}
	g.introduce(c)
	if _, member := g.Encounter().Find(c.ID); member != nil && member.Hidden {
		member.Hidden = false
		g.DiscoverZone(c, g.ZoneOf(c))
		g.Report(Revealed{Who: c})
	}
}

// InView reports whether players can look at the character, or act on it. In a
// fight that is those in the open order, so one who hides seems like one who is absent.
func (g *Game) InView(c *Character) bool {
	e := g.Encounter()
	return g.InSight(c) && (!c.IsNPC() || e == nil || e.Has(c.ID))
}

// CheckInSight refuses to act on someone who is hiding, in words that do not say so.
func (g *Game) CheckInSight(target *Character) error {
	if _, member := g.Encounter().Find(target.ID); member != nil && member.Hidden || !g.ByGM && !g.InView(target) {
		return rules.Refuse("%s is nowhere in sight. Pick someone on the fight's card.", target.Name)
	}
	return nil
}

// DiscoverZone keeps a zone known for good, once the table has seen someone in it.
func (g *Game) DiscoverZone(c *Character, zone *Zone) {
	if zone != nil && g.InSight(c) {
		zone.Secret = ""
	}
}

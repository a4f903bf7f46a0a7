// Package fighters is who is in the fight: joining, hiding, groups and withdrawing.
package fighters

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// MaxFighters is how many a Fight holds.
const MaxFighters = 60

// Running returns the Fight, or refuses.
func Running(g *warps.Game) (*warps.Fight, error) {
	if fight := warps.Fights.In(g); fight != nil {
		return fight, nil
	}
	return nil, rules.Refuse("There is no fight. A GM starts one with %s.", remedy.StartFight)
}

// Group is the name that a character shares with those who attack together, or "".
func Group(g *warps.Game, c *warps.Character) string {
	if fighter := warps.Fights.In(g).Find(c.ID); fighter != nil {
		return fighter.Group
	}
	return ""
}

// Members lists the living of a group. Those who hide are left out while any are in sight, or for a player.
func Members(g *warps.Game, group string) []*warps.Character {
	members := func(hidden bool) []*warps.Character {
		return g.Fighting(func(c *warps.Character, f *warps.Fighter) bool {
			return f.Group != "" && terms.SameName(f.Group, group) && f.Hidden == hidden && !g.Has(c, warps.Lifeless)
		})
	}
	if seen := members(false); seen != nil || !g.ByGM {
		return seen
	}
	return members(true)
}

// Joined is characters coming into the open order.
type Joined struct {
	warps.Event
	Who []*warps.Character
}

// Withdrew is a character leaving the Fight.
type Withdrew struct {
	warps.Event
	Who  *warps.Character
	Seen bool
}

// Join brings a character in, or so many copies of an NPC. One copy of an NPC who is not in the fight is that NPC.
func Join(g *warps.Game, c *warps.Character, copies int, as warps.Fighter) error {
	fight, err := Running(g)
	if err != nil {
		return err
	}
	original := fight.Find(c.ID)
	inPerson := copies <= 1 && original == nil
	switch {
	case copies == 0 && original != nil:
		return rules.Refuse("%s is in the fight already. For another like an NPC, add %s.", c.Name, remedy.OneCopy)
	case len(fight.Fighters)+max(1, copies) > MaxFighters:
		return rules.Refuse("A fight holds %d. %s makes room.", MaxFighters, remedy.RemoveFighter)
	case inPerson && g.Has(c, warps.Lifeless):
		return rules.Refuse("%s is dead, and can't join.", c.Name)
	case inPerson:
		enlist(g, fight, c, as)
		return arrive(g, Joined{Who: []*warps.Character{c}})
	}
	first := 1
	switch {
	case as.Hidden:
		first = table.FirstHiddenNumber
	case original != nil && !original.Hidden: // the table counts that one as the first
		first = 2
	}
	var joined Joined
	for range copies {
		extra, err := npcs.Copy(g, c, g.Roster().Numbered(c.Name, first))
		if err != nil {
			return err
		}
		extra.Combat.Extra = true
		g.Facts = g.Facts[:len(g.Facts)-1] // Joined tells of them all, in place of a Created for each
		enlist(g, fight, extra, as)
		joined.Who = append(joined.Who, extra)
	}
	return arrive(g, joined)
}

// Enter is Join for a character who comes in by their own doing. Only a GM brings in a companion that is not summoned.
func Enter(g *warps.Game, c *warps.Character) error {
	if summoner := awaitedSummoner(g, c); summoner != nil && !g.ByGM && !g.InCombat(c) {
		return rules.Refuse("%s has left. %s has to summon it again first.", c.Name, summoner.Name)
	}
	return Join(g, c, 0, warps.Fighter{})
}

// awaitedSummoner is who can call back a companion whose time is up, or nil for any other character.
func awaitedSummoner(g *warps.Game, c *warps.Character) *warps.Character {
	if c.Combat.Cards.Summoner == "" {
		return nil
	}
	summoner := g.Load(c.Combat.Cards.Summoner)
	if summoner == nil || summoner.Player != c.Player {
		return nil
	}
	state := summoner.Combat.Cards
	if slices.ContainsFunc(state.Sustained, func(s warps.Sustained) bool { return state.Companions[s.Entry] == c.ID }) {
		return nil
	}
	return summoner
}

// arrive starts the fight for those who join it late.
func arrive(g *warps.Game, joined Joined) error {
	for _, c := range joined.Who {
		err := g.Ground().Enter(c.ID)
		if _, noRoom := errors.AsType[*rules.Refusal](err); err != nil && !noRoom { // one who has no room plays without the map
			return err
		}
	}
	g.Report(joined)
	if !g.InRounds() {
		return nil
	}
	return lists.TryEach(joined.Who, func(c *warps.Character) error { return g.Mark(c, warps.FightStart) })
}

func enlist(g *warps.Game, fight *warps.Fight, c *warps.Character, as warps.Fighter) {
	as.ID = c.ID
	fight.Fighters = append(fight.Fighters, as)
	g.MarkMet(c)
	if as.Hidden {
		g.Attacks().CallOff(c)
	}
}

// Reveal puts a hidden NPC in the open order.
func Reveal(g *warps.Game, c *warps.Character) error {
	if !g.IsHiding(c) {
		return rules.Refuse("%s is not hiding in a fight.", c.Name)
	}
	warps.Fights.In(g).Find(c.ID).Hidden = false
	g.MarkMet(c)
	g.Report(Joined{Who: []*warps.Character{c}})
	return nil
}

// Engage brings them all into sight, and into the Fight if one of them is in it.
func Engage(g *warps.Game, all []*warps.Character) error {
	fighting := slices.ContainsFunc(all, g.InCombat)
	for _, c := range all {
		var err error
		switch {
		case g.IsHiding(c):
			err = Reveal(g, c)
		case fighting && !g.InCombat(c):
			err = Enter(g, c)
		}
		if err != nil {
			return err
		}
		g.MarkMet(c)
	}
	return nil
}

// Withdraw takes a character out of the Fight, and calls off the Attacks that they are in.
func Withdraw(g *warps.Game, c *warps.Character) error {
	if !g.InCombat(c) {
		return rules.Refuse("%s is not in the fight. %s has who is.", c.Name, remedy.ShowFight)
	}
	g.Report(Withdrew{Who: c, Seen: g.InSight(c)})
	g.Attacks().CallOff(c)
	if err := StandDown(g, c); err != nil {
		return err
	}
	fight := warps.Fights.In(g)
	fight.Fighters = slices.DeleteFunc(fight.Fighters, func(f warps.Fighter) bool { return f.ID == c.ID })
	if g.IsOnMap(c) && (c.IsNPC() || c.Combat.Cards.Summoner != "") {
		g.Ground().Pieces.Remove(c.ID)
	}
	return nil
}

// StandDown is the end of combat for a character: Will lapses, and some Conditions end.
func StandDown(g *warps.Game, c *warps.Character) error {
	if c.Will > 0 {
		g.Report(warps.WillChanged{Who: c, Amount: -c.Will})
	}
	c.Will = 0
	g.CatchUp(c)
	if err := g.Mark(c, warps.LeavingFight); err != nil {
		return err
	}
	g.CatchUp(c) // with what leaving has brought
	return nil
}

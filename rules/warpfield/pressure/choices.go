package pressure

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// This file has what characters and the GM can do about Pressure.

// Spare has a combatant keep its Pressure off some foes for this fight, or bear on them again.
func Spare(g *wf.Game, c *wf.Character, foes []*wf.Character, spared bool) error {
	e, _, member, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	for _, foe := range foes {
		if err := g.CheckInSight(foe); err != nil {
			return err
		}
		if !e.Has(foe.ID) || foe.Side == c.Side {
			return rules.Refuse("Pressure weighs only on foes in the fight, and %s is not one of %s's. Pick another.", foe.Name, c.Name)
		}
		text := "Its Pressure bears on " + foe.Name + " again."
		member.Spares = slices.DeleteFunc(member.Spares, func(id table.CharacterID) bool { return id == foe.ID })
		if spared {
			text = "Keeps its Pressure off " + foe.Name + "."
			member.Spares = append(member.Spares, foe.ID)
		}
		g.Report(wf.Said{Who: c, Text: text})
	}
	return nil
}

// Conceal hides or shows a character's Pressure.
func Conceal(g *wf.Game, c *wf.Character, concealed bool) error {
	text, already := "Shows their Pressure.", "%s's Pressure is not concealed."
	if concealed {
		text, already = "Conceals their Pressure: it weighs on nobody, and anchors nobody.", "%s's Pressure is concealed already."
	}
	if c.Concealed == concealed {
		return rules.Refuse(already, c.Name)
	}
	c.Concealed = concealed
	g.Report(wf.Said{Who: c, Text: text})
	return nil
}

// SetOutOfRange marks whether Pressure passes between a combatant and the others.
func SetOutOfRange(g *wf.Game, c *wf.Character, out bool) error {
	_, _, member, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	text := "Is within range of everyone's Pressure."
	member.OutOfRange = out
	if out {
		text = "Is out of range: Pressure passes neither to them nor from them."
	}
	g.Report(wf.Said{Who: c, Text: text})
	return nil
}

// Read is an Insight check to learn concealed Pressure.
func Read(g *wf.Game, reader wf.Attempt, target *wf.Character, dr *int) error {
	if err := g.CheckInSight(target); err != nil {
		return err
	}
	g.MarkMet(target)
	reader.Skill, reader.Toward = wf.Insight, target
	if dr == nil {
		dr = new(wf.UsualDR)
	}
	if !target.Concealed || g.Check(reader, dr, false) {
		g.Report(wf.Whispered{Text: fmt.Sprintf("%s has Pressure %d.", target.Name, g.Stats(target).Pressure)})
	}
	return nil
}

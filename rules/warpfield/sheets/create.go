package sheets

import (
	"fmt"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// Created is a new character.
type Created struct {
	wf.Event
	Who *wf.Character
}

// StartingPressure is what a new PC's attributes add up to.
const StartingPressure = 21

// Create makes a character from a blank sheet and edits that name it. With no
// player it is an NPC.
func Create(g *wf.Game, player table.PlayerID, edits Edits) (*wf.Character, error) {
	c := wf.Blank(player)
	c.ID = table.CharacterID(g.NewID())
	g.Report(Created{Who: c})
	if err := spreadByTier(g, c, edits); err != nil {
		return nil, err
	}
	if err := Build(g, c, edits); err != nil {
		return nil, err
	}
	if err := CheckPotentials(g, c, 0); err != nil {
		return nil, err
	}
	Refresh(g, c)
	if err := edits.apply(g, c, poolStage); err != nil {
		return nil, err
	}
	if c.IsNPC() {
		rank(c, edits)
	} else {
		remarkOnNewPC(g, c, edits)
	}
	g.AfterHPChange(c)
	g.AfterFatigueChange(c)
	remark(g, c, edits)
	return c, g.Roster().Admit(c)
}

func spreadEvenly(c *wf.Character) {
	for _, a := range wf.Attributes {
		a.Set(c, wf.Progress{Level: c.Tier.Typical()})
	}
}

func remarkOnNewPC(g *wf.Game, c *wf.Character, edits Edits) {
	if pressure := c.OwnPressure(); pressure != StartingPressure {
		g.Report(wf.Noted{Who: c, Text: fmt.Sprintf(
			"A new character's attributes usually add up to %d, and these make %d.", StartingPressure, pressure)})
	}
	if c.Being != "" && c.Traits.Being == nil && rules.Fold(c.Being) != "human" && !edits.sets(HitDieField) && !edits.sets(MaxHPField) {
		g.Report(wf.Noted{Who: c, Text: "The book gives only a Human's hit die, so this rolled d8s. " +
			"Set max-hp and hit-die if the Being has another."})
	}
}

func spreadByTier(g *wf.Game, c *wf.Character, edits Edits) error {
	if !c.IsNPC() || !edits.sets(TierField) && edits.setsAttributes() {
		return nil
	}
	err := edits.apply(g, c, baseStage)
	spreadEvenly(c)
	return err
}

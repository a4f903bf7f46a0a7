// Package roster brings whole characters into a campaign, passes them on and takes them out.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/sheets"
	"warpbot/rules/warpfield/tiers"
	"warpbot/rules/warpfield/turns"
)

// Abandon takes out a character whose player has gone, without a word or a roll.
// One who is fighting stays, as a nameless copy for the GM, so that the fight goes on.
func Abandon(g *wf.Game, c *wf.Character) {
	_, member := g.Encounter().Find(c.ID)
	if member == nil {
		g.ReleaseTethers(c)
		scene.SetZoneOf(g, c, nil)
		g.RemoveCharacter(c.ID)
		return
	}
	g.Roster().MakeStandIn(c)
	c.Extra, c.Tier = true, tiers.Of(g.Stats(c).Pressure)
	c.Origin, c.Faction, c.Virtues, c.Flaws, c.Goals = "", "", "", "", nil
	g.NotePresence(member)
}

// Given is a character passing to another player.
type Given struct {
	wf.Event
	Who *wf.Character
}

// Deleted is a character leaving the campaign.
type Deleted struct {
	wf.Event
	Who *wf.Character
}

// Outfit gives a new character a library's gear and abilities without a word, and leaves it fresh.
func Outfit(g *wf.Game, c *wf.Character, entries []*wf.Entry) (err error) {
	told := len(g.Facts)
	for _, entry := range entries {
		if entry.Kit() != nil {
			err = inventory.Acquire(g, c, entry, 1)
		} else {
			err = learning.Learn(g, c, *entry.Ability)
		}
		if err != nil {
			return err
		}
	}
	sheets.Refresh(g, c)
	g.Facts = g.Facts[:told]
	return nil
}

// Copy makes a fresh, unmet NPC like another. With no name it gets the next free number.
func Copy(g *wf.Game, original *wf.Character, name string) error {
	c, err := sheets.AdmitCopy(g, original, name)
	if err != nil {
		return err
	}
	g.Report(sheets.Created{Who: c})
	return nil
}

// Give hands a character to a player. An NPC becomes a PC.
func Give(g *wf.Game, c *wf.Character, to table.PlayerID) error {
	wasNPC := c.IsNPC()
	if wasNPC && g.Encounter().Has(c.ID) {
		return rules.Refuse("%s is in the encounter as an NPC. Take it out with %s first.", c.Name, remedy.RemoveCombatant)
	}
	if err := g.Roster().Give(c, to); err != nil {
		return err
	}
	if wasNPC {
		c.Side, c.Tier, c.Reactions = wf.PartySide, "", wf.AskReactions
		c.Role, c.Tactic, c.Morale = "", "", ""
	}
	g.Report(Given{Who: c})
	return nil
}

// Delete takes a character out of the campaign, and out of the encounter with it.
func Delete(g *wf.Game, c *wf.Character) error {
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	g.Report(Deleted{Who: c})
	hadTurn := g.Encounter().Has(c.ID) && turns.TakeOut(g, c)
	g.ReleaseTethers(c)
	scene.SetZoneOf(g, c, nil)
	g.RemoveCharacter(c.ID)
	if hadTurn { // last, so that nothing in the next turn finds it
		turns.PassTurn(g, g.Encounter())
	}
	return nil
}

// CutTies readies a deleted character to come back: its seat may have been taken, and whoever held it has let go.
func CutTies(g *wf.Game, c *wf.Character) {
	c.Piloting.Aboard = ""
	if c.Vehicle != nil {
		c.Vehicle.Riders, c.Vehicle.Trapped = nil, nil
	}
	c.States = slices.DeleteFunc(c.States, func(state *wf.State) bool {
		if !g.Book.Effect(state.ID).Tethered {
			return false
		}
		own := slices.DeleteFunc(state.Sources(), func(share wf.Share) bool { return share.By != "" && share.By != c.ID })
		if len(own) > 0 {
			state.SetSources(own)
		}
		return len(own) == 0
	})
}

// ReportChanges says how a character differs from an earlier copy of itself.
func ReportChanges(g *wf.Game, earlier, c *wf.Character) {
	if changes := sheets.ChangesSince(g, c, sheets.Readings(g, earlier)); changes != nil {
		g.Report(sheets.Edited{Who: c, Changes: changes})
	}
	inventory.ReportHoldings(g, earlier, c)
	if now := g.StateList(c); !slices.Equal(now, g.StateList(earlier)) {
		g.Report(wf.Said{Who: c, Source: "States", Text: cmp.Or(strings.Join(now, ", "), sheets.None)})
	}
	if c.Player != earlier.Player && !c.IsNPC() {
		g.Report(Given{Who: c})
	}
	if c.Critical != earlier.Critical {
		actions.OfferCritical(g, c)
	}
}

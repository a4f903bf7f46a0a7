package skills

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

var standing = wf.Effect{
	ID: "rule:Standing",
	Does: "A Social check or contest aimed at an NPC adds its Standing, or else its faction's: " +
		"Trusted Ally +5, Friend +3, Favorable +1, Irritated −1, Dislike −3, Hostile −8.",
	OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
		if !socially(t) || !t.Against.IsNPC() || !t.Against.Known() && h.Encounter().Has(t.Against.ID) {
			return
		}
		// The label leaves out the faction, which is the GM's to know.
		attitude := Standing(h.Reader, h.Holder, t.Against)
		h.As(h.Holder, "Standing ("+attitude.Word()+")").Add(t, SocialModifier(attitude))
	}},
}

// socially reports whether a roll is a Social skill's, aimed at someone. Resisting an ability is not.
func socially(t *wf.Test) bool {
	return t.Skill.Category() == wf.Social && t.Against != nil && t.Threat == nil
}

// Standing is what an NPC thinks of a character now.
func Standing(g wf.Reader, c, npc *wf.Character) table.Attitude {
	standing := c.Standings.With(npc.ID, npc.Faction)
	if standing.NPC == "" && g.Under(c, wf.Focus(wf.Persuasion, 3)) {
		return standing.Value.Shifted(1)
	}
	return standing.Value
}

// winOver raises the holder's Standing with an NPC.
func winOver(h wf.Hook, npc *wf.Character, to table.Attitude) {
	isNPC := func(id table.CharacterID) bool { return h.Character(id) != nil && h.Character(id).IsNPC() }
	if err := h.Holder.Standings.Set(table.Standing{NPC: npc.ID, Value: to}, h.Holder.Name, isNPC); err != nil {
		h.TellHow("%v", err)
		return
	}
	h.Tell("Standing with " + npc.Name + " is now " + to.String() + ".")
}

var socialModifiers = []int{-8, -3, -1, 0, 1, 3, 5}

// SocialModifier is what a level of Standing adds to Social skills.
func SocialModifier(a table.Attitude) int { return socialModifiers[a.Shifted(0)-table.Hostile] }

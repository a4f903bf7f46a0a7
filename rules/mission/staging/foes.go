package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// This file brings a mission's NPCs into the campaign.

func (c Crew) entryOf(npc string) (*library.Record, error) {
	entry := c.Shelved(npc)
	if entry == nil {
		return nil, rules.Refuse("The library no longer has an NPC that the mission needs.") // its name may be a secret
	}
	return entry, nil
}

// checkShelved comes before anything is changed, since a mission goes on past a refusal.
func (c Crew) checkShelved(foes []mission.Foe) error {
	for _, foe := range foes {
		if _, err := c.entryOf(foe.NPC); err != nil {
			return err
		}
	}
	return nil
}

// Person returns the campaign's NPC of a name, who is made from the library's entry if there is none.
// A copy of that name stays in the campaign from then on.
func (c Crew) Person(name, npc string) (table.CharacterID, error) {
	name = rules.Tidy(name)
	for _, tried := range namesFor(name) {
		ids := c.Named(tried)
		for _, id := range ids {
			if p, exists := c.Profile(id); exists && p.IsNPC() {
				p.Extra = false
				c.SetProfile(p)
				return id, nil
			}
		}
		if ids != nil { // a PC has it
			continue
		}
		entry, err := c.entryOf(npc)
		if err != nil {
			return "", err
		}
		return c.Spawn(entry, tried)
	}
	return "", rules.Refuse("The players' characters have taken a name that the mission needs.")
}

// namesFor is a person's own name, and the one that they take if a PC has that.
func namesFor(name string) []string {
	return []string{name, table.Numbered(name, 2, func(string) bool { return false })}
}

// NamesOfPeople lists those of a mission's foes and cast who stay in the campaign.
func NamesOfPeople(m *mission.Mission) (names []string) {
	var anywhere []mission.Foe
	for _, outcome := range mission.OutcomesOf(m.Triggers) {
		anywhere = append(anywhere, outcome.Fight...)
	}
	for _, scene := range m.Scenes {
		for _, person := range scene.Cast {
			if person.NPC != "" {
				names = append(names, rules.Tidy(person.Called()))
			}
		}
		plan := Plan{Foes: slices.Concat(scene.Foes(), anywhere), Cast: scene.Cast}
		for _, foe := range plan.named() {
			if foe.Name != "" {
				names = append(names, rules.Tidy(foe.Name))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// PeopleCalled is the campaign's NPCs of these names, as far as it has them yet.
func (c Crew) PeopleCalled(names []string) (ids []table.CharacterID) {
	for _, name := range names {
		if id := c.personCalled(name); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// Absentees is those of a plan's named foes who are dead, and will not come.
func (c Crew) Absentees(plan Plan) []table.CharacterID {
	var names []string
	for _, foe := range plan.named() {
		if foe.Name != "" {
			names = append(names, rules.Tidy(foe.Name))
		}
	}
	return slices.DeleteFunc(c.PeopleCalled(names), c.Lives)
}

// personCalled is the NPC whom Person would find, or "" if it would make one.
func (c Crew) personCalled(name string) table.CharacterID {
	for _, tried := range namesFor(name) {
		ids := c.Named(tried)
		if ids == nil {
			return ""
		}
		for _, id := range ids {
			if p, exists := c.Profile(id); exists && p.IsNPC() {
				return id
			}
		}
	}
	return ""
}

// newCopy has the NPC's own name if it comes alone and that is free, and otherwise a number.
func (c Crew) newCopy(foe mission.Foe, alone bool) (table.CharacterID, error) {
	entry, err := c.entryOf(foe.NPC)
	if err != nil {
		return "", err
	}
	name, first := entry.Name, 1
	isTaken := func(name string) bool { return len(c.Named(name)) > 0 }
	switch {
	case foe.Hidden:
		first = table.FirstHiddenNumber
	case isTaken(name):
		first = 2
	}
	if !alone || isTaken(name) {
		name = table.Numbered(name, first, isTaken)
	}
	id, err := c.Spawn(entry, name)
	if err != nil {
		return "", err
	}
	p, _ := c.Profile(id)
	p.Extra = true
	c.SetProfile(p)
	return id, nil
}

// named gives each foe who is one of the cast that person's name.
func (p Plan) named() []mission.Foe {
	foes := slices.Clone(p.Foes)
	for i, foe := range foes {
		foes[i].Count = max(foe.Count, 1)
		isThey := func(person mission.Person) bool { return person.NPC != "" && rules.SameName(person.Called(), foe.NPC) }
		if foe.Name == "" && foe.Count <= 1 && slices.ContainsFunc(p.Cast, isThey) {
			foes[i].Name = foe.NPC
		}
	}
	return foes
}

// muster brings and places a plan's foes, and hands each to join. Those for whom the fight has no room stay away.
func (c Crew) muster(battle *Battle, plan Plan, join func(table.CharacterID, mission.Foe) error) error {
	foes, percent := battle.Odds.Scale(plan.named())
	for _, foe := range foes {
		for nth := range foe.Count {
			if fight := c.Fight(); fight != nil && len(fight.Fighters) >= MaxFighters {
				return nil
			}
			if nth > 0 {
				foe.Name = "" // the others are its like
			}
			enlisted, err := c.bring(foe, countOf(foe.NPC, foes, battle) == 1)
			if err != nil {
				return err
			}
			if c.Fight().find(enlisted.ID) != nil {
				continue
			}
			if !c.Lives(enlisted.ID) {
				battle.Foes = append(battle.Foes, enlisted) // as one who has fallen, since a trigger may wait for that
				continue
			}
			c.Instruct(enlisted.ID, foe, plan.Unattended)
			if danger := dangerOf(foe, percent); danger != AsWritten {
				enlisted.Scaled = c.Scale(enlisted.ID, danger)
			}
			battle.Foes = append(battle.Foes, enlisted)
			if err := c.place(enlisted.ID, foe.At); err != nil {
				return err
			}
			if err := join(enlisted.ID, foe); err != nil {
				return err
			}
		}
	}
	return nil
}

// dangerOf joins a foe's own strength to the scaling for the party.
func dangerOf(foe mission.Foe, percent int) int {
	if foe.Strength == 0 {
		return percent
	}
	return max(percent*foe.Strength/AsWritten, leastDanger)
}

func (c Crew) bring(foe mission.Foe, alone bool) (enlisted Enlisted, err error) {
	enlisted = Enlisted{NPC: foe.NPC, Name: foe.Name}
	if foe.Name != "" {
		enlisted.ID, err = c.Person(foe.Name, foe.NPC)
	} else {
		enlisted.ID, err = c.newCopy(foe, alone)
	}
	return enlisted, err
}

// countOf is how many copies of an NPC are coming, or have come.
func countOf(npc string, coming []mission.Foe, battle *Battle) (count int) {
	for _, foe := range coming {
		if rules.SameName(foe.NPC, npc) && (foe.Name == "" || foe.Count > 1) {
			count += foe.Count
		}
	}
	for _, foe := range battle.Foes {
		if rules.SameName(foe.NPC, npc) && foe.Name == "" {
			count++
		}
	}
	return count
}

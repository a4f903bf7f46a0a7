package npcs

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// kit is our sample of a role, in names from the starter library. A tier takes the first so many skills and abilities.
type kit struct {
	leans               wf.Scores // they add up to 0, which keeps the tier's Pressure
	weapons             []string  // it gets one
	armor, veteranArmor []string
	skills              [4]wf.Skill
	abilities           [8]string // the Signature is fifth, for Elites and Bosses alone
}

var kits = map[table.Role]kit{
	"": { // nothing here moves an attribute or a pool
		weapons: []string{"Meridian Edge", "Plan B Revolver", "Breacher's Hatchet", "Cordon Keeper", "Curfew Baton"},
		armor:   []string{"Agent's Longcoat"},
		skills:  [...]wf.Skill{wf.Athletics, wf.Perception, wf.Acrobatics, wf.Intimidation},
		abilities: [...]string{"Cinder Fist", "Hairline Crack", "Mirror Pane", "Trapdoor Sky",
			"Open the Furnace", "Seam Cut", "Bellows Roar", "Banked Coals"},
	},
	table.Rusher: {
		leans:   wf.Scores{1, 0, 0, -1, 1, -1},
		weapons: []string{"Breacher's Hatchet", "Janus Vane", "Letter Opener", "Corridor Broom"},
		armor:   []string{"Agent's Longcoat"}, veteranArmor: []string{"Threshold Harness"},
		skills: [...]wf.Skill{wf.Acrobatics, wf.Athletics, wf.Intimidation, wf.Stealth},
		abilities: [...]string{"Seam Cut", "Anvil Drop", "Stolen March", "Elsewhere Step",
			"Between Seconds", "Cinder Fist", "Trapdoor Sky", "Bellows Roar"},
	},
	table.Sniper: {
		leans:   wf.Scores{-1, 1, -1, 1, 1, -1},
		weapons: []string{"Parallax Longarm", "Hushwood Recurve"},
		armor:   []string{"Agent's Longcoat"}, veteranArmor: []string{"Agent's Longcoat", "Halo Emitter"},
		skills: [...]wf.Skill{wf.Perception, wf.Stealth, wf.Deduction, wf.Acrobatics},
		abilities: [...]string{"Hairline Crack", "Umbral Needle", "Elsewhere Step", "Rime Shard",
			"The Long Winter", "Held Thought", "Trapdoor Sky", "Mirror Pane"},
	},
	table.Support: {
		leans:   wf.Scores{-1, 0, -1, 1, 0, 1},
		weapons: []string{"Concord Fork", "Plan B Revolver"},
		armor:   []string{"Agent's Longcoat"}, veteranArmor: []string{"Agent's Longcoat", "Halo Emitter"},
		skills: [...]wf.Skill{wf.Leadership, wf.Medicine, wf.Insight, wf.Deduction},
		abilities: [...]string{"Mending Hum", "Live Note", "Mirror Pane", "Shared Pulse",
			"All Together Now", "Feedback Shriek", "Clear as Ice", "Held Thought"},
	},
	table.Tank: {
		leans:   wf.Scores{1, -1, 1, -1, 0, 0},
		weapons: []string{"Curfew Baton", "Meridian Edge", "Breacher's Hatchet"},
		armor:   []string{"Threshold Harness", "Bulkhead Slab"}, veteranArmor: []string{"Containment Shell", "Bulkhead Slab"},
		skills: [...]wf.Skill{wf.Resilience, wf.Athletics, wf.Intimidation, wf.Perception},
		abilities: [...]string{"Banked Coals", "Anvil Drop", "Bellows Roar", "Fired Clay",
			"Open the Furnace", "Cinder Fist", "Mirror Pane", "Grounding Chord"},
	},
	table.GlassCannon: {
		leans:   wf.Scores{-1, 0, -1, 1, 0, 1},
		weapons: []string{"Corridor Broom", "Static Wasp", "Plan B Revolver"},
		armor:   []string{"Agent's Longcoat"},
		skills:  [...]wf.Skill{wf.Deduction, wf.Acrobatics, wf.Leadership, wf.Perception},
		abilities: [...]string{"Trapdoor Sky", "Rime Shard", "Feedback Shriek", "Live Note",
			"The Long Winter", "Umbral Needle", "Seam Cut", "Hairline Crack"},
	},
	table.Assassin: {
		leans:   wf.Scores{0, 1, -1, 0, 1, -1},
		weapons: []string{"Letter Opener", "Meridian Edge"},
		armor:   []string{"Agent's Longcoat"},
		skills:  [...]wf.Skill{wf.Stealth, wf.Acrobatics, wf.Perception, wf.Deception},
		abilities: [...]string{"Umbral Needle", "Elsewhere Step", "Seam Cut", "Hairline Crack",
			"Between Seconds", "Trapdoor Sky", "Stolen March", "Held Thought"},
	},
}

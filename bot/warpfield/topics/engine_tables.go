package topics

import (
	"fmt"
	"strings"

	"warpbot/rules"
	"warpbot/rules/lore"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/skills"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/tiers"
)

// engineTables is the engine's own tables, to be looked up.
func engineTables(words rules.Remedies) []lore.Topic {
	return []lore.Topic{
		lore.Table("Sizes", wf.Sizes.Words(), func(word string) string {
			size := wf.Size(word)
			return fmt.Sprintf("%s: %+d ft Move, %d%% jumps, %d%% fall damage, %d%% carried",
				size, size.ExtraMove(), size.JumpPercent(), size.FallPercent(), size.CarryPercent())
		}, lore.Automatic, "All of these, by the size on the sheet.", append(wf.Sizes.Words(), "Size")...),

		lore.Table("Tiers", tiers.All, func(tier tiers.Tier) string { return string(tier) + ": " + tier.Summary() }, lore.Automatic,
			"An NPC's tier follows its Pressure, unless a GM picks another. The GM is told where its points depart from these.",
			append(tiers.Grunt.Glossary().Words(), "Tier")...),
		lore.Table("Standing", []table.Attitude{3, 2, 1, 0, -1, -2, -3},
			func(a table.Attitude) string { return fmt.Sprintf("%v: %+d", a, skills.SocialModifier(a)) },
			lore.Commanded, rules.Advise("A GM sets it with %s.", remedy.SetStanding).Spelled(words)),

		lore.Table("Cover", []wf.Cover{wf.HalfCover, wf.ThreeQuartersCover},
			func(c wf.Cover) string { return fmt.Sprintf("Behind %s cover: %d to the attack", c, -c.Worth()) },
			lore.Commanded, rules.Advise("The cover option of %s.", remedy.MakeAttack).Spelled(words)),

		lore.Table("Damage types", wf.DamageTypes.Words(), func(name string) string {
			if wf.DamageType(name).Elemental() {
				return name + ": an element"
			}
			return name + ": physical"
		}, lore.Commanded, rules.Advise("The type option of %s.",
			remedy.DealDamage).Spelled(words), append(wf.DamageTypes.Words(), "Elements")...),

		lore.Table("Skills", wf.Skills, func(r wf.SkillRule) string {
			return fmt.Sprintf("%s: %s, trains %s", r.Skill, r.Category, r.Attribute)
		}, lore.Commanded, rules.Advise("%s rolls a d10 with the skill's level, and counts the use.", remedy.RollCheck).Spelled(words)),

		lore.Table("Weapon types", wf.WeaponTypes(), func(kind wf.WeaponType) string { return string(kind) + ": " + kind.Summary() },
			lore.Automatic, "An attack adds the level in its weapon's type.", "Reload times"),

		lore.Table("Modifiers", wf.ModifierRules, func(r wf.ModifierRule) string {
			return strings.Replace(r.Spellings[0], wf.Ellipsis, "("+r.Gap+")", 1) + ": " + r.Does
		}, lore.Automatic, "Each of these, wherever a library entry has it."),

		lore.Table("Pools", []string{
			"HP: 3 and a hit die for each point of END",
			"GP, Guard Points: END, refilled each turn. An attack must exceed it, and it takes damage before HP",
			"AP, Action Points: SPD + AGI, refilled each turn",
			"RP, Reaction Points: the AP left as a turn ends, up to AGI",
			"Barrier: takes damage before GP does",
			"Toughness: comes off the typed damage that gets past GP",
			"Move: 5 ft for each point of SPD, for 1 AP",
			"Pressure: the sum of the six attributes",
			fmt.Sprintf("Flow: the party's, up to %d. A turn's end adds the School's share and half of CHA", wf.MaxFlow),
			"Slots: 10 + STR",
		}, func(row string) string { return row }, lore.Automatic, "All of these, from the attributes as they stand.",
			"HP", "GP", "AP", "RP", "Hit Points", "Guard Points", "Action Points", "Reaction Points",
			"Pressure", "Flow", "Slots", "Barrier", "Toughness", "Attributes"),
	}
}

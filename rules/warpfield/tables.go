package warpfield

import (
	"fmt"
	"strings"

	"warpbot/rules"
	"warpbot/rules/lore"
	"warpbot/rules/warpfield/remedy"
)

// Tables is the engine's own tables, to be looked up.
func Tables(words rules.Remedies) []lore.Topic {
	return []lore.Topic{
		lore.Table("Sizes", Sizes.Words(), func(size string) string {
			r := sizeRules[Size(size)]
			return fmt.Sprintf("%s: %+d ft Move, %d%% jumps, %d%% fall damage, %d%% carried", size, r.stride, r.jump, r.fall, r.slots)
		}, lore.Automatic, "All of these, by the size on the sheet.", append(Sizes.Words(), "Size")...),

		lore.Table("Tiers", tierRules, func(r tierRule) string {
			return fmt.Sprintf("%s: Pressure %v, abilities %v, weapon points %v, skill points %v",
				r.tier, r.pressure, r.abilities, r.weapons, r.skills)
		}, lore.Automatic,
			"An NPC's tier follows its Pressure, unless a GM picks another. The GM is told where its points depart from these.",
			append(tiers.Words(), "Tier")...),
		lore.Table("Standing", []Attitude{3, 2, 1, 0, -1, -2, -3},
			func(a Attitude) string { return fmt.Sprintf("%v: %+d", a, SocialModifier(a)) },
			lore.Commanded, rules.Advise("A GM sets it with %s.", remedy.SetStanding).Spelled(words)),

		lore.Table("Cover", []Cover{HalfCover, ThreeQuartersCover},
			func(c Cover) string { return fmt.Sprintf("Behind %s cover: %d to the attack", c, coverPenalty[c]) },
			lore.Commanded, rules.Advise("The cover option of %s.", remedy.MakeAttack).Spelled(words)),

		lore.Table("Damage types", DamageTypes.Words(), func(name string) string {
			if DamageType(name).Elemental() {
				return name + ": an element"
			}
			return name + ": physical"
		}, lore.Commanded, rules.Advise("The type option of %s.",
			remedy.DealDamage).Spelled(words), append(DamageTypes.Words(), "Elements")...),

		lore.Table("Skills", Skills, func(r SkillRule) string { return fmt.Sprintf("%s: %s, trains %s", r.Skill, r.Category, r.Attribute) },
			lore.Commanded, rules.Advise("%s rolls a d10 with the skill's level, and counts the use.", remedy.RollCheck).Spelled(words)),

		lore.Table("Weapon types", weaponRules, func(r weaponRule) string { return string(r.kind) + ": " + r.kind.Summary() },
			lore.Automatic, "An attack adds the level in its weapon's type.", "Reload times"),

		lore.Table("Modifiers", ModifierRules, func(r ModifierRule) string {
			return strings.Replace(r.Spellings[0], Ellipsis, "("+r.Gap+")", 1) + ": " + r.Does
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
			fmt.Sprintf("Flow: the party's, up to %d. A turn's end adds the School's share and half of CHA", MaxFlow),
			"Slots: 10 + STR",
		}, func(row string) string { return row }, lore.Automatic, "All of these, from the attributes as they stand.",
			"HP", "GP", "AP", "RP", "Hit Points", "Guard Points", "Action Points", "Reaction Points",
			"Pressure", "Flow", "Slots", "Barrier", "Toughness", "Attributes"),
	}
}

// Summary says how a type is used, and what it takes to reload.
func (w WeaponType) Summary() string {
	switch r := w.rule(); {
	case r.reload > 0:
		return fmt.Sprintf("ranged, %d AP to reload", r.reload)
	case r.ranged:
		return "ranged"
	}
	return "melee"
}

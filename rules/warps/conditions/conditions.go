package conditions

import "warpbot/rules/warps"

// The States that other chapters bring about or ask after. Their words are stored.
const (
	PassedOut   warps.State = "Passed out"
	KO          warps.State = "KO"
	Dead        warps.State = "Dead"
	Downed      warps.State = "Downed"
	Dying       warps.State = "Dying"
	MortalWound warps.State = "Mortal Wound"
)

// declared has the Conditions of being down, in the order in which they are offered.
var declared = []warps.Condition{
	{
		Name: Downed, Note: "1 Space a round, and most Checks are 6 Only",
		Does: "1 Space a round, and no Dash. Checks are 6 Only, except to Heal, Recover, Resist or remove Con Points. " +
			"A KO becomes this with 2 successes of Fort+2D. It ends once the Vitals have no Harm 2.",
		Flags: warps.Hobbled,
		Ends: func(v warps.View, now warps.Moment) bool {
			return (now == warps.BreatherTaken || now == warps.VitalsMended && !v.Is(Dying)) && !v.VitalsIn(warps.Harm2)
		},
		Hooks: warps.Hooks{Modify: func(_ warps.View, o warps.Occasion) []warps.Mod {
			if o.Kind == warps.HealingCheck || o.Kind == warps.RecoverCheck {
				return nil
			}
			return warps.Adding("6 Only")
		}},
	},
	{
		Name: Dying, Note: "a Dying Check each round",
		Does: "No attack or defence, 1 Space a round, and no Harm comes off the Vitals. Each round's Dying Check gives a Dying Point or a " +
			"Recovery Point. If nobody has rolled it, the bot does as the round or the day ends.",
		Flags:   warps.Helpless | warps.Crawls | warps.VitalsStayHurt,
		Order:   -1, // KO and Downed can end only once it has
		Ends:    endsWithCriticalDamage,
		Decreed: clearDyingPoints,
		Deeds:   []warps.Deed{dyingCheckDeed, saveLifeDeed},
		Hooks: warps.Hooks{
			TookAction: func(g *warps.Game, c *warps.Character) { g.RoundOf(c).Strained = true },
			At:         rollDyingCheckIfOwed,
		},
	},
	{
		Name: MortalWound, Note: "Death points each day, until the Critical damage is gone",
		Does: "What is left of Dying after six Recovery Points. All Harm is Sticky, and each day brings Death points, until the Vitals " +
			"have no Critical damage.",
		Ends: endsWithCriticalDamage,
		Hooks: warps.Hooks{Damaged: func(_ *warps.Game, f warps.Damaged) error {
			f.Who.MakeHarmSticky(f.Who.MeterOwner(f.Area, warps.Wound))
			return nil
		}},
	},
	{
		Name: PassedOut, Note: "a Breather brings them round",
		Does:  "Outside combat, the end of an Expire Check that succeeds. No attack, defence or travel, until a Breather or the next day.",
		Flags: warps.Helpless | warps.Unconscious | warps.Collapsed,
		Ends:  func(_ warps.View, now warps.Moment) bool { return now == warps.BreatherTaken || now == warps.Dawn },
	},
	{
		Name: KO, Aliases: []string{"Knocked out"}, Note: "no attack and no defence",
		Does:  "No attack, defence or movement. Unless they are Dying, a Breather ends it, as does the end of the fight.",
		Flags: warps.Helpless | warps.Unconscious,
		Ends: func(v warps.View, now warps.Moment) bool {
			switch now {
			case warps.BreatherTaken:
				return !v.Is(Dying)
			case warps.LeavingFight:
				return !v.Is(Dying) && !v.Is(Dead)
			case warps.Nightfall:
				return !v.Is(Dead)
			case warps.VitalsMended:
				return !v.Is(Dying) && !v.VitalsIn(warps.Harm2)
			default:
				return false
			}
		},
		Deeds: []warps.Deed{regainDeed},
	},
	{
		Name:  Dead,
		Does:  "No Action, and no place in a fight. Other states stay on the sheet unseen, in case this one is taken off.",
		Flags: warps.Lifeless | warps.Helpless | warps.Collapsed,
	},
}

func endsWithCriticalDamage(v warps.View, now warps.Moment) bool {
	return now == warps.VitalsMended && !v.VitalsIn(warps.Critical)
}

package editing

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/lists"
)

func meterFields(c *warps.Character) (all []field) {
	for _, a := range c.Culture.Areas {
		for _, phase := range warps.Phases {
			if *a.In(phase) == 0 || c.MeterOwner(a, phase).Name != a.Name {
				continue
			}
			label := string(a.Name) + " " + string(phase)
			all = append(all, field{
				label: label, gauge: true,
				get: func() string { return c.Meter(a, phase).String() },
				set: func(g *warps.Game, typed string) error {
					filled, err := rules.Number(label, typed, 0, *a.In(phase))
					if err != nil {
						return err
					}
					emptied := filled == 0 && c.Meter(a, phase).Now > 0
					c.SetMeter(a, phase, filled)
					capStickyHarm(c, a)
					if emptied && a.Vital && (phase == warps.Harm2 || phase == warps.Critical) {
						return conditions.ComeRound(g, c)
					}
					return nil
				},
			})
		}
	}
	return all
}

func injuryFields(c *warps.Character) (all []field) {
	for _, a := range c.MeteredAreas() {
		all = append(all, field{
			label: string(a.Name) + " Injuries", values: func(*warps.Game) []string { return append(warps.Afflictions.Words(), "none") },
			get: func() string { return strings.Join(lists.Words(c.Injury(a).Has), ", ") },
			set: func(_ *warps.Game, typed string) error {
				var has []warps.Affliction
				for _, entry := range slices.DeleteFunc(rules.List(typed), rules.MeansNothing) {
					name, err := warps.Afflictions.Find(entry)
					if err != nil {
						return err
					}
					has = append(lists.Without(has, warps.Affliction(name)), warps.Affliction(name))
				}
				c.ChangeInjury(a, func(i *warps.Injury) { i.Has, i.Owed = has, nil })
				return nil
			},
		},
			injuryField(c, a, "Sticky", func() int { return c.HarmOn(a) }, func(i *warps.Injury) *int { return &i.Sticky }),
			injuryField(c, a, "Healing Points", func() int { return warps.PointsToHeal - 1 },
				func(i *warps.Injury) *int { return &i.Healing }))
	}
	return all
}

func injuryField(c *warps.Character, a warps.Area, what string, most func() int, number func(*warps.Injury) *int) field {
	label := string(a.Name) + " " + what
	return field{
		label: label,
		get:   func() string { return strconv.Itoa(*number(new(c.Injury(a)))) },
		set: func(_ *warps.Game, typed string) (err error) {
			c.ChangeInjury(a, func(i *warps.Injury) { *number(i), err = rules.Number(label, typed, 0, most()) })
			return err
		},
	}
}

// capStickyHarm leaves no more Sticky Harm than there is Harm.
func capStickyHarm(c *warps.Character, a warps.Area) {
	a = c.MeterOwner(a, warps.Wound)
	if c.Injury(a).Sticky > c.HarmOn(a) {
		c.MakeHarmSticky(a)
	}
}

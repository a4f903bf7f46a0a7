package view

import "warpbot/rules/warpfield"

var _ = tells(func(s *story, f warpfield.Grew) {
	s.numbers(f.Who, "⭐ "+bold(f.Who.Name)+" reaches a new level: "+bold(f.Reached.String()))
})

func growthPage(c reader) string {
	lines := []string{bold("Attributes")}
	for _, a := range warpfield.Attributes {
		lines = append(lines, c.standing(a))
	}
	lines = append(lines, bold("Weapons"))
	for _, weapon := range warpfield.WeaponTypes() {
		if _, trained := c.Proficiencies[weapon]; trained {
			lines = append(lines, c.standing(weapon))
		}
	}
	if len(c.Proficiencies) == 0 {
		lines = append(lines, "None yet: /sheet proficiency sets one.")
	}
	return stacked(lines...)
}

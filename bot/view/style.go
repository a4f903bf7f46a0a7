package view

import (
	"cmp"

	"warpbot/rules/warpfield"
)

var (
	_ = tells(func(s *story, f warpfield.StyleRecognized) {
		s.numbers(f.Who, stacked("🥋 "+Escape(f.Who.Name)+" has Recognized "+bold(f.Style.Name)+".", small(styleGoal(f.Style)+" A GM confirms it with /style learn.")))
	})
	_ = tells(func(s *story, f warpfield.StyleLearned) {
		s.numbers(f.Who, "🥋 "+Escape(f.Who.Name)+" has learned "+bold(f.Style.Name)+".")
	})
)

func styleGoal(style *warpfield.Weapon) string {
	return "Goal to Learn: " + Escape(cmp.Or(style.Goal, "a feat of the GM's choosing."))
}

// Styles lists the Unarmed Styles that a character knows, and those Recognized.
func Styles(c *warpfield.Character) Answer {
	var lines []string
	for _, style := range c.KnownStyles() {
		lines = append(lines, dotted(bold(style.Name), "Learned", style.Damage.String()+" "+string(style.DamageType)))
	}
	for _, style := range c.Styles {
		lines = append(lines, dotted(bold(style.Weapon.Name), "Recognized"), small(styleGoal(&style.Weapon)))
	}
	if lines == nil {
		lines = []string{"None yet. Fight a Style's user unarmed for 3 rounds to Recognize it."}
	}
	return private(overflowing(stacked(bold(c.Name)+"'s Unarmed Styles", stacked(lines...))))
}

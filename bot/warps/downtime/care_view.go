package downtime

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/healing"
)

func tellSupplied(s *session.Story, f healing.Supplied) {
	s.Numbers(f.Who, view.Small(view.Dotted(view.Escape(f.Who.Name)+"'s "+f.Item, view.Plural(f.Count, "use")+" spent",
		fmt.Sprint(f.Left, " left"))))
}

func tellExcused(s *session.Story, f healing.Excused) {
	s.Numbers(f.Who, view.Small("The GM lets "+view.Escape(f.Who.Name)+" do without "+f.From+"."))
}

func tellCured(s *session.Story, f healing.Cured) {
	s.Deed(f.Who, view.Dotted("🩹 "+view.Escape(f.Who.Name+"'s "+string(f.Area)), "no more "+string(f.What)))
}

func tellNursed(s *session.Story, f healing.Nursed) {
	s.Numbers(f.Who, view.Small(fmt.Sprintf("Treatment resists %d of %s's Death points.", f.Resisted, view.Escape(f.Who.Name))))
}

func tellHaggled(s *session.Story, f equipment.Haggled) {
	s.Numbers(f.Who, view.Small(fmt.Sprintf("Haggling makes it %dG, in place of %dG.", f.Price, f.Was)))
}

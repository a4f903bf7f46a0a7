package downtime

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/crafting"
	"warpbot/rules/warpfield/inventory"
)

type (
	// CraftIt makes a recipe. Key tells which, and goes stale once its materials are spent.
	CraftIt struct {
		Crafter table.CharacterID
		Key     string
	}
	// PassWorkTime moves the clock by what some work took, if it still stands where that began.
	PassWorkTime struct{ From, Length int }
)

func (CraftIt) ControlName() string      { return "craft-make" }
func (PassWorkTime) ControlName() string { return "craft-time" }

// craftIt goes by the materials in hand too, which makes a press after a success stale.
func craftIt(c *warpfield.Character, r *warpfield.Recipe) CraftIt {
	var counts []int
	for _, m := range r.Materials {
		counts = append(counts, m.Has(c))
	}
	return CraftIt{c.ID, view.Fingerprint(fmt.Sprint(r.Name, counts))}
}

// Recipe is the one that the button is for, or nil.
func (p CraftIt) Recipe(c *warpfield.Character) *warpfield.Recipe {
	for _, r := range c.Recipes {
		if craftIt(c, r) == p {
			return r
		}
	}
	return nil
}

func tellSpoiled(s *session.Story, f crafting.Spoiled) {
	s.Numbers(f.Who, view.Bold(f.Recipe.Name)+" is not made. The materials are kept.")
	offerAbout(s, f.Who, view.Button("Try again", craftIt(f.Who, f.Recipe)))
}

// offerAbout adds a button where the character's numbers are told.
func offerAbout(s *session.Story, c *warpfield.Character, b chat.Button) {
	if c.IsNPC() {
		s.GMButtons = append(s.GMButtons, b)
	} else {
		s.Buttons = append(s.Buttons, b)
	}
}

func recipeLine(r *warpfield.Recipe) string {
	what := view.Dotted(view.When(r.Makes != "" || r.Count > 1, fmt.Sprint("makes ", max(r.Count, 1), " ", cmp.Or(r.Makes, r.Name))),
		fmt.Sprint("DR ", crafting.DROf(r)))
	if r.Adds != "" {
		what = "adds " + r.Adds
	}
	return view.Dotted(view.Bold(r.Name), view.Escape(what), crafting.TimeOf(r).String(), view.IfAny("**Backfire Chance %d**", r.Backfire))
}

func recipeEntry(c *warpfield.Character, r *warpfield.Recipe) string {
	var materials []string
	for _, m := range r.Materials {
		materials = append(materials, m.String()+view.When(m.Has(c) < m.Count, fmt.Sprintf(" (has %d)", m.Has(c))))
	}
	return view.Stacked(recipeLine(r), view.SmallIfAny(view.EscapedList(materials)))
}

// recipes lists a character's for whoever plays them.
func recipes(c *warpfield.Character) view.Answer {
	lines := []string{view.Bold(c.Name + "'s recipes")}
	for _, r := range c.Recipes {
		lines = append(lines, recipeEntry(c, r))
	}
	return view.Private(view.Overflowing(view.Stacked(view.Stacked(lines...),
		view.Small("/craft learn takes one from the library, and /craft invent makes one up."))))
}

func tellLearned(s *session.Story, f crafting.Learned) {
	s.Numbers(f.Who, "📜 "+view.Escape(f.Who.Name)+" knows "+recipeEntry(f.Who, f.Recipe))
	if f.Recipe.Adds == "" && inventory.CheckMaterials(f.Who, f.Recipe.Materials) == nil {
		offerAbout(s, f.Who, view.Button("Craft it", craftIt(f.Who, f.Recipe)))
	}
}

func tellWorked(s *session.Story, f crafting.Worked) {
	s.Numbers(f.Who, view.Dotted(fmt.Sprintf("🕒 %s takes **%v**", f.Work, f.Time), view.When(f.Halved, "halved by Crafting Focus")))
	offerAbout(s, f.Who, view.Button("Move the clock (GM)", PassWorkTime{int(s.Game.Clock().Now), int(f.Time)}))
}

func tellWore(s *session.Story, f inventory.Wore) {
	s.Numbers(f.Who, view.Stacked(fmt.Sprintf("🔧 %s's %s is **%s** (was %s)", view.Escape(f.Who.Name), view.Escape(f.Name), f.Now, f.Was),
		view.When(f.Now == warpfield.Broken, view.Small("It can't be used until /gear repair rebuilds it."))))
}

package view

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/crafting"
)

type (
	// CraftIt makes a recipe. As in controls.go, its name and the order of its fields never change.
	CraftIt struct {
		Crafter warpfield.CharacterID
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
	return CraftIt{c.ID, fingerprint(fmt.Sprint(r.Name, counts))}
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

var (
	_ = tells((*story).recipeLearned)
	_ = tells((*story).worked)
	_ = tells((*story).wore)
	_ = tells(func(s *story, f crafting.Spoiled) {
		s.numbers(f.Who, bold(f.Recipe.Name)+" is not made. The materials are kept.")
		s.offerAbout(f.Who, button("Try again", craftIt(f.Who, f.Recipe)))
	})
)

// offerAbout adds a button where the character's numbers are told.
func (s *story) offerAbout(c *warpfield.Character, b chat.Button) {
	if c.IsNPC() {
		s.gmButtons = append(s.gmButtons, b)
	} else {
		s.buttons = append(s.buttons, b)
	}
}

func recipeLine(r *warpfield.Recipe) string {
	what := dotted(when(r.Makes != "" || r.Count > 1, fmt.Sprint("makes ", max(r.Count, 1), " ", cmp.Or(r.Makes, r.Name))), fmt.Sprint("DR ", crafting.DROf(r)))
	if r.Adds != "" {
		what = "adds " + r.Adds
	}
	return dotted(bold(r.Name), Escape(what), crafting.TimeOf(r).String(), ifAny("**Backfire Chance %d**", r.Backfire))
}

func recipeEntry(c *warpfield.Character, r *warpfield.Recipe) string {
	var materials []string
	for _, m := range r.Materials {
		materials = append(materials, m.String()+when(m.Has(c) < m.Count, fmt.Sprintf(" (has %d)", m.Has(c))))
	}
	return stacked(recipeLine(r), smallIfAny(escapedList(materials)))
}

// Recipes lists a character's for whoever plays them.
func Recipes(c *warpfield.Character) Answer {
	lines := []string{bold(c.Name + "'s recipes")}
	for _, r := range c.Recipes {
		lines = append(lines, recipeEntry(c, r))
	}
	return private(overflowing(stacked(stacked(lines...), small("/craft learn takes one from the library, and /craft invent makes one up."))))
}

func (s *story) recipeLearned(f crafting.Learned) {
	s.numbers(f.Who, "📜 "+Escape(f.Who.Name)+" knows "+recipeEntry(f.Who, f.Recipe))
	if f.Recipe.Adds == "" && f.Who.CheckMaterials(f.Recipe.Materials) == nil {
		s.offerAbout(f.Who, button("Craft it", craftIt(f.Who, f.Recipe)))
	}
}

func (s *story) worked(f crafting.Worked) {
	s.numbers(f.Who, dotted(fmt.Sprintf("🕒 %s takes **%v**", f.Work, f.Time), when(f.Halved, "halved by Crafting Focus")))
	s.offerAbout(f.Who, button("Move the clock (GM)", PassWorkTime{int(s.game.Clock().Now), int(f.Time)}))
}

func (s *story) wore(f warpfield.Wore) {
	s.numbers(f.Who, stacked(fmt.Sprintf("🔧 %s's %s is **%s** (was %s)", Escape(f.Who.Name), Escape(f.Name), f.Now, f.Was),
		when(f.Now == warpfield.Broken, small("It can't be used until /gear repair rebuilds it."))))
}

// upkeepText says nothing of gear that is as it was bought.
func upkeepText(b warpfield.Belonging) string {
	u := cmp.Or(b.Upkeep(), &warpfield.Upkeep{})
	return dotted(when(b.Masterwork, "Masterwork"), when(u.Condition() != warpfield.Pristine, "🔧 "+string(u.Condition())), ifAny("Instability %d", u.Instability))
}

package crafting

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/vet"
)

// Names is the glossary of the recipes that a character knows.
func Names(c *wf.Character) *rules.Glossary {
	names := rules.NewGlossary[string]("recipe of " + c.Name + "'s")
	for _, r := range c.Recipes {
		names.Also(r.Name)
	}
	return names
}

// Find finds a known recipe by a typed name.
func Find(c *wf.Character, typed string) (*wf.Recipe, error) {
	name, err := Names(c).Find(typed)
	if err != nil && c.Recipes == nil {
		err = rules.Refuse("%s knows no recipes. %s takes one from the library, and %s makes one up.",
			c.Name, remedy.LearnRecipe, remedy.InventRecipe)
	}
	return c.Recipe(name), err
}

// DROf is a recipe's.
func DROf(r *wf.Recipe) int { return cmp.Or(r.DR, wf.UsualDR) }

// TimeOf is a recipe's own, or else the book's for its DR.
func TimeOf(r *wf.Recipe) table.Minute {
	switch dr := table.Minute(DROf(r)); {
	case r.Time > 0:
		return r.Time
	case dr <= 5:
		return table.Hour << max(dr-3, 0)
	case dr <= 10:
		return (dr - 3) / 3 * table.Day
	default:
		return min(dr-8, 7) * table.Day
	}
}

// Learned is a recipe coming onto a sheet.
type Learned struct {
	wf.Event
	Who    *wf.Character
	Recipe *wf.Recipe
}

func checkNew(c *wf.Character, r *wf.Recipe) error {
	switch {
	case c.Recipe(r.Name) != nil:
		return rules.Refuse("%s knows %s already. To replace it, use %s first.", c.Name, r.Name, remedy.ForgetRecipe)
	case len(c.Recipes) >= wf.MaxRecipes:
		return rules.Refuse("A character knows %d recipes at most. %s makes room.", wf.MaxRecipes, remedy.ForgetRecipe)
	}
	return nil
}

// Learn puts a recipe on a sheet.
func Learn(g *wf.Game, c *wf.Character, r *wf.Recipe) error {
	if err := checkNew(c, r); err != nil {
		return err
	}
	c.Recipes = append(c.Recipes, r)
	g.Report(Learned{Who: c, Recipe: r})
	return nil
}

// Forget takes one off.
func Forget(g *wf.Game, c *wf.Character, r *wf.Recipe) {
	c.Recipes = slices.DeleteFunc(c.Recipes, func(known *wf.Recipe) bool { return known == r })
	g.Report(wf.Noted{Who: c, Text: "No longer knows " + r.Name + "."})
}

// Invent gives a recipe whatever the roll, with as much Backfire Chance as that falls short.
func Invent(g *wf.Game, c *wf.Character, r *wf.Recipe, situation wf.Situation) error {
	if err := CheckCanWork(g, c, "invent a recipe"); err != nil {
		return err
	}
	if err := vet.Recipe(g.Book, r); err != nil {
		return err
	}
	if err := checkNew(c, r); err != nil {
		return err
	}
	skill := c.BestSkill(wf.Deduction, wf.Lore)
	test := wf.Test{Kind: wf.CheckRoll, Who: c, Skill: skill, DR: new(DROf(r)), Chosen: true, Situation: situation}
	r.Backfire = max(0, *test.DR-g.As(c, "inventing").Make(test).Roll.Total())
	return Learn(g, c, r)
}

// attempt rolls Crafting with a recipe, and settles its Backfire Chance.
func attempt(g *wf.Game, c *wf.Character, r *wf.Recipe, dr int, situation wf.Situation) bool {
	situation.About = benchWork
	test := wf.Test{Kind: wf.CheckRoll, Who: c, Skill: wf.Crafting, DR: &dr, Chosen: true, Situation: situation}
	g.As(c, "Backfire Chance").Add(&test, -r.Backfire)
	made := g.As(c, "crafting").Try(test)
	switch was := r.Backfire; {
	case was > 0 && made:
		r.Backfire = 0
		g.Report(wf.Noted{Who: c, Text: r.Name + " is stable now, with no Backfire Chance."})
	case was > 0:
		r.Backfire--
		g.Report(wf.Noted{Who: c, Text: fmt.Sprintf("%s: Backfire Chance %d (was %d)", r.Name, r.Backfire, was)})
	}
	return made
}

// Spoiled is a failed attempt, which can be made again.
type Spoiled struct {
	wf.Event
	Who    *wf.Character
	Recipe *wf.Recipe
}

// Make crafts what a known recipe makes. A failure costs the time alone.
func Make(g *wf.Game, c *wf.Character, r *wf.Recipe, situation wf.Situation) error {
	if r.Adds != "" {
		return rules.Refuse("%s is a blueprint. Put it to a weapon or armor with %s.", r.Name, remedy.ModGear)
	}
	product, count := productOf(g, c, r), max(r.Count, 1)
	if product.Weapon != nil && product.Weapon.Type == wf.Unarmed {
		return rules.Refuse("%s is an Unarmed Style, which is learned and not made. %s has how.", product.Weapon.Name, remedy.ManageStyles)
	}
	if err := CheckCanWork(g, c, "craft"); err != nil {
		return err
	}
	if err := inventory.CheckMaterials(c, r.Materials); err != nil {
		return err
	}
	if err := inventory.CheckRoomFor(c, product, count); err != nil {
		return err
	}
	defer TakeTime(g, c, "Crafting", TimeOf(r))
	if !attempt(g, c, r, DROf(r), situation) {
		g.Report(Spoiled{Who: c, Recipe: r})
		return nil
	}
	return inventory.Convert(g, c, r.Materials, product, count)
}

// productOf goes by the carried item of that name, or else the library's gear, or else is a plain item.
func productOf(g *wf.Game, c *wf.Character, r *wf.Recipe) *wf.Entry {
	name := cmp.Or(r.Makes, r.Name)
	product := cmp.Or(g.Shelved(wf.WeaponShelf, name), g.Shelved(wf.ArmorShelf, name), g.Shelved(wf.ItemShelf, name),
		&wf.Entry{Item: &wf.Item{Name: name, Consumable: r.Count > 1, Kit: wf.Kit{Text: r.Text}}})
	switch own := c.Item(name); {
	case product.Weapon != nil:
		product.Weapon.CraftDR = DROf(r)
	case product.Armor != nil:
		product.Armor.CraftDR = DROf(r)
	case own != nil:
		product.Item = new(*own)
	}
	product.Kit().Masterwork = g.Under(c, mastery)
	return product
}

package downtime

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/gear"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/content/crafting"
	"warpbot/rules/warpfield/parse"
)

var craftFamily = bot.Family("craft", "Make and mod gear")

func craftSpec(name, help string) bot.Spec {
	return bot.Spec{Path: "craft " + name, Help: help, Who: campaign.Players}
}

var craftListCommand = bot.Command(bot.ReadOnly(craftSpec("list", "Your recipes, and what each still needs")),
	func(_ *session.Call, o inputs.ForCharacter) (view.Answer, error) {
		return recipes(o.Own.Character), nil
	})

type shelvedRecipe string

func (shelvedRecipe) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.RecipeShelf)
}

type learnRecipeOptions struct {
	Recipe shelvedRecipe `opt:"recipe,required" help:"Which, e.g. Longsword"`
	inputs.ForCharacter
}

var craftLearnCommand = bot.Command(craftSpec("learn", "Learn a recipe or a blueprint from the library"),
	func(c *session.Call, o learnRecipeOptions) (view.Answer, error) {
		entry, err := c.FindEntry(string(o.Recipe), warpfield.RecipeShelf)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(crafting.Learn(c.Game(), o.Own.Character, entry.Recipe))
	})

type knownRecipe string

func (knownRecipe) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestOwn(c, typed, crafting.Names)
}

type whichRecipe struct {
	Recipe knownRecipe `opt:"recipe,required" help:"One that you know, e.g. Longsword"`
}

// of points to /craft learn if the recipe is only the library's so far.
func (o whichRecipe) of(c *session.Call, crafter inputs.Own) (*warpfield.Recipe, error) {
	recipe, err := crafting.Find(crafter.Character, string(o.Recipe))
	if err != nil {
		if entry := c.Library().Get(library.Kind(warpfield.RecipeShelf), library.KeyOf(string(o.Recipe))); entry != nil {
			err = rules.Refuse("%s does not know %s yet. Use /craft learn first.", crafter.Character.Name, entry.Name)
		}
	}
	return recipe, err
}

type forgetRecipeOptions struct {
	whichRecipe
	inputs.ForCharacter
}

var craftForgetCommand = bot.Command(craftSpec("forget", "Take a recipe off the sheet"),
	func(c *session.Call, o forgetRecipeOptions) (view.Answer, error) {
		recipe, err := o.of(c, o.Own)
		if err != nil {
			return view.Answer{}, err
		}
		crafting.Forget(c.Game(), o.Own.Character, recipe)
		return c.Tell(nil)
	})

type makeOptions struct {
	whichRecipe
	inputs.Situational
	inputs.ForCharacter
}

var making = craftSpec("make", "Craft something from a recipe and the materials that you carry")

var craftMakeCommand = bot.Command(making, func(c *session.Call, o makeOptions) (view.Answer, error) {
	recipe, err := o.of(c, o.Own)
	if err != nil {
		return view.Answer{}, err
	}
	situation, err := o.Situation(o.Own.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(crafting.Make(c.Game(), o.Own.Character, recipe, situation))
})

var onCraftIt = bot.OnPress(making, func(c *session.Call, p CraftIt) (view.Answer, error) {
	crafter, err := c.OwnCharacter(p.Crafter)
	if err != nil {
		return view.Answer{}, err
	}
	recipe := p.Recipe(crafter)
	if recipe == nil {
		return view.Answer{}, rules.Refuse("%s has moved on since that button. Use /craft make.", crafter.Name)
	}
	return c.Tell(crafting.Make(c.Game(), crafter, recipe, warpfield.Situation{}))
})

type inventOptions struct {
	Name      string           `opt:"name,required" help:"Its name, e.g. Smoke Pot" max:"32"`
	DR        int              `opt:"dr,required" help:"From the GM: 3-5 is simple, 6-10 moderate, 11-15 complex" min:"1" max:"99"`
	Materials string           `opt:"materials" help:"With commas, e.g. 2 Metal, 1 Wood" max:"400"`
	Time      string           `opt:"time" help:"To make it, if not the usual for its DR, e.g. 4 hours" max:"40"`
	Makes     gear.ShelvedGear `opt:"makes" help:"The library's gear that it makes, if not of its own name, e.g. Longsword" max:"32"`
	Count     int              `opt:"count" help:"How many it makes, if more than one" min:"1" max:"9999"`
	Adds      string           `opt:"adds" help:"For a blueprint: the property that it adds to gear, e.g. Reach" max:"60"`
	Text      string           `opt:"text" help:"What it does, e.g. Fills a room with smoke" max:"1000"`
	inputs.Situational
	inputs.ForCharacter
}

var craftInventCommand = bot.Command(craftSpec("invent", "Invent a recipe with Deduction or Lore; a failure gives it Backfire Chance"),
	func(c *session.Call, o inventOptions) (view.Answer, error) {
		recipe := &warpfield.Recipe{
			Name: o.Name, DR: o.DR, Makes: string(o.Makes), Count: o.Count, Adds: rules.Tidy(o.Adds), Text: rules.Tidy(o.Text),
		}
		for _, typed := range rules.List(o.Materials) {
			material, err := parse.Material(typed)
			if err != nil {
				return view.Answer{}, err
			}
			recipe.Materials = append(recipe.Materials, material)
		}
		situation, err := o.Situation(o.Own.Character)
		if err != nil {
			return view.Answer{}, err
		}
		if err := inputs.ParseInto(&recipe.Time, o.Time, parse.Length); err != nil {
			return view.Answer{}, err
		}
		return c.Tell(crafting.Invent(c.Game(), o.Own.Character, recipe, situation))
	})

type modOptions struct {
	gear.WhichGear
	Blueprint knownRecipe       `opt:"recipe,required" help:"A blueprint that you know, e.g. Reinforced Plating"`
	BaseDR    int               `opt:"dr" help:"The gear's base DR, if not its recipe's or 6" min:"1" max:"99"`
	Negative  crafting.Negative `opt:"negative" help:"What a sixth property or more brings, if it is not rolled for"`
	inputs.Situational
	inputs.ForCharacter
}

var craftModCommand = bot.Command(craftSpec("mod", "Add a property to a weapon or armor"),
	func(c *session.Call, o modOptions) (view.Answer, error) {
		blueprint, err := whichRecipe{o.Blueprint}.of(c, o.Own)
		if err != nil {
			return view.Answer{}, err
		}
		situation, err := o.Situation(o.Own.Character)
		if err != nil {
			return view.Answer{}, err
		}
		return o.FormOf(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error {
			return crafting.Mod(c.Game(), owner, crafting.Modding{
				Gear: b, Blueprint: blueprint, BaseDR: o.BaseDR, Negative: o.Negative, Situation: situation,
			})
		})
	})

type restoreOptions struct {
	gear.WhichGear
	inputs.ForCharacter
}

var craftRestoreCommand = bot.Command(craftSpec("restore", "Rid gear of a Negative Property and its Instability, with Crafting 4"),
	func(c *session.Call, o restoreOptions) (view.Answer, error) {
		return o.FormOf(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error {
			return crafting.Restore(c.Game(), owner, b)
		})
	})

type wearOptions struct {
	gear.WhichGear
	Condition warpfield.Condition `opt:"condition,required" help:"What it is now"`
	inputs.ForCharacter
}

var craftWearCommand = bot.Command(bot.Spec{Path: "craft wear", Help: "Set the condition of a weapon or armor", Who: campaign.GMs},
	func(c *session.Call, o wearOptions) (view.Answer, error) {
		return o.Of(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error {
			return crafting.SetCondition(c.Game(), owner, b, o.Condition)
		})
	})

// materialName is one of the character's items. A weapon or armor can't be spent.
type materialName string

func (materialName) Suggest(c *session.Call, typed string) []chat.Choice {
	actor := inputs.TypedActor(c)
	if actor == nil {
		return nil
	}
	names := rules.NewGlossary[string]("item")
	for _, item := range actor.Items {
		names.Also(item.Name)
	}
	return bot.Choices(names.Suggest(typed))
}

type repairOptions struct {
	gear.WhichGear
	Material materialName `opt:"material" help:"What to spend, if not a common material, e.g. Resin" max:"32"`
	inputs.ForCharacter
	inputs.Costless
}

var gearRepairCommand = bot.Command(gear.Spec("repair", "Make worn gear Pristine, or give a shield its capacity back"),
	func(c *session.Call, o repairOptions) (view.Answer, error) {
		return o.Of(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error {
			return crafting.Repair(c.Game(), owner, b, rules.Tidy(string(o.Material)), o.Free)
		})
	})

var onPassWorkTime = bot.OnPress(bot.Spec{Path: "campaign time", Who: campaign.GMs},
	func(c *session.Call, p PassWorkTime) (view.Answer, error) {
		if clock := c.Game().Clock(); int(clock.Now) != p.From {
			return view.Answer{}, rules.Refuse("The clock has moved on to %v. Use /campaign time to move it further.", clock)
		}
		length := table.Minute(p.Length)
		return c.Tell(clock.Pass(c.Game(), clock.Wait{Length: length, Awake: new(length < table.Day)}))
	})

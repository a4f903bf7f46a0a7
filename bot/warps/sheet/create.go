package sheet

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/creation"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/terms"
)

// StatOptions is a number for each Stat.
type StatOptions struct {
	Str    *int `opt:"str" help:"Strength" min:"0" max:"99"`
	Fort   *int `opt:"fort" help:"Fortitude" min:"0" max:"99"`
	Endr   *int `opt:"endr" help:"Endurance" min:"0" max:"99"`
	Agl    *int `opt:"agl" help:"Agility" min:"0" max:"99"`
	Dex    *int `opt:"dex" help:"Dexterity" min:"0" max:"99"`
	Sense  *int `opt:"sense" help:"Sense" min:"0" max:"99"`
	Cha    *int `opt:"cha" help:"Charisma" min:"0" max:"99"`
	Int    *int `opt:"int" help:"Intellect" min:"0" max:"99"`
	Spirit *int `opt:"spirit" help:"Spirit" min:"0" max:"99"`
}

func (o StatOptions) Scores() terms.Scores {
	return terms.ScoresOf(o.Str, o.Fort, o.Endr, o.Agl, o.Dex, o.Sense, o.Cha, o.Int, o.Spirit)
}

// Culture is an option that names a Culture; Human when it is absent.
type Culture struct{ warps.Culture }

func (o *Culture) Bind(c *session.Call, typed string) (err error) {
	o.Culture, err = catalog.FindCulture(c.Game(), typed)
	return err
}

func (Culture) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestFrom(c, catalog.CultureShelf, typed)
}

// backgroundName is one of the chosen Culture's.
type backgroundName string

func (backgroundName) Suggest(c *session.Call, typed string) []chat.Choice {
	chosen, _ := catalog.FindCulture(c.Game(), c.Request.Option("culture")) // an unknown one has none
	return inputs.SuggestAmong(chosen.BackgroundNames(), typed)
}

type createOptions struct {
	Name    string  `opt:"name,required" help:"Their name, e.g. Mira" max:"32"`
	Culture Culture `opt:"culture" help:"If not Human, e.g. Elf"`
	StatOptions
	Background backgroundName `opt:"background" help:"How they grew up, e.g. Sailor"`
}

var creating = inputs.Spec("warps create", "Make a character")

var createCommand = bot.Command(bot.TwinOf("sheet create", creating),
	func(c *session.Call, o createOptions) (view.Answer, error) {
		character, err := creation.Create(c.Game(), c.Player(), creation.Blueprint{
			Name: o.Name, Culture: o.Culture.Culture, Background: string(o.Background), Stats: o.Scores(),
		})
		if err != nil {
			return view.Answer{}, err
		}
		c.Cast().Use(character.ID)
		if c.Request.Option("culture") == "" && o.Background == "" && len(o.Scores()) == 0 {
			character.Presence.Unfinished = true
			return beginGuide(c, character)
		}
		return c.Tell(nil)
	})

// purchase is a Stat, gold or CP.
type purchase string

const (
	goldPurchase purchase = "Gold"
	cpPurchase   purchase = "CP"
)

func (purchase) Glossary() *rules.Glossary {
	names := rules.NewGlossary[string]("thing to spend on")
	for _, s := range terms.Stats {
		names.Also(string(s), s.FullName())
	}
	return names.Also(string(goldPurchase)).Also(string(cpPurchase))
}

type spendPointsOptions struct {
	On     purchase `opt:"on,required" help:"A Stat, Gold or CP, e.g. Str"`
	Points int      `opt:"points" help:"How many, if not 1" min:"1" max:"99"`
	inputs.Whoever
}

var spendCommand = bot.Command(bot.TwinOf("train", inputs.Spec("warps spend", "Spend Stat Points, CP or XP")),
	func(c *session.Call, o spendPointsOptions) (view.Answer, error) {
		switch o.On {
		case goldPurchase:
			return c.Tell(creation.CashIn(c.Game(), o.Own.Character, max(1, o.Points)))
		case cpPurchase:
			return c.Tell(renown.ConvertXP(c.Game(), o.Own.Character, max(1, o.Points)))
		}
		return c.Tell(creation.Raise(c.Game(), o.Own.Character, terms.Stat(o.On), max(1, o.Points)))
	})

package sheet

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/editing"
)

var aspectFamily = bot.Family("warps aspect", "Edges and Drawbacks")

// shelvedAspect is one of the library's, or a new one.
type shelvedAspect string

func (shelvedAspect) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestFrom(c, catalog.AspectShelf, typed)
}

type addAspectOptions struct {
	Name       shelvedAspect    `opt:"name,required" help:"Its name, e.g. Keen" max:"32"`
	Kind       warps.AspectKind `opt:"kind" help:"If not an Edge"`
	CP         *int             `opt:"cp" help:"What it costs or gives" min:"0" max:"99"`
	Properties string           `opt:"properties" help:"With commas, e.g. +1D to Sense, Morale 1, Zeroes Cha" max:"500"`
	inputs.Whoever
}

var aspectAddCommand = bot.Command(bot.TwinOf("sheet edit", inputs.Spec("warps aspect add", "Take an Aspect")),
	func(c *session.Call, o addAspectOptions) (view.Answer, error) {
		aspect := *cmp.Or(catalog.AspectShelf.Named(c.Library(), string(o.Name)), &warps.Aspect{Name: string(o.Name), Kind: warps.Edge})
		if o.CP == nil && o.Kind == "" && o.Properties == "" { // a name alone would make a card that does nothing, so it may be a short one
			if meant, err := catalog.AspectShelf.Find(c.Game(), string(o.Name)); err == nil {
				aspect = meant
			}
		}
		aspect.Kind, aspect.CP = cmp.Or(o.Kind, aspect.Kind), *cmp.Or(o.CP, &aspect.CP)
		if err := gear.ReadProperties(o.Properties, &aspect); err != nil {
			return c.Tell(err)
		}
		return c.Tell(editing.TakeAspect(c.Game(), o.Own.Character, aspect))
	})

// heldAspect is one of the character's Aspects.
type heldAspect string

func (heldAspect) Suggest(c *session.Call, typed string) []chat.Choice {
	if holder := inputs.TypedActor(c, "character"); holder != nil {
		return inputs.SuggestAmong(holder.AspectNames(), typed)
	}
	return nil
}

type removeAspectOptions struct {
	Name heldAspect `opt:"name,required" help:"Which, e.g. Keen"`
	inputs.Whoever
}

var aspectRemoveCommand = bot.Command(bot.TwinOf("sheet edit", inputs.Spec("warps aspect remove", "Give one up")),
	func(c *session.Call, o removeAspectOptions) (view.Answer, error) {
		return c.Tell(editing.DropAspect(c.Game(), o.Own.Character, string(o.Name)))
	})

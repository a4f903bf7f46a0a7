package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

var _ = declare(bot.Family("warps aspect", "Edges and Drawbacks"))

// shelvedAspect is one of the library's, or a new one.
type shelvedAspect string

func (shelvedAspect) Suggest(c *bot.Call, typed string) []chat.Choice {
	return suggestFrom(c, warps.AspectShelf, typed)
}

type addAspectOptions struct {
	Name       shelvedAspect    `opt:"name,required" help:"Its name, e.g. Keen" max:"32"`
	Kind       warps.AspectKind `opt:"kind" help:"If not an Edge"`
	CP         *int             `opt:"cp" help:"What it costs or gives" min:"0" max:"99"`
	Properties string           `opt:"properties" help:"With commas, e.g. +1D to Sense, Morale 1, Zeroes Cha" max:"500"`
	whoever
}

var _ = declare(bot.Command(warpsSpec("warps aspect add", "Take an Aspect"), func(c *bot.Call, o addAspectOptions) (view.Answer, error) {
	aspect := *cmp.Or(warps.AspectShelf.Named(c.Library(), string(o.Name)), &warps.Aspect{Name: string(o.Name), Kind: warps.Edge})
	if o.CP == nil && o.Kind == "" && o.Properties == "" { // a name alone would make a card that does nothing, so it may be a short one
		if meant, err := warps.AspectShelf.Find(c.Warps(), string(o.Name)); err == nil {
			aspect = meant
		}
	}
	aspect.Kind, aspect.CP = cmp.Or(o.Kind, aspect.Kind), *cmp.Or(o.CP, &aspect.CP)
	if err := readProperties(o.Properties, &aspect); err != nil {
		return c.TellWarps(err)
	}
	return c.TellWarps(c.Warps().TakeAspect(o.Own.Character, aspect))
}))

// heldAspect is one of the character's Aspects.
type heldAspect string

func (heldAspect) Suggest(c *bot.Call, typed string) []chat.Choice {
	if holder := typedWarpsActor(c, "character"); holder != nil {
		return suggestAmong(holder.AspectNames(), typed)
	}
	return nil
}

type removeAspectOptions struct {
	Name heldAspect `opt:"name,required" help:"Which, e.g. Keen"`
	whoever
}

var _ = declare(bot.Command(warpsSpec("warps aspect remove", "Give one up"), func(c *bot.Call, o removeAspectOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().DropAspect(o.Own.Character, string(o.Name)))
}))

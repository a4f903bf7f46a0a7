// Package inputs has the options and specs that several of WARPS's features take.
package inputs

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/regions"
)

// Spec is a WARPS command for players and GMs. Where Warp Field has the same path, it is that command's variant.
func Spec(path, help string) bot.Spec {
	return bot.Spec{Path: path, Help: help, Who: campaign.Players}
}

// ForActors is the option of a command that acts for one of the caller's characters, or for several.
type ForActors struct {
	Actors Actors `opt:"character" help:"Who, if not your current character; a list or a group, e.g. Mira" max:"300"`
}

// Whoever is ForCharacter in fewer words, for the subcommands of /warps, which share Discord's size limit.
type Whoever struct {
	Own Own `opt:"character" help:"Who, e.g. Mira"`
}

// ForEach does the same for several characters, all or nothing, and tells it as one.
func ForEach(c *session.Call, characters []*warps.Character, do func(*warps.Character) error) (view.Answer, error) {
	return c.Tell(lists.TryEach(characters, do))
}

// TypedActor is the caller's character that an option names so far, or nil.
func TypedActor(c *session.Call, option string) *warps.Character {
	var actors Actors
	if actors.Bind(c.Call, c.Request.Option(option)) != nil {
		return nil
	}
	return actors.All[0]
}

// Actionless is the option that spares an Action.
type Actionless struct {
	Free bool `opt:"free" help:"It takes no Action"`
}

// WhoAll is ForActors in fewer words, for the same reason as Whoever.
type WhoAll struct {
	Actors Actors `opt:"character" help:"Who, e.g. Mira, or party" max:"300"`
}

// SuggestAmong offers those of the names that fit what is typed.
func SuggestAmong(names []string, typed string) []chat.Choice {
	return bot.Choices(rules.NewGlossary("", names...).Suggest(typed))
}

// SuggestFrom does the same with the entries of a shelf.
func SuggestFrom[T any](c *session.Call, shelf catalog.Shelf[T], typed string) []chat.Choice {
	return bot.Choices(shelf.Suggest(c.Game(), typed))
}

// Region is an option that holds one of the library's, or nil.
type Region struct{ *regions.Region }

func (r *Region) Bind(c *session.Call, typed string) error {
	if typed == "" {
		return nil
	}
	found, err := regions.RegionShelf.Find(c.Game(), typed)
	r.Region = &found
	return err
}

func (Region) Suggest(c *session.Call, typed string) []chat.Choice {
	return SuggestFrom(c, regions.RegionShelf, typed)
}

// Package inputs has the options that several of Warp Field's features take.
package inputs

import (
	"iter"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/sheets"
)

// ForEach does the same for several characters, all or nothing, and tells it as one.
func ForEach(c *session.Call, characters []*warpfield.Character, do func(*warpfield.Character) error) (view.Answer, error) {
	for _, character := range characters {
		if err := do(character); err != nil {
			return view.Answer{}, err
		}
	}
	return c.Tell(nil)
}

// ForActors is the option of a command that a whole group can do at once.
type ForActors struct {
	Actors Actors `opt:"character" help:"Who, if not your current character; a list or a group, e.g. Mira" max:"300"`
}

// Costless is the option of everything that costs AP.
type Costless struct {
	Free bool `opt:"free" help:"No cost, even out of turn; the table is told"`
}

// TypedActor is whom a command that is still being typed is for, or nil.
func TypedActor(c *session.Call) *warpfield.Character {
	var actors Actors
	if actors.Bind(c.Call, c.Request.Option("character")) != nil {
		return nil
	}
	return actors.All[0]
}

// SuggestOwn is autocomplete among the names that belong to the TypedActor, such as those of their weapons.
func SuggestOwn(c *session.Call, typed string, names func(*warpfield.Character) *rules.Glossary) []chat.Choice {
	actor := TypedActor(c)
	if actor == nil {
		return nil
	}
	return bot.Choices(names(actor).Suggest(typed))
}

// Decreed is the first option of a change by decree: a GM's for anyone, and a player's for their own.
type Decreed struct {
	Target Actors `opt:"target,required" help:"Whom; several with commas, or a group, e.g. Oskar" max:"300"`
}

// AttributeOptions is a number for each attribute. Zero is an absent option.
type AttributeOptions struct {
	STR int `opt:"str" help:"Strength" min:"1" max:"99"`
	AGI int `opt:"agi" help:"Agility" min:"1" max:"99"`
	END int `opt:"end" help:"Endurance" min:"1" max:"99"`
	INT int `opt:"int" help:"Intellect" min:"1" max:"99"`
	SPD int `opt:"spd" help:"Speed" min:"1" max:"99"`
	CHA int `opt:"cha" help:"Charisma" min:"1" max:"99"`
}

// Given yields the attributes whose options are present.
func (o AttributeOptions) Given() iter.Seq2[warpfield.Attribute, int] {
	return func(yield func(warpfield.Attribute, int) bool) {
		for i, number := range []int{o.STR, o.AGI, o.END, o.INT, o.SPD, o.CHA} {
			if number != 0 && !yield(warpfield.Attributes[i], number) {
				return
			}
		}
	}
}

// SetIfGiven adds an edit, unless the option is absent.
func SetIfGiven[T ~string](edits *sheets.Edits, field sheets.Field, value T) {
	if value != "" {
		edits.Set(field, string(value))
	}
}

// Overwrite sets a field, unless the option is absent.
func Overwrite[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

// ParseInto sets a field to what is typed, unless the option is absent.
func ParseInto[T any](field *T, typed string, parse func(string) (T, error)) (err error) {
	if typed != "" {
		*field, err = parse(typed)
	}
	return err
}

// Backstage is the option that lets a GM prepare an NPC.
type Backstage struct {
	Secret bool `opt:"secret" secret:"true" help:"Keep an NPC that the players have not met out of sight"`
}

// MarkMet makes the targets known, unless this is preparation.
func (o Backstage) MarkMet(c *session.Call, targets []*warpfield.Character) error {
	for _, target := range targets {
		if !o.Secret {
			c.Game().MarkMet(target)
		} else if c.Game().InSight(target) {
			return standard.InSight(target.Name)
		}
	}
	return nil
}

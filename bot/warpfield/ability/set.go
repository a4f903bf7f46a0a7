package ability

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/parse"
)

// Tags is an ability's tags, with commas.
type Tags struct {
	All   []warpfield.AbilityTag
	Given bool
}

// Bind implements bot.Binder.
func (t *Tags) Bind(_ *session.Call, typed string) (err error) {
	t.Given = typed != ""
	t.All, err = parse.AbilityTags(typed)
	return err
}

// Suggest implements bot.Suggester.
func (Tags) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(warpfield.SightTag.Glossary(), typed)
}

// setAbilityOptions is what /ability create has no room for, among the 25 options of a command.
type setAbilityOptions struct {
	Name  abilityName `opt:"name,required" help:"Which ability, e.g. Static Lash"`
	Tags  Tags        `opt:"tags" help:"All that it has, with commas, or none, e.g. sight, movement" max:"100"`
	Level int         `opt:"level" help:"A further level of it, reached by hand" min:"1" max:"99"`
	inputs.ForCharacter
}

var abilitySetCommand = bot.Command(Spec("set", "Set an ability's tags or its level"),
	func(c *session.Call, o setAbilityOptions) (view.Answer, error) {
		known, err := o.Own.Character.FindKnown(o.Name.String())
		if err != nil {
			return view.Answer{}, err
		}
		if !o.Tags.Given && o.Level == 0 {
			return view.Answer{}, rules.Refuse("Give tags or a level. /ability create sets the rest.")
		}
		a := known.Ability
		if o.Tags.Given {
			a.Tags = o.Tags.All
		}
		if o.Level > 0 {
			if err := a.SetLevel(o.Level); err != nil {
				return view.Answer{}, err
			}
		}
		if err := a.Check(); err != nil {
			return view.Answer{}, err
		}
		return c.Tell(learning.Define(c.Game(), o.Own.Character, known, a))
	})

package ability

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
)

var styleFamily = bot.Family("style", "Unarmed Styles")

var styleListCommand = bot.Command(bot.Spec{
	Path: "style list", Help: "Your Styles, learned and Recognized", Who: campaign.Players, ReadOnly: true,
},
	func(_ *session.Call, o inputs.ForCharacter) (view.Answer, error) { return styles(o.Own.Character), nil })

// taughtStyle is one of the mentor's Styles, or without a mentor one of the library's weapons.
type taughtStyle string

func (taughtStyle) Suggest(c *session.Call, typed string) []chat.Choice {
	var mentor inputs.Maybe
	if mentor.Bind(c.Call, c.Request.Option("mentor")) != nil || mentor.Character == nil {
		return c.SuggestEntries(typed, warpfield.WeaponShelf)
	}
	return bot.Choices(stylesOf(mentor.Character).Suggest(typed))
}

func stylesOf(mentor *warpfield.Character) *rules.Glossary {
	names := rules.NewGlossary[string]("Style of " + mentor.Name + "'s")
	for _, style := range inventory.KnownStyles(mentor) {
		names.Also(style.Name)
	}
	return names
}

func (s taughtStyle) find(c *session.Call, mentor *warpfield.Character) (*warpfield.Weapon, error) {
	if mentor == nil {
		entry, err := c.FindEntry(string(s), warpfield.WeaponShelf)
		if err != nil {
			return nil, rules.Refuse("The library has no Style called “%s”. If a character knows it, name them as the mentor.", s)
		}
		return entry.Weapon, nil
	}
	name, err := stylesOf(mentor).Find(string(s))
	if err != nil {
		return nil, err
	}
	return mentor.Weapon(name)
}

type recognizeOptions struct {
	Style  taughtStyle  `opt:"style,required" help:"One of the mentor's or the library's, e.g. Crane Fist"`
	Mentor inputs.Maybe `opt:"mentor" help:"Who shows it, if it is not from the library, e.g. Oskar"`
	Goal   string       `opt:"goal" help:"Its Goal to Learn, in place of its own, e.g. Win a duel unhurt" max:"200"`
	inputs.ForCharacter
}

var styleRecognizeCommand = bot.Command(bot.Spec{
	Path: "style recognize", Help: "Mark a Style as faced, through a mentor", Who: campaign.GMs,
},
	func(c *session.Call, o recognizeOptions) (view.Answer, error) {
		found, err := o.Style.find(c, o.Mentor.Character)
		if err != nil {
			return view.Answer{}, err
		}
		style := *found
		style.Goal = cmp.Or(rules.Tidy(o.Goal), style.Goal)
		if err := inventory.CanRecognize(o.Own.Character, &style); err != nil {
			return view.Answer{}, err
		}
		inventory.Recognize(c.Game(), o.Own.Character, &style)
		return c.Tell(nil)
	})

// recognizedStyle is one that the character has yet to learn.
type recognizedStyle string

func (recognizedStyle) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestOwn(c, typed, inventory.RecognizedStyles)
}

type styleOptions struct {
	Style recognizedStyle `opt:"style,required" help:"A Recognized Style, e.g. Crane Fist"`
	inputs.ForCharacter
}

var styleLearnCommand = bot.Command(bot.Spec{
	Path: "style learn", Help: "Confirm a Goal to Learn, which gives the Style for good", Who: campaign.GMs,
},
	func(c *session.Call, o styleOptions) (view.Answer, error) {
		return c.Tell(inventory.LearnStyle(c.Game(), o.Own.Character, string(o.Style)))
	})

var styleForgetCommand = bot.Command(bot.Spec{Path: "style forget", Help: "Give up a Recognized Style", Who: campaign.Players},
	func(c *session.Call, o styleOptions) (view.Answer, error) {
		return c.Tell(inventory.ForgetStyle(c.Game(), o.Own.Character, string(o.Style)))
	})

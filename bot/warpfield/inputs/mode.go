package inputs

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
)

// modeChoices offers ways to attack with their costs.
func modeChoices(modes []warpfield.AttackMode) (choices []chat.Choice) {
	for _, mode := range modes {
		choices = append(choices, chat.Choice{Label: string(mode.Name) + " · " + mode.Help, Value: string(mode.Name)})
	}
	return choices
}

// AttackMode is any way to attack; it suggests those that the attacker has now.
type AttackMode struct{ warpfield.Mode }

// Bind implements bot.Binder.
func (m *AttackMode) Bind(_ *session.Call, typed string) error {
	if typed == "" {
		return nil
	}
	name, err := content.Book.ModeNames().Find(bot.WithoutHelp(typed))
	m.Mode = warpfield.Mode(name)
	return err
}

// Suggest implements bot.Suggester.
func (AttackMode) Suggest(c *session.Call, typed string) []chat.Choice {
	var modes []warpfield.AttackMode
	if actor := TypedActor(c); actor != nil {
		if weapon, err := actor.Weapon(c.Request.Option("weapon")); err == nil {
			modes = actions.Modes(c.Game(), actor, weapon)
		}
	}
	key := rules.Fold(typed)
	return modeChoices(rules.Ranked(append(modes, warpfield.CommonModes...), func(mode warpfield.AttackMode) rules.Closeness {
		return rules.Compare(key, string(mode.Name))
	}))
}

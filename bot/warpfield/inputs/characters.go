package inputs

import (
	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

// The options that name characters, as package bot describes them.
type (
	Own          = bot.Own[warpfield.Character]
	Seen         = bot.Seen[warpfield.Character]
	Maybe        = bot.Maybe[warpfield.Character]
	NPC          = bot.NPC[warpfield.Character]
	Targets      = bot.Targets[warpfield.Character]
	MaybeTargets = bot.MaybeTargets[warpfield.Character]
	Actors       = bot.Actors[warpfield.Character]
)

// Combatant is like Own, for a character in the encounter. A GM may name a
// group, and Character is then the first of All.
type Combatant struct {
	*warpfield.Character
	All []*warpfield.Character
}

// Bind implements bot.Binder.
func (o *Combatant) Bind(c *session.Call, typed string) (err error) {
	e := c.Game().Encounter()
	if named := c.Named(typed); c.GM && e.Group(typed) != nil && (named == nil || !e.Has(named.ID)) {
		for _, member := range e.Group(typed) {
			o.All = append(o.All, c.Load(member.ID))
		}
		o.Character = o.All[0]
		return nil
	}
	o.Character, err = c.Find(typed, fightsFor(c))
	o.All = []*warpfield.Character{o.Character}
	return err
}

// Suggest implements bot.Suggester.
func (Combatant) Suggest(c *session.Call, typed string) []chat.Choice {
	names := c.Cast().Suggest(typed, fightsFor(c))
	if e := c.Game().Encounter(); e != nil && c.GM {
		names = append(names, rules.NewGlossary("", e.Groups(false)...).Suggest(typed)...)
	}
	return bot.Choices(names)
}

// fightsFor takes those in the encounter whom the caller acts for.
func fightsFor(c *session.Call) cast.Eligible {
	return func(l cast.Listing) error {
		if err := c.Cast().ActsFor(l); err != nil {
			return err
		}
		e, err := c.Game().Running()
		if err != nil {
			return err
		}
		if !e.Has(l.ID) {
			return rules.Refuse("%s is not in the encounter. /initiative show has the order.", l.Name)
		}
		return nil
	}
}

// The groups of options that name a character, as package standard describes them.
type (
	ForCharacter = standard.ForCharacter[warpfield.Character]
	NamedNPC     = standard.NamedNPC[warpfield.Character]
)

// NamedCombatant is the first option of a GM's command on someone in the order.
type NamedCombatant struct {
	Combatant Combatant `opt:"character,required" help:"Which combatant or group, e.g. Oskar"`
}

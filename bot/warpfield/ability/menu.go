package ability

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// Key stands for an ability's name, for which a control has no room.
type Key string

// KeyOf is the key of an ability or a combination.
func KeyOf(name string) Key { return Key(view.Fingerprint(rules.Fold(name))) }

// Name is that of the character's ability or combination with this key, or empty.
func (key Key) Name(c *warpfield.Character) string {
	for _, name := range c.AbilityNames() {
		if KeyOf(name) == key {
			return name
		}
	}
	return ""
}

type (
	// ReactWithAbility is a button on a prompt.
	ReactWithAbility struct {
		Actor   table.CharacterID
		Volley  table.ActionID
		Ability Key
		RP      int // as it was, which makes a double press stale
	}
	// PickParts is the menu of abilities to combine.
	PickParts struct {
		Actor table.CharacterID
		Name  string
	}
	// SaveAbility is the form that defines one.
	SaveAbility struct {
		Character table.CharacterID // empty for the library
		Was       Key               // the one that is being edited, if any
	}
)

func (ReactWithAbility) ControlName() string { return "ab-react" }
func (PickParts) ControlName() string        { return "ab-parts" }
func (SaveAbility) ControlName() string      { return "ab-save" }

// The values of the menu of abilities that are no abilities.
const (
	OnPaper    = "paper:"
	MorePrefix = "more:" // before the first key of the next page
)

// Choices offers a character's abilities of these names with their costs.
func Choices(g *warpfield.Game, c *warpfield.Character, names []string) (choices []chat.Choice) {
	for _, name := range names {
		if a, err := actions.Usable(g, c, name); err == nil {
			choices = append(choices, chat.Choice{
				Label: view.Dotted(name, Cost(&a), abilityStanding(c, &a)), Value: name, Note: Does(g, c, &a),
			})
		}
	}
	return choices
}

// ReactionAbilities has a button for each of a PC's that could answer the attack. An NPC's are the GM's to know.
func ReactionAbilities(g *warpfield.Game, t *warpfield.Threat) (buttons []chat.Button) {
	c := t.Defender
	if c.IsNPC() {
		return nil
	}
	for _, name := range actions.ReactionAbilities(g, c) {
		buttons = append(buttons, view.Button(name, ReactWithAbility{c.ID, t.Volley.ID, KeyOf(name), c.RP}))
	}
	return buttons[:min(len(buttons), view.MaxButtons)]
}

// AskParts asks which abilities make a combination.
func AskParts(c *warpfield.Character, name string) (view.Answer, error) {
	var choices []chat.Choice
	for _, known := range c.Abilities {
		if !known.Learning {
			choices = append(choices, chat.Choice{Label: view.Dotted(known.Name, Cost(&known.Ability)), Value: known.Name})
		}
	}
	control := PickParts{c.ID, name}
	switch {
	case len(choices) < 2:
		return view.Answer{}, rules.Refuse("A combination takes two learned abilities or more, and %s has %d. /ability learn adds one.",
			c.Name, len(choices))
	case view.Length(string(chat.Pack(control))) > view.MaxControl:
		return view.Answer{}, rules.Refuse("That name is too long for a menu. Shorten it, or give the abilities option too.")
	}
	question := "Combine which abilities?"
	if len(choices) > view.MaxChoices {
		question += " For any not listed, use /ability combine with its abilities option."
	}
	return wording.AskSeveral(question, fmt.Sprintf("Pick 2 to %d", warpfield.MaxParts), control, choices, 2, warpfield.MaxParts), nil
}

package aiming

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
)

// Give carries an order out, or first shows whom its area would catch.
func Give(c *session.Call, o Order) (view.Answer, error) {
	g := c.Game()
	if risk := o.risk(g); risk != nil {
		return ask(c, o, *risk), nil
	}
	if !o.Preview {
		return c.Tell(o.carryOut(g))
	}
	if _, err := o.areas(g, o.Users[0]); err != nil {
		return view.Answer{}, err
	}
	return view.Answer{}, rules.Refuse("There is nothing to preview: that takes a map, an area of a known size, " +
		"and one target or cell with no distance. Leave out preview.")
}

// pending is an Order that has been shown. It spells out what an Aim does not store.
type pending struct {
	Token    table.Token         `json:"token"`
	Turn     table.Token         `json:"turn,omitzero"`
	Caught   []table.CharacterID `json:"caught,omitempty"`
	Users    []table.CharacterID `json:"users"`
	Aim      warpfield.Aim       `json:"aim"`
	At       *grid.Cell          `json:"at,omitzero"`
	Weapon   string              `json:"weapon,omitzero"`
	Times    int                 `json:"times,omitzero"`
	Height   int                 `json:"height,omitzero"`
	Free     bool                `json:"free,omitzero"`
	Ability  string              `json:"ability,omitzero"`
	Item     string              `json:"item,omitzero"`
	Full     bool                `json:"full,omitzero"`
	Inspired int                 `json:"inspired,omitzero"`
}

var pendings = bot.Draft[pending]{Name: "warp field area"}

// Buttons stay in channels for good, so a control's name and the order of its fields never change.
type (
	// ConfirmAttack goes ahead with the attack that the presser was last shown.
	ConfirmAttack struct{ Token table.Token }
	// ConfirmAbility is the same for an ability.
	ConfirmAbility ConfirmAttack
	// ConfirmItem is the same for an item.
	ConfirmItem ConfirmAttack
)

// ControlName implements chat.Control.
func (ConfirmAttack) ControlName() string { return "area" }

// ControlName implements chat.Control.
func (ConfirmAbility) ControlName() string { return "ab-area" }

// ControlName implements chat.Control.
func (ConfirmItem) ControlName() string { return "gear-area" }

var (
	onConfirmAttack = bot.OnPress(bot.Spec{Path: "attack", Who: campaign.Players},
		func(c *session.Call, p ConfirmAttack) (view.Answer, error) { return confirm(c, p.Token) })
	onConfirmAbility = bot.OnPress(bot.Spec{Path: "ability use", Who: campaign.Players},
		func(c *session.Call, p ConfirmAbility) (view.Answer, error) { return confirm(c, p.Token) })
	onConfirmItem = bot.OnPress(bot.Spec{Path: "gear use", Who: campaign.Players},
		func(c *session.Call, p ConfirmItem) (view.Answer, error) { return confirm(c, p.Token) })
)

func turnOf(g *warpfield.Game) table.Token {
	if e := g.Encounter(); e != nil {
		return e.Turn
	}
	return ""
}

func ask(c *session.Call, o Order, s sighting) view.Answer {
	g, aim := c.Game(), o.Aim
	p := pending{
		Token: g.NewToken(), Turn: turnOf(g), Caught: s.caught(), Aim: aim, At: aim.At, Weapon: aim.Weapon, Times: aim.Times,
		Height: aim.Height, Free: aim.Free, Ability: o.Ability, Item: o.Item, Full: o.Full, Inspired: o.Inspired,
	}
	for _, user := range o.Users {
		p.Users = append(p.Users, user.ID)
	}
	pendings.Put(c.Call, &p)
	var control chat.Control = ConfirmAttack{p.Token}
	switch {
	case o.Ability != "":
		control = ConfirmAbility{p.Token}
	case o.Item != "":
		control = ConfirmItem{p.Token}
	}
	return preview(c, s, control)
}

// confirm shows the area again if others have come to be in it.
func confirm(c *session.Call, token table.Token) (view.Answer, error) {
	g, p := c.Game(), pendings.Get(c.Call)
	if p == nil || p.Token != token || p.Turn != turnOf(g) {
		return view.Answer{}, rules.Refuse("Play has moved on since that was aimed. Aim it afresh.")
	}
	o := Order{Aim: p.Aim, Ability: p.Ability, Item: p.Item, Full: p.Full, Inspired: p.Inspired}
	o.Aim.At, o.Aim.Weapon, o.Aim.Times, o.Aim.Height, o.Aim.Free = p.At, p.Weapon, p.Times, p.Height, p.Free
	for _, id := range p.Users {
		user, err := c.OwnCharacter(id)
		if err != nil {
			return view.Answer{}, err
		}
		o.Users = append(o.Users, user)
	}
	if risk := o.risk(g); risk != nil && !slices.Equal(risk.caught(), p.Caught) {
		return ask(c, o, *risk).InPlace(), nil
	}
	pendings.Drop(c.Call)
	return c.Tell(o.carryOut(g))
}

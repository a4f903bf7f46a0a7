package moving

import (
	"errors"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
)

// Offer is a refusal, with the buttons that get past it.
type Offer struct {
	Refusal error
	Buttons []chat.Button
}

func (o *Offer) Error() string { return o.Refusal.Error() }
func (o *Offer) Unwrap() error { return o.Refusal }

func offering(refusal error, buttons []chat.Button) error {
	if buttons == nil {
		return refusal
	}
	buttons[0] = view.Styled(chat.Primary, buttons[0])
	return &Offer{refusal, buttons}
}

// OfferAWalk adds to a refusal that is about distance the moves that would help. It leaves any other error, and nil, as they are.
func OfferAWalk(g *warps.Game, err error) error {
	if far, isFar := errors.AsType[*movement.TooFar](err); isFar {
		return offering(err, headings(g, far.Who, far.To))
	}
	far, isFar := errors.AsType[*places.OutOfReach](err)
	if !isFar {
		return err
	}
	if p, way, found := movement.Approach(g, far.Who, far.Target, far.Reach); found {
		m := MoverOf(g, far.Who)
		label := view.Dotted("Move into reach", places.Spaces(way.Cost), riskOf(p, way))
		return offering(err, []chat.Button{view.Button(label, Head{m.Round, m.Actor, Place(way.End.At.String()), false})})
	}
	p := movement.NewPlanner(g, far.Who, 0)
	if !p.KnowsOf(far.Target) {
		return err
	}
	to, _ := PlaceOf(far.Target.Name).Find(p) // the walker knows of them
	return offering(err, headings(g, far.Who, to))
}

// OfferToCloseIn is OfferAWalk for an attack, which then follows in the same press. The item is as it was typed.
func OfferToCloseIn(g *warps.Game, err error, item string) error {
	far, isFar := errors.AsType[*places.OutOfReach](err)
	if !isFar {
		return err
	}
	name, isNamed := attackNamed(far.Who, item)
	weapon, _, _ := far.Who.FindAttack(item) // its reach has been measured, so it is there
	p, way, found := movement.Approach(g, far.Who, far.Target, far.Reach)
	if !found || !isNamed || attacks.AreaAim(&weapon, nil, nil).Shape.Form != "" { // an area is looked at first
		return OfferAWalk(g, err)
	}
	m, label := MoverOf(g, far.Who), view.Dotted("Close in and attack", places.Spaces(way.Cost), riskOf(p, way))
	return offering(err, []chat.Button{view.Button(label, CloseIn{m.Round, m.Actor, PlaceOf(far.Target.Name), PlaceOf(name)})})
}

// attackNamed is the whole name of a typed attack, if a button can find that again.
func attackNamed(c *warps.Character, typed string) (string, bool) {
	if typed == "" {
		return "", true
	}
	name, err := rules.NewGlossary("", c.AttackNames()...).Find(typed)
	return name, err == nil
}

// headings lists the ways to get at least nearer to a destination in this round.
func headings(g *warps.Game, c *warps.Character, to walks.Destination) (buttons []chat.Button) {
	p, m := movement.NewPlanner(g, c, movement.Room(g.View(c))), MoverOf(g, c)
	if way, found := p.Nearer(to.Goal); found && way.Steps != nil {
		label := view.Dotted("Move nearer", places.Spaces(way.Cost), riskOf(p, way))
		buttons = append(buttons, view.Button(label, Head{m.Round, m.Actor, PlaceOf(to.Name), false}))
	}
	if name, _, can := p.Means(to.Goal); can {
		buttons = append(buttons, view.Button(string(name)+" toward "+to.Name, Head{m.Round, m.Actor, PlaceOf(to.Name), true}))
	}
	return buttons
}

package moving

import (
	"warpbot/bot"
	"warpbot/bot/common/mapping"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/routes"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/turns"
)

type moveOptions struct {
	To mapping.Destination `opt:"to" help:"A character, a zone or a cell; leave it out for a menu, e.g. C4" max:"100"`
	inputs.Costless
	inputs.ForActors
}

var moveCommand = bot.Command(mapping.MoveSpec, func(c *session.Call, o moveOptions) (view.Answer, error) {
	g, to := c.Game(), string(o.To)
	switch {
	case g.Ground() == nil || isListedZone(c, to):
		return moveBetweenZones(c, o)
	case to == "":
		return AskWhere(c, o.Actors.All)
	}
	return c.Tell(actions.Walk(g, o.Actors.All, to, o.Free))
})

// isListedZone reports whether this is the name of a zone that has no cells, and of nobody.
func isListedZone(c *session.Call, typed string) bool {
	g := c.Game()
	return scene.ZoneNamed(g, typed) != nil && scene.ZoneAmong(g.PaintedZones(), typed) == nil && c.Cast().Named(typed) == ""
}

// moveBetweenZones is the Move of /act: to a zone, or toward a character.
func moveBetweenZones(c *session.Call, o moveOptions) (view.Answer, error) {
	deed, typed := warpfield.Deed{Free: o.Free}, string(o.To)
	var zone inputs.ZoneName
	var toward inputs.Maybe
	switch {
	case c.Cast().Named(typed) == "" && zone.Bind(c, typed) == nil:
		deed.Route = zone.Route()
	case toward.Bind(c.Call, typed) == nil:
		deed.Target = toward.Character
	default:
		return view.Answer{}, rules.Refuse("“%s” is no zone or character, and cells need a map. A GM makes one with /map new.", typed)
	}
	return c.Tell(actions.TakeTogether(c.Game(), o.Actors.All, warpfield.MoveAct, deed))
}

// AskWhere offers the walks that a character is likely to want. A group is offered places, and each goes as far as they can.
func AskWhere(c *session.Call, actors []*warpfield.Character) (view.Answer, error) {
	g := c.Game()
	p, err := actions.PlanWalk(g, g.Proxy(actors[0]), routes.Terms{})
	if err != nil {
		return view.Answer{}, err
	}
	c.LeaveNoEntry()
	if len(actors) > 1 {
		return placesMenu(g, p), nil
	}
	return waysMenu(c, p), nil
}

var onAskWay = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p AskWay) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	return AskWhere(c, []*warpfield.Character{actor})
})

var errOldWay = rules.Refuse("That move was from another place. /move lists those from here.")

var onWalkTo = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p WalkTo) (view.Answer, error) {
	g := c.Game()
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	planner, err := actions.PlanWalk(g, actor, routes.Terms{})
	if err != nil {
		return view.Answer{}, err
	}
	to, err := grid.ParseCell(p.To)
	if err != nil || planner.At.String() != p.From {
		return view.Answer{}, errOldWay
	}
	openDoor := func() error { return actions.Take(g, terrain.OpenDoor, warpfield.Deed{Who: actor, Choice: p.Door}) }
	if p.Door != "" && to == planner.At {
		return c.Tell(openDoor())
	}
	if err := actions.WalkTo(g, planner, walks.Destination{Name: p.To, Goal: walks.At(to)}); err != nil {
		return view.Answer{}, err
	}
	if p.Door != "" {
		return c.Tell(actions.AfterWalk(g, actor, openDoor))
	}
	return c.Tell(nil)
})

var onWalkTogether = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p WalkTogether) (view.Answer, error) {
	g := c.Game()
	group := turns.ActingInSight(g)
	if group == nil || g.Encounter().Current().Card != p.Card {
		return view.Answer{}, errOldWay
	}
	for _, member := range group {
		if _, err := c.OwnCharacter(member.ID); err != nil {
			return view.Answer{}, err
		}
	}
	return c.Tell(actions.WalkToward(g, group, c.Request.Pick()))
})

var onActTo = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p ActTo) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	if body, _ := c.Game().BodyOf(actor); body.At.String() != p.From {
		return view.Answer{}, errOldWay
	}
	return c.Tell(actions.Take(c.Game(), p.Act, warpfield.Deed{Who: actor, Route: warpfield.Route{Goal: p.To}}))
})

var onLetPass = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p LetPass) (view.Answer, error) {
	return c.Tell(actions.LetPass(c.Game(), p.Halt, c.Player()))
})

package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
)

type moveOptions struct {
	To mapping.Destination `opt:"to" help:"A character, a zone or a cell; leave it out for a menu, e.g. C4" max:"100"`
	inputs.ForCharacter
	Free     bool `opt:"free" help:"It costs nothing"`
	Altitude *int `opt:"altitude" help:"For a flier: the Spaces above the ground to rise or sink to, e.g. 2" min:"0" max:"200"`
}

var moveCommand = bot.Command(mapping.MoveSpec, func(c *session.Call, o moveOptions) (view.Answer, error) {
	g, who := c.Game(), o.Own.Character
	if o.Altitude != nil {
		return c.Tell(fly(g, who, o))
	}
	if o.To == "" {
		return moving.Card(c.Call, g, who)
	}
	to, err := destinationOf(g, who, o.To)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(moving.OfferAWalk(g, movement.Go(g, who, to, o.Free)))
})

// fly changes altitude, and then goes on to any destination. Its refusal offers no walk, which would leave the altitude out.
func fly(g *warps.Game, who *warps.Character, o moveOptions) error {
	to, err := destinationOf(g, who, o.To)
	if err != nil {
		return err
	}
	if to.Goal == nil {
		return movement.Fly(g, who, *o.Altitude, o.Free)
	}
	if spot, _ := g.Spot(who); spot.Aloft != *o.Altitude {
		if err := movement.Fly(g, who, *o.Altitude, o.Free); err != nil {
			return err
		}
	}
	return movement.Go(g, who, to, o.Free)
}

// destinationOf has no Goal if nothing was typed.
func destinationOf(g *warps.Game, who *warps.Character, typed mapping.Destination) (walks.Destination, error) {
	if typed == "" {
		return walks.Destination{}, nil
	}
	p, err := movement.PlannerFor(g, who)
	if err != nil {
		return walks.Destination{}, err
	}
	return p.Find(string(typed))
}

// moverOf is whom a control of the map acts for. One that names nobody is first for a character of the presser's who has Spaces to walk.
func moverOf(c *session.Call, m moving.Mover) (*warps.Character, error) {
	if m.Round == "" {
		return c.OwnCharacter(m.Actor)
	}
	for _, who := range tactician.Mulling(c.Game()) {
		if m.Actor == "" && playedBy(c, who) && c.Game().RoundOf(who).Spare > 0 {
			m.Actor = who.ID
		}
	}
	return roundActor(c, Card(m))
}

func plannerOf(c *session.Call, m moving.Mover) (*warps.Character, *movement.Planner, error) {
	who, err := moverOf(c, m)
	if err != nil {
		return nil, nil, err
	}
	if c.Game().Has(who, warps.Lifeless) {
		return nil, nil, rules.Refuse("%s is dead.", who.Name)
	}
	p, err := movement.PlannerFor(c.Game(), who)
	return who, p, err
}

var onIntend = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p moving.Intend) (view.Answer, error) {
	who, planner, err := plannerOf(c, moving.Mover{Round: p.Round, Actor: p.Actor})
	if err != nil {
		return view.Answer{}, err
	}
	all := moving.Intentions(planner)
	if at := slices.IndexFunc(all, func(i walks.Intention) bool { return i.Aim == p.Aim && moving.Subject(i) == p.Of }); at >= 0 {
		return c.Tell(planner.Follow(all[at]))
	}
	if p.Aim != walks.ToCharacter && p.Aim != walks.ToZone {
		return view.Answer{}, rules.Refuse("%s has no such move just now. /move offers those that they have.", who.Name)
	}
	return head(c, who, planner, p.Of)
})

var onHead = bot.OnPress(mapping.MoveSpec, func(c *session.Call, p moving.Head) (view.Answer, error) {
	who, planner, err := plannerOf(c, moving.Mover{Round: p.Round, Actor: p.Actor})
	if err != nil {
		return view.Answer{}, err
	}
	if !p.Strives {
		return head(c, who, planner, p.To)
	}
	to, err := p.To.Find(planner)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(actions.Strive(c.Game(), who, to))
})

// head goes as far toward a place as the character can, and is refused only if that is nowhere.
func head(c *session.Call, who *warps.Character, planner *movement.Planner, place moving.Place) (view.Answer, error) {
	to, err := place.Find(planner)
	if err != nil {
		return view.Answer{}, err
	}
	if way, found := planner.Nearer(to.Goal); found && way.Steps != nil {
		return c.Tell(planner.Take(way))
	}
	return c.Tell(moving.OfferAWalk(c.Game(), movement.Go(c.Game(), who, to, false)))
}

var onCloseIn = bot.OnPress(attacking, func(c *session.Call, p moving.CloseIn) (view.Answer, error) {
	who, planner, err := plannerOf(c, moving.Mover{Round: p.Round, Actor: p.Actor})
	if err != nil {
		return view.Answer{}, err
	}
	at := slices.IndexFunc(planner.Others, func(o battlemap.Occupant) bool { return moving.PlaceOf(o.Name) == p.Target })
	names := append(who.AttackNames(), "")
	item := slices.IndexFunc(names, func(name string) bool { return moving.PlaceOf(name) == p.Item })
	if at < 0 || item < 0 {
		return view.Answer{}, rules.Refuse("%s no longer sees that target, or no longer has that weapon to hand. Attack anew.", who.Name)
	}
	g := c.Game()
	return c.Tell(moving.OfferAWalk(g, attacks.CloseIn(g, who, g.Load(planner.Others[at].Who), attacks.Aim{Item: names[item]})))
})

// hasMappedArea reports whether the map says whom the weapon in use catches.
func hasMappedArea(g *warps.Game, who *warps.Character) bool {
	return g.IsOnMap(who) && attacks.AreaAim(new(who.Wielded()), nil, nil).Shape.Form != ""
}

func previewOf(g *warps.Game, who *warps.Character) moving.Preview {
	m := moving.MoverOf(g, who)
	return moving.Preview{
		Game: g, Who: who, Name: who.Wielded().Name, Verb: "Attack",
		Lay: func(target []*warps.Character, at []grid.Cell) (*places.Area, error) {
			return attacks.AreaOf(g, who, target, attacks.Aim{At: at})
		},
		Control: func(at grid.Cell, fires bool) chat.Control {
			return moving.AimWeapon{Round: m.Round, Actor: m.Actor, At: at.String(), Fires: fires}
		},
	}
}

var onAimWeapon = bot.OnPress(attacking, func(c *session.Call, p moving.AimWeapon) (view.Answer, error) {
	who, err := moverOf(c, moving.Mover{Round: p.Round, Actor: p.Actor})
	if err != nil {
		return view.Answer{}, err
	}
	at, err := grid.ParseCell(p.At)
	if err != nil {
		return view.Answer{}, err
	}
	if p.Fires {
		return c.Tell(attacks.Launch(c.Game(), []*warps.Character{who}, nil, attacks.Aim{At: []grid.Cell{at}}))
	}
	answer, err := previewOf(c.Game(), who).Aimed(c.Call, nil, []grid.Cell{at})
	return answer.InPlace(), err
})

// walkers lists the PCs whom the live card offers walks: those who have yet to act, or have Spaces that their Action has given them.
func walkers(g *warps.Game) []*warps.Character {
	if g.Ground() == nil {
		return nil
	}
	return g.Fighting(func(c *warps.Character, f *warps.Fighter) bool {
		return !c.IsNPC() && !c.IsAway() && (f.Round.Spare > 0 || rounds.Awaits(g, c, f)) && g.IsOnMap(c)
	})
}

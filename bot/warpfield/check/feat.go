package check

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/mapping"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/feats"
)

var featFamily = bot.Family("feat", "Jump, fall, lift, drag and swim")

func feat(name, help string) bot.Spec {
	return bot.Spec{Path: "feat " + name, Help: help, Who: campaign.Players}
}

// effortful is the options of a feat that can take an Athletics roll.
type effortful struct {
	inputs.Situational
	inputs.Costless
	inputs.ForCharacter
}

func (o effortful) try(c *session.Call, do func(*warpfield.Game, feats.Effort) error) (view.Answer, error) {
	situation, err := o.Situation(o.Own.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(c.Game(), feats.Effort{Who: o.Own.Character, Situation: situation, Free: o.Free}))
}

type leapOptions struct {
	Feet    int                 `opt:"feet" help:"The gap or the height, if not as much as you can" min:"1" max:"999"`
	High    bool                `opt:"high" help:"A high jump, in place of a long one"`
	Running *bool               `opt:"running" help:"With a 10 ft run-up; in a fight, assumed once you have moved that far"`
	Zone    inputs.ZoneName     `opt:"zone" help:"The zone where it lands, e.g. Old Bridge"`
	To      mapping.Destination `opt:"to" help:"On a map: the cell, zone or character where it lands, e.g. C4" max:"100"`
	DR      int                 `opt:"dr" help:"For Athletics, if the GM asks for it" min:"1" max:"999"`
	effortful
}

var featJumpCommand = bot.Command(feat("jump", "Jump: free at a run, or 1 AP and half as much from standing"),
	func(c *session.Call, o leapOptions) (view.Answer, error) {
		return o.try(c, func(g *warpfield.Game, e feats.Effort) error {
			return feats.Jump(g, feats.Leap{Effort: e, Feet: o.Feet, High: o.High, Running: o.Running, DR: o.DR, Route: routeOf(o.Zone, o.To)})
		})
	})

func routeOf(zone inputs.ZoneName, to mapping.Destination) warpfield.Route {
	route := zone.Route()
	route.Goal = string(to)
	return route
}

type fallOptions struct {
	Feet int  `opt:"feet,required" help:"The whole height" min:"1" max:"1000"`
	Soft bool `opt:"soft" help:"Water, hay or a grabbed ledge halves the damage, if the GM agrees"`
	inputs.ForActors
}

var featFallCommand = bot.Command(feat("fall", "Take a fall's damage, and perhaps land Prone"),
	func(c *session.Call, o fallOptions) (view.Answer, error) {
		return inputs.ForEach(c, o.Actors.All, func(who *warpfield.Character) error { return feats.Fall(c.Game(), who, o.Feet, o.Soft) })
	})

type haulOptions struct {
	Pounds  int                 `opt:"pounds,required" help:"What it weighs" min:"1" max:"1000000"`
	Helpers inputs.MaybeTargets `opt:"helpers" help:"Who adds their strength, e.g. Mira, Oskar" max:"300"`
	Tool    int                 `opt:"tool" help:"A lever or wheels divide the weight by 2 or 3" min:"2" max:"3"`
	Slope   feats.Slope         `opt:"slope" help:"Moderate is +5 DR, as Difficult Terrain is by itself; steep or uneven, +10"`
	Gravity feats.Pull          `opt:"gravity" help:"If not that of the Field or the zone you are in"`
	Mass    *int                `opt:"mass" help:"Percent of its weight in a warp distortion, if not the Field's" min:"0" max:"300"`
	Heave   bool                `opt:"heave" help:"Athletics Focus 1: double your capacity, then −3 to rolls"`
	effortful
}

func hauling(haul feats.Haul) func(*session.Call, haulOptions) (view.Answer, error) {
	return func(c *session.Call, o haulOptions) (view.Answer, error) {
		return o.try(c, func(g *warpfield.Game, e feats.Effort) error {
			return feats.Move(g, feats.Load{
				Effort: e, Haul: haul, Pounds: o.Pounds, Helpers: o.Helpers.Without(e.Who),
				Tool: o.Tool, Mass: o.Mass, Slope: o.Slope, Pull: o.Gravity, Heave: o.Heave,
			})
		})
	}
}

var featLiftCommand = bot.Command(feat("lift", "Lift a weight, with a roll if it takes one"), hauling(feats.Lift))

var featDragCommand = bot.Command(feat("drag", "Push or drag a weight, with a roll if it takes one"), hauling(feats.Drag))

var featAssistCommand = bot.Command(feat("assist", "In a fight, spend 1 AP to help with this round's lifting or dragging"),
	func(c *session.Call, o inputs.ForCharacter) (view.Answer, error) {
		return c.Tell(feats.Assist(c.Game(), o.Own.Character))
	})

type swimOptions struct {
	Feet    *int                `opt:"feet" help:"If not 5; 0 holds your position" min:"0" max:"999"`
	Current feats.Current       `opt:"current" help:"Calm takes no roll; the others are DR 6, 9 and 12"`
	DR      int                 `opt:"dr" help:"The water's own DR, in place of a current's" min:"1" max:"999"`
	Dive    bool                `opt:"dive" help:"Go under, and hold your breath"`
	Zone    inputs.ZoneName     `opt:"zone" help:"The zone where it ends, e.g. Old Bridge"`
	To      mapping.Destination `opt:"to" help:"On a map: the cell, zone or character that it is toward, e.g. C4" max:"100"`
	effortful
}

var featSwimCommand = bot.Command(feat("swim", "Swim, at 2 AP for each 5 ft"),
	func(c *session.Call, o swimOptions) (view.Answer, error) {
		return o.try(c, func(g *warpfield.Game, e feats.Effort) error {
			feet := *cmp.Or(o.Feet, new(feats.StrokeFeet))
			if o.Feet == nil && (o.To != "" || o.Zone.Zone.Painted()) {
				feet = 0
			}
			return feats.Swim(g, feats.Stroke{Effort: e, Feet: feet, Current: o.Current, DR: o.DR, Dive: o.Dive, Route: routeOf(o.Zone, o.To)})
		})
	})

package combat

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/scene"
)

// This file has what the elements do to the map around whoever they hit.

const (
	shade wf.EffectID = "damage:Shade"

	conductionFeet = 10
	echoFeet       = 20
)

var darkness = []wf.Effect{{
	ID:    "rule:Darkness",
	OnMap: wf.OnMap{Does: "The darkness that Shade leaves is gone as the same turn of the next round starts, or with the fight."},
	OnTurn: wf.OnTurn{
		TurnStart: func(h wf.Hook) {
			round := h.Encounter().Round
			scene.Heal(h.Game, func(s scene.Scar) bool {
				return s.Source == shade && (round > s.Round+1 || round > s.Round && s.Maker == h.Holder.ID)
			})
		},
		FightOver: func(h wf.Hook) {
			scene.Heal(h.Game, func(s scene.Scar) bool { return s.Source == shade && s.Maker == h.Holder.ID })
		},
	},
}}

// splashes makes the Took hook of an element that also acts on the map.
func splashes(around func(wf.Hook, *wf.Damage)) func(wf.Hook, *wf.Damage) {
	return func(h wf.Hook, d *wf.Damage) {

		inflict(h, d)
		if isImpact(d) && h.Mapped(d.To) {
			around(h, d)
		}
	}
}

// convert changes one tag into another within so many feet of the holder, and says so.
// It leaves the ground around an unseen holder alone, since the change would show where they are.
func convert(h wf.Hook, feet int, from, to wf.EffectID, news string) {
	if !h.Watched(h.Holder) {
		return
	}
	if scene.Retag(h.Game, scene.Tagged(h.Game, scene.CellsNear(h.Game, h.Holder, feet), from), from, to) {
		h.Say(news)
	}
}

func scorch(h wf.Hook, _ *wf.Damage) {
	convert(h, 0, terrain.FrozenGround, terrain.Water, "The ice underfoot melts.")
	convert(h, 0, terrain.Flammable, terrain.Burning, "The ground catches fire.")
	terrain.NoteFire(h.Game)
}

func chill(h wf.Hook, _ *wf.Damage) {
	convert(h, wf.Step, terrain.Water, terrain.FrozenGround, "The water within 5 ft freezes.")
	convert(h, wf.Step, terrain.Burning, "", "The fire within 5 ft goes out.")
	scene.EachNear(h.Game, h.Holder, wf.Step, func(c *wf.Character) { h.Clear(c, states.Ablaze) })
}

func conduct(h wf.Hook, d *wf.Damage) {
	if h.Stats(d.To).InWater {
		spread(h, d, conductionFeet)
	}
}

func resound(h wf.Hook, d *wf.Damage) {
	if h.ZoneOf(d.To).StacksOf(terrain.MetalWalls) > 0 {
		spread(h, d, echoFeet)
	}
	convert(h, wf.Step, terrain.FrozenGround, "", "The ice within 5 ft shatters.")
}

// spread deals the same roll to those near the target. Anyone whom the attack is aimed at too has a hit of their own.
func spread(h wf.Hook, d *wf.Damage, feet int) {
	points := d.Impact()[0].Points
	scene.EachNear(h.Game, d.To, feet, func(c *wf.Character) {
		if !d.Strikes(c) && h.Touches(d, c) {
			h.Inflict(&wf.Damage{Amount: amounts.Plain(points), To: c, By: d.From, Type: d.Type, Cause: wf.Spread}, &amounts.Throws{})
		}
	})
}

func darken(h wf.Hook, _ *wf.Damage) {
	e := h.Encounter()
	if e == nil || e.Current() == nil || !h.Watched(h.Holder) {
		return
	}
	scar := scene.Scar{Source: shade, Maker: e.Current().Members[0].ID, Round: e.Round, Tag: terrain.Obscured}
	if scene.Mark(h.Game, scar, scene.CellsNear(h.Game, h.Holder, wf.Step)) {
		h.Say("All within 5 ft is Obscured for 1 round.")
	}
}

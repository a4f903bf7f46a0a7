package states

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// MidJump is the mark of one who is Airborne by a jump.
const MidJump wf.EffectID = "mark:Mid-jump"

const ceilingTag wf.EffectID = "terrain:Ceiling"

const ceilingFeet = 10 // a stack

var flying = wf.Effect{
	ID: flight, Does: "It can move while Airborne, and Fly over what the ground does to a move.",
	OnMap: wf.OnMap{
		Does: "It can fly up and stay there, where the height counts toward every distance and no terrain reaches it. " +
			"It falls if the Ascension ends, or if it is Unconscious or Dead.",
	},
	OnMove: wf.OnMove{Moved: duck},
	OnState: wf.OnState{Ended: func(h wf.Hook) {
		if !upgraded(h.Holder, flight) {
			plummet(h)
		}
	}},
	Acts: []wf.Act{
		{
			Name: "Fly", Help: "1 AP: your Move in feet, off the ground", Kind: wf.MoveDeed, AP: 1,
			Plan: func(h wf.View, d *wf.Deed) error {
				d.Aloft = true
				return d.Span(h.Stats(h.Holder).Aloft)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				scene.Travel(h, d, wf.Flying)
				return nil
			},
		},
		{
			Name: "Fly up", Help: "1 AP, on a map: rise by your Move in feet, or by the amount", Kind: wf.MoveDeed, AP: 1,
			Open: func(h wf.View) bool { return h.Mapped(h.Holder) },
			Plan: planRise,
			Do:   func(h wf.Hook, d *wf.Deed) error { return climb(h, d, d.Number) },
		},
		{
			Name: "Fly down", Help: "1 AP, on a map: sink by your Move in feet, or by the amount", Kind: wf.MoveDeed, AP: 1,
			Open: func(h wf.View) bool { return scene.FeetAloft(h.Reader, h.Holder) > 0 },
			Plan: func(h wf.View, d *wf.Deed) error {
				return planClimb(d, min(h.Stats(h.Holder).Aloft, scene.FeetAloft(h.Reader, h.Holder)))
			},
			Do: func(h wf.Hook, d *wf.Deed) error { return climb(h, d, -d.Number) },
		},
	},
}

var ceilings = []wf.Effect{{
	ID: ceilingTag, Does: "A marker for height, with no effect of its own. The tag is ours.",
	OnMap: wf.OnMap{
		Does: "Nobody flies or is launched more than 10 ft a stack above its cells. A flier who comes in higher sinks to that.",
	},
	Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
}}

// Headroom is how many feet higher a character can get where it is. It is below 0 for one who is above the ceiling.
func Headroom(g wf.Reader, c *wf.Character) int {
	body, onMap := g.BodyOf(c)
	if !onMap {
		return wf.MaxNumber
	}
	stacks := g.ZoneAt(body).StacksOf(ceilingTag)
	if stacks == 0 {
		return wf.MaxNumber
	}
	return stacks*ceilingFeet - scene.FeetAloft(g, c)
}

// plummet has a holder who is above the ground fall to it. A rider stays in its vehicle.
func plummet(h wf.Hook) {
	if piece, _ := h.Ground().Find(h.Holder.ID); piece.Aloft > 0 {
		scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: wf.Hurled, Quiet: true, Drop: scene.SetDown(h.Game, h.Holder)})
	}
}

// stall ends the flight of a holder who has passed out. Anyone else in the air has a landing to come.
func stall(h wf.Hook) {
	if upgraded(h.Holder, flight) {
		plummet(h)
	}
}

// duck brings a flier down to a ceiling that its move has ended under.
func duck(h wf.Hook, _ *wf.Movement) {
	if room := Headroom(h.Game, h.Holder); room < 0 {
		scene.Raise(h.Game, h.Holder, room)
		h.SayHow("Sinks to %d ft up, under the ceiling.", scene.FeetAloft(h.Game, h.Holder))
	}
}

func planRise(h wf.View, d *wf.Deed) error {
	room := Headroom(h.Reader, h.Holder)
	if room <= 0 || d.Number > room {
		return rules.Refuse("The ceiling is %d ft above %s. Fly out from under it to get higher.", max(room, 0), h.Holder.Name)
	}
	return planClimb(d, min(h.Stats(h.Holder).Aloft, room))
}

func planClimb(d *wf.Deed, most int) error {
	d.Aloft, d.Stays, d.Route = true, true, wf.Route{}
	if d.Number%wf.Step != 0 {
		return rules.Refuse("Height goes in steps of %d ft. Give one of those as the amount.", wf.Step)
	}
	return d.Span(most / wf.Step * wf.Step)
}

func climb(h wf.Hook, d *wf.Deed, feet int) error {
	scene.Raise(h.Game, h.Holder, feet)
	if aloft := scene.FeetAloft(h.Game, h.Holder); aloft > 0 {
		h.SayHow("Is %d ft up.", aloft)
	} else {
		h.Say("Lands.")
	}
	scene.Travel(h, d, wf.Flying)
	return nil
}

// comeDown ends Airborne. One who can fly stays where it is, and a jump has a landing of its own.
func comeDown(h wf.Hook) {
	h.Withdraw(Restrained, Launched)
	if !upgraded(h.Holder, flight) && !h.Holder.Has(MidJump) {
		scene.SetDown(h.Game, h.Holder)
	}
}

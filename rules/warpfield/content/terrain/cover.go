package terrain

import (
	"cmp"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

const (
	lowCover  wf.EffectID = "terrain:Half Cover"
	highCover wf.EffectID = "terrain:Three-Quarters Cover"
	dugIn     wf.EffectID = "mark:Firing from cover"

	takeCover wf.ActName = "Take cover"
)

const guardGained wf.Number[int] = "the GP that it adds"

var covering = slices.Concat(
	cover(lowCover, wf.HalfCover, "Low Cover", 1),
	cover(highCover, wf.ThreeQuartersCover, "High Cover", 0),
	[]wf.Effect{
		{
			ID: "rule:Cover", Order: 1,
			Does: "Outside the zones, a character names the cover that it takes. " +
				"A ranged attack from cover adds 2 or 5 to GP until its next turn.",
			OnMap:  wf.OnMap{Does: "A cell of cover counts for whoever is next to it, along the line of an attack. A wall is full cover."},
			OnDeed: wf.OnDeed{Did: fireFromCover},
			Acts: []wf.Act{{
				Name: takeCover, Help: "1 AP: move behind what the GM says is there", Kind: wf.MoveDeed, AP: 1, Plan: planCover,
				Open: func(h wf.View) bool {
					return h.Encounter().Has(h.Holder.ID) && h.ZoneOf(h.Holder) == nil && !h.Holder.Maneuvers() && coverTaken(h) == ""
				},
				Choices: func(wf.View) []string { return []string{string(wf.HalfCover), string(wf.ThreeQuartersCover)} },
				Do: func(h wf.Hook, d *wf.Deed) error {
					getBehind(h, d, wf.Cover(d.Choice))
					return nil
				},
			}},
		},
		{
			ID: dugIn, Does: "GP and its maximum are higher by what its cover takes off an attack.",
			Holding: wf.Holding{Remembers: guardGained, Lasts: *wf.UntilNextTurn()},
			Stats:   func(h wf.View, s *wf.Stats) { s.GP.Max += guardGained.Of(h.State) },
		},
	},
)

func behind(degree wf.Cover) wf.EffectID { return wf.MarkKind.ID("In " + string(degree) + " cover") }

func zoneName(h wf.View) string {
	if zone := h.ZoneOf(h.Holder); zone != nil {
		return zone.Name
	}
	return ""
}

// coverTaken is empty once the holder is out of the zone where it took cover, by whatever means.
func coverTaken(h wf.View) wf.Cover {
	for _, degree := range []wf.Cover{wf.ThreeQuartersCover, wf.HalfCover} {
		if mark := h.Holder.State(behind(degree)); mark != nil && mark.Choice == zoneName(h) {
			return degree
		}
	}
	return ""
}

// planCover makes the move one step unless the table gives the feet. It stays in the zone, since the cover is the zone's.
func planCover(h wf.View, d *wf.Deed) error {
	most := h.Stats(h.Holder).Move
	d.Route, d.Number, d.Stays = wf.Route{}, cmp.Or(d.Number, min(wf.Step, most)), true
	return d.Span(most)
}

func getBehind(h wf.Hook, d *wf.Deed, degree wf.Cover) {
	scene.Travel(h, d, wf.Walking)
	h.Clear(h.Holder, behind(wf.HalfCover))
	h.Clear(h.Holder, behind(wf.ThreeQuartersCover))
	h.Give(h.Holder, behind(degree), wf.Gain{State: wf.State{Choice: zoneName(h.View)}})
}

// fireFromCover gives the bonus once, however many shots follow. Better cover makes up the difference.
func fireFromCover(h wf.Hook, d *wf.Deed) {
	ranged := func(a *wf.Attack) bool { return a.Rolls() && a.Weapon.Ranged() }
	if !h.Encounter().Has(h.Holder.ID) || !slices.ContainsFunc(d.Attacks, ranged) {
		return
	}
	var between wf.Cover
	if d.Target != nil && h.Sees(d.Target, h.Holder) {
		between = h.CoverBetween(d.Target, h.Holder)
	}
	if between == "" && coverTaken(h.View) == "" {
		return
	}
	more := h.CoverOf(h.Holder, between).Worth()
	if held := h.Holder.State(dugIn); held != nil {
		more -= guardGained.Of(held)
	}
	if more > 0 {
		h.Give(h.Holder, dugIn, wf.Gain{State: wf.State{Memory: guardGained.Is(more)}})
		h.Raise(wf.GPPool, amounts.Plain(more))
	}
}

// cover declares a tag, and the mark of someone who has taken its cover.
func cover(tag wf.EffectID, degree wf.Cover, alias string, order int) []wf.Effect {
	return []wf.Effect{{
		ID: tag, Aliases: []string{alias}, Order: order, // the better cover's action comes first
		Does:     "Whoever is here can move behind it.",
		Reminder: "There is " + string(degree) + " cover here. If it is in the way, the attack takes the cover option.",
		OnMap:    wf.OnMap{Does: "It counts once it has been taken."},
		OnDeed: wf.OnDeed{Underwent: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && coverTaken(h.View) == "" && !h.Mapped(h.Holder) {
				h.Remind()
			}
		}},
		OnMove: wf.OnMove{Exited: func(h wf.Hook) { h.Clear(h.Holder, behind(degree)) }},
		Acts: []wf.Act{{
			Name: takeCover, Help: "1 AP: move behind cover, against every attack", Kind: wf.MoveDeed, AP: 1, Plan: planCover,
			Open: func(h wf.View) bool { return coverTaken(h) == "" },
			Do: func(h wf.Hook, d *wf.Deed) error {
				getBehind(h, d, degree)
				return nil
			},
		}},
	}, {
		ID: behind(degree), Does: "Attacks on it, in melee and in areas too, are made against that cover until it moves or is moved.",
		OnAttack: wf.OnAttack{Covering: func(h wf.View, s *wf.Shelter) {
			if coverTaken(h) == degree && degree.Worth() > s.Cover.Worth() {
				s.Cover = degree
			}
		}},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if coverTaken(h.View) == "" {
				h.End()
			}
		}},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, _ *wf.Movement) { h.End() }},
	}}
}

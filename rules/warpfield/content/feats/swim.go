package feats

import (
	"cmp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/inventory"
)

const (
	inWater wf.EffectID = "state:Swimming"
	adapted wf.EffectID = "state:Water-Adapted"
	aquatic wf.EffectID = "property:Aquatic"

	swimAct    wf.ActName = "Swim"
	diveAct    wf.ActName = "Dive"
	leaveWater wf.ActName = "Leave water"

	// StrokeFeet is how far one payment of AP swims.
	StrokeFeet = 5
	strokeAP   = 2
	afloatDR   = 8
	burdenDR   = 3
)

const waterDR wf.Number[int] = "the DR of the water"

const elementsInWater = "Abilities work as usual, though the GM may change what an element does in water."

var swimming = []wf.Effect{
	{
		ID: inWater,
		Does: "Makes it Wet. Moving costs 2 AP for 5 ft, with Athletics in a current, where a turn with no stroke ends in that roll too. " +
			"−2 to weapon attacks, and no Evade. In Heavy Armor, Athletics against DR 8 each round keeps it from going under.",
		Reminder: elementsInWater,
		OnMap: wf.OnMap{
			Does: "A stroke goes toward a character, a zone or a cell. Coming out of the cells of Water ends it. " +
				"Whoever fails against a current is carried 5, 10 or 15 ft along the Water's longer side, down the map or to its right.",
			Reminder: elementsInWater,
		},
		OnMove:  wf.OnMove{Moved: reachBank},
		Holding: wf.Holding{Remembers: waterDR},
		Stats:   states.StandsInWater,
		OnState: wf.OnState{Began: func(h wf.Hook) { h.Give(h.Holder, states.Wet, wf.Gain{}) }, Ended: reachAir},
		OnDeed: wf.OnDeed{
			Planning: barLandMoves,
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Is(wf.AbilityDeed) {
					h.Remind()
				}
			},
		},
		OnRoll: wf.OnRoll{Rolling: slowAttack},
		OnTurn: wf.OnTurn{
			TurnStart: func(h wf.Hook) {
				if sinking(h) {
					tread(h, Effort{Who: h.Holder, forced: true}, 0)
				}
			},
			TurnEnd: func(h wf.Hook) {
				if waterDR.Of(h.State) > 0 && h.Counted(wf.PerTurn) == 0 {
					tread(h, Effort{Who: h.Holder, forced: true}, waterDR.Of(h.State))
				}
			},
		},
		Acts: []wf.Act{
			{
				Name: swimAct, Help: "2 AP for each 5 ft", Anytime: true, // a stroke is a deed of its own
				Plan: planStroke, Do: takeStroke,
			},
			{
				Name: diveAct, Help: "Free: go under, and hold your breath", Open: func(h wf.View) bool { return !isUnder(h.Holder) },
				Do: func(h wf.Hook, _ *wf.Deed) error {
					goUnder(h)
					return nil
				},
			},
			{
				Name: leaveWater, Help: "Free, at the water's edge",
				Do: func(h wf.Hook, _ *wf.Deed) error {
					h.End()
					return nil
				},
			},
		},
	},
	{ID: adapted, Does: "Gear or an ability lets it Evade while Swimming. The name is ours.", Holding: wf.Holding{Boon: true}},
	{ID: aquatic, Does: "It is made for water, as a harpoon is, and has no −2 while Swimming. The name is ours."},
}

func barLandMoves(h wf.View, d *wf.Deed) {
	if d.Is(wf.MoveDeed) && !d.Aloft && d.Name != string(swimAct) {
		h.Bar(d, "use Swim, or Leave water.")
	}
	if d.Name == string(states.Evade) && !h.Holder.Has(adapted) {
		h.Bar(d, "no Evade in water.")
	}
}

func slowAttack(h wf.View, t *wf.Test) {
	if t.Is(wf.AttackRoll) && t.Ability == nil && (t.Weapon == nil || !h.WeaponHas(h.Holder, t.Weapon, aquatic)) {
		h.Add(t, -2)
	}
}

// Current is how water moves.
type Current string

var (
	currentDR = map[Current]int{"moderate": 6, "rough": 9, "rapid": 12}
	currents  = rules.NewGlossary[Current]("current", "calm", "moderate", "rough", "rapid").Also("rough", "choppy").Also("rapid", "violent")
)

// Glossary implements rules.Term.
func (Current) Glossary() *rules.Glossary { return currents }

// Stroke is a stretch of swimming. With no Current and no DR, the water is as it was.
type Stroke struct {
	Effort
	Feet    int // 0 to hold a position, or with a place on the map to go as far toward it as it can
	Current Current
	DR      int
	Dive    bool
	wf.Route
}

// Swim puts a character in the water, and moves them through it.
func Swim(g *wf.Game, s Stroke) error {
	h, c := g.As(s.Who, inWater.Name()), s.Who
	if s.Path != nil || headsForCells(s.Route) {
		if err := s.layOut(g); err != nil {
			return err
		}
	}
	deed := wf.Deed{Name: "Tread water", Who: c, Free: s.Free, OutOfTurn: true}
	if s.Feet > 0 {
		if err := checkMobile(h); err != nil {
			return err
		}
		strokes := (s.Feet + StrokeFeet - 1) / StrokeFeet
		deed = wf.Deed{Kind: wf.MoveDeed, Name: string(swimAct), Who: c, Free: s.Free, Number: s.Feet, Route: s.Route}
		deed.AP = amounts.Plain(strokes * strokeAP)
	}
	return g.Perform(&deed, func() error {
		enterWater(h)
		water := c.State(inWater)
		if water == nil { // an effect has kept it off
			return nil
		}
		if s.Current != "" || s.DR > 0 {
			waterDR.Set(water, cmp.Or(s.DR, currentDR[s.Current]))
		}
		if s.Dive {
			goUnder(h)
		}
		newAttempt(g, s.Effort, &deed, waterDR.Of(water)).begin(g, &deed, waterDR.Of(water) > 0 || sinking(h))
		if !c.Has(inWater) { // it has reached the bank
			return nil
		}
		h.Offer(swimAct)
		if !isUnder(c) {
			h.Offer(diveAct)
		}
		h.Offer(leaveWater)
		return nil
	})
}

func (a attempt) stroke(g *wf.Game, e Effort) {
	h := g.As(e.Who, inWater.Name())
	if tread(h, e, a.DR) && a.Path.Feet > 0 {
		a.travel(h, wf.Swimming)
	}
}

func enterWater(h wf.Hook) {
	if h.Holder.Has(inWater) {
		return
	}
	h.Give(h.Holder, inWater, wf.Gain{})
	if wears(h.Holder, func(a *wf.Armor) bool { return a.Class == wf.OverArmor }) {
		h.Tell("Some Over Armor rules out swimming. The GM decides.")
	}
}

func wears(c *wf.Character, is func(*wf.Armor) bool) bool {
	return slices.ContainsFunc(c.Armor, func(a *wf.Armor) bool { return c.HasOn(a) && is(a) })
}

func inSuit(c *wf.Character, class wf.EffectID) bool {
	return c.Worn() != nil && c.Worn().Class == class
}

// What a swimmer counts by the round is how its check to stay afloat went. By the turn, it counts its checks against the current.
const (
	untried = iota
	sank
	floated
)

// swimmer is the hook that keeps those counts, whichever state is at work.
func swimmer(h wf.View) wf.View { return within(h, inWater) }

// sinking reports whether Heavy Armor still calls for this round's check.
func sinking(h wf.Hook) bool {
	return inSuit(h.Holder, wf.HeavyArmor) && !isUnder(h.Holder) && swimmer(h.View).Counted(wf.PerRound) == untried
}

// floats reports whether a swim check bears Heavy Armor up, which holds for the round.
func floats(h wf.Hook, reached int) bool {
	if reached < afloatDR {
		h.Hook(swimmer(h.View)).SetCount(wf.PerRound, sank)
		return false
	}
	h.Hook(swimmer(h.View)).SetCount(wf.PerRound, floated)
	return true
}

// tread makes one check for both the water and the weight of armor, if either calls for one. It reports whether the water was mastered.
func tread(h wf.Hook, e Effort, water int) bool {
	heavy, dr := sinking(h), water
	if heavy {
		dr = max(dr, afloatDR)
	}
	if dr == 0 {
		return true
	}
	reached := swims(h, e, dr)
	if heavy && !floats(h, reached) {
		h.Say("Sinks.")
		goUnder(h)
	}
	if water == 0 {
		return true
	}
	h.Hook(swimmer(h.View)).SetCount(wf.PerTurn, 1)
	if reached < water {
		drift(h, water)
	}
	return reached >= water
}

// swims rolls against a DR that armor and baggage raise, and returns the highest DR that the roll would have met. The senseless meet none.
func swims(h wf.Hook, e Effort, dr int) int {
	if h.Stats(h.Holder).Senseless {
		return 0
	}
	raised := 0
	raise := func(why string) {
		h.Tell(why + " adds 3 to the DR.")
		if h.Holder.IsNPC() { // the open DR must not tell of its gear
			e.Mod -= burdenDR
		} else {
			raised += burdenDR
		}
	}
	if inSuit(h.Holder, wf.MediumArmor) {
		raise(wf.MediumArmor.Name())
	}
	if burden := inventory.Burden(h.Game, h.Holder); burden.Now > burden.Max {
		raise("Carrying too much")
	}
	check := e.roll(h, dr+raised)
	if check.Fails != "" {
		return 0
	}
	return check.Roll.Total() - raised
}

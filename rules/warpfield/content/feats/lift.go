package feats

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/loans"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

const (
	// Strained is what Athletics Focus 1 costs.
	Strained  wf.EffectID = "mark:Strained"
	assisting wf.EffectID = "mark:Assisting"
)

var lifting = []wf.Effect{
	{
		ID: assisting, Does: "Until its next turn, it can be named as a helper in a lift or a drag.",
		Holding: wf.Holding{Lasts: *wf.UntilNextTurn()},
	},
	{
		ID: "rule:Gravity", Does: "Low gravity triples Lift Capacity, what can be dragged and carry weight. High gravity halves them.",
		Reminder: "Gravity is not as usual here. The GM says what that does to a jump or a fall.",
		OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
			if (m.Gait == wf.Jumping || m.Gait == wf.Hurled) && h.Stats(h.Holder).Gravity != 0 {
				h.Remind()
			}
		}},
	},
}

// Haul is a way to move a weight.
type Haul string

// The ways.
const (
	Lift Haul = "Lift"
	Drag Haul = "Drag"
)

// Band is the heaviest load that a DR moves. A DR of 0 is no roll.
type Band struct {
	Pounds int `json:"pounds"`
	DR     int `json:"dr"`
}

// Bands lists the loads that a Lift Capacity moves, lightest first.
func (way Haul) Bands(capacity int) [3]Band {
	times := 1
	if way == Drag {
		times = 5
	}
	return [3]Band{{times * capacity, 0}, {(times + 1) * capacity, 10}, {(times + 2) * capacity, 15}}
}

// Slope is the ground under a load; the empty Slope is that of where the lifter stands.
type Slope string

// RoughGround is the Slope of a zone that slows the lifter.
const RoughGround Slope = "Difficult Terrain"

var (
	slopeDR = map[Slope]int{"moderate": 5, RoughGround: 5, "steep": 10}
	slopes  = rules.NewGlossary[Slope]("slope", "flat", "moderate", "steep").Also("moderate", "difficult").Also("steep", "uneven")
)

// Glossary implements rules.Term.
func (Slope) Glossary() *rules.Glossary { return slopes }

// Pull is gravity as a player names it; the empty Pull is that of where the lifter stands.
type Pull string

var (
	gravityOf = map[Pull]wf.Gravity{"low": wf.LowGravity, "normal": 0, "high": wf.HighGravity}
	pulls     = rules.NewGlossary[Pull]("gravity", "low", "normal", "high")
)

// Glossary implements rules.Term.
func (Pull) Glossary() *rules.Glossary { return pulls }

// Load is a weight, and all that bears on moving it.
type Load struct {
	Effort
	Haul    Haul
	Pounds  int
	Helpers []*wf.Character
	Tool    int  // what it divides the weight by, if there is one
	Mass    *int // percent, in a warp distortion; nil for the Field's
	Slope   Slope
	Pull    Pull
	Heave   bool // with Athletics Focus 1
}

// Weighing is what a Load comes to for those who move it.
type Weighing struct {
	Pounds  int        `json:"pounds"`
	Felt    int        `json:"felt"` // pounds, after tools and distortion
	Gravity wf.Gravity `json:"gravity,omitzero"`
	Bands   [3]Band    `json:"bands"`
	Slope   Slope      `json:"slope,omitzero"`
	SlopeDR int        `json:"slopeDR,omitzero"`
	Heave   bool       `json:"heave,omitzero"`
	Carries int        `json:"carries"` // the lifter's Total Carry Weight
}

// Hauled is an attempt on a Load.
type Hauled struct {
	wf.Event
	Weighing
	Who     *wf.Character
	Helpers []*wf.Character
	Moved   bool
}

// haul is a Load as it stood when it was taken hold of.
type haul struct {
	Weighing
	Helpers []table.CharacterID `json:"helpers,omitempty"`
}

// LiftCapacity is the pounds that a character lifts alone with no roll, where they stand.
func LiftCapacity(g *wf.Game, c *wf.Character) int {
	return inventory.Scale(g.Stats(c).Gravity, strength(g, c))
}

// strength is Lift Capacity in the usual gravity.
func strength(g *wf.Game, c *wf.Character) int {
	return g.Stats(c).Of(wf.STR) * 30 * c.Size.CarryPercent() / 100
}

func (e Effort) canHeave() bool { return wf.Athletics.Of(e.Who).Level >= 1 }

func (l Load) check(g *wf.Game) error {
	if l.Heave && !l.canHeave() {
		return rules.Refuse("A heave takes Athletics +1, which %s lacks. Leave it out.", l.Who.Name)
	}
	for _, helper := range l.Helpers {
		if err := l.checkHelper(g, helper); err != nil {
			return err
		}
	}
	return nil
}

func (l Load) checkHelper(g *wf.Game, helper *wf.Character) error {
	paysNow := g.Encounter().MayAct(helper.ID) && (g.ByGM || loans.PlayerNow(g, helper) == loans.PlayerNow(g, l.Who))
	switch {
	case helper.IsNPC() && !g.ByGM:
		return rules.Refuse("Whether %s helps is up to the GM. Ask them to run this feat.", helper.Name)
	case g.Stats(helper).Senseless || g.Unable(helper):
		return rules.Refuse("%s is in no state to help. Leave them out.", helper.Name)
	case g.Measure(l.Who, helper, nil).Apart, g.Encounter() != nil && scene.Parts(g, l.Who, helper, helpingFeet):
		return rules.Refuse("%s is too far off to help. Move there first, or leave them out.", helper.Name)
	case l.owesAP(g, helper) && !paysNow:
		return rules.Refuse("%s must first spend 1 AP on their turn, with %s. Or add free:True if the GM allows it.",
			helper.Name, remedy.AssistFeat)
	}
	return nil
}

func (l Load) owesAP(g *wf.Game, helper *wf.Character) bool {
	return g.Encounter() != nil && !l.Free && !helper.Has(assisting)
}

// payHelpers takes the round's AP from those who share the lifter's turn, and have not paid it yet.
func (l Load) payHelpers(g *wf.Game) error {
	for _, helper := range l.Helpers {
		if !l.owesAP(g, helper) {
			continue
		}
		if err := Assist(g, helper); err != nil {
			return err
		}
	}
	return nil
}

func (l Load) weigh(g *wf.Game) Weighing {
	stats := g.Stats(l.Who)
	gravity, named := gravityOf[l.Pull]
	if !named {
		gravity = stats.Gravity
	}
	if l.Slope == "" && stats.Rough > 0 {
		l.Slope = RoughGround
	}
	mass := field.Mass(g)
	if l.Mass != nil {
		mass = *l.Mass
	}
	capacity := strength(g, l.Who)
	if l.Heave {
		capacity *= 2
	}
	for _, helper := range l.Helpers {
		capacity += strength(g, helper)
	}
	return Weighing{
		Pounds: l.Pounds, Felt: l.Pounds * mass / 100 / max(l.Tool, 1), Gravity: gravity, Bands: l.Haul.Bands(inventory.Scale(gravity, capacity)),
		Slope: l.Slope, SlopeDR: slopeDR[l.Slope], Heave: l.Heave, Carries: inventory.Scale(gravity, inventory.CarryWeight(g, l.Who)),
	}
}

// Move lifts or drags a load, with the roll that its weight calls for.
func Move(g *wf.Game, l Load) error {
	if err := l.check(g); err != nil {
		return err
	}
	weighed := l.weigh(g)
	band := slices.IndexFunc(weighed.Bands[:], func(b Band) bool { return weighed.Felt <= b.Pounds })
	if band < 0 {
		aids := "helpers or a tool"
		if l.canHeave() && !l.Heave {
			aids = "helpers, a tool or heave:True"
		}
		return rules.Refuse("It is immovable: it comes to %d lb, and the most is %d lb, at DR 15. Add %s.",
			weighed.Felt, weighed.Bands[2].Pounds, aids)
	}
	if err := l.payHelpers(g); err != nil {
		return err
	}
	deed := wf.Deed{Name: string(l.Haul), Who: l.Who, OutOfTurn: true, Free: l.Free}
	return g.Perform(&deed, func() error {
		a := newAttempt(g, l.Effort, &deed, weighed.Bands[band].DR+weighed.SlopeDR)
		a.Haul = &haul{Weighing: weighed}
		for _, helper := range l.Helpers {
			a.Haul.Helpers = append(a.Haul.Helpers, helper.ID)
		}
		a.begin(g, &deed, a.DR > 0)
		return nil
	})
}

func (a attempt) heave(g *wf.Game, e Effort) {
	h := g.As(e.Who, a.Name)
	helpers := slices.DeleteFunc(g.Characters(a.Haul.Helpers), func(c *wf.Character) bool { return c == nil })
	moved := e.passes(h, a.DR)
	g.Report(Hauled{Weighing: a.Haul.Weighing, Who: e.Who, Helpers: helpers, Moved: moved})
	if a.Haul.Heave {
		h.Give(e.Who, Strained, wf.Gain{})
	} else if !moved && e.canHeave() {
		h.Tell("Athletics Focus doubles your capacity: add heave:True.")
	}
}

// Assist pays a helper's AP for the round.
func Assist(g *wf.Game, c *wf.Character) error {
	switch {
	case g.Encounter() == nil:
		return rules.Refuse("Outside a fight help costs nothing. The lifter names %s in the helpers option.", c.Name)
	case c.Has(assisting):
		return rules.Refuse("%s is assisting already. The lifter names them in the helpers option.", c.Name)
	}
	return g.Perform(&wf.Deed{Name: "Assist", Who: c, AP: amounts.Plain(1)}, func() error {
		g.As(c, assisting.Name()).Give(c, assisting, wf.Gain{})
		return nil
	})
}

// helpingFeet is how near a helper has to be in a fight on the map. It leaves room for the load between them.
const helpingFeet = 10

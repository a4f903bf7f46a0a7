package field

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

const loopLength table.Minute = 10

// applied is what the bot does by itself about a distortion.
var applied = map[int]string{
	halvedGravity:  "Everyone lifts, drags and carries 3 times the weight.",
	doubledGravity: "Everyone lifts, drags and carries half the weight.",
	inertVoltaic:   "Voltaic damage is 0.",
}

// Applied is what the bot does by itself about a row of the Distortion table, if anything.
func Applied(face int) string { return applied[face] }

// bearsOn is the rolls that a distortion with no number may change.
var bearsOn = map[int]func(*wf.Test) bool{
	noLanguage:     isSocial,
	highEmotions:   isSocial,
	bentLight:      func(t *wf.Test) bool { return t.Skill == wf.Perception || t.About == wf.Sight || t.Ranged() },
	solidWater:     func(t *wf.Test) bool { return t.Weapon != nil && t.Weapon.DamageType == "Pyro" },
	delay:          isAction,
	scrambledCause: isAction,
}

func isSocial(t *wf.Test) bool { return t.Skill.Category() == wf.Social }

func isAction(t *wf.Test) bool { return t.Chosen || t.Is(wf.AttackRoll, wf.AbilityRoll) }

// UsualMass is the percent of their weight that things have, where nothing distorts it.
const UsualMass = 100

// Mass is the percent of their weight that things have where the party is.
func Mass(g *wf.Game) int {
	if f := around(g); f != nil && f.Mass != nil {
		return *f.Mass
	}
	return UsualMass
}

// SetMass changes what things weigh in the Field.
func (f *Field) SetMass(percent int) {
	f.Mass = &percent
	if percent == UsualMass {
		f.Mass = nil
	}
}

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return effects }

// Records lists what the package keeps for a whole campaign.
func Records() table.RecordKinds { return table.KindsOf(inPlay, others) }

var effects = []wf.Effect{
	{
		ID: "rule:Warp Field",
		Does: "While the party is inside, halved or doubled gravity is low or high gravity for everyone, and the two cancel out. " +
			"Each disturbance of the Anomaly takes 1 from the Flow that a turn generates. " +
			"The collapse timer runs on the campaign's clock, and loses a minute for each 10 rounds of a fight or a chase.",
		Reminder: "A distortion with no number is named beside the rolls that it may change, and a time loop when the clock moves.",
		Stats: func(h wf.View, s *wf.Stats) {
			f := around(h.Reader)
			if f == nil {
				return
			}
			switch low, high := f.distorts(halvedGravity), f.distorts(doubledGravity); {
			case low && !high:
				s.Gravity = s.Gravity.With(wf.LowGravity)
			case high && !low:
				s.Gravity = s.Gravity.With(wf.HighGravity)
			}
			if f.distorts(inertVoltaic) {
				s.Inert = "Voltaic"
			}
			h.As(h.Holder, "Unstable Anomaly").Add(&s.Flow, -len(f.Shifts))
		},
		OnDowntime: wf.OnDowntime{Ticked: tick},
		OnTurn:     wf.OnTurn{TurnStart: hurry},
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if f := around(h.Game); f != nil {
				for _, face := range f.Distortions() {
					if bears := bearsOn[face]; bears != nil && bears(t) {
						h.Say(Distortion.Text(Line{Face: face}) + ".")
					}
				}
			}
		}},
	},
	{
		ID: "rule:Inert Voltaic", Does: "While the party is inside a Field with this distortion, Voltaic damage is 0.",
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			if f := around(h.Reader); f != nil && f.distorts(inertVoltaic) && d.Type == "Voltaic" {
				h.Multiply(d, 0)
			}
		}},
	},
}

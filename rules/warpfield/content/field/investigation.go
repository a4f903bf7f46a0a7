package field

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/remedy"
)

// This file lets the party locate, understand and resolve an Anomaly by its own rolls. The numbers are our rulings.

const (
	// UsualDR is that of a Field which the party explores with no GM.
	UsualDR = 6
	// LeadsNeeded is how many successes locate the Anomaly.
	LeadsNeeded = 2
	// TryLength is how long each roll takes.
	TryLength table.Minute = 10
	// BreakingPoint is the disturbance at which a roll of the party's brings the Field down.
	BreakingPoint = 3
)

// Investigation is how far the party's own rolls have come.
type Investigation struct {
	DR     int               `json:"dr,omitzero"`    // 0 if the GM decides instead
	Alone  bool              `json:"alone,omitzero"` // no GM runs the Field
	Leads  int               `json:"leads,omitzero"`
	Tries  int               `json:"tries,omitzero"`
	LastBy table.CharacterID `json:"lastBy,omitzero"` // who made the latest of them
}

// Sleuthing is the skills that locate an Anomaly and learn its nature.
var Sleuthing = []wf.Skill{wf.Perception, wf.Deduction, wf.Insight, wf.Lore}

// Skills is those that can carry it out.
func (r Resolution) Skills() []wf.Skill { return skillsOf[r] }

var skillsOf = map[Resolution][]wf.Skill{
	Destroy:   {wf.Sabotage, wf.Athletics},
	Stabilize: {wf.Technology, wf.Engineering},
	Extract:   {wf.Security, wf.Medicine},
	Appease:   {wf.Persuasion, wf.Leadership},
	Accept:    {wf.Resilience, wf.Insight},
}

// Explore rolls a Field that no GM runs, and takes the party in.
func Explore(g *wf.Game) error {
	if around(g) != nil {
		return rules.Refuse("The party is inside a Field that a GM runs. %s has what it knows.", remedy.ShowField)
	}
	if err := clock.CheckPeace(g, "set out for a Field"); err != nil {
		return err
	}
	f, err := Bring(g, Plan{Ahead: true})
	if err != nil {
		return err
	}
	f.DR, f.Alone, f.Timer = UsualDR, true, table.Minute(g.Die(6))*table.Hour
	return f.Enter(g)
}

// SetDR lets the party settle the Field by its own rolls, or with 0 leaves that to the GM.
func (f *Field) SetDR(g *wf.Game, dr int) {
	f.DR, f.Alone = dr, f.Alone && dr > 0
	if f.Revealed {
		f.Prompt(g)
	}
}

// Open reports whether the party can roll for the next step now.
func (f *Field) Open() bool { return f.DR > 0 && f.Inside && !f.Anchored }

// UnderInvestigation returns the Field in which the party can roll.
func UnderInvestigation(g *wf.Game) (*Field, error) {
	f := around(g)
	switch {
	case f == nil:
		return nil, rules.Refuse("The party is inside no Field. With no GM, %s finds it one.", remedy.ExploreField)
	case f.Anchored:
		return nil, errAnchored
	case f.DR == 0:
		return nil, rules.Refuse("This Field is not settled by such rolls. Say what you do, or use the scene's buttons.")
	}
	return f, nil
}

// Investigate is a roll to locate the Anomaly, or after that to learn its nature. With no skill it takes the best.
func (f *Field) Investigate(g *wf.Game, a wf.Attempt) error {
	if f.Understood {
		return rules.Refuse("The party knows the Anomaly's nature already. What is left is to resolve it, with %s.", remedy.AttemptAnomaly)
	}
	passed, err := f.try(g, a, Sleuthing)
	if err != nil {
		return err
	}
	switch {
	case f.Exposed && passed:
		f.Explain(g)
	case f.Exposed:
		err = f.provoke(g)
	case passed:
		f.followLead(g)
	default:
		err = f.Echo(g, "")
	}
	if err != nil {
		return err
	}
	return f.spendTime(g)
}

func (f *Field) followLead(g *wf.Game) {
	f.Leads++
	if f.Leads >= LeadsNeeded {
		f.Expose(g)
	}
}

// Attempt is a roll to resolve the Anomaly in one way. To try before it is understood disturbs it, and so does a failure.
func (f *Field) Attempt(g *wf.Game, a wf.Attempt, how Resolution) error {
	if !f.Exposed {
		return rules.Refuse("The party has yet to locate the Anomaly. Search for it with %s.", remedy.InvestigateField)
	}
	switch temper := f.Temper(); how {
	case temper.Yields:
		a.Edge = wf.Advantage
	case temper.Resists:
		a.Edge = wf.Disadvantage
	}
	passed, err := f.try(g, a, how.Skills())
	if err != nil {
		return err
	}
	if !passed || !f.Understood {
		if err := f.provoke(g); err != nil {
			return err
		}
	}
	if passed && !f.Over() {
		return f.Resolve(g, how)
	}
	return f.spendTime(g)
}

func (f *Field) try(g *wf.Game, a wf.Attempt, skills []wf.Skill) (passed bool, _ error) {
	if err := clock.CheckPeace(g, "work on the Anomaly"); err != nil {
		return false, err
	}
	if a.Skill == "" {
		a.Skill = a.Who.BestSkill(skills...)
	}
	switch {
	case g.Unable(a.Who):
		return false, rules.Refuse("%s is in no state to do that.", a.Who.Name)
	case !slices.Contains(skills, a.Skill):
		return false, rules.Refuse("%s is of no use for that. Leave the skill out, and the best that is will be rolled.", a.Skill)
	}
	f.Tries, f.LastBy = f.Tries+1, a.Who.ID
	return g.Check(a, new(f.DR), false), nil
}

func (f *Field) provoke(g *wf.Game) error {
	if len(f.Shifts)+1 < BreakingPoint {
		return f.Disturb(g)
	}
	g.Report(Broken{})
	return f.Collapse(g)
}

func (f *Field) spendTime(g *wf.Game) error {
	if f.Over() {
		return nil
	}
	if err := clock.Pass(g, clock.Wait{Length: TryLength}); err != nil {
		return err
	}
	f.Prompt(g)
	return nil
}

// Prompt puts the party's next step in front of it, if that is a roll of its own.
func (f *Field) Prompt(g *wf.Game) {
	if f.Open() {
		g.Report(Prompted{Field: f})
	}
}

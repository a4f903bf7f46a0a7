package inputs

import (
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/parse"
)

// Situational is the options of every d10 roll.
type Situational struct {
	Mod  int            `opt:"mod" help:"A bonus or a penalty" min:"-99" max:"99"`
	Edge warpfield.Edge `opt:"edge" help:"Roll two d10, and keep the higher or the lower"`
	Inspirable
}

// Inspirable is the option of any roll.
type Inspirable struct {
	Inspired int `opt:"inspired" help:"Stacks of Inspired to spend, 1d4+1 each" min:"0" max:"5"`
}

// Situation readies the roller's stacks of Inspired as well.
func (o Situational) Situation(roller *warpfield.Character) (warpfield.Situation, error) {
	return o.Odds(), states.ReadyInspired(roller, o.Inspired)
}

// Odds is the Situation alone.
func (o Situational) Odds() warpfield.Situation { return warpfield.Situation{Mod: o.Mod, Edge: o.Edge} }

// Circumstance is what a roll depends on or resists.
type Circumstance string

// Glossary implements rules.Term.
func (Circumstance) Glossary() *rules.Glossary { return content.Book.Circumstances() }

// Circumstantial is the options of a skill roll.
type Circumstantial struct {
	Situational
	About Circumstance `opt:"about" help:"What it depends on or resists, for effects that care, e.g. sight"`
}

// Attempt is a skill roll with these options. It readies the roller's stacks of Inspired.
func (o Circumstantial) Attempt(g *warpfield.Game, who *warpfield.Character, skill warpfield.Skill) (warpfield.Attempt, error) {
	if err := g.CheckMayRoll(who); err != nil {
		return warpfield.Attempt{}, err
	}
	situation, err := o.Situation(who)
	situation.About = warpfield.Circumstance(o.About)
	return warpfield.Attempt{Who: who, Skill: skill, Situation: situation}, err
}

// Formula is a number or dice.
type Formula struct{ amounts.Formula }

// Bind implements bot.Binder.
func (f *Formula) Bind(_ *session.Call, typed string) (err error) {
	f.Formula, err = parse.Formula(typed)
	return err
}

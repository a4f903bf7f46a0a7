package state

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/terms"
)

type stateOptions struct {
	Target inputs.Actors     `opt:"target,required" help:"Whom; several with commas, or a group, e.g. Oskar" max:"300"`
	State  content.StateName `opt:"state,required" help:"Which state, e.g. Prone"`
	Stacks int               `opt:"stacks" help:"Its amount, for one such as Burning" min:"1" max:"99"`
}

type removeStateOptions struct {
	stateOptions
	inputs.Backstage
}

type addStateOptions struct {
	stateOptions
	Rounds int             `opt:"rounds" help:"How many rounds it lasts, this one included" min:"1" max:"9999"`
	Lasts  string          `opt:"lasts" help:"WARPS: or another length, e.g. 2 hours, or the combat" max:"32"`
	Area   inputs.BodyArea `opt:"area" help:"WARPS: where it burns or pins, e.g. Legs"`
	Source string          `opt:"source" help:"Who or what it comes from, e.g. Oskar" max:"32"`
	inputs.Backstage
}

var stateAddCommand = bot.Command(inputs.Spec("state add", "Put a state on someone"),
	func(c *session.Call, o addStateOptions) (view.Answer, error) {
		return o.ForEach(c, o.Target.All, func(who *warps.Character) error {
			dose, err := o.doseFor(c, who)
			if err != nil {
				return err
			}
			return c.Game().Decree(who, dose)
		})
	})

func (o addStateOptions) doseFor(c *session.Call, who *warps.Character) (dose warps.Dose, err error) {
	dose = warps.Dose{State: warps.State(o.State), Amount: o.Stacks, Source: rules.Tidy(o.Source), Lasts: terms.Lasts{Rounds: o.Rounds}}
	if o.Rounds > 0 && o.Lasts != "" {
		return dose, rules.Refuse("Give either rounds or lasts, and not both.")
	}
	if o.Lasts != "" {
		dose.Lasts, err = terms.ParseLasts(o.Lasts)
		if err != nil {
			return dose, err
		}
	}
	if o.Area != "" {
		area, err := who.Area(string(o.Area))
		if err != nil {
			return dose, err
		}
		dose.Area = area.Name
	}
	if source := c.Named(o.Source); source != nil && source != who && c.GM { // a Grapple binds its source too
		dose.By = source.ID
	}
	return dose, nil
}

var stateRemoveCommand = bot.Command(inputs.Spec("state remove", "Take a state off someone"),
	func(c *session.Call, o removeStateOptions) (view.Answer, error) {
		state := warps.State(o.State)
		holders := slices.DeleteFunc(slices.Clone(o.Target.All), func(who *warps.Character) bool { return !who.Is(state) })
		if len(holders) == 0 {
			return c.Tell(c.Game().Lift(o.Target.All[0], state, o.Stacks))
		}
		return o.ForEach(c, holders, func(who *warps.Character) error {
			if !who.Is(state) { // it has gone with an opponent's
				return nil
			}
			return c.Game().Lift(who, state, o.Stacks)
		})
	})

type listStatesOptions struct {
	Of inputs.Maybe `opt:"character" help:"One character's, with what each does, e.g. Mira"`
}

var stateListCommand = bot.Command(bot.ReadOnly(inputs.Spec("state list", "List who has which states")),
	func(c *session.Call, o listStatesOptions) (view.Answer, error) {
		if o.Of.Character != nil {
			return States(c.Game(), []*warps.Character{o.Of.Character}), nil
		}
		return States(c.Game(), append(c.Game().PCs(), c.NPCs("")...)), nil
	})

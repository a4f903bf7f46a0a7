package actions

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

type openAct struct {
	wf.Act
	view wf.View
}

func openActs(g wf.Reader, c *wf.Character) (open []openAct) {
	hooks := g.Hooks().Acts.On(g, c, nil)
	own := len(hooks)
	for _, w := range g.GunsOf(c) {
		hooks = append(hooks, g.WeaponHooks(c, w)...)
	}
	for i, h := range hooks {
		for _, act := range h.Effect.Acts {
			if act.InHand && i >= own {
				continue
			}
			listed := slices.ContainsFunc(open, func(o openAct) bool { return o.Name == act.Name })
			if !listed && (act.Open == nil || act.Open(h)) && (!act.Limited || h.Ready()) {
				act.OnSheet = act.OnSheet || h.Effect.ID.Kind().OnSheet()
				open = append(open, openAct{act, h})
			}
		}
	}
	return open
}

// Acts lists the actions that a character's effects give them now, with those
// that they could do for the target, if there is one.
func Acts(g wf.Reader, c, target *wf.Character) (acts []wf.Act) {
	for _, open := range actsFor(g, c, target) {
		acts = append(acts, open.Act)
	}
	return acts
}

// StateActs lists the actions that a character's states give, of those that they could take now with nothing more to say.
func StateActs(g *wf.Game, c *wf.Character) (names []wf.ActName) {
	for _, open := range openActs(g, c) {
		if !open.view.Effect.ID.Kind().IsState() {
			continue
		}
		if _, err := PreviewAct(g, open.Name, wf.Deed{Who: c}); err == nil {
			names = append(names, open.Name)
		}
	}
	return names
}

func actsFor(g wf.Reader, c, target *wf.Character) []openAct {
	own := openActs(g, c)
	if target == nil || target == c {
		return own
	}
	// With a target, an action that can be done for others is meant for the target.
	theirs := slices.DeleteFunc(openActs(g, target), func(o openAct) bool { return !o.OnOthers })
	return append(theirs, slices.DeleteFunc(own, func(o openAct) bool { return o.OnOthers })...)
}

// Take has a character take an action. The deed brings the player's choices.
func Take(g *wf.Game, name wf.ActName, d wf.Deed) error {
	act, err := planAct(g, name, &d)
	if err != nil {
		return err
	}
	met, err := layRoute(g, &d)
	if err != nil {
		return err
	}
	do := func() error {
		defer reportBump(g, d.Who, met)
		if act.Limited {
			g.Hook(act.view).Spend()
		}
		if act.Skilled {
			AnnounceAttempt(g, &d)
		}
		if act.Do == nil || d.PutOff {
			return nil
		}
		return carryOut(g, act, &d)
	}
	if act.Anytime {
		return do()
	}
	return g.Perform(&d, do)
}

// planAct finds an action, and fills the deed in for it.
func planAct(g *wf.Game, name wf.ActName, d *wf.Deed) (openAct, error) {
	d.Who = actor(g, d.Who, name)
	open := actsFor(g, d.Who, d.Target)
	at := slices.IndexFunc(open, func(o openAct) bool { return o.Name == name })
	if at < 0 {
		return openAct{}, refuseAct(g, name, d.Who, open)
	}
	act := open[at]
	if d.Target == nil && act.NeedsTarget {
		return act, rules.Refuse("%s needs a target. Add the target option.", name)
	}
	if act.Kind == wf.ReactionDeed && slices.ContainsFunc(Prompts(g), func(t *wf.Threat) bool { return t.Defender == d.Who }) {
		return act, rules.Refuse("An attack is waiting on %s. Answer it on its prompt first.", d.Who.Name)
	}
	if d.Target != nil {
		if err := g.CheckInSight(d.Target); err != nil {
			return act, err
		}
		if act.NeedsTarget && g.Stats(d.Target).Gone {
			return act, rules.Refuse("%s is dead. Pick someone else.", d.Target.Name)
		}
		g.MarkMet(d.Target)
	}
	d.Kind, d.Name, d.OutOfTurn = act.Kind, string(name), act.Kind == wf.ReactionDeed
	d.AP, d.RP = amounts.Plain(act.AP), amounts.Plain(act.RP)
	d.Aimed = act.NeedsTarget || act.OnOthers
	if act.Choices != nil {
		if err := choose(d, act.Choices(act.view), act.FirstChoice); err != nil {
			return act, err
		}
	}
	if act.Plan != nil {
		if err := act.Plan(act.view, d); err != nil {
			return act, err
		}
	}
	return act, checkTouch(g, act.Act, d)
}

func checkTouch(g wf.Reader, act wf.Act, d *wf.Deed) error {
	touches := act.Touches && d.Target != nil && !d.Free && g.Encounter() != nil
	if touches && scene.Parts(g, d.Who, d.Target, wf.MeleeReach) {
		return rules.Refuse("%s is out of %s's reach. Move there first, or add free:True if the GM allows it.", d.Target.Name, d.Who.Name)
	}
	return nil
}

func carryOut(g *wf.Game, act openAct, d *wf.Deed) error {
	g.InSkilledAct = act.Skilled
	err := act.Do(g.Hook(act.view), d)
	g.InSkilledAct = false
	return err
}

func choose(d *wf.Deed, choices []string, first bool) (err error) {
	switch {
	case d.Choice != "":
		d.Choice, err = rules.NewGlossary("choice", choices...).Find(d.Choice)
	case len(choices) == 1, first && len(choices) > 0:
		d.Choice = choices[0]
	default:
		err = rules.Refuse("%s needs a choice: %s. Add the choice option.", d.Name, rules.Either(choices))
	}
	return err
}

// ActChoices lists what a character picks one of to take an action, if anything.
func ActChoices(g *wf.Game, c *wf.Character, name wf.ActName) []string {
	for _, act := range openActs(g, c) {
		if act.Name == name && act.Choices != nil {
			return act.Choices(act.view)
		}
	}
	return nil
}

func refuseAct(g *wf.Game, name wf.ActName, c *wf.Character, open []openAct) error {
	var names []string
	for _, act := range open {
		names = append(names, string(act.Name))
	}
	help := ""
	for _, effect := range g.Book.Effects {
		if at := slices.IndexFunc(effect.Acts, func(act wf.Act) bool { return act.Name == name }); at >= 0 {
			help = effect.Acts[at].Help
			if effect.Acts[at].Limited {
				help += "; " + effect.Limit.String()
			}
		}
	}
	return rules.Refuse("%s has no call to %s now (%s). What there is: %s.", c.Name, name, help, rules.Either(names))
}

// TakeTogether has each of a group take an action, leaving out those who can't.
// It is refused if none can.
func TakeTogether(g *wf.Game, group []*wf.Character, name wf.ActName, d wf.Deed) error {
	return eachWhoCan(g, group, func(c *wf.Character) error {
		d.Who = c
		return Take(g, name, d)
	})
}

// actor is who takes an action: a pilot's is the vehicle's, if it has such a deed.
func actor(g *wf.Game, c *wf.Character, name wf.ActName) *wf.Character {
	if v := g.Proxy(c); v != c && slices.ContainsFunc(openActs(g, v), func(o openAct) bool { return o.Name == name && !o.Anytime }) {
		return v
	}
	return c
}

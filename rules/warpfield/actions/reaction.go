package actions

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/loans"
)

// Option is a reaction that the defender can use now.
type Option struct {
	wf.Reaction
	Deed *wf.Deed
	view wf.View
}

// Options lists the defender's reactions to a threat.
func Options(g wf.Reader, t *wf.Threat) []Option { return optionsAmong(g, t, anyReaction) }

func anyReaction(*wf.Reaction) bool { return true }

// optionsInPlay leaves out, for a defender who is not asked, those that the bot would never choose.
func optionsInPlay(g wf.Reader, t *wf.Threat) []Option {
	mode := reactionMode(t)
	return optionsAmong(g, t, func(r *wf.Reaction) bool {
		return mode == wf.AskReactions || r.Name == t.Chosen || mode == wf.AutoReactions && r.Outlook != nil
	})
}

func optionsAmong(g wf.Reader, t *wf.Threat, wanted func(*wf.Reaction) bool) (options []Option) {
	for _, option := range candidates(g, t, wanted) {
		if g.PlanDeed(option.Deed) == nil {
			options = append(options, option)
		}
	}
	return options
}

func candidates(g wf.Reader, t *wf.Threat, wanted func(*wf.Reaction) bool) (all []Option) {
	if t.Held || t.Stopped || g.Gone(t.Defender) {
		return nil
	}
	power := t.Attack().Power
	threatens := (power == nil || answerable(power)) && lands(g, t)
	imposed := power != nil && !answerable(power) && power.Damage != nil
	if !threatens && !imposed && !t.Assisted {
		return nil
	}
	for _, h := range g.Hooks().Reactions.On(g, t.Defender, nil) {
		for i, r := range h.Effect.Reactions {
			if !wanted(&h.Effect.Reactions[i]) {
				continue
			}
			listed := slices.ContainsFunc(all, func(o Option) bool { return o.Name == r.Name })
			applies := threatens || r.Counters || r.Unlocks || imposed && r.Overrides
			if !listed && applies && (r.Repeats || !slices.Contains(t.Used, r.Name)) && (r.Open == nil || r.Open(h, t)) {
				if r.Cost != nil {
					r.RP = r.Cost(t)
				}
				all = append(all, Option{r, &wf.Deed{
					Kind: wf.ReactionDeed, Name: string(r.Name), Who: t.Defender, RP: amounts.Plain(r.RP), Flow: r.Flow, OutOfTurn: true, Threat: t,
				}, h})
			}
		}
	}
	return all
}

// react takes a planned option.
func react(g *wf.Game, t *wf.Threat, option Option) error {
	if err := g.PayForDeed(option.Deed); err != nil {
		return err
	}
	t.Used, t.Reacted = append(t.Used, option.Name), t.Reacted || option.RP > 0
	t.Gambled = t.Gambled || !option.Certain
	option.Do(g.Hook(option.view), t)
	g.AfterDeed(option.Deed)
	return nil
}

// Deflect rolls dice, and takes them off a threat's total.
func Deflect(h wf.Hook, t *wf.Threat, by amounts.Dice) {
	roll, before := h.Toss(by), t.Total()
	t.Parried += roll.Total()
	h.Report(wf.Tossed{Who: h.Holder, Source: h.Name(), Roll: roll, Text: fmt.Sprintf("The attack's %d falls to %d.", before, t.Total())})
}

// bestOption is the reaction that saves most HP on average, or nil if none saves any.
func bestOption(g *wf.Game, t *wf.Threat, options []Option) (best *Option) {
	if options == nil || reactionMode(t) != wf.AutoReactions {
		return nil
	}
	const rounding = 1e-9
	least := expectedLoss(g, t, t.Defender.GP)
	after, strike := *t, *t.Strike
	after.Strike, strike.Reacted = &strike, true
	for i, option := range options {
		if option.Outlook == nil {
			continue
		}
		loss := 0.0
		strike.Used, strike.Gambled = append(slices.Clip(t.Used), option.Name), t.Gambled || !option.Certain
		for _, prospect := range option.Outlook(option.view, t) {
			strike.Parried = t.Parried + prospect.Parried
			if !prospect.Stopped {
				loss += prospect.Chance * expectedLoss(g, &after, prospect.GP)
			}
		}
		if loss < least-rounding {
			least, best = loss, &options[i]
		}
	}
	return best
}

// expectedLoss is the damage that gets through on average, if the defender has this GP.
func expectedLoss(g *wf.Game, t *wf.Threat, gp int) (loss float64) {
	stats := g.Stats(t.Defender)
	stats.GP.Now = gp
	for i, hit := range landingBlows(g, t, gp) {
		if !hit {
			continue
		}
		d := blowDamage(g, t, t.Blows[i])
		g.ShapeDamage(d)
		d.LossOdds(stats, func(_ int, lost wf.Loss, chance float64) { loss += chance * float64(lost.Through) })
	}
	return loss
}

// Press is a member's use of a prompt's button.
type Press struct {
	Volley table.ActionID
	Step   int
	By     table.PlayerID
}

var errAnswered = rules.Refuse("That attack has been answered, or has moved on. Use the newest prompt, if there is one.")

// prompted lists what a button can still answer.
func prompted(g *wf.Game, p Press) ([]*wf.Threat, error) {
	threats := slices.DeleteFunc(Prompts(g), func(t *wf.Threat) bool {
		return t.Volley.ID != p.Volley || t.Since > p.Step || t.Volley.Answered[p.By] > p.Step
	})
	if len(threats) == 0 {
		return nil, errAnswered
	}
	return threats, nil
}

// Answer plays a reaction for the presser's character. A GM answers for an NPC,
// or for anyone once none is left.
func Answer(g *wf.Game, p Press, name wf.ReactionName) error {
	threats, err := prompted(g, p)
	if err != nil {
		return err
	}
	threats = slices.DeleteFunc(threats, func(t *wf.Threat) bool { return t.Held != (name == wf.Pass) })
	if len(threats) == 0 {
		return errAnswered
	}
	if name == wf.Pass {
		return letGoFirst(g, threats[0], p.By)
	}
	at := slices.IndexFunc(threats, func(t *wf.Threat) bool { return loans.Plays(g, p.By, t.Defender) || g.ByGM && t.Defender.IsNPC() })
	if at < 0 && name == wf.TakeIt { // a guard may let pass what only they are holding up
		at = slices.IndexFunc(threats, func(t *wf.Threat) bool { return Choices(g, t) == nil && GuardedBy(g, t, p.By) })
	}
	if at < 0 && !g.ByGM {
		return rules.Refuse("That is for %s to answer, or a GM.", threats[0].Defender.Name)
	}
	t := threats[max(at, 0)]
	forAll, chosen := AnswersAll(g, t), wf.ReactionName("")
	switch {
	case name == wf.OneAtATime:
		t.Volley.Singly, forAll = true, false
	case name == wf.Auto:
		t.Answer = wf.AutoReactions
	case name == wf.TakeIt && Choices(g, t) == nil:
		t.Answer = reactionMode(t)
	case name == wf.TakeIt:
		t.Answer = wf.NeverReactions
	default:
		used, err := reactByName(g, t, name)
		if err != nil {
			return err
		}
		chosen = name
		if forAll || Options(g, t) == nil && ReactionAbilities(g, t.Defender) == nil {
			t.Answer = modeAfter(used)
		}
	}
	if forAll {
		repeatAnswer(t, chosen)
	}
	answered(g, t, p.By)
	return nil
}

// modeAfter is how the defender goes on after this reaction, if nobody is to be asked again.
func modeAfter(r wf.Reaction) wf.Reactions {
	if r.Unlocks {
		return wf.AutoReactions
	}
	return wf.NeverReactions
}

// repeatAnswer gives the same answer to the volley's other attacks on the defender.
func repeatAnswer(t *wf.Threat, chosen wf.ReactionName) {
	for _, later := range t.Volley.Strikes {
		if later.Target == t.Target && later != t.Strike {
			later.Answer, later.Chosen = t.Answer, chosen
		}
	}
}

// Choices is the defender's Options, if they are the defender's to choose from.
// Otherwise it is a guard that the prompt waits for.
func Choices(g *wf.Game, t *wf.Threat) []Option {
	if reactionMode(t) != wf.AskReactions {
		return nil
	}
	return Options(g, t)
}

func reactByName(g *wf.Game, t *wf.Threat, name wf.ReactionName) (wf.Reaction, error) {
	option := optionNamed(candidates(g, t, anyReaction), name)
	if option == nil {
		return wf.Reaction{}, rules.Refuse("%s can't use %s against this attack. Pick another button.", t.Defender.Name, name)
	}
	if err := g.PlanDeed(option.Deed); err != nil {
		return wf.Reaction{}, err
	}
	return option.Reaction, react(g, t, *option)
}

func optionNamed(options []Option, name wf.ReactionName) *Option {
	if at := slices.IndexFunc(options, func(o Option) bool { return o.Name == name }); at >= 0 {
		return &options[at]
	}
	return nil
}

func answered(g *wf.Game, t *wf.Threat, by table.PlayerID) {
	volley := t.Volley
	volley.Step++
	if volley.Answered == nil {
		volley.Answered = map[table.PlayerID]int{}
	}
	volley.Answered[by], t.Asked, g.Continues = volley.Step, false, volley.ID
	advanceQueue(g)
	g.Report(Prompted{Volley: volley})
}

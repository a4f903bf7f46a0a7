package actions

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// threat loads the attacker and the defender of a strike.
func threat(g wf.Reader, volley *wf.Volley, strike *wf.Strike) *wf.Threat {
	first := volley.Attacks[strike.Blows[0].Attack]
	return &wf.Threat{Strike: strike, Volley: volley, Attacker: g.Character(first.Attacker), Defender: g.Character(strike.Target)}
}

// newVolley puts a reaction ahead of all that waits, and anything else last.
func newVolley(g *wf.Game, reaction bool) *wf.Volley {
	volley, queue := &wf.Volley{ID: g.Action, Reaction: reaction}, g.Queue()
	if reaction {
		*queue = slices.Insert(*queue, 0, volley)
	} else {
		*queue = append(*queue, volley)
	}
	return volley
}

func waitingStrikes(g wf.Reader) (count int) {
	for _, volley := range *g.Queue() {
		count += len(volley.Strikes)
	}
	return count
}

// Prompts lists the strikes that wait for an answer: each target's earliest.
func Prompts(g wf.Reader) (threats []*wf.Threat) {
	for _, volley := range *g.Queue() {
		for _, strike := range volley.Strikes {
			if strike.Asked {
				threats = append(threats, threat(g, volley, strike))
			}
		}
	}
	return threats
}

// ThreatOn is the attack that waits for a character's answer, or nil.
func ThreatOn(g wf.Reader, c *wf.Character) *wf.Threat {
	for _, t := range Prompts(g) {
		if t.Defender == c && !t.Held {
			return t
		}
	}
	return nil
}

// advanceQueue resolves every strike that needs no answer. Those on one target go in
// order, and those on someone who is reacting wait until the reaction is over.
func advanceQueue(g *wf.Game) {
	var blocked []table.CharacterID
	for _, volley := range *g.Queue() {
		for _, strike := range slices.Clone(volley.Strikes) {
			switch {
			case slices.Contains(blocked, strike.Target):
				strike.Asked = false
			case playStrike(g, threat(g, volley, strike)):
				volley.Strikes = slices.DeleteFunc(volley.Strikes, func(s *wf.Strike) bool { return s == strike })
			default:
				blocked = append(blocked, strike.Target)
			}
		}
		if volley.Reaction && len(volley.Strikes) > 0 {
			blocked = append(blocked, volley.Attacks[0].Attacker)
		}
	}
	strikeStrays(g)
}

// playStrike plays a strike until it needs a person's answer, and reports whether it is over.
func playStrike(g *wf.Game, t *wf.Threat) (over bool) {
	if g.Encounter() == nil { // nobody reacts outside one, and nothing would keep a strike that waited
		t.Answer = wf.NeverReactions
	}
	if holdsForAllies(g, t) {
		prompt(g, t)
		return false
	}
	if power := t.Attack().Power; power != nil && !answerable(power) {
		if t.Answer == "" && !t.Stopped && !g.Gone(t.Defender) && (guarded(g, t) || Choices(g, t) != nil) {
			prompt(g, t)
			return false
		}
		resolveUnanswerable(g, t)
		return true
	}
	for {
		hits := lands(g, t)
		if !hits && !t.Assisted {
			conclude(g, t, false)
			return true
		}
		options := optionsInPlay(g, t)
		if t.Answer == "" && needsAnswer(g, t, options, hits) {
			prompt(g, t)
			return false
		}
		if !hits {
			conclude(g, t, false)
			return true
		}
		next := optionNamed(options, t.Chosen)
		t.Chosen = ""
		if next == nil {
			next = bestOption(g, t, options)
		}
		if next == nil || react(g, t, *next) != nil {
			conclude(g, t, true)
			return true
		}
	}
}

// needsAnswer reports whether the defender has a choice to make, or a guard the chance to step in.
func needsAnswer(g *wf.Game, t *wf.Threat, options []Option, hits bool) bool {
	if reactionMode(t) == wf.AskReactions && (options != nil || hits && ReactionAbilities(g, t.Defender) != nil) {
		return true
	}
	return hits && guarded(g, t)
}

// prompt has a strike wait for an answer.
func prompt(g *wf.Game, t *wf.Threat) {
	if !t.Asked {
		t.Asked, t.Since = true, t.Volley.Step
		g.Report(Prompted{Volley: t.Volley})
	}
}

func reactionMode(t *wf.Threat) wf.Reactions {
	switch c := t.Defender; {
	case t.Answer != "":
		return t.Answer
	case t.Assisted:
		return wf.AskReactions // whoever steps in is at the table
	case c.Away && c.Reactions == wf.AskReactions:
		return wf.AutoReactions
	}
	return t.Defender.Reactions
}

// Finish ends an action: attacks that no longer need an answer resolve, a halted walk goes on, and the
// encounter takes note of what changed.
func Finish(g *wf.Game) {
	advanceQueue(g)
	for resumeWalk(g) {
		advanceQueue(g)
	}
	*g.Queue() = slices.DeleteFunc(*g.Queue(), func(v *wf.Volley) bool { return len(v.Strikes) == 0 })
	g.NoteChanges()
}

// Prompted is a volley whose prompt has changed, or is over.
type Prompted struct {
	wf.Event
	Volley *wf.Volley
}

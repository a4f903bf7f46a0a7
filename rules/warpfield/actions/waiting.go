package actions

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// Waiting is the error of a change that can't be made while attacks wait for an answer.
type Waiting struct{ On []*wf.Character }

func (*Waiting) Error() string { return "attacks are waiting for an answer" }

// CheckNothingWaits returns a Waiting error while any attack waits for an answer.
func CheckNothingWaits(g *wf.Game) error {
	waiting := Waiting{On: Reactors(g)}
	for _, t := range Prompts(g) {
		waiting.On = append(waiting.On, t.Defender)
	}
	if waiting.On == nil {
		return nil
	}
	return &waiting
}

// Settle resolves the attacks that wait on a character, or on anyone if that is
// nil, with the automatic reaction. It reports whether there were any.
func Settle(g *wf.Game, on *wf.Character) bool {
	isOn := func(_ *wf.Volley, strike *wf.Strike) bool { return on == nil || strike.Target == on.ID }
	settled := settle(g, isOn)
	for on == nil && g.Encounter().Halted() != nil { // nobody reacts to the rest of a walk
		settled = true
		pass(g, Reactors(g))
		if !resumeWalk(g) {
			break
		}
		settle(g, isOn)
	}
	return settled
}

// TimedOut is the fact that a defender's time to answer has passed.
type TimedOut struct {
	wf.Event
	Who *wf.Character
}

// TimeOut settles one volley's attacks on the defenders of these Prompts, as a part of its action.
func TimeOut(g *wf.Game, late []*wf.Threat) {
	for _, t := range late {
		g.Continues = t.Volley.ID
		g.Report(TimedOut{Who: t.Defender})
	}
	settle(g, func(volley *wf.Volley, strike *wf.Strike) bool {
		return slices.ContainsFunc(late, func(t *wf.Threat) bool { return t.Volley == volley && t.Target == strike.Target })
	})
}

func settle(g *wf.Game, which func(*wf.Volley, *wf.Strike) bool) (settled bool) {
	for _, volley := range *g.Queue() {
		for _, strike := range volley.Strikes {
			if !which(volley, strike) {
				continue
			}
			strike.Answer, settled = answerUnasked(g.Character(strike.Target)), true
		}
	}
	advanceQueue(g)
	return settled
}

// answerUnasked is how a defender reacts when nobody can be asked.
func answerUnasked(c *wf.Character) wf.Reactions {
	if c.Reactions == wf.NeverReactions {
		return wf.NeverReactions
	}
	return wf.AutoReactions
}

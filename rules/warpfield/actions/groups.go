package actions

import (
	"errors"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file has what several characters do on one command.

// eachWhoCan notes who is refused and goes on. It fails if all are refused, or if one is refused after paying,
// since only the refusal of the whole command gives that back.
func eachWhoCan(g *wf.Game, group []*wf.Character, do func(*wf.Character) error) error {
	var refusals []error
	for _, c := range group {
		before := len(g.Facts)
		err := do(c)
		if err != nil && slices.ContainsFunc(g.Facts[before:], isPayment) {
			return err
		}
		if noteRefusal(g, c, err) {
			refusals = append(refusals, err)
		} else if err != nil {
			return err
		}
	}
	if len(refusals) > 0 && len(refusals) == len(group) {
		return refusals[0]
	}
	return nil
}

func isPayment(fact wf.Fact) bool {
	_, paid := fact.(wf.Did)
	return paid
}

// noteRefusal tells why a character can't go on, and reports whether the error is a refusal.
func noteRefusal(g *wf.Game, c *wf.Character, err error) bool {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if refused {
		g.Report(wf.Noted{Who: c, Advice: refusal.Advice()})
	}
	return refused
}

func proxies(g *wf.Game, characters []*wf.Character) (all []*wf.Character) {
	for _, c := range characters {
		all = rules.AppendNew(all, g.Proxy(c))
	}
	return all
}

package actions

import (
	"errors"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file has what several characters do on one command.

// eachWhoCan notes who is refused and goes on, which is safe because a deed is
// refused before it changes anything. It fails if all are refused.
func eachWhoCan(g *wf.Game, group []*wf.Character, do func(*wf.Character) error) error {
	var refusals []error
	for _, c := range group {
		err := do(c)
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

package actions

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

type openMode struct {
	wf.AttackMode
	view wf.View
}

func openModes(g wf.Reader, c *wf.Character, during *wf.Attack) (open []openMode) {
	for _, h := range g.Hooks().Modes.On(g, c, during) {
		for _, mode := range h.Effect.Modes {
			if (mode.Open == nil || mode.Open(h)) && (!mode.Limited || h.Ready() || during.FollowUp > 0) {
				open = append(open, openMode{mode, h})
			}
		}
	}
	return open
}

// Modes lists the ways to attack that a character's effects give them now, with this weapon.
func Modes(g *wf.Game, c *wf.Character, weapon *wf.Weapon) (modes []wf.AttackMode) {
	for _, open := range openModes(g, c, &wf.Attack{Attacker: c.ID, Weapon: *weapon}) {
		modes = append(modes, open.AttackMode)
	}
	return modes
}

// modeOf finds an attack's mode. A common one has no hooks.
func modeOf(g wf.Reader, c *wf.Character, attack *wf.Attack) (openMode, error) {
	if attack.Mode.Common() {
		return openMode{AttackMode: wf.AttackMode{Provoked: attack.Mode == wf.AsReaction}}, nil
	}
	open := openModes(g, c, attack)
	if at := slices.IndexFunc(open, func(m openMode) bool { return m.Name == attack.Mode }); at >= 0 {
		return open[at], nil
	}
	for _, effect := range g.Rulebook().Effects {
		if at := slices.IndexFunc(effect.Modes, func(m wf.AttackMode) bool { return m.Name == attack.Mode }); at >= 0 {
			return openMode{}, rules.Refuse("%s has no call to %s with %s now. It comes from %s (%s).",
				c.Name, attack.Mode, attack.Weapon.Name, effect.Title(), effect.Modes[at].Help)
		}
	}
	return openMode{}, rules.Refuse("There is no way to attack called %s. Pick one from the list.", attack.Mode)
}

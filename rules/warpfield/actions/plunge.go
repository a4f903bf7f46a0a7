package actions

import wf "warpbot/rules/warpfield"

// plungeCells is how far across the map a plunge strikes: a step off the edge, and then its reach.
const plungeCells = 2

// plungeByMap gives a plunge on one who is beside the drop its height, if the table has not, and takes it to be within reach.
func plungeByMap(g wf.Reader, c *wf.Character, aim wf.Aim) wf.Aim {
	if aim.Mode != wf.Plunging || len(aim.Targets) != 1 || aim.Distance != nil {
		return aim
	}
	target := g.Character(aim.Targets[0])
	if target == nil || !g.Measure(c, target, nil).Mapped || !g.Watched(target) {
		return aim
	}
	above, _ := g.Locate(c)
	below, _ := g.Locate(target)
	apart := g.Ground().Between(below, above)
	if apart.Across > plungeCells || apart.Rise <= 0 {
		return aim
	}
	aim.Distance = new(wf.MeleeReach)
	if aim.Height == 0 {
		aim.Height = wf.Step * apart.Rise
	}
	return aim
}

package attacks

import "warpbot/rules/warps"

// PoolsOfUnleashed is what Unleash would roll against the first target, or its refusal. The attack must have a Hit and a damage type.
func PoolsOfUnleashed(g *warps.Game, c *warps.Character, targets []*warps.Character, attack warps.Item, aim Aim) (Pools, error) {
	p, err := planWith(g, c, targets[0], attack, aim)
	if err != nil {
		return Pools{}, err
	}
	if err := checkTargets(g, c, targets, p); err != nil {
		return Pools{}, err
	}
	if err := p.checkReach(g, c, targets); err != nil {
		return Pools{}, err
	}
	return gatherPools(g, p.against(g, targets[0]), p.hit)
}

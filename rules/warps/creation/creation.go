// Package creation makes a PC within their Culture's points.
package creation

import (
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Blueprint is the choices that make a PC.
type Blueprint struct {
	Name       string
	Culture    warps.Culture
	Background string       // as typed; it can wait
	Stats      terms.Scores // before the Background's; those left out stay at their start, and 0 takes a Stat Drawback
}

// Create makes a PC within their Culture's points and maximums.
func Create(g *warps.Game, player table.PlayerID, b Blueprint) (*warps.Character, error) {
	c, err := g.NewSheet(b.Name, b.Culture)
	if err != nil {
		return nil, err
	}
	if err := g.CheckRoomFor(player); err != nil {
		return nil, err
	}
	c.Player, c.StatPoints, c.CP = player, b.Culture.StatPoints, b.Culture.CP
	spent := 0
	for _, s := range terms.Stats {
		start := b.Culture.Start[s]
		switch value, given := b.Stats[s]; {
		case !given:
		case value == 0 && start > 0:
			err = c.TakeAspect(warps.Aspect{Name: "No " + s.FullName(), Kind: warps.Drawback, Zeroes: s})
		case value < start || value > c.CreationMax(s):
			err = rules.Refuse("A new %s's %s is %d at least and %d at most, not %d. A GM can set any number later with %s.",
				b.Culture.Name, s, start, c.CreationMax(s), value, remedy.EditSheet)
		default:
			c.Stats[s], spent = value, spent+value-start
		}
		if err != nil {
			return nil, err
		}
	}
	if spent > c.StatPoints {
		return nil, rules.Refuse("Those Stats take %d Stat Points, and a new %s has %d. Lower them by %d in all.",
			spent, b.Culture.Name, c.StatPoints, spent-c.StatPoints)
	}
	c.StatPoints -= spent
	if b.Background != "" {
		if err := c.SetBackground(b.Culture, b.Background); err != nil {
			return nil, err
		}
	}
	return c, g.Admit(c)
}

// Raise spends Stat Points on a Stat, one for each step, and then an Elite character's XP.
func Raise(g *warps.Game, c *warps.Character, s terms.Stat, steps int) error {
	return editing.Track(g, c, func() error {
		for range steps {
			switch most := c.CreationMax(s); {
			case c.Zeroed(s) && c.Growth.StatPoints == 0 && !c.CanBuyStat():
				return rules.Refuse("A Drawback holds %s's %s at 0. Raise another Stat, or give the Drawback up.", c.Name, s)
			case !c.IsNPC() && c.Stat(s) >= most+warps.PastCulture:
				return rules.Refuse("%s's %s stops at %d, counting cards and Aspects. Keep the point, or raise another Stat.",
					c.Name, s, most+warps.PastCulture)
			case c.StatPoints > 0 && c.Stats[s] < most && !c.Zeroed(s):
				c.StatPoints--
			case c.Growth.StatPoints > 0 && c.Stats[s] < most+warps.PastCulture:
				c.Growth.StatPoints--
			case c.CanBuyStat() && c.Stats[s] < most+warps.PastCulture:
				c.Growth.XP -= warps.XPPerStat
			case c.StatPoints+c.Growth.StatPoints == 0 && !c.CanBuyStat():
				return rules.Refuse("%s has too few Stat Points left for that. %s has what is left to spend.", c.Name, remedy.ShowSheet)
			default:
				return rules.Refuse("%s's %s goes up to %d with the points of creation, and to %d with later ones. Raise another Stat.",
					c.Name, s, most, most+warps.PastCulture)
			}
			c.Stats[s]++
		}
		return nil
	})
}

// goldPerCP is what a Character Point buys.
const goldPerCP = 5

// CashIn spends Character Points on gold.
func CashIn(g *warps.Game, c *warps.Character, cp int) error {
	return editing.Track(g, c, func() error {
		if err := c.SpendCP(cp); err != nil {
			return err
		}
		return c.AddGold(cp * goldPerCP)
	})
}

// Welcome adds a sheet to the campaign, as a player's or with none as an NPC.
func Welcome(g *warps.Game, c *warps.Character, player table.PlayerID) error {
	c.ID, c.Player = table.CharacterID(g.NewID()), player
	if !c.IsNPC() {
		if err := g.CheckRoomFor(player); err != nil {
			return err
		}
	}
	return g.Admit(c)
}

package inputs

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
)

// BodyArea is one of the target's Body Areas.
type BodyArea string

// Suggest implements bot.Suggester.
func (BodyArea) Suggest(c *session.Call, typed string) []chat.Choice {
	if target := TypedActor(c, "target"); target != nil {
		return SuggestAmong(target.AreaNames(), typed)
	}
	return nil
}

// Backstage is the option that lets a GM prepare an NPC.
type Backstage struct {
	Secret bool `opt:"secret" secret:"true" help:"Keep an unmet NPC unseen"`
}

// ForEach changes the targets by decree. In secret, it leaves them unknown to the players.
func (o Backstage) ForEach(c *session.Call, targets []*warps.Character, do func(*warps.Character) error) (view.Answer, error) {
	g := c.Game()
	if at := slices.IndexFunc(targets, g.InSight); o.Secret && at >= 0 {
		return c.Tell(standard.InSight(targets[at].Name))
	}
	g.Secret = o.Secret
	err := lists.TryEach(targets, do)
	g.Secret = false // the table is not told even that something was done
	return c.Tell(err)
}

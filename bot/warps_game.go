package bot

import (
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/storage"
)

// warpsGame implements game.
type warpsGame struct{}

func (warpsGame) cast() cast { return cast{Name: warpsCharacters.Name} }

func (warpsGame) creation() string { return "warps create" }

func (warpsGame) listing(c *Call, id characterID) *listing {
	return listingOf(warpsCharacters, id, c.Warps().Load(warps.CharacterID(id)))
}

func (warpsGame) isThing(*Call, characterID) bool { return false }

func (warpsGame) onTracker(c *Call, id characterID) bool {
	fighter := warps.Fights.In(c.Warps()).Find(warps.CharacterID(id))
	return fighter != nil && !fighter.Hidden
}

// acting is nobody, since a round has no turns.
func (warpsGame) acting(*Call) ([]characterID, error) { return nil, nil }

const wholeParty = "party"

func (warpsGame) crowds(*Call) []string { return []string{wholeParty} }

func (warpsGame) crowd(c *Call, name string) (ids []characterID) {
	if rules.Fold(name) != wholeParty || c.named(name) != "" {
		return nil
	}
	for _, pc := range c.Warps().PCs() {
		if !pc.Is(warps.Dead) {
			ids = append(ids, characterID(pc.ID))
		}
	}
	return ids
}

var warpsFights = storage.Kind[sole, warps.Fight]{Name: warps.Fights.Kind}

func (warpsGame) fighting(s storage.Scope) bool { return warpsFights.Exists(s, theOne) }

func (warpsGame) board(s storage.Scope) chat.Board {
	return view.WarpsBoard(&warps.Game{World: warpsWorld{s, new(bool)}})
}

func (warpsGame) continues(c *Call) string { return string(c.Warps().Continues) }

func (warpsGame) undo(c *Call, plan UndoPlan) view.Answer {
	before := c.Warps().Characters(warpsCharacters.ChangedBy(c.scope(), plan.chain))
	warps.Fights.In(c.Warps()) // so that the board hears of a fight that the undo ends
	affairs := c.Warps().Affairs()
	c.revert(plan)
	g := c.Warps()
	g.ReportSince(affairs)
	for _, earlier := range before {
		if earlier != nil && g.Load(earlier.ID) != nil {
			g.ReportChanges(earlier, g.Load(earlier.ID))
		}
	}
	return view.WarpsUndone(g, c.Request.Member, plan.Actions())
}

package panel

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	botlibrary "warpbot/bot/common/library"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

// lineUp is a fight that a GM is planning. Nothing is made until it starts.
type lineUp struct {
	ID        chat.RequestID      `json:"id"` // of the request that began it
	Foes      []pickedFoe         `json:"foes"`
	Absent    []table.CharacterID `json:"absent,omitempty"` // those of the party who stay out
	Hidden    bool                `json:"hidden,omitzero"`
	Grouped   bool                `json:"grouped,omitzero"`
	Surprised cast.Side           `json:"surprised,omitzero"`
	MenuFrom  string              `json:"menuFrom,omitzero"` // a key on the page that its menu shows
	Ground    string              `json:"ground,omitzero"`   // as it was picked
	Seed      int                 `json:"seed,omitzero"`
}

type pickedFoe struct {
	Key   string `json:"key"` // its value in the menus
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// A key is one of these, and then an NPC's id or an entry's name.
const (
	inCampaign = "npc:"
	inLibrary  = "library:"
)

// mostFoes is as many as a fight holds in any game.
const mostFoes = 60

var lineUps = bot.Draft[lineUp]{Name: "line-up"}

func openLineUp(c *bot.Call, id chat.RequestID) (*lineUp, error) {
	if id == "" {
		return &lineUp{ID: c.Request.ID}, nil
	}
	if l := lineUps.Get(c); l != nil && l.ID == id {
		return l, nil
	}
	return nil, rules.Refuse("Those foes are in play, or you have picked others since. /play stages another fight.")
}

// foe returns nil if the line-up has none of it.
func (l *lineUp) foe(key string) *pickedFoe {
	if at := slices.IndexFunc(l.Foes, func(foe pickedFoe) bool { return foe.Key == key }); at >= 0 {
		return &l.Foes[at]
	}
	return nil
}

func (l *lineUp) keys() (keys []string) {
	for _, foe := range l.Foes {
		keys = append(keys, foe.Key)
	}
	return keys
}

// addOne refuses a key that stands for nobody.
func (l *lineUp) addOne(c *bot.Call, key string) error {
	if foe := l.foe(key); foe != nil {
		foe.Count++
		return nil
	}
	_, name, err := findFoe(c, key)
	if err != nil {
		return err
	}
	l.Foes = append(l.Foes, pickedFoe{Key: key, Name: name, Count: 1})
	return nil
}

func (l *lineUp) checkSize() error {
	size := 0
	for _, foe := range l.Foes {
		size += foe.Count
	}
	switch {
	case size == 0:
		return rules.Refuse("Pick some foes first.")
	case size > mostFoes:
		return rules.Refuse("A fight holds %d at most, and those are %d.", mostFoes, size)
	case len(l.Foes) > view.MaxChoices:
		return rules.Refuse("A line-up has %d different foes at most. Bring in the others once the fight is on.", view.MaxChoices)
	}
	return nil
}

// staging is the line-up as things stand now. The party comes only to a new fight.
func (l *lineUp) staging(c *bot.Call) (bot.Staging, error) {
	staging := bot.Staging{Hidden: l.Hidden, Grouped: l.Grouped}
	for _, picked := range l.Foes {
		foe, _, err := findFoe(c, picked.Key)
		if err != nil {
			return bot.Staging{}, err
		}
		foe.Count = picked.Count
		staging.Foes = append(staging.Foes, foe)
	}
	if c.Rules().Fighting(c.Scope()) {
		return staging, nil
	}
	staging.Surprised = l.Surprised
	if err := l.pickGround(c, &staging); err != nil {
		return bot.Staging{}, err
	}
	for _, id := range c.Session().Crowd(string(cast.WholeParty)) {
		if !slices.Contains(l.Absent, id) {
			staging.Party = append(staging.Party, id)
		}
	}
	return staging, nil
}

// findFoe returns what a key stands for, and its name.
func findFoe(c *bot.Call, key string) (bot.Foe, string, error) {
	if name, shelved := strings.CutPrefix(key, inLibrary); shelved {
		entry := c.Library().Get(c.Rules().PanelParts().NPCShelf, library.KeyOf(name))
		if entry == nil {
			return bot.Foe{}, "", botlibrary.ErrEntryGone
		}
		return bot.Foe{Entry: entry}, entry.Name, nil
	}
	id, err := c.Cast().ByID(table.CharacterID(strings.TrimPrefix(key, inCampaign)), cast.IsNPC)
	if err != nil {
		return bot.Foe{}, "", err
	}
	return bot.Foe{NPC: id}, c.Session().Listing(id).Name, nil
}

// foeChoices lists the campaign's NPCs, and the library's.
func foeChoices(c *bot.Call) (own, shelved []chat.Choice) {
	for _, npc := range c.Cast().Containing("") {
		if npc.Owner == "" {
			own = append(own, chat.Choice{Label: npc.Name, Value: inCampaign + string(npc.ID)})
		}
	}
	for _, name := range c.Library().Names(c.Rules().PanelParts().NPCShelf, "") {
		shelved = append(shelved, chat.Choice{Label: name, Value: inLibrary + name})
	}
	return own, shelved
}

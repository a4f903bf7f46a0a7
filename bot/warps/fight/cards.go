package fight

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
)

type (
	// UseCard is the menu of a character's Ability Cards.
	UseCard struct{ Character table.CharacterID }
	// UseEntry uses one entry. As a menu, it uses it on those picked.
	UseEntry struct {
		Character table.CharacterID
		Entry     warps.EntryKey
		Way       cardspec.EntryType
	}
	// BuyEffect spends successes of an entry's Check.
	BuyEffect struct {
		Character table.CharacterID
		Token     table.Token
		Place     int
	}
)

func (UseCard) ControlName() string   { return "w-card" }
func (UseEntry) ControlName() string  { return "w-entry" }
func (BuyEffect) ControlName() string { return "w-card-buy" }

func isOnOffer(g *warps.Game, buy BuyEffect) bool {
	c := g.Load(buy.Character)
	if c == nil || c.Latest == nil || c.Latest.Token != buy.Token {
		return false
	}
	return slices.ContainsFunc(cards.Offers(g, c), func(o cards.Offer) bool { return o.Place == buy.Place })
}

// CardMenu offers all of a character's entries.
func CardMenu(g *warps.Game, c *warps.Character) []chat.Row { return OptionMenu(g, c, cards.All(c)) }

// OptionMenu has those that can be used now first. Picking another says what it lacks.
func OptionMenu(g *warps.Game, c *warps.Character, options []cards.Option) []chat.Row {
	var ready, others []chat.Choice
	for _, o := range options {
		choice := chat.Choice{Label: o.Label, Value: o.Label, Note: wording.EntryText(o.Entry)}
		if cards.CheckReady(g, c, cards.Order{Option: o}) == nil {
			ready = append(ready, choice)
			continue
		}
		choice.Note = view.Dotted("Not now", choice.Note)
		others = append(others, choice)
	}
	return view.Menu("Use a card", UseCard{c.ID}, append(ready, others...))
}

// reactionButtons leaves out an NPC's, since everyone sees a prompt.
func reactionButtons(g *warps.Game, c *warps.Character) (buttons []chat.Button) {
	if c.IsNPC() {
		return nil
	}
	for _, o := range cards.Answers(g, c) {
		if o.Type == cardspec.ReactionEntry {
			buttons = append(buttons, view.Button(o.Label, UseEntry{c.ID, o.Key(), o.Way}))
		}
	}
	return buttons
}

// cardCosts says what the defences and reactions of a PC's cards cost.
func cardCosts(g *warps.Game, c *warps.Character) (notes []string) {
	for _, o := range cards.Answers(g, c) {
		if o.Type == cardspec.ReactionEntry {
			notes = append(notes, view.Escape(o.Label+": "+wording.EntryText(o.Entry))+".")
		} else if o.Cost != nil {
			notes = append(notes, view.Escape(o.Label+" costs "+strings.Join(lists.NamesOf(o.Cost, cardspec.Price.String), ", "))+".")
		}
	}
	return notes
}

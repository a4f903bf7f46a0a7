package ability

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// anyCard is one of the character's, or of the library's.
type anyCard string

func (anyCard) Suggest(c *session.Call, typed string) []chat.Choice {
	var names []string
	if holder := inputs.TypedActor(c, "character"); holder != nil {
		names = holder.CardNames()
	}
	for _, name := range catalog.CardShelf.Suggest(c.Game(), typed) {
		view.Once(&names, name)
	}
	return inputs.SuggestAmong(names, typed)
}

// sheetIfAny is the caller's character, or nil for one who has none and names none.
type sheetIfAny struct{ inputs.Own }

func (o *sheetIfAny) Bind(c *session.Call, typed string) error {
	err := o.Own.Bind(c.Call, typed)
	if err != nil && typed == "" {
		o.Character = nil
		return nil
	}
	return err
}

type showOptions struct {
	Name anyCard    `opt:"name,required" help:"A card on the sheet or in the library, e.g. Bulwark 1"`
	Own  sheetIfAny `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var showCommand = bot.Command(bot.ReadOnly(inputs.Spec("ability show", "Read the whole of an Ability Card")),
	func(c *session.Call, o showOptions) (view.Answer, error) {
		card, err := catalog.CardShelf.Find(c.Game(), string(o.Name))
		if who := o.Own.Character; who != nil {
			if held, unknown := who.FindCard(string(o.Name)); unknown == nil && (err != nil || terms.SameName(held.Name, card.Name)) {
				card, err = held.Card, nil
			}
		}
		if err != nil {
			return view.Answer{}, err
		}
		return view.Private(chat.Message{Card: wholeCard(&card)}), nil
	})

func wholeCard(card *warps.Card) *chat.Card {
	terms := []string{wording.CardType(card), view.Plural(card.Tallies, "Tally Mark")}
	if needs := prerequisites(card); needs != nil {
		terms = append(terms, "requires "+strings.Join(needs, "; "))
	}
	if card.ArmorLimit != nil {
		terms = append(terms, fmt.Sprintf("up to %dE of armor", *card.ArmorLimit))
	}
	terms = append(terms, lists.NamesOf(card.Resources, cardspec.Resource.String)...)
	perks := card.Perks
	perks.Text = ""
	lines := []string{view.Escape(view.Dotted(terms...)), view.Escape(wording.PerksText(perks))}
	if card.Action != "" {
		lines = append(lines, view.Escape(wording.EntryText(card.BareEntry())))
	}
	for i, e := range card.Entries {
		lines = append(lines, view.Dotted(view.Bold(e.Name), view.Escape(wording.EntryText(&card.Entries[i]))), view.Escape(e.Text))
	}
	return &chat.Card{Title: view.Escape(card.Name), Body: view.Stacked(append(lines, view.Escape(card.Text))...), Colour: view.PlainColour}
}

func prerequisites(card *warps.Card) []string {
	all := slices.Concat([]string{card.After, view.IfAny("Level %d", card.Levels)}, wording.ScoreList("%[2]s %[1]d", card.Needs))
	return lists.Without(append(all, lists.Words(card.Requires)...), "")
}

package ability

import (
	"encoding/json"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/cardtext"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/training"
)

// A card is written a part at a time, since a form has five fields: one form for the card, and one for each entry.

// Draft is where a card that is being written is kept.
type Draft struct {
	Character table.CharacterID // empty for the library
	Card      library.Key       // empty for a new one
}

type (
	// OpenCard opens a card's form, and SaveCard is that form.
	OpenCard Draft
	SaveCard Draft
	// AddEntry opens the form of a new entry, and PickEntry that of the one picked.
	AddEntry  Draft
	PickEntry Draft
	// DropEntry is the menu that removes one.
	DropEntry Draft
	// SaveEntry is an entry's form.
	SaveEntry struct {
		Character table.CharacterID
		Card      library.Key
		Entry     string // a fingerprint of the name that it had, or empty for a new one
	}
)

func (OpenCard) ControlName() string  { return "w-card-open" }
func (SaveCard) ControlName() string  { return "w-card-save" }
func (AddEntry) ControlName() string  { return "w-entry-add" }
func (PickEntry) ControlName() string { return "w-entry-open" }
func (DropEntry) ControlName() string { return "w-entry-drop" }
func (SaveEntry) ControlName() string { return "w-entry-save" }

var errCardGone = rules.Refuse("That card has been renamed or removed. Open it again with /ability create.")

// find returns a copy of the card, or nil.
func (d Draft) find(c *session.Call) (*warps.Card, error) {
	if d.Character == "" {
		return library.Open[warps.Card](c.Library().Get(catalog.CardShelf.Kind(), d.Card)), nil
	}
	who, err := c.OwnCharacter(d.Character)
	if err != nil {
		return nil, err
	}
	for _, held := range who.Growth.Cards {
		if library.KeyOf(held.Name) == d.Card {
			return table.CopyOf(&held.Card), nil
		}
	}
	return nil, nil
}

func (d Draft) open(c *session.Call) (*warps.Card, error) {
	card, err := d.find(c)
	if err == nil && card == nil {
		return nil, errCardGone
	}
	return card, err
}

// save keeps the card, and shows it with the controls that go on writing it.
func (d Draft) save(c *session.Call, card *warps.Card) (view.Answer, error) {
	if err := cardtext.SettleCard(card); err != nil {
		return view.Answer{}, err
	}
	saved := Draft{d.Character, library.KeyOf(card.Name)}
	namesake, err := saved.find(c)
	if err != nil {
		return view.Answer{}, err
	}
	if namesake != nil && saved != d {
		return view.Answer{}, errNameTaken
	}
	if d.Character == "" {
		return draftCard(saved, card, "In the library"), shelve(c, d.Card, card)
	}
	who := c.Load(d.Character)
	at := slices.IndexFunc(who.Growth.Cards, func(held *warps.HeldCard) bool { return library.KeyOf(held.Name) == d.Card })
	return draftCard(saved, card, "On "+who.Name+"'s sheet"), training.Define(who, at, *card)
}

var errNameTaken = rules.Refuse("There is a card of that name already. Pick another, or name that one in /ability create to change it.")

func shelve(c *session.Call, was library.Key, card *warps.Card) error {
	r, err := format.Record(catalog.CardShelf, *card)
	if err != nil {
		return err
	}
	if old := c.Library().Get(r.Shelf, was); old != nil && !old.Sample && was != r.Key() {
		return c.Library().Rename(old, r)
	}
	_, err = c.Library().Put(r)
	return err
}

type createOptions struct {
	Name    anyCard      `opt:"name" help:"A new card's name, or one to change, e.g. Bulwark 1"`
	Library bool         `opt:"library" help:"It goes in the library, as it does if no character is named"`
	Sheet   inputs.Maybe `opt:"character" help:"Whose sheet it goes on, fully trained, e.g. Mira"`
}

var creating = bot.ForGMs(inputs.Spec("ability create", "Write an Ability Card or change one, in forms"))

var createCommand = bot.Command(creating, func(c *session.Call, o createOptions) (view.Answer, error) {
	d := Draft{Card: library.KeyOf(string(o.Name))}
	if who := o.Sheet.Character; who != nil && o.Library {
		return view.Answer{}, rules.Refuse("A card goes in the library or on a sheet. Leave one of the two out.")
	} else if who != nil {
		d.Character = who.ID
	}
	card, err := d.find(c)
	switch {
	case err != nil:
		return view.Answer{}, err
	case card != nil:
		return draftCard(d, card, ""), nil
	}
	name, _ := warps.CleanName(string(o.Name)) // the form asks again
	return cardForm(Draft{Character: d.Character}, name, warps.Class, cardTemplate), nil
})

func codecOf(c *session.Call) *document.Codec { return format.Codec(c.Library().Reader()) }

// otherFields writes what has no box of its own.
func otherFields(c *session.Call, rest any) (string, error) {
	lines, err := codecOf(c).Write(document.Form, rest)
	if err == nil && view.Length(string(lines)) > mostInABox {
		err = rules.Refuse("That is too long for a form. Get it as a file with /library export, change that, and import it.")
	}
	return strings.TrimSpace(string(lines)), err
}

// readBoxes reads a form. The boxes of single fields go last, so that a refusal counts lines as the box of fields does.
func readBoxes(c *session.Call, into any, boxes ...string) error {
	lines := []string{c.Request.Option(view.FieldsBox)}
	for _, box := range boxes {
		lines = append(lines, box+": "+rules.Tidy(c.Request.Option(box)))
	}
	text := strings.Join(lines, "\n")
	if effects := linesOf(c.Request.Option(doesBox)); effects != nil {
		list, err := json.Marshal(effects)
		if err != nil {
			return err
		}
		text += "\n" + doesBox + ": " + string(list)
	}
	return codecOf(c).ReadForm(text, into)
}

// linesOf also parts a line at its commas, unless it is a note.
func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(rules.Fold(line), string(cardspec.Notes)) {
			lines = append(lines, rules.Tidy(line))
		} else {
			lines = append(lines, rules.List(line)...)
		}
	}
	return lines
}

var onOpenCard = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p OpenCard) (view.Answer, error) {
	card, err := Draft(p).open(c)
	if err != nil {
		return view.Answer{}, err
	}
	rest := *card
	rest.Name, rest.Kind, rest.Entries = "", "", nil
	fields, err := otherFields(c, rest)
	return cardForm(Draft(p), card.Name, card.Kind, fields), err
})

var onSaveCard = bot.OnSubmit(creating, func(c *session.Call, p SaveCard) (view.Answer, error) {
	var card warps.Card
	if err := readBoxes(c, &card, view.NameBox, kindBox); err != nil {
		return view.Answer{}, err
	}
	if p.Card != "" && card.Entries == nil {
		old, err := Draft(p).open(c)
		if err != nil {
			return view.Answer{}, err
		}
		card.Entries = old.Entries
	}
	return Draft(p).save(c, &card)
})

var onAddEntry = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p AddEntry) (view.Answer, error) {
	_, err := Draft(p).open(c)
	return entryForm(SaveEntry{Character: p.Character, Card: p.Card}, cardspec.Entry{}, entryTemplate), err
})

// openEntry also returns the place of the entry whose name has this fingerprint.
func (d Draft) openEntry(c *session.Call, fingerprint string) (*warps.Card, int, error) {
	card, err := d.open(c)
	if err != nil {
		return nil, 0, err
	}
	at := slices.IndexFunc(card.Entries, func(e cardspec.Entry) bool { return view.Fingerprint(e.Name) == fingerprint })
	if at < 0 {
		return nil, 0, rules.Refuse("That entry has been renamed or removed. Open the card again with /ability create.")
	}
	return card, at, nil
}

var onPickEntry = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p PickEntry) (view.Answer, error) {
	card, at, err := Draft(p).openEntry(c, c.Request.Pick())
	if err != nil {
		return view.Answer{}, err
	}
	rest := card.Entries[at]
	rest.Name, rest.Type, rest.Target, rest.Does = "", "", "", nil
	fields, err := otherFields(c, rest)
	return entryForm(SaveEntry{p.Character, p.Card, c.Request.Pick()}, card.Entries[at], fields), err
})

var onSaveEntry = bot.OnSubmit(creating, func(c *session.Call, p SaveEntry) (view.Answer, error) {
	d := Draft{p.Character, p.Card}
	var entry cardspec.Entry
	if err := readBoxes(c, &entry, view.NameBox, typeBox, targetBox); err != nil {
		return view.Answer{}, err
	}
	if p.Entry != "" {
		card, at, err := d.openEntry(c, p.Entry)
		if err != nil {
			return view.Answer{}, err
		}
		card.Entries[at] = entry
		return d.save(c, card)
	}
	card, err := d.open(c)
	if err != nil {
		return view.Answer{}, err
	}
	card.Entries = append(card.Entries, entry)
	return d.save(c, card)
})

var onDropEntry = bot.OnPress(creating, func(c *session.Call, p DropEntry) (view.Answer, error) {
	card, at, err := Draft(p).openEntry(c, c.Request.Pick())
	if err != nil {
		return view.Answer{}, err
	}
	card.Entries = slices.Delete(card.Entries, at, at+1)
	answer, err := Draft(p).save(c, card)
	return answer.InPlace(), err
})

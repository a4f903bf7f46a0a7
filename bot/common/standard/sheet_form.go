package standard

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

type (
	// OpenSheet opens a sheet's form.
	OpenSheet struct{ Character table.CharacterID }
	// SaveSheet is that form. Opened tells whether the sheet has changed meanwhile.
	SaveSheet struct {
		Character table.CharacterID
		Opened    string
	}
)

func (OpenSheet) ControlName() string { return "edit" }
func (SaveSheet) ControlName() string { return "save" }

// MaxSheetText keeps all of a refused form within the card that hands it back.
const MaxSheetText = 2500

// SheetText is a sheet as its form holds it.
type SheetText struct {
	Character          table.CharacterID // empty for a new one
	Name, Sheet, Notes string

	Example   string // of what the sheet's box takes
	MostNotes int
	Boxes     []chat.Field // the game's own, before the notes
}

// Form asks for the text.
func (t SheetText) Form(control chat.Control, title string) view.Answer {
	name := chat.Field{Name: view.NameBox, Label: "Name", Value: t.Name, MaxLength: max(table.MaxName, view.Length(t.Name)), Required: true}
	sheet := chat.Field{
		Name: view.SheetBox, Label: "Sheet (what you leave out stays as it is)", Value: t.Sheet, MaxLength: MaxSheetText,
		Placeholder: "e.g. " + t.Example, Multiline: true,
	}
	notes := chat.Field{
		Name: view.NotesBox, Label: "Notes (for its player and the GM)", Value: t.Notes,
		MaxLength: max(t.MostNotes, view.Length(t.Notes)), Multiline: true,
	}
	fields := slices.Concat([]chat.Field{name, sheet}, t.Boxes, []chat.Field{notes})
	return view.Answer{Form: &chat.Form{ID: chat.Pack(control), Title: title, Fields: fields}}
}

func (t SheetText) fingerprint() string {
	return view.Fingerprint(t.Name + "\n" + t.Sheet + "\n" + t.Notes)
}

// Owner is a game's session, as far as finding the caller's characters goes.
type Owner[C any] interface {
	OwnCharacter(table.CharacterID) (*C, error)
}

// SheetEditing declares /sheet edit, its button and its form. A game says how a sheet is written, and saves what comes back.
func SheetEditing[S Owner[C], C any](write func(S, *C) SheetText, save func(S, *C) (view.Answer, error)) []bot.Declaration {
	saving := bot.Spec{Path: "sheet edit", Help: "Edit or paste a whole sheet as text", Who: campaign.Players}
	open := func(c S, character *C) view.Answer {
		text := write(c, character)
		return text.Form(SaveSheet{text.Character, text.fingerprint()}, "Edit the sheet")
	}
	return []bot.Declaration{
		bot.Command(bot.ReadOnly(saving), func(c S, o ForCharacter[C]) (view.Answer, error) {
			return open(c, o.Own.Character), nil
		}),
		bot.OnPress(bot.ReadOnly(saving), func(c S, p OpenSheet) (view.Answer, error) {
			character, err := c.OwnCharacter(p.Character)
			if err != nil {
				return view.Answer{}, err
			}
			return open(c, character), nil
		}),
		bot.OnSubmit(saving, func(c S, p SaveSheet) (view.Answer, error) {
			character, err := c.OwnCharacter(p.Character)
			if err != nil {
				return view.Answer{}, err
			}
			if text := write(c, character); text.fingerprint() != p.Opened {
				return view.Answer{}, rules.Refuse("%s's sheet changed while this form was open. Open it again with /sheet edit.", text.Name)
			}
			return save(c, character)
		}),
	}
}

package view

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// The boxes of a sheet's form.
const (
	NameBox  = "name"
	SheetBox = "sheet"
	MaxHPBox = "max-hp"
	NotesBox = "notes"
)

// maxSheetText keeps all of a refused form within the card that hands it back.
const maxSheetText = 2500

// NewSheetForm asks for a character as typed text. It starts with attributes that add up as the book asks.
func NewSheetForm(b warpfield.Builder) Answer {
	sheet := stacked(
		"STR 3, AGI 4, END 4, INT 3, SPD 4, CHA 3",
		"Being: "+cmp.Or(b.Picked(warpfield.BeingDecision)...), "School: "+cmp.Or(b.Picked(warpfield.SchoolDecision)...),
		"Size: "+string(b.Size), "Hit die: "+string(b.HitDie),
	)
	return sheetForm(NewSheet{}, "New character", b.Name, sheet, "Leave it empty to roll", "")
}

// EditSheetForm holds a sheet as typed text. The caller must act for the character.
func EditSheetForm(g *warpfield.Game, c *warpfield.Character) Answer {
	hint := fmt.Sprintf("Now %d. Leave it empty to follow END", g.Stats(c).HP.Max)
	return sheetForm(SaveSheet{c.ID, FormFingerprint(g, c)}, "Edit the sheet", c.Name, g.Text(c), hint, c.Notes)
}

// FormFingerprint changes whenever what the sheet's form would hold does.
func FormFingerprint(g *warpfield.Game, c *warpfield.Character) string {
	return fingerprint(c.Name + "\n" + g.Text(c) + "\n" + c.Notes)
}

func fingerprint(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 36)
}

func sheetForm(control chat.Control, title, name, sheet, hpHint, notes string) Answer {
	return Answer{form: &chat.Form{ID: chat.Pack(control), Title: title, Fields: []chat.Field{
		{Name: NameBox, Label: "Name", Value: name, MaxLength: max(warpfield.MaxName, length(name)), Required: true},
		{Name: SheetBox, Label: "Sheet (what you leave out stays as it is)", Value: sheet, MaxLength: maxSheetText,
			Placeholder: "e.g. STR 3, AGI 4, Stealth 2, Lore weak, Sword 1", Multiline: true},
		{Name: MaxHPBox, Label: "Max HP", Placeholder: hpHint, MaxLength: 4},
		{Name: NotesBox, Label: "Notes (for its player and the GM)", Value: notes,
			MaxLength: max(warpfield.MaxNotes, length(notes)), Multiline: true},
	}}}
}

package sheet

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/blueprint"
	"warpbot/rules/warpfield/sheets"
)

// newSheetForm asks for a character as typed text. It starts with attributes that add up as the book asks.
func newSheetForm(b blueprint.Builder) view.Answer {
	sheet := view.Stacked(
		"STR 3, AGI 4, END 4, INT 3, SPD 4, CHA 3",
		"Being: "+cmp.Or(b.Picked(blueprint.BeingDecision)...), "School: "+cmp.Or(b.Picked(blueprint.SchoolDecision)...),
		"Size: "+string(b.Size), "Hit die: "+string(b.HitDie),
	)
	return typedSheet(b.Name, sheet, "Leave it empty to roll", "").Form(NewSheet{}, "New character")
}

func sheetText(call *session.Call, c *warpfield.Character) standard.SheetText {
	g := call.Game()
	hint := fmt.Sprintf("Now %d. Leave it empty to follow END", g.Stats(c).HP.Max)
	text := typedSheet(c.Name, sheets.Text(g, c), hint, c.Notes)
	text.Character = c.ID
	return text
}

func typedSheet(name, sheet, hpHint, notes string) standard.SheetText {
	return standard.SheetText{
		Name: name, Sheet: sheet, Notes: notes, MostNotes: warpfield.MaxNotes, Example: "STR 3, AGI 4, Stealth 2, Lore weak, Sword 1",
		Boxes: []chat.Field{{Name: view.MaxHPBox, Label: "Max HP", Placeholder: hpHint, MaxLength: 4}},
	}
}

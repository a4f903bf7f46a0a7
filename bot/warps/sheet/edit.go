package sheet

import (
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
)

func sheetText(_ *session.Call, c *warps.Character) standard.SheetText {
	lines := editing.TextLines(c)
	fitting := lines[:view.LinesWithin(lines, standard.MaxSheetText)] // what is left out stays as it is
	return standard.SheetText{
		Character: c.ID, Name: c.Name, Sheet: view.Stacked(fitting...), Notes: c.Notes,
		MostNotes: warps.MaxNotes, Example: "Str 3, Agl 2, Gold 40, Fatigue 1",
	}
}

func saveSheet(c *session.Call, character *warps.Character) (view.Answer, error) {
	return c.Tell(editing.Rewrite(c.Game(), character, editing.Typed{
		Name: c.Request.Option(view.NameBox), Sheet: c.Request.Option(view.SheetBox), Notes: c.Request.Option(view.NotesBox),
	}))
}

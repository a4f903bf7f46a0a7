package sheet

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/library"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/document"
	ruleslibrary "warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/creation"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/format"
)

// ReplaceSheet gives a character the sheet that a request brought.
type ReplaceSheet struct {
	Request   chat.RequestID
	Character table.CharacterID
}

func (ReplaceSheet) ControlName() string { return "w-replace" }

// askReplace shows what an imported file would change on a sheet, and asks.
func askReplace(old *warps.Character, changes []editing.Change, request chat.RequestID) view.Answer {
	var lines []string
	for _, change := range changes {
		if change.Private {
			lines = append(lines, view.Escape(change.Label)+" changes")
		} else {
			lines = append(lines, wording.Change(change))
		}
	}
	return view.AskReplace(old.Name, lines, ReplaceSheet{request, old.ID})
}

type exportSheetOptions struct {
	Format standard.SheetFormat `opt:"format" help:"YAML unless you say"`
	inputs.ForCharacter
}

var sheetExportCommand = bot.Command(bot.ReadOnly(inputs.Spec("sheet export", "Get a whole sheet as a file")),
	func(c *session.Call, o exportSheetOptions) (view.Answer, error) {
		as := cmp.Or(document.Format(o.Format), document.YAML)
		data, err := format.WriteSheet(as, o.Own.Character)
		return library.ExportedSheet(o.Own.Character.Name, chat.File{Name: o.Own.Character.Name + "." + string(as), Data: data}), err
	})

var importingSheet = inputs.Spec(standard.SheetImport.Path, standard.SheetImport.Help)

var sheetImportCommand = bot.Prepared(library.Bulky(importingSheet),
	func(c *session.Call, o standard.ImportSheetOptions) (*ruleslibrary.Record, error) {
		return format.Library.ReadSheet(ruleslibrary.File{Name: o.File.Name, Data: o.File.Data}, c.Library().Reader())
	},
	func(c *session.Call, r *ruleslibrary.Record) (view.Answer, error) {
		g, arrival, isNPC := c.Game(), ruleslibrary.Open[warps.Character](r), r.Shelf == catalog.NPCShelf.Kind()
		for _, old := range g.Characters(g.Named(arrival.Name)) {
			if _, err := c.OwnCharacter(old.ID); err == nil && old.IsNPC() == isNPC {
				standard.SheetImports.Put(c.Call, &library.PendingImport{ID: c.Request.ID, Records: []*ruleslibrary.Record{r}})
				changes, err := editing.Differences(g, old, arrival)
				return askReplace(old, changes, c.Request.ID), err
			}
		}
		if isNPC {
			return c.Tell(creation.Welcome(g, arrival, ""))
		}
		err := creation.Welcome(g, arrival, c.Player())
		if err == nil {
			c.Cast().Use(arrival.ID)
		}
		return c.Tell(err)
	})

var onReplaceSheet = bot.OnPress(importingSheet, func(c *session.Call, p ReplaceSheet) (view.Answer, error) {
	records, err := library.Take(c.Call, standard.SheetImports, p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	old, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(editing.Replace(c.Game(), old, ruleslibrary.Open[warps.Character](records[0])))
})

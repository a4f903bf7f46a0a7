package panel

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules"
)

var errToolGone = rules.Refuse("This panel is from another version or another game. /play opens a new one.")

// toolButtons leaves out what a borrower may not do.
func toolButtons(c *bot.Call, tools []bot.Tool, place string, character *cast.Listing) (buttons []chat.Button) {
	for _, tool := range tools {
		control := UseTool{Place: place, Path: tool.Path}
		if character != nil {
			control.Character = character.ID
		}
		if character == nil || owns(c, *character) || c.Rules().Profile().TakesLoans(tool.Path) {
			buttons = append(buttons, view.Button(tool.Label, control))
		}
	}
	return buttons
}

func owns(c *bot.Call, character cast.Listing) bool {
	return c.GM || character.Owner == string(c.Player())
}

// toolUse is a tool with all that its button has settled.
type toolUse struct {
	bot.Tool
	given  []chat.Value
	redraw func() (chat.Message, error)
}

func findTool(c *bot.Call, p UseTool) (toolUse, error) {
	var use toolUse
	var tools []bot.Tool
	if p.Character == "" {
		at, err := findDesk(c, p.Place)
		if err != nil {
			return toolUse{}, err
		}
		tools, use.redraw = at.tools, func() (chat.Message, error) { return deskPanel(c, at, "") }
	} else {
		character, err := played(c, p.Character)
		if err != nil {
			return toolUse{}, err
		}
		tools, use.given = c.Rules().PanelParts().PageTools[p.Place], []chat.Value{naming(character)}
		use.redraw = func() (chat.Message, error) { return pagePanel(c, character, p.Place) }
	}
	at := slices.IndexFunc(tools, func(tool bot.Tool) bool { return tool.Path == p.Path })
	if at < 0 {
		return toolUse{}, errToolGone
	}
	use.Tool = shops.Stocked(c, tools[at])
	return use, nil
}

var onUseTool = bot.OnPress(looking, func(c *bot.Call, p UseTool) (view.Answer, error) {
	use, err := findTool(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	fields, err := c.FieldsOf(use.Tool, use.given...)
	return view.Ask(p, cmp.Or(use.Title, use.Label), fields...), err
})

var onSubmitTool = bot.OnSubmit(playing, func(c *bot.Call, p UseTool) (view.Answer, error) {
	use, err := findTool(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	redrawAfter(c, func() chat.Message {
		panel, err := use.redraw()
		if err != nil { // the action has taken away what the panel showed
			return home(c)
		}
		return panel
	})
	return c.RunTool(use.Tool, use.given...)
})

const libraryImport = "library import"

var onUpload = bot.OnPress(looking, func(_ *bot.Call, p Upload) (view.Answer, error) {
	title, help := "Upload a character", "A YAML or JSON file, such as /sheet export makes."
	if p.Path == libraryImport {
		title, help = "Upload a library", "YAML, JSON, CSV or a workbook. You see what would change before anything does."
	}
	return view.Ask(p, title, chat.Field{Kind: chat.Upload, Name: "file", Label: "The file", Help: help, Required: true}), nil
})

var onSubmitUpload = bot.OnUpload(playing, uploadPath, func(c *bot.Call) chat.Message { return withNewTerms(c, home(c)) })

func uploadPath(p Upload) string {
	if p.Path == libraryImport {
		return libraryImport
	}
	return standard.SheetImport.Path
}

package sheet

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/sheets"
)

func saveSheet(c *session.Call, character *warpfield.Character) (view.Answer, error) {
	edits, err := readSheetForm(c, character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(sheets.Edit(c.Game(), character, edits))
}

// readSheetForm lets the sheet's text come last, so that a pasted name or HP wins.
func readSheetForm(c *session.Call, current *warpfield.Character) (edits sheets.Edits, err error) {
	if name := c.Request.Option(view.NameBox); current == nil || name != current.Name {
		edits.Set(sheets.NameField, name)
	}
	if notes := c.Request.Option(view.NotesBox); current == nil || notes != current.Notes {
		edits.Set(sheets.NotesField, notes)
	}
	inputs.SetIfGiven(&edits, sheets.MaxHPField, strings.TrimSpace(c.Request.Option(view.MaxHPBox)))
	err = sheets.Read(c.Game(), &edits, c.Request.Option(view.SheetBox), current)
	return edits, err
}

// fieldValue suggests the words that the chosen field takes.
type fieldValue string

func (fieldValue) Suggest(c *session.Call, typed string) []chat.Choice {
	field, err := rules.Parse[sheets.Field](c.Request.Option("field"))
	if err != nil {
		return nil
	}
	switch shelf := field.Shelf(); shelf {
	case warpfield.BeingShelf, warpfield.SchoolShelf:
		return c.SuggestEntries(typed, shelf)
	case warpfield.VirtueShelf, warpfield.FlawShelf:
		_, last := rules.LastEntry(typed)
		return bot.ListChoices(rules.NewGlossary("", c.ShelfNames(last, shelf)...), typed)
	}
	return bot.Choices(rules.NewGlossary("value", field.Values()...).Suggest(typed))
}

type setFieldOptions struct {
	Field sheets.Field `opt:"field,required" help:"What to set, e.g. hp"`
	Value fieldValue   `opt:"value,required" help:"Its new value (none empties a text), e.g. 3" max:"1000"`
	inputs.ForCharacter
}

var sheetSetCommand = bot.Command(bot.Spec{Path: "sheet set", Help: "Set one thing on a sheet", Who: campaign.Players},
	func(c *session.Call, o setFieldOptions) (view.Answer, error) {
		var edits sheets.Edits
		edits.Set(o.Field, string(o.Value))
		return c.Tell(sheets.Edit(c.Game(), o.Own.Character, edits))
	})

// progress is the options that skills and weapon proficiencies share.
type progress struct {
	Level     *int  `opt:"level" help:"Its level" min:"-5" max:"5"`
	Uses      *int  `opt:"uses" help:"The uses counted toward the next level" min:"0" max:"999"`
	Potential *bool `opt:"potential" help:"Whether it can pass level 3, up to 5"`
}

func (o progress) train(c *session.Call, who inputs.Own, subject warpfield.Subject, flaw warpfield.Flaw) (view.Answer, error) {
	var edits sheets.Edits
	edits.Train(sheets.Training{Subject: subject, Level: o.Level, Uses: o.Uses, Potential: o.Potential, Flaw: flaw})
	return c.Tell(sheets.Edit(c.Game(), who.Character, edits))
}

type skillOptions struct {
	Skill warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Stealth"`
	progress
	Flaw warpfield.Flaw `opt:"flaw" help:"Weak starts at -2 and stops at 1; Hopeless stays at -5"`
	inputs.ForCharacter
}

var sheetSkillCommand = bot.Command(bot.Spec{Path: "sheet skill", Help: "Set a skill", Who: campaign.Players, Twin: "sheet set"},
	func(c *session.Call, o skillOptions) (view.Answer, error) { return o.train(c, o.Own, o.Skill, o.Flaw) })

type proficiencyOptions struct {
	Type warpfield.WeaponType `opt:"type,required" help:"Which weapon type, e.g. Sword"`
	progress
	inputs.ForCharacter
}

var sheetProficiencyCommand = bot.Command(bot.Spec{
	Path: "sheet proficiency", Help: "Set a weapon proficiency", Who: campaign.Players, Twin: "sheet set",
},
	func(c *session.Call, o proficiencyOptions) (view.Answer, error) { return o.train(c, o.Own, o.Type, "") })

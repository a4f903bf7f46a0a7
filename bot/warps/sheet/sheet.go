package sheet

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/roster"
)

type showSheetOptions struct {
	Page Page        `opt:"page" help:"Which page"`
	Seen inputs.Seen `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var sheetShowCommand = bot.Command(standard.SheetShow, func(c *session.Call, o showSheetOptions) (view.Answer, error) {
	return Sheet(c.Game(), o.Seen.Character, o.Page, c.Player()), nil
})

var onPageTurn = bot.OnPress(standard.SheetShow, func(c *session.Call, p PageTurn) (view.Answer, error) {
	character, err := c.Character(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	sheet := Sheet(c.Game(), character, p.Page, c.Player())
	if p.InPlace {
		return sheet.InPlace(), nil
	}
	return sheet, nil
})

var onShare = bot.OnPress(standard.SheetShow, func(c *session.Call, p Share) (view.Answer, error) {
	character, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return sharedSheet(c.Game(), character, p.Page), nil
})

// These suggest what the character's sheet has.
type (
	field string
	value string
)

func (field) Suggest(c *session.Call, typed string) []chat.Choice {
	if character := inputs.TypedActor(c, "character"); character != nil {
		return bot.Choices(editing.FieldNames(character).Suggest(typed))
	}
	return nil
}

func (value) Suggest(c *session.Call, typed string) []chat.Choice {
	if character := inputs.TypedActor(c, "character"); character != nil {
		return inputs.SuggestAmong(editing.FieldValues(c.Game(), character, c.Request.Option("field")), typed)
	}
	return nil
}

type setFieldOptions struct {
	Field field `opt:"field,required" help:"What to set, e.g. goal"`
	Value value `opt:"value,required" help:"Its new value (none empties a text), e.g. 3" max:"1000"`
	inputs.ForCharacter
}

var sheetSetCommand = bot.Command(inputs.Spec("sheet set", "Set one thing on a sheet"),
	func(c *session.Call, o setFieldOptions) (view.Answer, error) {
		return c.Tell(editing.Edit(c.Game(), o.Own.Character, string(o.Field), string(o.Value)))
	})

var sheetListCommand = bot.Command(standard.SheetList, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	current, _ := c.Current() // having none is no reason to refuse the list
	return party(c.Game(), current), nil
})

var sheetUseCommand = bot.Command(standard.SheetUse, func(c *session.Call, o standard.UseOptions[warps.Character]) (view.Answer, error) {
	c.Cast().Use(o.Own.Character.ID)
	return using(o.Own.Character), nil
})

var sheetGiveCommand = bot.Command(standard.SheetGive, func(c *session.Call, o standard.GiveOptions[warps.Character]) (view.Answer, error) {
	return c.Tell(roster.Give(c.Game(), o.Own.Character, table.PlayerID(o.To)))
})

var sheetDeleteCommand = bot.Command(standard.SheetDelete,
	func(c *session.Call, o standard.PartingOptions[warps.Character]) (view.Answer, error) {
		if !c.GM && c.Game().InCombat(o.Own.Character) {
			return c.Tell(rules.Refuse("%s is in combat. Wait until it ends, or ask a GM.", o.Own.Character.Name))
		}
		return c.Tell(roster.Delete(c.Game(), o.Own.Character))
	})

var writingStory = inputs.Spec("sheet set", "")

var onOpenStory = bot.OnPress(bot.ReadOnly(writingStory), func(c *session.Call, p OpenStory) (view.Answer, error) {
	character, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return storyForm(character), nil
})

var onSaveStory = bot.OnSubmit(writingStory, func(c *session.Call, p SaveStory) (view.Answer, error) {
	return check.AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error {
		if storyFingerprint(who) != p.Opened {
			return rules.Refuse("%s's story changed while this form was open. Open it again.", who.Name)
		}
		boxes := map[string]string{}
		for _, name := range storyBoxes {
			boxes[name] = c.Request.Option(name)
		}
		return editing.EditAll(g, who, boxes)
	})
})

package sheet

import (
	"strconv"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/sheets"
)

// StatBlock is the numbers of a new PC or NPC.
type StatBlock struct {
	inputs.AttributeOptions
	HP int `opt:"hp" help:"Maximum HP, in place of rolling it" min:"1" max:"9999"`
}

// Edits is what puts the name and these numbers on a blank sheet.
func (b StatBlock) Edits(name string) (edits sheets.Edits) {
	edits.Set(sheets.NameField, name)
	for attribute, level := range b.Given() {
		edits.Set(sheets.AttributeField(attribute), strconv.Itoa(level))
	}
	if b.HP != 0 {
		edits.Set(sheets.MaxHPField, strconv.Itoa(b.HP))
	}
	return edits
}

// These take any text, and suggest the library's.
type (
	beingName  string
	schoolName string
)

func (beingName) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.BeingShelf)
}

func (schoolName) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.SchoolShelf)
}

type createSheetOptions struct {
	Name string `opt:"name,required" help:"The character's name, e.g. Mira" max:"32"`
	StatBlock
	Being  beingName        `opt:"being" help:"Their Being, e.g. Human" max:"50"`
	School schoolName       `opt:"school" help:"Their main School, e.g. Psychic" max:"50"`
	Size   warpfield.Size   `opt:"size" help:"Their size, if not Medium"`
	HitDie warpfield.HitDie `opt:"hit-die" help:"Their Being's hit die, if not a d8"`
}

var creating = bot.Spec{Path: "sheet create", Help: "Make a character; with a name alone, step by step", Who: campaign.Players}

var sheetCreateCommand = bot.Command(creating, func(c *session.Call, o createSheetOptions) (view.Answer, error) {
	if o.StatBlock == (StatBlock{}) {
		return beginCreation(c, o)
	}
	edits := o.Edits(o.Name)
	inputs.SetIfGiven(&edits, sheets.BeingField, o.Being)
	inputs.SetIfGiven(&edits, sheets.SchoolField, o.School)
	inputs.SetIfGiven(&edits, sheets.SizeField, o.Size)
	inputs.SetIfGiven(&edits, sheets.HitDieField, o.HitDie)
	return createFrom(c, edits)
})

var onNewSheet = bot.OnSubmit(creating, func(c *session.Call, _ NewSheet) (view.Answer, error) {
	edits, err := readSheetForm(c, nil)
	if err != nil {
		return view.Answer{}, err
	}
	return createFrom(c, edits)
})

func createFrom(c *session.Call, edits sheets.Edits) (view.Answer, error) {
	return createPC(c, func(player table.PlayerID) (*warpfield.Character, error) {
		return sheets.Create(c.Game(), player, edits)
	})
}

func createPC(c *session.Call, build func(table.PlayerID) (*warpfield.Character, error)) (view.Answer, error) {
	if err := c.CheckRoomFor(c.Player()); err != nil {
		return view.Answer{}, err
	}
	character, err := build(c.Player())
	if err == nil && character.Vehicle == nil {
		c.Cast().Use(character.ID)
	}
	return c.Tell(err)
}

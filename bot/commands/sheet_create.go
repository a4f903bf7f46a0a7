package commands

import (
	"iter"
	"strconv"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

// attributeOptions is a number for each attribute. Zero is an absent option.
type attributeOptions struct {
	STR int `opt:"str" help:"Strength" min:"1" max:"99"`
	AGI int `opt:"agi" help:"Agility" min:"1" max:"99"`
	END int `opt:"end" help:"Endurance" min:"1" max:"99"`
	INT int `opt:"int" help:"Intellect" min:"1" max:"99"`
	SPD int `opt:"spd" help:"Speed" min:"1" max:"99"`
	CHA int `opt:"cha" help:"Charisma" min:"1" max:"99"`
}

func (o attributeOptions) given() iter.Seq2[warpfield.Attribute, int] {
	return func(yield func(warpfield.Attribute, int) bool) {
		for i, number := range []int{o.STR, o.AGI, o.END, o.INT, o.SPD, o.CHA} {
			if number != 0 && !yield(warpfield.Attributes[i], number) {
				return
			}
		}
	}
}

// statBlock is the numbers of a new PC or NPC.
type statBlock struct {
	attributeOptions
	HP int `opt:"hp" help:"Maximum HP, in place of rolling it" min:"1" max:"9999"`
}

func (b statBlock) edits(name string) (edits warpfield.Edits) {
	edits.Set(warpfield.NameField, name)
	for attribute, level := range b.given() {
		edits.Set(attribute.Field(), strconv.Itoa(level))
	}
	if b.HP != 0 {
		edits.Set(warpfield.MaxHPField, strconv.Itoa(b.HP))
	}
	return edits
}

func setIfGiven[T ~string](edits *warpfield.Edits, field warpfield.Field, value T) {
	if value != "" {
		edits.Set(field, string(value))
	}
}

// These take any text, and suggest the library's.
type (
	beingName  string
	schoolName string
)

func (beingName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.BeingShelf)
}

func (schoolName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.SchoolShelf)
}

type createSheetOptions struct {
	Name string `opt:"name,required" help:"The character's name, e.g. Mira" max:"32"`
	statBlock
	Being  beingName        `opt:"being" help:"Their Being, e.g. Human" max:"50"`
	School schoolName       `opt:"school" help:"Their main School, e.g. Psychic" max:"50"`
	Size   warpfield.Size   `opt:"size" help:"Their size, if not Medium"`
	HitDie warpfield.HitDie `opt:"hit-die" help:"Their Being's hit die, if not a d8"`
}

var creating = bot.Spec{Path: "sheet create", Help: "Make a character; with a name alone, step by step", Who: campaign.Players, Game: warpField}

var _ = declare(bot.Command(creating, func(c *bot.Call, o createSheetOptions) (view.Answer, error) {
	if o.statBlock == (statBlock{}) {
		return beginCreation(c, o)
	}
	edits := o.edits(o.Name)
	setIfGiven(&edits, warpfield.BeingField, o.Being)
	setIfGiven(&edits, warpfield.SchoolField, o.School)
	setIfGiven(&edits, warpfield.SizeField, o.Size)
	setIfGiven(&edits, warpfield.HitDieField, o.HitDie)
	return createFrom(c, edits)
}))

var _ = declare(bot.OnSubmit(creating, func(c *bot.Call, _ view.NewSheet) (view.Answer, error) {
	edits, err := readSheetForm(c, nil)
	if err != nil {
		return view.Answer{}, err
	}
	return createFrom(c, edits)
}))

func createFrom(c *bot.Call, edits warpfield.Edits) (view.Answer, error) {
	return createPC(c, func(player warpfield.PlayerID) (*warpfield.Character, error) { return c.Game().Create(player, edits) })
}

func createPC(c *bot.Call, build func(warpfield.PlayerID) (*warpfield.Character, error)) (view.Answer, error) {
	if err := c.CheckRoomFor(c.Player()); err != nil {
		return view.Answer{}, err
	}
	character, err := build(c.Player())
	if err == nil && character.Vehicle == nil {
		c.Use(character)
	}
	return c.Tell(err)
}

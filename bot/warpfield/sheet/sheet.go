package sheet

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/vehicle"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/roster"
)

type showSheetOptions struct {
	Page Page        `opt:"page" help:"Which page"`
	Seen inputs.Seen `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var sheetShowCommand = bot.Command(standard.SheetShow, func(c *session.Call, o showSheetOptions) (view.Answer, error) {
	return Sheet(c.Game(), o.Seen.Character, o.Page, c.Player()), nil
})

var onTurnPage = bot.OnPress(standard.SheetShow, func(c *session.Call, p TurnPage) (view.Answer, error) {
	character, err := c.Character(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return Sheet(c.Game(), character, p.Page, c.Player()).InPlace(), nil
})

var onShareSheet = bot.OnPress(standard.SheetShow, func(c *session.Call, p ShareSheet) (view.Answer, error) {
	character, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return sharedSheet(c.Game(), character, p.Page), nil
})

var sheetListCommand = bot.Command(standard.SheetList,
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		current, _ := c.Current() // having none is no reason to refuse the list
		return party(c.Game(), current), nil
	})

var sheetUseCommand = bot.Command(standard.SheetUse,
	func(c *session.Call, o standard.UseOptions[warpfield.Character]) (view.Answer, error) {
		c.Cast().Use(o.Own.Character.ID)
		return using(o.Own.Character), nil
	})

var sheetGiveCommand = bot.Command(standard.SheetGive,
	func(c *session.Call, o standard.GiveOptions[warpfield.Character]) (view.Answer, error) {
		to := table.PlayerID(o.To)
		if err := c.CheckRoomFor(to); err != nil {
			return view.Answer{}, err
		}
		return c.Tell(roster.Give(c.Game(), o.Own.Character, to))
	})

var sheetDeleteCommand = bot.Command(standard.SheetDelete,
	func(c *session.Call, o standard.PartingOptions[warpfield.Character]) (view.Answer, error) {
		if !c.GM && c.Game().Encounter().Has(o.Own.Character.ID) {
			return view.Answer{}, rules.Refuse("%s is in the encounter. Wait until it ends, or ask a GM to take them out.", o.Own.Character.Name)
		}
		return c.Tell(roster.Delete(c.Game(), o.Own.Character))
	})

type listAbilitiesOptions struct {
	Of inputs.Seen `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var abilityListCommand = bot.Command(bot.ReadOnly(ability.Spec("list", "List a character's abilities")),
	func(c *session.Call, o listAbilitiesOptions) (view.Answer, error) {
		return Sheet(c.Game(), o.Of.Character, "abilities", c.Player()), nil
	})

var vehicleShowCommand = bot.Command(bot.ReadOnly(vehicle.Spec("show", "Look at a vehicle's sheet, in private")),
	func(c *session.Call, o vehicle.ForVehicle) (view.Answer, error) {
		return Sheet(c.Game(), o.Vehicle.Character, MainPage, c.Player()), nil
	})

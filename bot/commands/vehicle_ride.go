package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/vehicles"
)

type riderOptions struct {
	Free bool `opt:"free" help:"At no cost and out of turn, if the GM allows it"`
	forCharacter
}

// rider is the pilot, for a GM whose current character is a vehicle.
func rider(c *bot.Call, character *warpfield.Character) *warpfield.Character {
	return cmp.Or(c.Game().Pilot(character), character)
}

type boardOptions struct {
	Vehicle aVehicle      `opt:"vehicle,required" help:"Which, e.g. Rig"`
	Seat    vehicles.Seat `opt:"as" help:"The pilot, if it is yours and has none, or else a passenger"`
	riderOptions
}

var boarding = vehicleSpec("board", "Get aboard, or change seats: 1 AP in a fight")

var _ = declare(bot.Command(boarding, func(c *bot.Call, o boardOptions) (view.Answer, error) {
	return c.Tell(vehicles.Board(c.Game(), rider(c, o.Own.Character), o.Vehicle.Character, o.Seat, o.Free))
}))

var _ = declare(bot.OnPress(boarding, func(c *bot.Call, p view.BoardVehicle) (view.Answer, error) {
	v, err := c.Character(p.Vehicle)
	if err != nil {
		return view.Answer{}, err
	}
	character, err := c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(vehicles.Board(c.Game(), character, v, "", false))
}))

var _ = declare(bot.Command(vehicleSpec("leave", "Get off"), func(c *bot.Call, o riderOptions) (view.Answer, error) {
	return c.Tell(vehicles.Leave(c.Game(), rider(c, o.Own.Character), o.Free))
}))

type responseOptions struct {
	DR    *int           `opt:"dr" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	Stunt bool           `opt:"stunt" help:"It is a stunt or an evasive maneuver, for Piloting Focus 3"`
	Mod   int            `opt:"mod" help:"A bonus or a penalty" min:"-99" max:"99"`
	Edge  warpfield.Edge `opt:"edge" help:"Roll two d10, and keep the higher or the lower"`
	forCharacter
}

var _ = declare(bot.Command(vehicleSpec("response", "Make a Response Roll: d10 + Handling"), func(c *bot.Call, o responseOptions) (view.Answer, error) {
	_, err := vehicles.Respond(c.Game(), o.Own.Character, o.DR, o.Stunt, warpfield.Situation{Mod: o.Mod, Edge: o.Edge})
	return c.Tell(err)
}))

type wreckOptions struct {
	Vehicle aVehicle `opt:"vehicle,required" help:"The one that is destroyed, e.g. Rig"`
	DR      *int     `opt:"dr" help:"6 for a minor crash, 10 for a wreck, 15 or more for an explosion" min:"0" max:"999"`
}

var escapingWreck = bot.Spec{Path: "vehicle escape", Help: "Have those in a wreck roll to get clear", Who: campaign.GMs, Game: warpField}

var _ = declare(bot.Command(escapingWreck, func(c *bot.Call, o wreckOptions) (view.Answer, error) {
	return c.Tell(vehicles.Escape(c.Game(), o.Vehicle.Character, *cmp.Or(o.DR, new(warpfield.UsualDR))))
}))

var _ = declare(bot.OnPress(escapingWreck, func(c *bot.Call, p view.EscapeWreck) (view.Answer, error) {
	v, err := c.Character(p.Vehicle)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(vehicles.Escape(c.Game(), v, p.DR))
}))

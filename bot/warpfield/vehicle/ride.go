package vehicle

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/vehicles"
)

type riderOptions struct {
	Free bool `opt:"free" help:"At no cost and out of turn, if the GM allows it"`
	inputs.ForCharacter
}

// rider is the pilot, for a GM whose current character is a vehicle.
func rider(c *session.Call, character *warpfield.Character) *warpfield.Character {
	return cmp.Or(c.Game().Pilot(character), character)
}

type boardOptions struct {
	Vehicle aVehicle      `opt:"vehicle,required" help:"Which, e.g. Rig"`
	Seat    vehicles.Seat `opt:"as" help:"The pilot, if it is yours and has none, or else a passenger"`
	riderOptions
}

var boarding = Spec("board", "Get aboard, or change seats: 1 AP in a fight")

var vehicleBoardCommand = bot.Command(boarding, func(c *session.Call, o boardOptions) (view.Answer, error) {
	return c.Tell(vehicles.Board(c.Game(), rider(c, o.Own.Character), o.Vehicle.Character, o.Seat, o.Free))
})

var onBoardVehicle = bot.OnPress(boarding, func(c *session.Call, p BoardVehicle) (view.Answer, error) {
	v, err := c.Character(p.Vehicle)
	if err != nil {
		return view.Answer{}, err
	}
	character, err := c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(vehicles.Board(c.Game(), character, v, "", false))
})

var vehicleLeaveCommand = bot.Command(Spec("leave", "Get off"), func(c *session.Call, o riderOptions) (view.Answer, error) {
	return c.Tell(vehicles.Leave(c.Game(), rider(c, o.Own.Character), o.Free))
})

type responseOptions struct {
	DR    *int           `opt:"dr" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	Stunt bool           `opt:"stunt" help:"It is a stunt or an evasive maneuver, for Piloting Focus 3"`
	Mod   int            `opt:"mod" help:"A bonus or a penalty" min:"-99" max:"99"`
	Edge  warpfield.Edge `opt:"edge" help:"Roll two d10, and keep the higher or the lower"`
	inputs.ForCharacter
}

var vehicleResponseCommand = bot.Command(Spec("response", "Make a Response Roll: d10 + Handling"),
	func(c *session.Call, o responseOptions) (view.Answer, error) {
		_, err := vehicles.Respond(c.Game(), o.Own.Character, o.DR, o.Stunt, warpfield.Situation{Mod: o.Mod, Edge: o.Edge})
		return c.Tell(err)
	})

type wreckOptions struct {
	Vehicle aVehicle `opt:"vehicle,required" help:"The one that is destroyed, e.g. Rig"`
	DR      *int     `opt:"dr" help:"6 for a minor crash, 10 for a wreck, 15 or more for an explosion" min:"0" max:"999"`
}

var escapingWreck = bot.Spec{Path: "vehicle escape", Help: "Have those in a wreck roll to get clear", Who: campaign.GMs}

var vehicleEscapeCommand = bot.Command(escapingWreck, func(c *session.Call, o wreckOptions) (view.Answer, error) {
	return c.Tell(vehicles.Escape(c.Game(), o.Vehicle.Character, *cmp.Or(o.DR, new(warpfield.UsualDR))))
})

var onEscapeWreck = bot.OnPress(escapingWreck, func(c *session.Call, p EscapeWreck) (view.Answer, error) {
	v, err := c.Character(p.Vehicle)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(vehicles.Escape(c.Game(), v, p.DR))
})

package vehicle

import (
	"cmp"
	"maps"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/vehicles"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
)

var vehicleFamily = bot.Family("vehicle", "Vehicles, mechs and their pilots")

// Spec is that of a subcommand of /vehicle that any player may use.
func Spec(name, help string) bot.Spec {
	return bot.Spec{Path: "vehicle " + name, Help: help, Who: campaign.Players}
}

// knownVehicles is the players', and those of the GM's that the caller knows of.
func knownVehicles(c *session.Call) []*warpfield.Character {
	g := c.Game()
	return slices.DeleteFunc(append(g.Characters(g.Played()), c.NPCs("")...), func(v *warpfield.Character) bool { return v.Vehicle == nil })
}

// aVehicle is an option that names one. When it is absent, it is the one that the current character is aboard.
type aVehicle struct{ *warpfield.Character }

// Bind implements bot.Binder.
func (o *aVehicle) Bind(c *session.Call, typed string) error {
	var named inputs.Seen
	if err := named.Bind(c.Call, typed); err != nil {
		return err
	}
	if named.Character.IsNPC() && !c.GM && named.Character.Vehicle == nil { // what it rides in may be a secret
		return rules.Refuse("%s is no vehicle. /vehicle list has those.", named.Character.Name)
	}
	v, err := vehicles.Meant(c.Game(), named.Character)
	if err == nil {
		o.Character, err = c.Character(v.ID)
	}
	return err
}

// Suggest implements bot.Suggester.
func (aVehicle) Suggest(c *session.Call, typed string) []chat.Choice {
	names := rules.NewGlossary[string]("vehicle")
	for _, v := range knownVehicles(c) {
		names.Also(v.Name)
	}
	return bot.Choices(names.Suggest(typed))
}

// ForVehicle is the usual vehicle option.
type ForVehicle struct {
	Vehicle aVehicle `opt:"vehicle" help:"Which, if not the one that you are aboard, e.g. Rig"`
}

// ownership is the options that say who runs a new vehicle.
type ownership struct {
	Owner chat.UserID    `opt:"owner" help:"For a GM: the player whose it is, if it is not yours to run"`
	Side  warpfield.Side `opt:"side" help:"For the GM's own: whom it fights for, if not the enemies"`
}

func (o ownership) build(c *session.Call, name string, design warpfield.Design) (view.Answer, error) {
	player := table.PlayerID(o.Owner)
	if !c.GM {
		player = cmp.Or(player, c.Player())
		if player != c.Player() {
			return view.Answer{}, rules.Refuse("Only a GM makes a vehicle for someone else. Make your own, then use /sheet give.")
		}
	}
	if player != "" {
		if err := c.CheckRoomFor(player); err != nil {
			return view.Answer{}, err
		}
	}
	var edits sheets.Edits
	inputs.SetIfGiven(&edits, sheets.SideField, o.Side)
	_, err := roster.BuildVehicle(c.Game(), player, name, design, edits)
	return c.Tell(err)
}

// chassisOptions is what both making a vehicle and changing it take.
type chassisOptions struct {
	Handling *int                   `opt:"handling" help:"Its RP, Handling Defense and Response Rolls" min:"0" max:"99"`
	Class    warpfield.TerrainClass `opt:"terrain-class" help:"Where it is built to go; Urban at first"`
	Capacity int                    `opt:"capacity" help:"Its pilot and passengers; 1 at first" min:"1" max:"60"`
	Needs    *int                   `opt:"piloting" help:"The Piloting level that its pilot must have" min:"0" max:"5"`
}

func (o chassisOptions) apply(to *warpfield.Chassis) {
	inputs.Overwrite(&to.Handling, o.Handling)
	inputs.Overwrite(&to.Needs, o.Needs)
	to.Class, to.Capacity = cmp.Or(o.Class, to.Class), cmp.Or(o.Capacity, to.Capacity)
}

type driveOptions struct {
	Efficiency *int  `opt:"efficiency" help:"Its AP a turn" min:"0" max:"99"`
	Sync       *bool `opt:"sync" help:"It has the Sync property, like a drone"`
	chassisOptions
}

func (o driveOptions) apply(to *warpfield.Chassis) {
	o.chassisOptions.apply(to)
	inputs.Overwrite(&to.Efficiency, o.Efficiency)
	inputs.Overwrite(&to.Sync, o.Sync)
}

type hullOptions struct {
	Name string `opt:"name,required" help:"Its name, e.g. Rig" max:"32"`
	HP   int    `opt:"hp,required" help:"Its maximum HP" min:"1" max:"9999"`
}

type toughnessOption struct {
	Toughness int `opt:"toughness" help:"Off Bludgeoning, Piercing and Slashing damage" min:"0" max:"999"`
}

// designName is a vehicle or a mech of the library.
type designName string

func (designName) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.VehicleShelf, warpfield.MechShelf)
}

type addVehicleOptions struct {
	Model designName `opt:"model,required" help:"A vehicle or a mech of the library, e.g. Dune Skiff"`
	Name  string     `opt:"name" help:"Its own name, if it has one, e.g. Rig" max:"32"`
	ownership
}

var vehicleAddCommand = bot.Command(Spec("add", "Take a vehicle or a mech from the library"),
	func(c *session.Call, o addVehicleOptions) (view.Answer, error) {
		entry, err := c.FindEntry(string(o.Model), warpfield.VehicleShelf, warpfield.MechShelf)
		if err != nil {
			return view.Answer{}, err
		}
		return o.build(c, cmp.Or(o.Name, entry.Name), *entry.Design)
	})

type createVehicleOptions struct {
	hullOptions
	Speed int `opt:"speed,required" help:"Its SPD: 5 ft of Move a point" min:"1" max:"99"`
	toughnessOption
	driveOptions
	ownership
}

var vehicleCreateCommand = bot.Command(Spec("create", "Make a vehicle from its stat block"),
	func(c *session.Call, o createVehicleOptions) (view.Answer, error) {
		design := warpfield.Design{HP: o.HP, Toughness: o.Toughness, Speed: o.Speed}
		o.apply(&design.Chassis)
		return o.build(c, o.Name, design)
	})

type createMechOptions struct {
	hullOptions
	Grade     int    `opt:"grade,required" help:"Its Frame Grade" min:"1" max:"3"`
	MechClass string `opt:"mech-class" help:"What its pilot trains in, if not its name, e.g. Strider" max:"32"`
	toughnessOption
	inputs.AttributeOptions
	chassisOptions
	ownership
}

var vehicleMechCommand = bot.Command(Spec("mech", "Make a mech from its frame"),
	func(c *session.Call, o createMechOptions) (view.Answer, error) {
		design := warpfield.Design{Name: o.Name, HP: o.HP, Toughness: o.Toughness, Speed: max(o.SPD, 1), Frame: maps.Collect(o.Given())}
		design.Grade, design.MechClass = o.Grade, o.MechClass
		o.apply(&design.Chassis)
		return o.build(c, o.Name, design)
	})

type setVehicleOptions struct {
	ForVehicle
	driveOptions
	Grade int `opt:"grade" help:"A mech's Frame Grade" min:"1" max:"3"`
}

var vehicleSetCommand = bot.Command(Spec("set", "Change a stat block; /sheet set has its HP, Toughness and SPD"),
	func(c *session.Call, o setVehicleOptions) (view.Answer, error) {
		v, err := c.OwnCharacter(o.Vehicle.ID)
		switch {
		case err != nil:
			return view.Answer{}, err
		case o.Grade > 0 && !v.Vehicle.IsMech():
			return view.Answer{}, rules.Refuse("Only a mech has a Frame Grade. /vehicle mech makes one.")
		case o.Grade > 0 && o.Grade < len(vehicles.Slots(v)):
			return view.Answer{}, rules.Refuse("%s has more abilities slotted than that grade holds. Free a slot with /ability forget.", v.Name)
		}
		return c.Tell(vehicles.Refit(c.Game(), v, func(own *warpfield.Vehicle) {
			o.apply(&own.Chassis)
			own.Grade = cmp.Or(o.Grade, own.Grade)
		}))
	})

type vehicleTerrainOptions struct {
	Terrain warpfield.TerrainClass `opt:"terrain,required" help:"Where it is now"`
	ForVehicle
	Penalty *int `opt:"penalty" help:"For a GM: the loss of Efficiency and Handling, if not 5" min:"0" max:"99"`
}

var vehicleTerrainCommand = bot.Command(Spec("terrain", "Say what terrain a vehicle is in"),
	func(c *session.Call, o vehicleTerrainOptions) (view.Answer, error) {
		v, err := c.OwnCharacter(o.Vehicle.ID)
		if err != nil {
			return view.Answer{}, err
		}
		if o.Penalty != nil && !c.GM {
			return view.Answer{}, rules.Refuse("Only a GM changes the penalty. Leave that option out.")
		}
		return c.Tell(vehicles.Refit(c.Game(), v, func(own *warpfield.Vehicle) { own.Terrain, own.Penalty = o.Terrain, o.Penalty }))
	})

var vehicleListCommand = bot.Command(bot.ReadOnly(Spec("list", "List the vehicles that you know of")),
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		return Vehicles(c.Game(), knownVehicles(c)), nil
	})

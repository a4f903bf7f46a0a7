package vehicle

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/vehicles"
)

// vehicleClass is a terrain class, or the class of a mech in the campaign or its library.
type vehicleClass string

func vehicleClasses(c *session.Call, pilot *warpfield.Character, typed string) *rules.Glossary {
	classes := rules.NewGlossary("class", warpfield.TerrainClass("").Glossary().Words()...).Also("Sea", "Water")
	for _, v := range knownVehicles(c) {
		if v.Vehicle.IsMech() && (c.GM || !v.IsNPC()) {
			classes.Also(v.Vehicle.MechClass)
		}
	}
	for _, name := range c.ShelfNames(typed, warpfield.MechShelf) {
		classes.Also(c.Game().Shelved(warpfield.MechShelf, name).Design.ClassOfMech(), name)
	}
	if pilot != nil {
		for _, class := range pilot.Piloting.Classes() {
			classes.Also(class)
		}
	}
	return classes
}

func (vehicleClass) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(vehicleClasses(c, inputs.TypedActor(c), typed).Suggest(typed))
}

type classOptions struct {
	Class vehicleClass `opt:"class,required" help:"A terrain class or a mech class, e.g. Sand"`
	inputs.ForCharacter
}

func classCommand(name, help string, do func(*warpfield.Game, *warpfield.Character, string) error) bot.Declaration {
	return bot.Command(Spec(name, help), func(c *session.Call, o classOptions) (view.Answer, error) {
		class, err := vehicleClasses(c, o.Own.Character, string(o.Class)).Find(string(o.Class))
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(do(c.Game(), o.Own.Character, class))
	})
}

var (
	vehicleChooseCommand = classCommand("choose", "Take the class that Piloting 1, 3 or 5 gives", vehicles.Choose)
	vehicleTrainCommand  = classCommand("train", "Learn a class in downtime: 7 days, or 21 for a mech's", vehicles.Train)
	vehicleForgetCommand = classCommand("forget", "Give up a class, to put a slip right", vehicles.Forget)
)

// pilotsAbility is one of the pilot's own.
type pilotsAbility string

func (pilotsAbility) Suggest(c *session.Call, typed string) []chat.Choice {
	if actor := inputs.TypedActor(c); actor != nil {
		return bot.Choices(rules.NewGlossary("", rider(c, actor).AbilityNames()...).Suggest(typed))
	}
	return nil
}

type slotOptions struct {
	Ability pilotsAbility `opt:"ability,required" help:"One of the pilot's, e.g. Spark"`
	inputs.ForCharacter
}

var vehicleSlotCommand = bot.Command(Spec("slot", "Put one of your abilities in the mech that you pilot"),
	func(c *session.Call, o slotOptions) (view.Answer, error) {
		return c.Tell(vehicles.Slot(c.Game(), rider(c, o.Own.Character), string(o.Ability)))
	})

package fight

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Buttons stay in channels for good, so a control's name and the order of its fields never change.

// Card is what every control of a round carries.
type Card struct {
	Round table.Token
	Actor table.CharacterID // empty for whoever the presser plays
}

type (
	// Join brings the presser's character into a fight.
	Join struct{ Fight table.Token }
	// Next ends a round, or with Over the fight.
	Next struct {
		Round        table.Token
		Over, Settle bool
	}
	// Spotlight is the menu of those who deal with each other next.
	Spotlight struct{ Round table.Token }

	// Attack is the menu of targets.
	Attack Card
	// GroupAttack is the same for all of the actor's group.
	GroupAttack Card
	// Actions opens a character's own card.
	Actions Card
	// PickActor is the menu that turns that card to another character.
	PickActor Card
	// PickDeed is its menu of Deeds.
	PickDeed Card
	// Deed does one Deed. As a menu, it does it for those picked.
	Deed struct {
		Round table.Token // empty if it is tied to none
		Actor table.CharacterID
		Deed  string
	}
	// Breather is for the presser's character, or from a GM for the party.
	Breather struct{}

	// Defend answers an attack.
	Defend struct {
		Attack     table.Token
		Defence    terms.Defence
		With       string
		Bonus      string
		Determined bool
	}
	// Aim picks a Body Area, or with none a random one.
	Aim struct {
		Attack table.Token
		Area   warps.AreaName
	}
	// Place picks where a Blast or an Impact falls on its target.
	Place Aim
	// Retype picks a damage type.
	Retype struct {
		Attack table.Token
		Type   terms.DamageType
	}
	// Yield answers a Threaten.
	Yield struct {
		Attack    table.Token
		HoldsBack bool
	}
	// Auto has the bot answer this prompt, and the others that wait on the same character.
	Auto struct {
		Attack table.Token
		Step   warps.Step
	}
)

func (Join) ControlName() string        { return "w-join" }
func (Next) ControlName() string        { return "w-next" }
func (Spotlight) ControlName() string   { return "w-spot" }
func (Attack) ControlName() string      { return "w-attack" }
func (GroupAttack) ControlName() string { return "w-gang" }
func (Actions) ControlName() string     { return "w-actions" }
func (PickActor) ControlName() string   { return "w-actor" }
func (PickDeed) ControlName() string    { return "w-deeds" }
func (Deed) ControlName() string        { return "w-deed" }
func (Breather) ControlName() string    { return "w-breather" }
func (Defend) ControlName() string      { return "w-defend" }
func (Aim) ControlName() string         { return "w-aim" }
func (Place) ControlName() string       { return "w-place" }
func (Retype) ControlName() string      { return "w-type" }
func (Yield) ControlName() string       { return "w-yield" }
func (Auto) ControlName() string        { return "w-auto" }

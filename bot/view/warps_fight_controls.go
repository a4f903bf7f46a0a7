package view

import "warpbot/rules/warps"

// As in controls.go, names and the order of fields never change.

// WarpsCard is what every control of a round carries.
type WarpsCard struct {
	Round warps.Token
	Actor warps.CharacterID // empty for whoever the presser plays
}

type (
	// WarpsJoin brings the presser's character into a fight.
	WarpsJoin struct{ Fight warps.Token }
	// WarpsNext ends a round, or with Over the fight.
	WarpsNext struct {
		Round        warps.Token
		Over, Settle bool
	}
	// WarpsSpotlight is the menu of those who deal with each other next.
	WarpsSpotlight struct{ Round warps.Token }

	// WarpsAttack is the menu of targets.
	WarpsAttack WarpsCard
	// WarpsGroupAttack is the same for all of the actor's group.
	WarpsGroupAttack WarpsCard
	// WarpsActions opens a character's own card.
	WarpsActions WarpsCard
	// WarpsPickActor is the menu that turns that card to another character.
	WarpsPickActor WarpsCard
	// WarpsPickDeed is its menu of Deeds.
	WarpsPickDeed WarpsCard
	// WarpsDeed does one Deed. As a menu, it does it for those picked.
	WarpsDeed struct {
		Round warps.Token // empty if it is tied to none
		Actor warps.CharacterID
		Deed  string
	}
	// WarpsBreather is for the presser's character, or from a GM for the party.
	WarpsBreather struct{}

	// WarpsDefend answers an attack.
	WarpsDefend struct {
		Attack     warps.Token
		Defence    warps.Defence
		With       string
		Bonus      string
		Determined bool
	}
	// WarpsAim picks a Body Area, or with none a random one.
	WarpsAim struct {
		Attack warps.Token
		Area   warps.AreaName
	}
	// WarpsRetype picks a damage type.
	WarpsRetype struct {
		Attack warps.Token
		Type   warps.DamageType
	}
	// WarpsYield answers a Threaten.
	WarpsYield struct {
		Attack    warps.Token
		HoldsBack bool
	}
	// WarpsAuto has the bot answer this prompt, and the others that wait on the same character.
	WarpsAuto struct {
		Attack warps.Token
		Step   warps.Step
	}
)

func (WarpsJoin) ControlName() string        { return "w-join" }
func (WarpsNext) ControlName() string        { return "w-next" }
func (WarpsSpotlight) ControlName() string   { return "w-spot" }
func (WarpsAttack) ControlName() string      { return "w-attack" }
func (WarpsGroupAttack) ControlName() string { return "w-gang" }
func (WarpsActions) ControlName() string     { return "w-actions" }
func (WarpsPickActor) ControlName() string   { return "w-actor" }
func (WarpsPickDeed) ControlName() string    { return "w-deeds" }
func (WarpsDeed) ControlName() string        { return "w-deed" }
func (WarpsBreather) ControlName() string    { return "w-breather" }
func (WarpsDefend) ControlName() string      { return "w-defend" }
func (WarpsAim) ControlName() string         { return "w-aim" }
func (WarpsRetype) ControlName() string      { return "w-type" }
func (WarpsYield) ControlName() string       { return "w-yield" }
func (WarpsAuto) ControlName() string        { return "w-auto" }

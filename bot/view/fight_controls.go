package view

import "warpbot/rules/warpfield"

// As in controls.go, names and the order of fields never change.

// TurnCard is what every control of a turn card carries.
type TurnCard struct {
	Card   warpfield.Token
	Actor  warpfield.CharacterID // empty for the whole group whose turn it is
	Target warpfield.CharacterID
}

type (
	// PressAttack attacks the chosen target.
	PressAttack TurnCard
	// PressAgain repeats the last attack.
	PressAgain TurnCard
	// PressPool has a Team Up attack as one.
	PressPool TurnCard
	// PressMove moves.
	PressMove TurnCard
	// PressAbility opens the form of an ability.
	PressAbility TurnCard
	// UseAbility is that form.
	UseAbility TurnCard
	// PickTarget is the menu of targets.
	PickTarget TurnCard
	// PickActor is the menu of a group's members.
	PickActor TurnCard
	// PickAct is the menu of other actions.
	PickAct TurnCard

	// ShowMine posts again whatever cards are waiting for the presser.
	ShowMine struct{}

	// DoAct takes an action that an effect has offered.
	DoAct struct {
		Actor warpfield.CharacterID
		Act   warpfield.ActName
	}
	// AimAct is the menu of that action's targets.
	AimAct DoAct

	// ActOn takes an action that an effect has offered on a target.
	ActOn struct {
		Actor, Target warpfield.CharacterID
		Act           warpfield.ActName
	}
	// AttackOn makes an attack that an effect has offered.
	AttackOn struct {
		Actor, Target warpfield.CharacterID
		Mode          warpfield.Mode
	}
	// ChooseAct is the menu of an action's choices.
	ChooseAct DoAct
	// AimChosen is the menu of targets that follows it.
	AimChosen struct {
		Actor  warpfield.CharacterID
		Act    warpfield.ActName
		Choice string
	}

	// React answers an attack.
	React struct {
		Volley   warpfield.ActionID
		Step     int
		Reaction warpfield.ReactionName
	}
	// Assist steps in for an ally.
	Assist struct {
		Volley warpfield.ActionID
		Step   int
	}
	// Settle answers every waiting attack, and then does what they held up.
	Settle struct {
		Then      Then
		Turn      warpfield.Token
		Character warpfield.CharacterID
	}

	// SpendCritical rolls a Critical Die for an effect.
	SpendCritical struct {
		Owner  warpfield.CharacterID
		Card   warpfield.Token
		Effect string
	}
	// PassTorch asks who takes the Critical Dice.
	PassTorch struct {
		Owner warpfield.CharacterID
		Card  warpfield.Token
	}
	// PickBearer is the menu that answers it.
	PickBearer PassTorch
)

// Then is what follows settling.
type Then string

// What waiting attacks can hold up.
const (
	ThenNext   Then = "next"
	ThenEnd    Then = "end"
	ThenRemove Then = "remove"
)

func (PressAttack) ControlName() string   { return "attack" }
func (PressAgain) ControlName() string    { return "repeat" }
func (PressPool) ControlName() string     { return "pool" }
func (PressMove) ControlName() string     { return "move" }
func (PressAbility) ControlName() string  { return "ability" }
func (UseAbility) ControlName() string    { return "use" }
func (PickTarget) ControlName() string    { return "target" }
func (PickActor) ControlName() string     { return "actor" }
func (PickAct) ControlName() string       { return "acts" }
func (ShowMine) ControlName() string      { return "mine" }
func (DoAct) ControlName() string         { return "act" }
func (AimAct) ControlName() string        { return "aim" }
func (ActOn) ControlName() string         { return "on" }
func (AttackOn) ControlName() string      { return "at" }
func (ChooseAct) ControlName() string     { return "choose" }
func (AimChosen) ControlName() string     { return "c" }
func (React) ControlName() string         { return "react" }
func (Assist) ControlName() string        { return "assist" }
func (Settle) ControlName() string        { return "settle" }
func (SpendCritical) ControlName() string { return "critical" }
func (PassTorch) ControlName() string     { return "torch" }
func (PickBearer) ControlName() string    { return "bearer" }

package fight

import (
	"warpbot/bot/warpfield/ability"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
)

// Buttons stay in channels for good, so a control's name and the order of its fields never change.

type (
	// PressAttack attacks the chosen target.
	PressAttack TurnCard
	// PressFullAttack attacks it for as long as the AP lasts.
	PressFullAttack TurnCard
	// PickTeam is the menu of allies for a Team Up.
	PickTeam TurnCard
	// PressAgain repeats the last attack.
	PressAgain TurnCard
	// PressPool has a Team Up attack as one.
	PressPool TurnCard
	// PressMove moves.
	PressMove TurnCard
	// PressAbility asks which ability.
	PressAbility TurnCard
	// PickTarget is the menu of targets.
	PickTarget TurnCard
	// PickActor is the menu of a group's members.
	PickActor TurnCard
	// PickAct is the menu of other actions.
	PickAct TurnCard

	// DoAct takes an action that an effect has offered.
	DoAct struct {
		Actor table.CharacterID
		Act   warpfield.ActName
	}
	// AimAct is the menu of that action's targets.
	AimAct DoAct

	// ActOn takes an action that an effect has offered on a target.
	ActOn struct {
		Actor, Target table.CharacterID
		Act           warpfield.ActName
	}
	// AttackOn makes an attack that an effect has offered.
	AttackOn struct {
		Actor, Target table.CharacterID
		Mode          warpfield.Mode
	}
	// ChooseAct is the menu of an action's choices.
	ChooseAct DoAct
	// AimChosen is the menu of targets that follows it.
	AimChosen struct {
		Actor  table.CharacterID
		Act    warpfield.ActName
		Choice string
	}

	// React answers an attack.
	React struct {
		Volley   table.ActionID
		Step     int
		Reaction warpfield.ReactionName
	}
	// Assist steps in for an ally.
	Assist struct {
		Volley table.ActionID
		Step   int
	}

	// SpendCritical rolls a Critical Die for an effect.
	SpendCritical struct {
		Owner  table.CharacterID
		Card   table.Token
		Effect string
	}
	// PassTorch asks who takes the Critical Dice.
	PassTorch struct {
		Owner table.CharacterID
		Card  table.Token
	}
	// SpendAllCritical rolls them all.
	SpendAllCritical PassTorch
	// PickBearer is the menu that answers PassTorch.
	PickBearer PassTorch
)

func (PressAttack) ControlName() string   { return "attack" }
func (PressAgain) ControlName() string    { return "repeat" }
func (PressPool) ControlName() string     { return "pool" }
func (PressMove) ControlName() string     { return "move" }
func (PressAbility) ControlName() string  { return "ability" }
func (PickTarget) ControlName() string    { return "target" }
func (PickActor) ControlName() string     { return "actor" }
func (PickAct) ControlName() string       { return "acts" }
func (DoAct) ControlName() string         { return "act" }
func (AimAct) ControlName() string        { return "aim" }
func (ActOn) ControlName() string         { return "on" }
func (AttackOn) ControlName() string      { return "at" }
func (ChooseAct) ControlName() string     { return "choose" }
func (AimChosen) ControlName() string     { return "c" }
func (React) ControlName() string         { return "react" }
func (Assist) ControlName() string        { return "assist" }
func (SpendCritical) ControlName() string { return "critical" }
func (PassTorch) ControlName() string     { return "torch" }
func (PickBearer) ControlName() string    { return "bearer" }

func (PressFullAttack) ControlName() string  { return "full" }
func (PickTeam) ControlName() string         { return "team" }
func (SpendAllCritical) ControlName() string { return "criticals" }

// EndFight ends an encounter in which a side has nobody standing.
type EndFight struct{ Encounter warpfield.EncounterID }

func (EndFight) ControlName() string { return "won" }

// JoinFight rolls initiative for the presser's current character.
type JoinFight struct{ Encounter warpfield.EncounterID }

// BeginFight begins round 1.
type BeginFight struct{ Encounter warpfield.EncounterID }

// EndTurn ends one turn and no other.
type EndTurn struct{ Turn table.Token }

// JumpTurn puts a turn off by one place.
type JumpTurn struct{ Turn table.Token }

func (JoinFight) ControlName() string { return "join" }

func (BeginFight) ControlName() string { return "begin" }

func (EndTurn) ControlName() string { return "end" }

func (JumpTurn) ControlName() string { return "jump" }

// PickAbility is the menu of the actors' abilities.
type PickAbility TurnCard

// AimAbility is the menu of one's targets.
type AimAbility struct {
	Card    table.Token
	Actor   table.CharacterID
	Ability ability.Key
}

func (PickAbility) ControlName() string { return "ab-pick" }

func (AimAbility) ControlName() string { return "ab-aim" }

// TurnCard is what every control of a combatant's turn carries.
type TurnCard struct {
	Card   table.Token
	Actor  table.CharacterID // empty for the whole group whose turn it is
	Target table.CharacterID
}

// UseAbility is the form of an ability that is kept on paper.
type UseAbility TurnCard

func (UseAbility) ControlName() string { return "use" }

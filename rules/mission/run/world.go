package run

import (
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// World is all that a mission is played in. Its methods may refuse, since the library may have changed under the mission.
type World interface {
	table.IDSource
	Shelf
	People
	Places
	Fights
	Goods

	Situation() mission.Situation
	// Holds reports whether a moment of the game's own has come.
	Holds(moment string) bool
	// Report takes each of this package's facts, in order with whatever the other methods tell.
	Report(Fact)
}

// Shelf has the scenes of the mission that is being played, and loads only those that are asked for.
type Shelf interface {
	// Scene returns nil if there is none. It is only to be read.
	Scene(name string) *mission.Scene
	// Progress is blank for a scene that has not been entered. What is changed through it is kept.
	Progress(scene string) *Progress
}

// People is the characters.
type People interface {
	// Everyone is the character that each player is playing.
	Everyone() []table.CharacterID
	Member(table.CharacterID) (mission.Member, bool)
	// Meet returns "" for someone who has no NPC.
	Meet(mission.Person) (table.CharacterID, error)
	IsDead(mission.Person) bool

	Roll(who table.CharacterID, skill string, dr *int) (mission.Roll, error)
	Result(who table.CharacterID, pending table.Token, settle bool) mission.Roll

	Harm(who []table.CharacterID, damage string) error
	Heal(who []table.CharacterID, amount string) error
	Inflict(who []table.CharacterID, state string) error
	AddFlow(amount int) error

	// Standing is what an NPC, or else a faction, of this name thinks of a character.
	Standing(who table.CharacterID, with string) int
	ChangeStanding(who []table.CharacterID, change mission.Standing) error

	Pass(table.Minute) error
	Rests() []string
	Rest(party []table.CharacterID, name string) error
}

// Places is the map, the zones and the Field.
type Places interface {
	SetScene(scene *mission.Scene, party []table.CharacterID) error
	ChangeTerrain(mission.Terrain) error

	OpenField(mission.Field) (table.Token, error)
	StepField(field table.Token, step string) error
	SuspendField(field table.Token) (bool, error)
}

// Fights is fights and chases.
type Fights interface {
	// Fight starts one with the party, or has the foes join the one under way.
	Fight(foes []mission.Foe, surprised mission.Side) error
	EndFight() error
	Recover(party []table.CharacterID) error
	StartChase(chase mission.Chase, party []table.CharacterID, unattended bool) (bool, error)
}

// Goods is loot and shops.
type Goods interface {
	DropLoot(mission.Loot) error
	OpenShop(*mission.Scene) error
	CloseShop()
}

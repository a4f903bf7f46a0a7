// Package seam is what playing a mission asks of a game.
package seam

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/table"
)

// Game is a bot.Game that can play missions.
type Game interface {
	// MissionStage works on the call's own session, so all that is done through it joins one story.
	MissionStage(*bot.Call) Stage
}

// Of returns the stage of the call's game.
func Of(c *bot.Call) (Stage, error) {
	game, plays := c.Rules().(Game)
	if !plays {
		return nil, rules.Refuse("This campaign's game has no missions.")
	}
	return game.MissionStage(c), nil
}

// Stage is a game's side of a mission, in one call. Whoever the caller is, it acts with the GM's authority.
// Its texts are those of a mission that has been vetted, but the library may have changed since.
type Stage interface {
	Teller
	People
	Places
	Fights

	// Situation changes nothing. It is asked after every action while a mission runs, so it loads no more than it must.
	Situation() mission.Situation
	// Holds reports whether a moment of the game's own has come, such as "field collapses".
	Holds(moment string) bool
}

// Teller puts a mission's lines among the game's own facts, in order.
type Teller interface {
	// Say adds a line of Markdown for the table, or else for the GM.
	Say(open bool, markdown string)
	// Post adds a public message of its own, after the lines.
	Post(chat.Message)
	// Tell plays the turns that need no press, and answers with the whole story.
	Tell() (view.Answer, error)
}

// People is what a mission does to characters.
type People interface {
	// Member describes a player's character. It reports false if there is none, or if it is a thing, such as a vehicle.
	Member(table.CharacterID) (mission.Member, bool)
	// NPCOf returns the campaign's NPC of the person's name, made from the library if there is none.
	NPCOf(mission.Person) (table.CharacterID, error)
	// Meet is NPCOf, and has the players know of it.
	Meet(mission.Person) (table.CharacterID, error)

	// IsDead makes nobody. One who has no NPC never is.
	IsDead(mission.Person) bool
	// RevivePeople comes before a mission is started afresh. It heals those of its cast and named foes who are down,
	// and those who have died since it was first started here.
	RevivePeople(*mission.Mission)
	// Roll makes an open check. With no DR it is a roll for a stacked task.
	Roll(who table.CharacterID, skill string, dr *int) (mission.Roll, error)
	// Result is how a roll that was Pending stands now. With settle, or once it is gone, it is pending no longer.
	Result(who table.CharacterID, pending table.Token, settle bool) mission.Roll
	// Describe is a few plain words on a check, such as "Perception DR 6".
	Describe(skill string, dr int) string

	Harm(who []table.CharacterID, damage string) error
	Heal(who []table.CharacterID, amount string) error
	Inflict(who []table.CharacterID, state string) error
	AddFlow(amount int) error

	// Pass moves the clock on.
	Pass(table.Minute) error
	// Rests names those that a party can take between scenes, such as "Short rest".
	Rests() []string
	Rest(party []table.CharacterID, name string) error
}

// Places is where a mission is set.
type Places interface {
	// SetScene takes away the map and the zones of the scene before, if any. It lays out this one's, if any, and places the party.
	SetScene(scene *mission.Scene, party []table.CharacterID) error
	ChangeTerrain(mission.Terrain) error

	// OpenField makes a mission's Field, and unless it is Ahead takes the party in. The mission keeps the token.
	OpenField(mission.Field) (table.Token, error)
	// StepField does what an outcome's Field says.
	StepField(field table.Token, step string) error
	// SuspendField takes the party out of a Field that is not over, as its mission is paused or ended. It reports whether it did.
	// To resume, the mission uses the step "enter".
	SuspendField(field table.Token) (bool, error)
}

// Fights is a mission's fights and chases.
type Fights interface {
	// StartFight spawns and places the foes, rolls everyone's initiative and begins the first turn. If a fight is under way, they join it.
	StartFight(Fight) error
	// EndFight closes the fight or the chase under way, if any, and settles what waits on it.
	EndFight() error
	// Recover follows a fight with no GM. It leaves none of the party dying, and those who live able to go on.
	Recover(party []table.CharacterID) error
	// Forecast changes nothing. The scene is the one that is laid out.
	Forecast(Fight) (bot.Forecaster, error)
	// Generator makes missions whose fights suit these characters. It changes nothing, and outlasts its call, so it can run as Work does.
	Generator(standing []table.CharacterID) generate.Generator

	// StartChase begins a chase by the game's own rules. It reports false if the game has none, or none that it can run Unattended.
	StartChase(chase mission.Chase, party []table.CharacterID, unattended bool) (bool, error)
}

// Fight is a prepared one, with the party that is there.
type Fight struct {
	Foes      []mission.Foe
	Waves     []mission.Wave // that triggers will bring
	Surprised mission.Side
	Scene     *mission.Scene
	Party     []table.CharacterID
	Runner    table.PlayerID // the mission's GM, if it knows one

	// Unattended means that there is no GM: the NPCs play and answer for themselves, and the foes are scaled to the party.
	Unattended bool
	Players    int // how many it was written for, or 0
	Difficulty mission.Difficulty
}

// Package stagehand is the part of a mission's stage that is the same in any game. A game's stage embeds a Hand, and adds the rest.
package stagehand

import (
	"slices"

	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/mapstore"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
)

// Game is what a Hand asks of a game's stage.
type Game interface {
	Narrate(Line)
	// Snapshot is an engine with no dice, on a copy of the campaign that outlasts the call.
	Snapshot() staging.Engine
	ForecastWords() view.ForecastWords
	// Pattern is an NPC as the library would keep it under a name.
	Pattern(id table.CharacterID, name string) (*library.Record, error)
}

// Hand stages scenes and fights in one call.
type Hand struct {
	Crew staging.Crew
	call *bot.Call
	game Game
}

// New returns one that works on the call's own engine.
func New(c *bot.Call, engine staging.Engine, game Game) *Hand {
	h := &Hand{call: c, game: game}
	h.Crew = staging.Crew{Engine: engine, Style: c.Rules().Profile().Map, Shelved: h.shelved, Named: h.named}
	return h
}

// Stagehand lets a control of any game find the Hand of the game's stage.
func (h *Hand) Stagehand() *Hand { return h }

func (h *Hand) shelved(name string) *library.Record {
	return store.Library(h.call).Get(h.call.Rules().PanelParts().NPCShelf, library.KeyOf(name))
}

// named adds to a search of the database those whom this call has made.
func (h *Hand) named(name string) (ids []table.CharacterID) {
	kind, scope, key := h.call.Rules().Profile().Cast, h.call.Scope(), rules.Fold(name)
	for _, l := range slices.Concat(kind.Named(scope, key), kind.Loaded(scope)) {
		if l.Key == key {
			ids = rules.AppendNew(ids, l.ID)
		}
	}
	return ids
}

// NPCOf implements seam.People.
func (h *Hand) NPCOf(person mission.Person) (table.CharacterID, error) {
	return h.Crew.Person(person.Called(), person.NPC)
}

// Meet implements seam.People.
func (h *Hand) Meet(person mission.Person) (table.CharacterID, error) {
	id, err := h.NPCOf(person)
	if err != nil {
		return "", err
	}
	h.call.Session().MarkMet(id)
	return id, nil
}

// IsDead implements seam.People.
func (h *Hand) IsDead(person mission.Person) bool {
	if person.NPC == "" {
		return false
	}
	found := h.Crew.PeopleCalled([]string{rules.Tidy(person.Called())})
	return found != nil && !h.Crew.Lives(found[0])
}

// RevivePeople implements seam.People.
func (h *Hand) RevivePeople(m *mission.Mission) {
	names := staging.NamesOfPeople(m)
	if names == nil {
		return
	}
	people := h.Crew.PeopleCalled(names)
	deadNow := slices.DeleteFunc(slices.Clone(people), h.Crew.Lives)
	staysDead := store.DeadAtFirstStart(h.call.Scope(), library.KeyOf(m.Name), deadNow)
	for _, id := range people {
		if h.Crew.Lives(id) || !slices.Contains(staysDead, id) {
			h.Crew.Revive(id)
		}
	}
}

// Holds implements seam.Stage.
func (h *Hand) Holds(moment string) bool { return h.Crew.Holds(moment) }

// SetScene implements seam.Places. A scene with no map of its own leaves one that a GM has made by hand.
func (h *Hand) SetScene(scene *mission.Scene, party []table.CharacterID) error {
	h.Dismiss(h.Crew.Strike())
	h.Crew.ClearZones()
	if h.Crew.HasOwnMap() {
		mapstore.Clear(h.call.Scope())
	}
	if scene == nil {
		return nil
	}
	if scene.Map != nil {
		plan, err := h.planOf(scene)
		if err != nil {
			return err
		}
		if mapstore.In(h.call.Scope()) != nil {
			h.Say(h.call.Unattended(), "⚠️ This scene's map replaces one that a GM made. To keep that, /undo and use /scene save.")
		}
		mapstore.Replace(h.call.Scope(), table.Token(uuid.NewString()), plan)
	}
	return h.Crew.Dress(scene, party, h.call.Unattended())
}

func (h *Hand) planOf(scene *mission.Scene) (mapstore.Plan, error) {
	drawing, err := staging.Draw(h.Crew.Style, scene)
	if err != nil {
		return mapstore.Plan{}, err
	}
	plan := mapstore.PlanOf(drawing.Layout)
	plan.Walls = drawing.Walls
	if file, _ := store.PictureFile(h.call, scene.Map.Picture); file != nil {
		plan.Image = mapstore.NewImage(file)
	}
	return plan, nil
}

// ChangeTerrain implements seam.Places.
func (h *Hand) ChangeTerrain(terrain mission.Terrain) error { return h.Crew.ChangeTerrain(terrain) }

// Dismiss deletes spent copies at the end of the call, since its story may still tell of them.
func (h *Hand) Dismiss(spent []table.CharacterID) {
	if spent != nil {
		h.call.Afterwards(func() { h.Crew.Sweep(spent) })
	}
}

// Result implements seam.People, for a game that keeps the OpenRoll up to date.
func (h *Hand) Result(_ table.CharacterID, pending table.Token, settle bool) mission.Roll {
	open, err := staging.FindRoll(h.Crew, pending)
	if err != nil {
		return mission.Roll{}
	}
	open.Final = open.Final || settle
	roll := open.Roll()
	if open.Final {
		staging.CloseRoll(h.Crew, pending)
	}
	return roll
}

// Followed is for a GM's command of any game that answers them in private, and that a mission's trigger may be waiting for.
func Followed(c *bot.Call, answer view.Answer) (view.Answer, error) {
	if store.Running(c.Scope()) == nil {
		return answer, nil
	}
	stage, err := seam.Of(c)
	if err != nil {
		return view.Answer{}, err
	}
	stage.Say(false, answer.GM.Text)
	told, err := stage.Tell()
	if err != nil {
		return view.Answer{}, err
	}
	if told.GM.Rows == nil {
		told.GM.Rows = answer.GM.Rows
	}
	return told, nil
}

package play

import (
	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
	"warpbot/rules/table"
)

// world implements run.World. The game's stage does most of that, and the rest is the same in any game.
type world struct {
	seam.Stage
	store.Copy
	call *bot.Call
	play *run.Play

	everyone []table.CharacterID // once it has been asked for
	news
}

func (*world) NewID() string { return uuid.NewString() }

// Everyone implements run.People.
func (w *world) Everyone() []table.CharacterID {
	if w.everyone == nil {
		w.everyone = Everyone(w.call)
	}
	return w.everyone
}

// Everyone is each player's current character, or else their first.
func Everyone(c *bot.Call) (ids []table.CharacterID) {
	finder, seen := c.Cast(), map[string]bool{"": true}
	for _, l := range finder.Containing("") {
		if seen[l.Owner] {
			continue
		}
		seen[l.Owner] = true
		if played := finder.PlayedBy(chat.UserID(l.Owner)); len(played) > 0 {
			ids = append(ids, played[0].ID)
		}
	}
	return ids
}

// Fight implements run.Fights.
func (w *world) Fight(foes []mission.Foe, surprised mission.Side) error {
	return w.StartFight(w.fight(foes, surprised))
}

func (w *world) fight(foes []mission.Foe, surprised mission.Side) seam.Fight {
	p := w.play
	return seam.Fight{
		Foes: foes, Waves: p.Waves(), Surprised: surprised, Scene: p.Scene(), Party: p.PartyIDs(), Runner: p.GM,
		Unattended: p.Unattended, Players: p.Head.Players, Difficulty: p.Head.Difficulty,
	}
}

// EndFight implements run.Fights.
func (w *world) EndFight() error {
	w.fightOver = true
	return w.Stage.EndFight()
}

// Meet implements run.People. It also writes them into the journal.
func (w *world) Meet(person mission.Person) (table.CharacterID, error) {
	if person.NPC == "" {
		return "", w.notePerson(person, "")
	}
	id, err := w.Stage.Meet(person)
	if err != nil {
		return "", err
	}
	return id, w.notePerson(person, id)
}

// npcCalled finds one whom the players have not met too. It is "" if the campaign has none.
func (w *world) npcCalled(name string) table.CharacterID {
	for _, l := range w.call.Rules().Profile().Cast.Named(w.Scope, rules.Fold(name)) {
		if l.Owner == "" {
			return l.ID
		}
	}
	return ""
}

// someoneCalled is one of the mission's cast, or an NPC of the campaign or its library. It is "" for one with no sheet.
// The table does not meet them by this.
func (w *world) someoneCalled(name string) (table.CharacterID, error) {
	isThey := func(person mission.Person) bool { return rules.SameName(person.Called(), name) }
	for _, person := range w.play.Scene().Cast {
		switch {
		case isThey(person) && person.NPC == "":
			return "", nil
		case isThey(person):
			return w.NPCOf(person)
		}
	}
	if id := w.npcCalled(name); id != "" {
		return id, nil
	}
	for _, person := range w.WholeCast() {
		if isThey(person) && person.NPC != "" {
			return w.NPCOf(person)
		}
	}
	return w.NPCOf(mission.Person{NPC: name})
}

// Forecast is of the scene's fight, against the party as it is.
func (t *Table) Forecast() (bot.Forecaster, error) {
	return t.world.Forecast(t.world.fight(t.Scene().Fight, t.Scene().Surprised))
}

// Describe is the game's few words on a check.
func (t *Table) Describe(skill string, dr int) string { return t.world.Describe(skill, dr) }

// SceneNames lists all of the mission's.
func (t *Table) SceneNames() []string { return t.world.SceneNames() }

// Say adds a line of Markdown to the story.
func (t *Table) Say(markdown string) { t.world.Say(true, markdown) }

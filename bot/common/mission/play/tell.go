package play

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/mission/run"
)

// Tell does something in the mission, and answers with its story and what can be done next, in one message where it can.
func (t *Table) Tell(do func() error) (view.Answer, error) {
	var before []run.Option
	if t.Visit.Scene != "" {
		before = t.Options()
	}
	t.drawn = true
	if err := do(); err != nil {
		return view.Answer{}, err
	}
	if _, err := t.Follow(); err != nil {
		return view.Answer{}, err
	}
	answer, err := t.world.Tell()
	switch {
	case err != nil || answer.Told == nil:
	case t.world.call.Rules().Fighting(t.world.Scope) && (t.Unattended || !t.world.arrived): // the story goes on the live card
	case t.world.arrived || t.world.fightOver || t.Over:
		story := answer.Told.Text()
		answer.Table, answer.Told = append(t.cards(story, answer.Told.Rows), answer.Table...), nil
		answer.News = view.FitLines(story, view.MaxBody) // the log keeps no card's body
	default:
		rows := slices.Concat(answer.Told.Rows, t.nextRows(before))
		answer.Told.Rows = rows[:min(len(rows), view.MaxRows)]
	}
	return answer, err
}

// Story answers with what has been told, and offers nothing more.
func (t *Table) Story() (view.Answer, error) { return t.world.Tell() }

// cards is a story with all of the scene's controls under it. The game's own come first, if there is room.
func (t *Table) cards(story string, gamesRows []chat.Row) (messages []chat.Message) {
	const mostCards = 2
	for _, page := range view.Pages(wording.Blocks(story, t.foot()), mostCards) {
		messages = append(messages, chat.Message{Card: &chat.Card{Body: page, Colour: view.PlainColour}})
	}
	last := &messages[len(messages)-1]
	last.Rows = t.Rows()
	last.Rows = slices.Concat(gamesRows[:min(len(gamesRows), view.MaxRows-len(last.Rows))], last.Rows)
	last.Files = t.picture()
	return messages
}

func (t *Table) picture() []chat.File {
	if t.Scene().Picture == "" || t.Over && !t.world.arrived {
		return nil
	}
	jpeg, alt := store.PictureFile(t.world.call, t.Scene().Picture)
	if jpeg == nil {
		return nil
	}
	return []chat.File{{Name: "scene.jpg", Data: jpeg, Description: cmp.Or(alt, "A picture of "+t.Scene().Name)}}
}

// Card is the scene as it stands, as players see it.
func (t *Table) Card() chat.Message {
	fight := view.When(t.Busy() && t.Unattended, "⚔️ The scene goes on once the fight is over. /initiative show brings up its card.")
	messages := t.cards(view.Stacked(t.world.sceneText(t.Scene()), fight), nil)
	card := messages[len(messages)-1]
	card.Card = messages[0].Card
	return card
}

// Follow brings the mission that is under way, if any, up to date with what a call has done in its game.
// A game calls it before it tells its story, and again for as long as it reports that the mission has acted.
func Follow(c *bot.Call) (acted bool, err error) {
	r := store.Running(c.Scope())
	if r == nil {
		return false, nil
	}
	t, err := Seat(c, r)
	if err != nil {
		return false, err
	}
	if t.drawn {
		return t.Follow()
	}
	var before []run.Option
	if !t.Busy() {
		before = t.Options()
	}
	acted, err = t.Follow()
	if acted && err == nil {
		c.ReserveUndo()
		t.offerNext(before)
	}
	return acted, err
}

// offerNext posts the controls that the mission has brought up in another command's story.
func (t *Table) offerNext(before []run.Option) {
	switch {
	case t.Busy() && t.Unattended:
	case t.Over:
		t.world.Post(chat.Message{Text: view.Bold(t.Name) + " is over.", Rows: t.Rows()})
	case t.world.arrived || t.world.fightOver:
		t.drawn = true
		t.world.Post(t.cards(view.Bold(t.Visit.Scene)+": what next?", nil)[0])
	default:
		isNew := func(o run.Option) bool {
			return !slices.ContainsFunc(before, func(old run.Option) bool { return old.Key == o.Key })
		}
		if !t.Busy() && slices.ContainsFunc(t.Options(), isNew) {
			t.world.Post(chat.Message{Text: "What next?", Rows: t.nextRows(before)})
		}
	}
}

package play

import (
	"errors"
	"fmt"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

// news is what the story of a call has come to, which decides how it is drawn.
type news struct {
	arrived   bool
	fightOver bool
	joined    string // the line on a character who has come along
	cards     int    // of loot and handouts
}

// postCard keeps a run of outcomes within the six messages that Discord allows an interaction. Past that, a line says where to look.
func (w *world) postCard(card chat.Message, instead string) {
	const mostCards = 2
	w.cards++
	if w.cards > mostCards {
		w.Say(true, instead)
		return
	}
	w.Post(card)
}

// sayIf gives a line to the table, or else to the GM. With no GM, such a line is for nobody.
func (w *world) sayIf(open bool, line string) {
	if open || !w.play.Unattended {
		w.Say(open, line)
	}
}

// Report implements run.World.
func (w *world) Report(fact run.Fact) {
	switch f := fact.(type) {
	case run.Began:
		w.tellBeginning(f)
	case run.Arrived:
		w.arrived = true
		w.Say(true, w.sceneText(f.Scene))
		w.call.Highlight(view.Highlight{Kind: view.SceneEntered, Who: f.Scene.Name, What: f.Scene.Text})
	case run.Ended:
		w.tellEnding(f)
	case run.Ticked:
		if !w.arrived || f.Left == 0 { // a scene's card has the countdowns at its foot
			w.sayIf(!f.Secret, wording.Countdown(f.Countdown))
		}
	case run.Halted:
		w.Say(true, fmt.Sprintf("⚠️ Outcomes have set each other off %d times in a row, so they stop here for now.", run.MaxDepth))
	case run.Skipped:
		w.tellSkipped(f.Why)
	default:
		w.tellDeed(fact)
		w.tellOutcome(fact)
	}
}

func (w *world) tellDeed(fact run.Fact) {
	switch f := fact.(type) {
	case run.Tried:
		w.Say(true, "🎲 "+view.Bold(f.Name))
	case run.Tallied:
		w.Say(true, view.Bold(f.Name)+": "+tally(f.Option))
	case run.Asked:
		w.tellAnswer(f)
	case run.Decided:
		if f.Kind == run.Choice {
			w.Say(true, "▶️ "+view.Bold(f.Name))
		}
	case run.LeftBehind:
		w.Say(true, "👋 "+view.Bold(f.Who.Name)+" sits out, until they next take part.")
	case run.Joined:
		w.joined = "👋 " + view.Bold(f.Who.Name) + " comes along."
		w.Say(true, w.joined)
	}
}

func (w *world) tellAnswer(f run.Asked) {
	if w.IsDead(f.Person) {
		w.Say(true, "🪦 "+view.Bold(f.Person.Called())+" can't answer, so you find that out for yourselves.")
		return
	}
	w.Say(true, "💬 "+view.Dotted(view.Bold(f.Person.Called()), view.Escape(f.Topic.Name)))
	w.Say(true, view.QuotedText(f.Topic.Text))
}

func (w *world) tellOutcome(fact run.Fact) {
	switch f := fact.(type) {
	case run.Told:
		w.Say(true, view.EscapeLines(f.Text))
	case run.Noted:
		w.sayIf(false, "📝 "+view.Escape(f.Text))
	case run.Taught:
		w.Say(true, "💡 "+view.Prose(f.Tip))
	case run.Found:
		w.Say(true, "🔎 **Clue** "+view.Escape(f.Clue))
		w.tellSkipped(w.noteClue(f.Clue))
	case run.HandedOut:
		w.tellSkipped(w.handOut(f.Handout))
	case run.Revealed:
		w.Say(true, "🚪 A new way opens: "+view.Bold(f.Scene))
	}
}

func (w *world) tellBeginning(f run.Began) {
	head := w.play.Head
	if f.Resumed {
		gm := "no GM"
		if !w.play.Unattended {
			gm = view.Mention(w.call.Request.Member.ID) + " as its GM"
		}
		w.Say(true, view.Stacked("▶️ "+view.Bold(head.Name)+" goes on, with "+gm+".", wording.Goal(head)))
		return
	}
	w.call.Highlight(view.Highlight{Kind: view.MissionBegan, Who: head.Name, What: head.Brief})
	credit := view.SmallIfAny(view.Escape(head.Credit))
	w.Say(true, view.Stacked("## "+view.Escape(head.Name), view.EscapeLines(head.Brief), wording.Goal(head), w.partyLine(), credit))
}

// partyLine is for a mission with no GM, where nobody else would say who is playing.
func (w *world) partyLine() string {
	if !w.play.Unattended {
		return ""
	}
	var names []string
	for _, member := range w.play.Present() {
		names = append(names, member.Name)
	}
	return "👥 " + view.Dotted(view.EscapedList(names), "press any button to join in")
}

// sceneText is what is told on arrival.
func (w *world) sceneText(scene *mission.Scene) string {
	var cast []string
	for _, person := range scene.Cast {
		if w.IsDead(person) {
			cast = append(cast, "🪦 "+view.Bold(person.Called())+" is dead.")
			continue
		}
		cast = append(cast, wording.Person(person))
	}
	return view.Stacked(wording.Heading(scene.Name), wording.Blocks(view.EscapeLines(scene.Text), view.Stacked(cast...)))
}

func (w *world) tellEnding(f run.Ended) {
	text := f.Text
	switch f.How {
	case run.Defeated:
		text = "The party is beaten, and can go no further."
	case run.Abandoned:
		text = "The mission ends here, unfinished."
	}
	r := w.play.Run
	tally := view.Dotted(view.Escape(r.Name), view.Plural(r.Scenes, "scene"), view.Plural(len(r.Clues), "clue"),
		view.When(r.Won > 0, view.Plural(r.Won, "fight")+" won"))
	w.Say(true, view.Stacked("### 🏁 The end", view.EscapeLines(text), view.Small(tally)))
	w.call.Highlight(view.Highlight{Kind: view.MissionEnded, Who: r.Name, What: text})
	bot.Vacancies.Put(w.Scope, records.TheOne, nil)
}

// tellSkipped does nothing for nil. The reason may name a secret, so it is the GM's.
func (w *world) tellSkipped(why error) {
	if why == nil {
		return
	}
	refusal, refused := errors.AsType[*rules.Refusal](why)
	if !refused {
		panic(why) // the router logs it, and saves nothing
	}
	if w.play.Unattended {
		w.Say(true, view.Small("A part of this scene could not be played, and is left out."))
		return
	}
	remedies := bot.WithCommonRemedies(w.call.Rules().Profile().Remedies)
	w.Say(false, "⚠️ A part of this scene is left out. "+view.Prose(view.Spell(refusal.Advice(), remedies)))
}

// tally is plain text on how a task or a chase stands.
func tally(o run.Option) string {
	text := fmt.Sprintf("%d of %d", o.Tally.Total, o.Goal)
	if o.Kind == run.Chase {
		text += " passes"
	}
	if o.Settled() {
		return text
	}
	return text + ", " + view.Plural(o.Attempts-o.Tally.Rolls, "roll") + " left"
}

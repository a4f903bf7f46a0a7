package mission

import (
	"fmt"
	"math"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/mission/generate"
)

// generatedCard has only what starting would tell, for one who is not to see the secrets.
func generatedCard(o *order, entry saved, gm bool) chat.Message {
	again := func(label string, r generate.Recipe) chat.Button {
		return view.Button(label, regenerate{
			Seed: r.Seed, Difficulty: r.Difficulty, Length: r.Length, Rolls: r.Rolls, Unseen: o.unseen, Replaces: entry.Mission, Stamp: entry.Stamp,
		})
	}
	another := again("Another instead", generate.Recipe{Seed: seedAfter(o.Seed), Difficulty: o.Difficulty, Length: o.Length})
	if o.unseen {
		card := briefCard(&o.Mission.Head, false, "")
		card.Footer = recipeLine(o, gm)
		start := view.Button("Start with no GM", controls.Start{Mission: entry.Mission, Unattended: true})
		return chat.Message{Card: card, Rows: view.Rows(view.Styled(chat.Primary, start), another)}
	}
	var rerolls []chat.Choice
	for _, part := range o.Parts {
		if part.Varies() {
			rerolls = append(rerolls, view.AsEntry(again("Reroll "+part.Table, o.Again(part)), part.Row))
		}
	}
	card := briefCard(&o.Mission.Head, true, outline(o.Result))
	card.Footer = recipeLine(o, gm)
	rows := view.Rows(
		view.Styled(chat.Primary, view.Button("Start as its GM", controls.Start{Mission: entry.Mission})),
		view.Button("Play with no GM", controls.Start{Mission: entry.Mission, Unattended: true}),
		view.Button("Edit", controls.Edit{Mission: entry.Mission}), another,
	)
	return chat.Message{Card: card, Rows: append(rows, view.MenuOfButtons("Reroll a part", rerolls)...)}
}

func recipeLine(o *order, gm bool) string {
	party := fmt.Sprintf("a sample party of %d", o.Mission.Players)
	if o.party != nil {
		party = strings.Join(o.party, ", ")
	}
	seed := fmt.Sprint("Seed ", o.Seed, view.When(o.Rolls != "", ", rerolled"))
	kept := view.When(gm, "saved in the library")
	return view.Dotted(seed, string(o.Difficulty), string(o.Length), "tuned to "+party, o.Mission.Credit, kept)
}

func outline(made *generate.Result) string {
	var lines, scenes []string
	for _, part := range made.Parts {
		lines = append(lines, view.Bold(part.Table)+" "+view.Escape(part.Row))
	}
	for _, scene := range made.Mission.Scenes {
		scenes = append(scenes, scene.Name)
	}
	lines = append(lines, "📍 "+view.EscapedList(scenes))
	for _, fight := range made.Fights {
		const step = 5 // a few dozen fights tell no more
		chance := fmt.Sprintf("about %.0f%% to win, by %s", math.Round(100*fight.Chance/step)*step, view.Plural(fight.Rehearsed, "rehearsal"))
		lines = append(lines, "⚔️ "+view.Dotted(view.Bold(fight.Scene.Name), view.Escape(wording.Foes(fight.Scene.Fight)), chance))
	}
	return view.Stacked(lines...)
}

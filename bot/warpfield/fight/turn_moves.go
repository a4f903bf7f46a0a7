package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/moving"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/routes"
)

// This file has what a map adds to the live card.

// mostWays is how many walks the card's menu has. The Move button has them all.
const mostWays = 7

// walking is a PC's walks. It is empty with no map, for a chase's runner, for one who has nothing left to walk with,
// and for an NPC, whose AP is the GM's.
type walking struct {
	who     *warpfield.Character
	planner *routes.Planner
	ways    []moving.Way
}

func walkingOf(g *warpfield.Game, card TurnCard, c *warpfield.Character) walking {
	w := walking{who: c}
	_, member := g.Encounter().Find(c.ID)
	if c.IsNPC() || !g.Mapped(c) || chase.Runs(g, c) || c.AP+member.FreeMoves+member.Stride.Feet/warpfield.Step == 0 {
		return w
	}
	w.planner, _ = actions.PlanWalk(g, c, routes.Terms{}) // a refusal is for a press to explain
	if w.planner != nil {
		w.ways = moving.Ways(g, w.planner, card.Target)
	}
	return w
}

// approach is the walk that an attack on a target needs first, which may be none. It reports false if none gets there.
func (w walking) approach(g *warpfield.Game, target table.CharacterID) (actions.Approach, bool) {
	if target == "" || !g.Mapped(w.who) || !actions.IsBeyond(g, w.who, g.Load(target)) {
		return actions.Approach{}, true
	}
	if w.planner == nil {
		return actions.Approach{}, false
	}
	approach, found := actions.ApproachTo(w.planner, g.Load(target), actions.RangeOf(g, w.who, w.who.Wielded()).Best)
	if !found {
		return actions.Approach{}, false
	}
	return approach, true
}

// toward is the button that takes the place of the attacks, for a target who is too far off.
func (w walking) toward(g *warpfield.Game, target table.CharacterID) []chat.Button {
	for _, aim := range []walks.Aim{walks.IntoRange, walks.ToCharacter} {
		for _, way := range w.ways {
			if way.Aim == aim && way.Name == g.Load(target).Name {
				return []chat.Button{way.Button}
			}
		}
	}
	return nil
}

// after has an attack's label say that it begins with a walk.
func after(approach actions.Approach, attack chat.Button) chat.Button {
	attack.Label = view.Dotted(attack.Label, view.IfAny("walk %d ft", approach.Feet), view.When(approach.Harm > 0, "⚠️"))
	return attack
}

// wayEntries has the first walk of each sort, and as many others as there is room for. It leaves out those that the menu has already.
func wayEntries(ways []moving.Way, listed []chat.Choice) (entries []chat.Choice) {
	var sorts []walks.Aim
	for _, way := range ways {
		view.Once(&sorts, way.Aim)
	}
	spare := mostWays - len(sorts)
	for i, way := range ways {
		if slices.ContainsFunc(ways[:i], func(earlier moving.Way) bool { return earlier.Aim == way.Aim }) {
			spare--
			if spare < 0 {
				continue
			}
		}
		entry := way.Entry()
		if !slices.ContainsFunc(listed, func(other chat.Choice) bool { return other.Value == entry.Value }) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// haltQuestions asks those into whose reach a walk has come.
func haltQuestions(g *warpfield.Game) []view.Question {
	reactors := actions.Reactors(g)
	if reactors == nil {
		return nil
	}
	halt := g.Encounter().Halt
	mover := g.Character(halt.Who)
	var buttons []chat.Button
	for _, c := range reactors {
		mode, _ := actions.ReactionTo(g, c, mover)
		buttons = append(buttons, view.Button("React: "+c.Name+" → "+mover.Name, AttackOn{c.ID, mover.ID, mode}))
	}
	pass := view.Button(string(warpfield.Pass), moving.LetPass{Halt: halt.Token})
	text := view.Stacked(fmt.Sprintf("⚠️ %s comes within reach of %s.", view.Bold(mover.Name), wording.FewNames(reactors)),
		view.Small("Attack as a reaction, or pass."+view.When(len(halt.Rest) > 0, " The move then goes on.")))
	return []view.Question{{
		Part:    chat.Part{Text: text, Rows: answerRows(slices.Insert(buttons, min(len(buttons), view.MaxButtons-1), pass))},
		Prompts: []table.Prompt{halt.Prompt()}, Awaits: view.Members(session.Operators(g, "", reactors...)...), Why: "react, or pass.",
	}}
}

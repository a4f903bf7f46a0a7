package check

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/skills"
	"warpbot/rules/warpfield/content/tasks"
)

type (
	// AnswerCall rolls for the presser's current character.
	AnswerCall struct {
		Place int
		Call  table.Token
	}
	// PeekCall shows a GM the results of a blind call.
	PeekCall AnswerCall
)

func (AnswerCall) ControlName() string { return "call-roll" }
func (PeekCall) ControlName() string   { return "call-peek" }

// callAnswered redraws the card with its latest result, and tells whatever else came of the roll.
func callAnswered(s *session.Story, call *tasks.Call) view.Answer {
	var told view.Answer
	if s.Open != nil || s.Secret != nil || s.Whispered != nil {
		told = s.Answer()
	}
	card := callCard(call)
	return card.Answered(card.Rolls[len(card.Rolls)-1], told, s.Everything())
}

// passiveResults tells a GM who notices a threat of this DR with no roll.
func passiveResults(g *warpfield.Game, dr int) view.Answer {
	var notice, miss []string
	for _, pc := range g.PCs() {
		switch passive := skills.PassivePerception(g, pc); {
		case passive == 0:
		case passive >= dr:
			notice = append(notice, fmt.Sprintf("%s (%d)", pc.Name, passive))
		default:
			miss = append(miss, fmt.Sprintf("%s (%d)", pc.Name, passive))
		}
	}
	return view.Answer{GM: &chat.Message{Card: &chat.Card{
		Title: fmt.Sprintf("Passive Perception · DR %d", dr), Colour: view.PlainColour,
		Footer: "It takes Perception 1. The table is told nothing.",
		Body:   view.Stacked("Noticed by "+cmp.Or(view.EscapedList(notice), "nobody"), view.Labelled("Missed by", view.EscapedList(miss))),
	}}}
}

func callCard(call *tasks.Call) view.CallCard {
	control := AnswerCall{call.Place, call.ID}
	card := view.CallCard{Title: fmt.Sprintf("%s check", call.Skill), Blind: call.Blind, Roll: control, Peek: PeekCall(control)}
	if call.DR != nil {
		card.Goal = fmt.Sprint("DR ", *call.DR)
	}
	for _, r := range call.Results {
		outcome := view.Dotted(checkOutcome(call.Test(r)), view.Escape(r.Name))
		card.Rolls = append(card.Rolls, view.CallRoll{Name: r.Name, Outcome: outcome, Working: wording.FullWorking(r.Roll)})
	}
	return card
}

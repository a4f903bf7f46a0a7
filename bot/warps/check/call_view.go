package check

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/tasks"
)

// These act for the presser's current character.
type (
	// AnswerCall rolls for a call.
	AnswerCall struct{ Call table.Ticket }
	// BetterCall uses Determination on the presser's latest roll for it, whoever that was for.
	BetterCall struct {
		Call  table.Ticket
		Boost warps.Boost
		Cost  warps.Cost
	}
	// RollTask adds a roll to a task.
	RollTask struct {
		Task table.Token
		Made int
	}
)

// PeekCall shows a GM the results of a blind call.
type PeekCall struct{ Call table.Ticket }

func (AnswerCall) ControlName() string { return "w-call" }
func (BetterCall) ControlName() string { return "w-call-det" }
func (PeekCall) ControlName() string   { return "w-call-peek" }
func (RollTask) ControlName() string   { return "w-task" }

// callAnswered redraws the card with a character's result, and tells whatever else came of the roll.
func callAnswered(s *session.Story, call *challenges.Call, c *warps.Character) view.Answer {
	var told view.Answer
	if s.Open != nil || s.Secret != nil {
		told = s.Answer()
	}
	return callCard(s.Game, call).Answered(callRoll(call, *call.AnswerOf(c.ID)), told, s.Everything())
}

func callCard(g *warps.Game, call *challenges.Call) view.CallCard {
	card := view.CallCard{
		Title: view.Dotted(view.Escape(call.Check.String())+" Challenge", view.Escape(call.About)), Blind: call.Blind,
		Roll: AnswerCall{call.Ticket}, Peek: PeekCall{call.Ticket},
		Offers: callBoosts(g, call), OffersHint: "Determination betters your own roll, once, for 1 point.",
	}
	if call.Team {
		card.Title = view.Dotted(card.Title, "as a team")
		card.Summary = func() string { return teamLine(g, call) }
	}
	if call.Needed != nil {
		card.Goal = fmt.Sprint("needs ", *call.Needed)
	}
	for _, a := range call.Answers {
		card.Rolls = append(card.Rolls, callRoll(call, a))
	}
	return card
}

// callBoosts is the Determination that any of those who have rolled could use.
func callBoosts(g *warps.Game, call *challenges.Call) (buttons []chat.Button) {
	for _, a := range call.Answers {
		c := g.Load(a.Who)
		if !call.Answering(c) {
			continue
		}
		for _, cost := range g.DeterminationCosts(c) {
			for _, boost := range g.Boosts(c, c.Latest) {
				view.Once(&buttons, view.Button(fmt.Sprintf("%s (%s)", boost, cost), BetterCall{call.Ticket, boost, cost}))
			}
		}
	}
	return buttons
}

// teamLine calls it a Failure only once nobody is left to roll.
func teamLine(g *warps.Game, call *challenges.Call) string {
	needed := call.Needed
	awaited := func(c *warps.Character) bool { return call.AnswerOf(c.ID) == nil }
	if needed != nil && call.Total() < *needed && slices.ContainsFunc(g.Party(), awaited) {
		needed = nil
	}
	return view.Dotted(challengeOutcome(call.Total(), needed), "the team")
}

func callRoll(call *challenges.Call, a challenges.Answer) view.CallRoll {
	outcome := view.Dotted(challengeOutcome(a.Roll.Result(), call.Needed), view.Escape(a.Name))
	if call.Team {
		outcome = view.Dotted(view.Escape(a.Name), wording.SuccessCount(a.Roll.Result()))
	}
	working := view.Stacked(wording.Dice(a.Roll), view.Small(wording.Sources(a.Roll.Pool)))
	return view.CallRoll{Name: a.Name, Outcome: outcome, Working: working}
}

func tellProgressed(s *session.Story, f tasks.Progressed) {
	s.SayIf(true, taskView(&f.Task).Line())
	if !f.Finished() {
		s.Rows = append(s.Rows, view.Rows(taskView(&f.Task).RollButton("Roll"))...)
	}
}

func tellClosed(s *session.Story, f tasks.Closed) {
	s.SayIf(true, fmt.Sprintf("🧩 %s is closed, at %d of %s.", view.Bold(f.Name), f.Total, wording.SuccessCount(f.Needed)))
}

func taskView(t *tasks.Task) view.Task {
	return view.Task{
		Progress: t.Progress(), Check: view.Escape(t.Check.String()), Goal: fmt.Sprint(t.Needed, " needed"),
		Roll: RollTask{Task: t.ID, Made: len(t.Rollers)},
	}
}

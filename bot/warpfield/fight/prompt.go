package fight

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/states"
)

// noteQueued accounts for an attack that has been made, and that no prompt shows yet.
func noteQueued(s *session.Story) {
	e := s.Game.Encounter()
	if e == nil {
		return
	}
	for _, volley := range e.Queue {
		if volley.ID != s.Game.Action {
			continue
		}
		var targets []*warpfield.Character
		for _, strike := range volley.Strikes {
			view.Once(&targets, s.Game.Character(strike.Target))
		}
		attacks := view.Plural(len(volley.Strikes), "attack")
		s.Say(fmt.Sprintf("⏳ %s on %s, waiting for an answer.", attacks, wording.FewNames(targets))).Detail()
	}
}

func tellTimedOut(s *session.Story, f actions.TimedOut) { s.Deed(f.Who, view.TimeIsUp(f.Who.Name)) }

// noteDefenders gives the GM the numbers of each NPC that has just been asked.
func noteDefenders(s *session.Story) {
	for _, t := range actions.Prompts(s.Game) {
		if t.Defender.IsNPC() && !t.Held && slices.Contains(s.Volleys, t.Volley) {
			s.Numbers(t.Defender, view.Dotted(view.Bold(t.Defender.Name), defenderPools(s.Game, t.Defender)))
		}
	}
}

func defenderPools(g *warpfield.Game, c *warpfield.Character) string {
	stats := g.Stats(c)
	return view.Dotted(wording.Pool("HP", stats.HP), wording.Pool("RP", stats.RP))
}

// promptQuestions has one for each volley that waits, and before it one for those who may strike first.
func promptQuestions(g *warpfield.Game) (questions []view.Question) {
	open := actions.Prompts(g)
	for _, volley := range g.Encounter().Queue {
		var held, threats []*warpfield.Threat
		for _, t := range open {
			switch {
			case t.Volley != volley:
			case t.Held:
				held = append(held, t)
			default:
				threats = append(threats, t)
			}
		}
		if held != nil {
			questions = append(questions, firstStrikeQuestion(g, held))
		}
		if threats != nil {
			questions = append(questions, volleyQuestion(g, volley, threats))
		}
	}
	return questions
}

// firstStrikeQuestion asks those who may strike before an ally's attack. Its roll stays unseen until they have chosen.
func firstStrikeQuestion(g *warpfield.Game, held []*warpfield.Threat) view.Question {
	var buttons []chat.Button
	var allies []*warpfield.Character
	for _, t := range held {
		for _, ally := range actions.Forestallers(g, t) {
			view.Once(&allies, ally)
			view.Once(&buttons, view.Button("Strike first: "+ally.Name+" → "+t.Defender.Name, AttackOn{ally.ID, t.Target, warpfield.AsReaction}))
		}
	}
	volley := held[0].Volley
	pass := view.Button(string(warpfield.Pass), React{volley.ID, volley.Step, warpfield.Pass})
	text := view.Stacked("⚠️ **Strike first? "+view.Escape(held[0].Attacker.Name)+" attacks**",
		"A target within reach can be attacked first, for 1 RP: "+wording.FewNames(allies)+".")
	return view.Question{
		Part:    chat.Part{Text: text, Rows: answerRows(slices.Insert(buttons, min(len(buttons), view.MaxButtons-1), pass))},
		Prompts: table.PromptsOf(held), Awaits: view.Members(session.Operators(g, "", allies...)...), Why: "strike first, or pass.",
	}
}

func answerRows(buttons []chat.Button) []chat.Row {
	buttons[0].Style = chat.Primary
	return view.TwoRows(buttons...)
}

func volleyQuestion(g *warpfield.Game, volley *warpfield.Volley, threats []*warpfield.Threat) view.Question {
	var lines []string
	var defenders, guards []*warpfield.Character
	for _, t := range threats {
		defenders, guards, lines = append(defenders, t.Defender), append(guards, actions.Guards(g, t)...), append(lines, threatLines(g, t))
	}
	if len(threats) == 1 {
		lines[0] = "⚠️ **Incoming:** " + lines[0]
	} else {
		lines = slices.Insert(lines, 0, "⚠️ **Incoming: "+wording.FewNames(defenders)+"**")
	}
	asOne := volley.Full && slices.ContainsFunc(threats, func(t *warpfield.Threat) bool { return actions.AnswersAll(g, t) })
	more := len(volley.Strikes) - len(threats)
	if more > 0 {
		serves := view.When(asOne || actions.AnswersAll(g, threats[0]), " One answer serves for all.")
		lines = append(lines, view.Small(view.Plural(more, "more attack")+" to come."+serves))
	}
	return view.Question{
		Part:    chat.Part{Text: view.Stacked(lines...), Rows: answerRows(answerButtons(g, threats, asOne && more > 0))},
		Prompts: table.PromptsOf(threats), Why: "answer this attack.",
		Awaits: view.Members(session.Operators(g, "", append(defenders, guards...)...)...),
	}
}

// answerButtons has Take it and Auto in its first row, however many reactions there are.
func answerButtons(g *warpfield.Game, threats []*warpfield.Threat, divisible bool) []chat.Button {
	volley := threats[0].Volley
	answer := func(name warpfield.ReactionName) chat.Button {
		return view.Button(string(name), React{volley.ID, volley.Step, name})
	}
	var reactions, others []chat.Button
	if divisible {
		others = append(others, answer(warpfield.OneAtATime))
	}
	for _, t := range threats {
		for _, option := range actions.Choices(g, t) {
			view.Once(&reactions, answer(option.Name))
		}
		if len(threats) == 1 {
			others = append(others, ability.ReactionAbilities(g, t)...)
		}
		if actions.Assistable(g, t) {
			view.Once(&others, view.Button("Guard Assist", Assist{volley.ID, volley.Step}))
		}
	}
	if reactions == nil {
		return append([]chat.Button{answer(warpfield.TakeIt)}, others...)
	}
	if c := threats[0].Defender; len(threats) == 1 && c.Has(states.Inspired) {
		others = append(others, view.Button(string(states.Inspire), DoAct{c.ID, states.Inspire}))
	}
	reactions = slices.Insert(reactions, min(len(reactions), view.MaxButtons-2), answer(warpfield.TakeIt), answer(warpfield.Auto))
	return append(reactions, others...)
}

func threatLines(g *warpfield.Game, t *warpfield.Threat) string {
	struck := actions.DescribeStrike(g, t)
	head := view.Dotted(view.Bold(t.Defender.Name), againstGP(struck))
	var notes []string
	if !t.Defender.IsNPC() {
		notes = append(notes, defenderPools(g, t.Defender))
	}
	for _, option := range actions.Choices(g, t) {
		cost := fmt.Sprintf("%d RP", option.Deed.RP.Total())
		if option.Deed.Flow > 0 {
			cost = fmt.Sprintf("%d Flow", option.Deed.Flow)
		}
		notes = append(notes, string(option.Name)+" "+cost)
	}
	return view.Stacked(head, blowLines(struck), laterRolls(g, t), view.SmallIfAny(view.Dotted(notes...)))
}

func blowLines(struck actions.Struck) string {
	var lines []string
	for _, blow := range struck.Blows {
		if blow.Roll.Faces == nil {
			lines = append(lines, view.Small(strings.TrimSuffix(blowLead(blow), ": ")))
		} else {
			lines = append(lines, view.Small(blowLead(blow)+wording.OpenWorking(blow.Who, blow.Roll)))
		}
	}
	return view.Stacked(lines...)
}

// mostWorkings is how many later rolls of a full attack are shown in full. More are only totals.
const mostWorkings = 8

// laterRolls shows the rest of a full attack, but for a roll that an ally may yet strike before.
func laterRolls(g *warpfield.Game, t *warpfield.Threat) string {
	if !t.Volley.Full {
		return ""
	}
	var workings, totals []string
	for _, later := range actions.Following(g, t) {
		if actions.Forestallers(g, later) == nil {
			workings = append(workings, blowLines(actions.DescribeStrike(g, later)))
			totals = append(totals, fmt.Sprint(later.Total()))
		}
	}
	if len(workings) > mostWorkings {
		return view.Small("Then " + strings.Join(totals, ", "))
	}
	return view.Stacked(workings...)
}

// OfferToSettle says who is holding things up, and gives a GM the way past them.
func OfferToSettle(waiting *actions.Waiting, gm bool, then session.Settle) chat.Reply {
	text := "An attack is still waiting on " + wording.FewNames(waiting.On) + ". "
	if !gm {
		return view.Refuse(chat.Message{Text: text + "Wait for the answer, or ask a GM to settle it."})
	}
	label := map[session.Then]string{
		session.ThenNext: "Settle and end the turn", session.ThenEnd: "Settle and end the encounter",
		session.ThenRemove: "Settle and remove", "": "Settle",
	}
	return view.Refuse(chat.Message{
		Text: text + "Settle it with the automatic reaction?",
		Rows: view.Rows(view.Styled(chat.Primary, view.Button(label[then.Then], then))),
	})
}

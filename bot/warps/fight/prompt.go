package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/terms"
)

func tellAnswered(s *session.Story, _ attacks.Answered) { s.GoesOn, s.Fought = true, true }

func tellAsked(s *session.Story, _ attacks.Asked) { s.Fought = true }

func tellTimedOut(s *session.Story, f attacks.TimedOut) {
	s.Deed(f.Who, view.TimeIsUp(f.Who.Name))
	s.GoesOn, s.Fought = true, true
}

// promptQuestions has one for each kind of choice that waits on a character: that of the first such attack.
func promptQuestions(g *warps.Game) (questions []view.Question) {
	open := g.Attacks().Open()
	for i, a := range open {
		alike := func(earlier *warps.Attack) bool {
			return earlier.WaitsOn() == a.WaitsOn() && earlier.Step == a.Step && earlier.WaitsOnGM() == a.WaitsOnGM()
		}
		if a.WaitsOn() != "" && !slices.ContainsFunc(open[:i], alike) {
			questions = append(questions, promptQuestion(g, a))
		}
	}
	return questions
}

func promptQuestion(g *warps.Game, a *warps.Attack) view.Question {
	attacker, target, who := g.Load(a.By), g.Load(a.Target), g.Load(a.WaitsOn())
	var title, body string
	var buttons []chat.Button
	why := "answer this attack."
	switch a.Step {
	case warps.Defending:
		title = "Incoming: " + view.Escape(target.Name)
		body = view.Stacked(view.Dotted(view.Escape(attacker.Name), view.Escape(a.Weapon.Name),
			fmt.Sprintf("%s **%dS**", a.Weapon.Delivery, a.Hit)), guardNotes(g, a))
		buttons = append(reactionButtons(g, target), guardButtons(g, a)...)
	case warps.Aiming:
		title, why = view.Escape(attacker.Name)+" hits "+view.Escape(target.Name), "pick a Body Area."
		body = view.Stacked(view.Dotted(fmt.Sprintf("**%dS** to Hit", a.Left()), view.Escape(a.Weapon.Name), string(a.Type)),
			view.Small(wording.HitBox(target)))
		buttons = aimButtons(a, target)
	case warps.Placing:
		title, why = view.Escape(a.Weapon.Name)+" catches "+view.Escape(target.Name), "pick where it falls."
		body, buttons = placingNote(a, target), placeButtons(a, target)
	default:
		title, why = view.Escape(attacker.Name)+" Threatens "+view.Escape(target.Name), "pick one."
		body = fmt.Sprintf("Hold back, and don't attack them this round. Or press on, and they have %v to Hit you.", a.Weapon.Threaten)
		buttons = []chat.Button{view.Button("Hold back", Yield{a.Token, true}), view.Button("Press on", Yield{a.Token, false})}
	}
	awaited := operators(g, "", who)
	if a.WaitsOnGM() {
		body, awaited = view.Stacked(body, view.Small("Friendly Fire: a GM picks the Body Area.")), runner(g)
	} else if more := len(g.Attacks().WaitingOn(who.ID)) - 1; more > 0 {
		body = view.Stacked(body, view.Small(view.Plural(more, "more attack")+" to come. Auto answers them all."))
	}
	if last := len(buttons) - 1; a.Step == warps.Defending && last > view.MaxButtons-2 { // Take it stays out of the menu
		buttons = slices.Insert(buttons[:last:last], view.MaxButtons-2, buttons[last])
	}
	buttons = slices.Insert(buttons, min(len(buttons), view.MaxButtons-1), view.Button("Auto", Auto{a.Token, a.Step}))
	return view.Question{
		Part:    chat.Part{Text: view.Stacked("⚠️ **"+title+"**", body), Rows: view.TwoRows(buttons...)},
		Prompts: []table.Prompt{a.Prompt()}, Awaits: view.Members(awaited...), Why: why,
	}
}

// runner lists the fight's GM, if there is a fight.
func runner(g *warps.Game) []table.PlayerID {
	if fight := warps.Fights.In(g); fight != nil {
		return []table.PlayerID{fight.Runner}
	}
	return nil
}

// operators lists who plays each of these characters. For an NPC that is the fight's GM, unless they are spared. Nobody plays
// one who is away.
func operators(g *warps.Game, spared table.PlayerID, characters ...*warps.Character) (players []table.PlayerID) {
	fight := warps.Fights.In(g)
	for _, c := range characters {
		if !c.IsAway() {
			players = append(players, c.PlayerNow())
		}
		if c.IsNPC() && fight != nil && fight.Runner != spared {
			players = append(players, fight.Runner)
		}
	}
	return players
}

// guardButtons shows of an NPC only what anyone could try.
func guardButtons(g *warps.Game, a *warps.Attack) (buttons []chat.Button) {
	c, guards := g.Load(a.Target), attacks.Guards(g, a)
	if c.IsNPC() {
		guards = attacks.SeenGuards(g, a)
	}
	for _, guard := range guards {
		label, style := view.Joined(" ", []string{string(guard.Defence), guard.Bonus}), chat.Plain
		switch {
		case guard.With != "":
			label, style = label+" with "+guard.With, chat.Primary
		case guard.Bonus == "" && guard.Defence != terms.TakeIt:
			style = chat.Primary
		}
		buttons = append(buttons, view.Styled(style, view.Button(label, Defend{a.Token, guard.Defence, guard.With, guard.Bonus, false})))
	}
	for _, defence := range determinable(g, a, guards) {
		buttons = slices.Insert(buttons, len(buttons)-1,
			view.Button("Determined "+string(defence), Defend{Attack: a.Token, Defence: defence, Determined: true}))
	}
	return buttons
}

// determinable lists the Defences to offer with Determination. Cover that nobody has named is one only if there is no other.
func determinable(g *warps.Game, a *warps.Attack, guards []warps.Guard) (all []terms.Defence) {
	if c := g.Load(a.Target); !c.IsNPC() && len(g.DeterminationCosts(c)) == 0 {
		return nil
	}
	for _, guard := range guards {
		if d := guard.Defence; d != terms.TakeIt && (d != terms.Cover || a.Cover != nil || all == nil) {
			view.Once(&all, d)
		}
	}
	return all
}

func guardNotes(g *warps.Game, a *warps.Attack) string {
	c := g.Load(a.Target)
	if c.IsNPC() {
		return view.SmallIfAny(footingNote(g, c))
	}
	var pools, notes []string
	guards := attacks.Guards(g, a)
	for _, guard := range guards {
		if guard.With == c.Wielded().Name && g.InRounds() && g.CanAct(c) {
			view.Once(&notes, "A weapon that Blocks can't attack this round.")
		}
		p, err := attacks.GuardPool(g, a, guard)
		switch {
		case guard.Bonus != "" && guard.Defence == terms.Dodge:
			view.Once(&notes, "Dodge +1S costs 1 Stamina.")
		case guard.Bonus != "" && guard.Defence == terms.Block:
			view.Once(&notes, "Block "+guard.Bonus+" is this round's Action.")
		case guard.Bonus != "":
			view.Once(&notes, "Cover needs some: a shrub is +1D, a corner +1S.")
		case err == nil && guard.Defence != terms.TakeIt:
			pools = append(pools, view.Joined(" ", []string{guardName(guard), fmt.Sprintf("%dD", p.Dice()), view.IfAny("%+dS", p.Automatic())}))
		}
	}
	notes = append(notes, cardCosts(g, c)...)
	if determinable(g, a, guards) != nil {
		notes = append(notes, "Determined: +2D for 1 point, if you need it.")
	}
	return view.Stacked(view.Dotted(pools...), view.SmallIfAny(view.Joined(" ", append(notes, footingNote(g, c)))))
}

func aimButtons(a *warps.Attack, target *warps.Character) (buttons []chat.Button) {
	chosen, random := attacks.Reach(target, a.Left())
	for _, area := range chosen {
		buttons = append(buttons, view.Styled(chat.Danger, view.Button(string(area.Name), Aim{a.Token, area.Name})))
	}
	if random != nil {
		buttons = append(buttons, view.Button("At random", Aim{Attack: a.Token}))
	}
	for _, other := range a.Weapon.DamageTypes {
		if other != a.Type {
			buttons = append(buttons, view.Button(string(other)+" instead", Retype{a.Token, other}))
		}
	}
	return buttons
}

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
)

func tellAnswered(s *session.Story, f attacks.Answered) { answered(s, f.Who) }

func tellAsked(s *session.Story, f attacks.Asked) { s.Asked = append(s.Asked, f.Attack) }

func tellTimedOut(s *session.Story, f attacks.TimedOut) {
	s.Deed(f.Who, view.TimeIsUp(f.Who.Name))
	answered(s, f.Who)
}

func answered(s *session.Story, c *warps.Character) {
	s.Answering, s.GoesOn = append(s.Answering, c), true
}

// promptCards has a card for each character who has just been asked something, or has answered and has more to answer.
func promptCards(s *session.Story) {
	due := s.Asked
	for _, c := range s.Answering {
		due = append(due, s.Game.Attacks().WaitingOn(c.ID)...)
	}
	var shown []table.CharacterID
	for _, a := range due {
		if who := a.WaitsOn(); who != "" && !slices.Contains(shown, who) {
			shown, s.Cards = append(shown, who), append(s.Cards, promptCard(s, a))
		}
	}
}

func promptCard(s *session.Story, a *warps.Attack) chat.Message {
	g := s.Game
	attacker, target, who := g.Load(a.By), g.Load(a.Target), g.Load(a.WaitsOn())
	card, why := &chat.Card{Colour: view.PromptColour}, "answer this attack."
	var buttons []chat.Button
	switch a.Step {
	case warps.Defending:
		card.Title = "Incoming: " + view.Escape(target.Name)
		card.Body = view.Stacked(view.Dotted(view.Escape(attacker.Name), view.Escape(a.Weapon.Name),
			fmt.Sprintf("%s **%dS**", a.Weapon.Delivery, a.Hit)), guardNotes(g, a))
		buttons = guardButtons(g, a)
	case warps.Aiming:
		card.Title, why = view.Escape(attacker.Name)+" hits "+view.Escape(target.Name), "pick a Body Area."
		card.Body = view.Stacked(view.Dotted(fmt.Sprintf("**%dS** to Hit", a.Left()), view.Escape(a.Weapon.Name), string(a.Type)),
			view.Small(wording.HitBox(target)))
		buttons = aimButtons(a, target)
	case warps.Placing:
		card.Title, why = view.Escape(a.Weapon.Name)+" catches "+view.Escape(target.Name), "pick where it falls."
		card.Body, buttons = placingNote(a, target), placeButtons(a, target)
	default:
		card.Title, why = view.Escape(attacker.Name)+" Threatens "+view.Escape(target.Name), "pick one."
		card.Body = fmt.Sprintf("Hold back, and don't attack them this round. Or press on, and they have %v to Hit you.", a.Weapon.Threaten)
		buttons = []chat.Button{view.Button("Hold back", Yield{a.Token, true}), view.Button("Press on", Yield{a.Token, false})}
	}
	if more := len(g.Attacks().WaitingOn(who.ID)) - 1; more > 0 {
		card.Footer = view.Plural(more, "more attack") + " to come. Auto answers them all."
	}
	buttons = append(buttons[:min(len(buttons), view.MaxRows*view.MaxButtons-1)], view.Button("Auto", Auto{a.Token, a.Step}))
	message := chat.Message{Card: card, Rows: view.Rows(buttons...)}
	s.Prompts = append(s.Prompts, view.ShownPrompt{Prompt: a.Prompt(), Card: card})
	call(s, &message, why, who)
	return message
}

// call pings those who play these characters. A GM who runs one NPC after another needs no call.
func call(s *session.Story, message *chat.Message, why string, characters ...*warps.Character) {
	var players []table.PlayerID
	for _, c := range characters {
		players = append(players, c.PlayerNow())
		if c.IsNPC() {
			players = append(players, runner(s))
		}
	}
	view.Ping(message, why, players)
}

// runner is the GM of the fight, unless they are the caller.
func runner(s *session.Story) table.PlayerID {
	if fight := warps.Fights.In(s.Game); fight != nil && fight.Runner != s.Caller {
		return fight.Runner
	}
	return ""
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
		case guard.Bonus == "" && guard.Defence != warps.TakeIt:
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
func determinable(g *warps.Game, a *warps.Attack, guards []warps.Guard) (all []warps.Defence) {
	if c := g.Load(a.Target); !c.IsNPC() && len(g.DeterminationCosts(c)) == 0 {
		return nil
	}
	for _, guard := range guards {
		if d := guard.Defence; d != warps.TakeIt && (d != warps.Cover || a.Cover != nil || all == nil) {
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
		case guard.Bonus != "" && guard.Defence == warps.Dodge:
			view.Once(&notes, "Dodge +1S costs 1 Stamina.")
		case guard.Bonus != "" && guard.Defence == warps.Block:
			view.Once(&notes, "Block "+guard.Bonus+" is this round's Action.")
		case guard.Bonus != "":
			view.Once(&notes, "Cover needs some: a shrub is +1D, a corner +1S.")
		case err == nil && guard.Defence != warps.TakeIt:
			pools = append(pools, view.Joined(" ", []string{guardName(guard), fmt.Sprintf("%dD", p.Dice()), view.IfAny("%+dS", p.Automatic())}))
		}
	}
	if determinable(g, a, guards) != nil {
		notes = append(notes, "Determined pays 1 point for 2D more, only if the Hit gets through.")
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

// Awaited is the cards of all whom the table waits on.
func Awaited(g *warps.Game) view.Answer {
	s := session.NewStory(g)
	s.Asked = g.Attacks().Open()
	promptCards(s)
	if g.InRounds() {
		s.Cards = append(s.Cards, roundCard(s))
	}
	return s.Answer()
}

// WaitingFor is the cards that wait for these characters, or false if none do.
func WaitingFor(g *warps.Game, own func(*warps.Character) bool) (view.Answer, bool) {
	s := session.NewStory(g)
	s.Asked = slices.DeleteFunc(g.Attacks().Open(), func(a *warps.Attack) bool { return !own(g.Load(a.WaitsOn())) })
	promptCards(s)
	if s.Cards == nil && g.InRounds() && (g.ByGM || slices.ContainsFunc(g.Seen(), own)) {
		s.Cards = append(s.Cards, roundCard(s))
	}
	return unpinged(s.Answer()), s.Cards != nil
}

func unpinged(a view.Answer) view.Answer {
	for i := range a.Table {
		a.Table[i].Pings = nil
	}
	return a
}

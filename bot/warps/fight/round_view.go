package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
)

func tellTook(s *session.Story, f actions.Took) {
	s.Numbers(f.Who, view.Bold(f.Who.Name)+" is using "+view.Bold(f.Name)+" now.")
}

func tellWithdrew(s *session.Story, f fighters.Withdrew) {
	if f.Who != s.GaveUp {
		s.SayIf(f.Seen, view.Bold(f.Who.Name)+" leaves the fight.")
	}
	s.GoesOn = s.GoesOn || f.Seen
}

func tellRoundBegan(s *session.Story, _ rounds.RoundBegan) {
	s.RoundBegan = true
	s.BeginAttack()
	s.EndTurn()
}

func tellActed(s *session.Story, f warps.Acted) { movedOn(s, f.Who) }

func tellWillChanged(s *session.Story, f warps.WillChanged) {
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), fmt.Sprintf("%+d Will", f.Amount), fmt.Sprint("Will ", f.Who.Will),
		view.When(f.Pending, "from the next round")))
}

func tellFightBegan(s *session.Story, _ rounds.FightBegan) {
	s.Say("⚔️ **A fight begins!**")
	s.Fought = true
}

func tellJoined(s *session.Story, f fighters.Joined) {
	first, news := f.Who[0], "In the fight: "
	if !s.Game.InSight(first) {
		news = "In the fight, hidden: "
	}
	s.Deed(first, view.Dotted(news+"**"+wording.Names(f.Who)+"**", view.Escape(fighters.Group(s.Game, first))))
	movedOn(s, first)
}

func tellSpotlit(s *session.Story, f rounds.Spotlit) {
	if seen := slices.DeleteFunc(slices.Clone(f.Who), func(c *warps.Character) bool { return !s.Game.InSight(c) }); len(seen) > 0 {
		s.SayIf(true, view.Stacked("🔦 **Spotlight**: "+wording.Names(seen),
			view.Small("They act at the same time, so falling does not cost anyone their Action.")))
		s.GoesOn = true
	}
}

// tellDid tells the table only if it sees all who are named.
func tellDid(s *session.Story, f warps.Did) {
	subject := f.Who
	for _, target := range f.Targets {
		if !s.InSight(target) {
			subject = target
		}
	}
	s.Deed(subject, view.Joined(" ", []string{view.Bold(f.Who.Name), f.What, wording.Names(f.Targets)})+".")
}

func tellMoved(s *session.Story, f movement.Moved) {
	if f.OnMap {
		tellGranted(s, f)
		return
	}
	s.Deed(f.Who, view.Bold(f.Who.Name)+" moves up to "+view.Plural(f.Spaces, "Space")+".")
	s.Numbers(f.Who, view.SmallIfAny(anyGauge("Pace", f.Stride)))
}

// tellGranted leaves a short account only Spaces that are still to be walked, by someone who has to say where.
func tellGranted(s *session.Story, f movement.Moved) {
	line := s.Deed(f.Who, view.Bold(f.Who.Name)+" may move up to "+view.Plural(f.Spaces, "Space")+".")
	if round := s.Game.RoundOf(f.Who); round.Spare == 0 || round.Played != nil {
		line.Detail()
	}
}

func tellItemUsed(s *session.Story, f equipment.ItemUsed) {
	line := view.Bold(f.Who.Name) + " uses " + view.Bold(f.Item.Name)
	if f.On != f.Who && s.Game.InSight(f.On) {
		line += " on " + view.Escape(f.On.Name)
	}
	s.Deed(f.Who, line+".")
	s.Numbers(f.Who, view.SmallIfAny(view.Escape(wording.PerksText(f.Item.Perks))))
}

func movedOn(s *session.Story, c *warps.Character) { s.GoesOn = s.GoesOn || s.Game.InSight(c) }

// fewNames counts those for whom a line has no room, the NPCs first.
func fewNames(characters []*warps.Character) string {
	const most = 5
	pcs := lists.Except(characters, (*warps.Character).IsNPC)
	switch {
	case len(characters) <= most:
		return wording.Names(characters)
	case len(pcs) > most:
		return fmt.Sprintf("%s and %d more", wording.Names(pcs[:most]), len(characters)-most)
	}
	return view.Joined(" and ", []string{wording.Names(pcs), view.Plural(len(characters)-len(pcs), "NPC")})
}

// CloseFight says how the action bears on the live card.
func CloseFight(s *session.Story) {
	g := s.Game
	s.ShowWorking()
	switch {
	case s.RoundBegan && g.InRounds():
		s.Fought, s.Heading, s.Roster = true, roundTitle(g), true
		if waiting := rounds.YetToAct(g); waiting != nil {
			view.Ping(&s.Summons, "take your Action.", operators(g, s.Caller, waiting...))
		} else if runner := warps.Fights.In(g).Runner; runner != s.Caller {
			view.Ping(&s.Summons, "everyone has acted.", []table.PlayerID{runner})
		}
	case s.GoesOn && g.InRounds():
		s.Fought = true
		s.Say(view.Small(awaitedText(g))).Detail()
	}
	if at := s.Open.Index(check.DeterminationHint); at >= 0 { // it belongs just above its buttons
		s.Open = slices.Delete(s.Open, at, at+1)
		s.Say(check.DeterminationHint).Detail()
	}
}

func awaitedText(g *warps.Game) string {
	var answering []*warps.Character
	gm := ""
	for _, a := range g.Attacks().Open() {
		if a.WaitsOnGM() {
			gm = "the GM"
		} else {
			view.Once(&answering, g.Load(a.WaitsOn()))
		}
	}
	if answering == nil && gm == "" {
		return yetToActText(g)
	}
	return view.Dotted(yetToActText(g), "⏳ an attack waits on "+view.Joined(" and ", []string{fewNames(answering), gm}))
}

func yetToActText(g *warps.Game) string {
	if !g.InRounds() {
		return "Round 1 has not begun"
	}
	if waiting := rounds.YetToAct(g); waiting != nil {
		return "Yet to act: " + fewNames(waiting)
	}
	if walking := walkers(g); walking != nil && tactician.Mulling(g) != nil {
		return "Still to say where to: " + wording.Names(walking) + ". **Done** stays put."
	}
	mulling := tactician.Mulling(g)
	spending := lists.Except(mulling, func(c *warps.Character) bool { return !tactician.CanSpend(g, c) })
	if len(spending) > 0 {
		return "Still to spend successes: " + wording.Names(spending) + ". **Done** gives them up."
	}
	if mulling != nil {
		return "The last roll is still open to " + wording.Names(mulling) + ". **Done** keeps it, and ends the round."
	}
	return "Everyone has acted"
}

// askToSettle says who is holding things up, and gives the GM the way past them.
func askToSettle(g *warps.Game, then Next) view.Answer {
	label := "Settle and go on"
	if then.Over {
		label = "Settle and end the fight"
	}
	then.Settle = true
	return offerToSettle(g, view.Rows(view.Styled(chat.Primary, view.Button(label, then))))
}

func offerToSettle(g *warps.Game, rows []chat.Row) view.Answer {
	a := view.Private(chat.Message{Text: awaitedText(g) + ". Settle it with the automatic choices?", Rows: rows})
	a.Question = true
	return a
}

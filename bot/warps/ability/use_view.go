package ability

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/renown"
)

// Of an NPC's entry the table learns that it was used, its dice and what it does to others, and never its name, cost or resource.

func tellUsed(s *session.Story, f cards.Used) {
	setAside(untold(s))
	s.Fought = s.Fought || s.Game.View(f.Who).InRounds() && s.Game.InSight(f.Who) && (f.How == cards.Chosen || f.How == cards.Bought)
	use := &session.CardUse{By: "**" + view.Escape(f.Who.Name) + "**", Trails: f.How == cards.Follows, Loud: f.How == cards.Chosen}
	if !f.Who.IsNPC() {
		use.By += "'s " + view.Escape(f.Entry.Name)
	}
	headline := "✨ " + view.Escape(f.Who.Name) + verbs[f.How] + view.Bold(f.Entry.Name)
	switch f.How {
	case cards.Bought:
		headline = view.Dotted(headline, view.Bold(f.Bought))
	case cards.Chosen, cards.Triggered:
		headline = view.Stacked(headline+onWhom(s, f), view.SmallIfAny(wording.Reach(f.Entry)))
	}
	use.Head = s.Numbers(f.Who, headline)
	if f.Who.IsNPC() && f.How == cards.Chosen {
		use.Head = s.Deed(f.Who, "✨ "+view.Bold(f.Who.Name)+" uses an ability"+onWhom(s, f)+".")
		use.Head.Gist(strings.TrimSuffix(use.Head.Text, "."))
		use.Aside = f.Entry.Target == cardspec.AtSelf && !f.Entry.Type.Action().TakesRound() && s.Game.InCombat(f.Who)
	}
	use.IsOpen = len(s.Open) > 0 && s.Open[len(s.Open)-1] == use.Head
	if !use.Loud || use.Aside || f.Entry.Attack != "" { // a short account has the attack, or what comes of the entry
		use.Head.Detail()
	}
	if f.Entry.Text != "" && (f.How == cards.Chosen || f.How == cards.Triggered || f.Entry.Type == cardspec.DefendEntry) {
		s.Numbers(f.Who, "📜 "+view.Escape(f.Entry.Text)).Reminder()
	}
	use.From = len(s.Open)
	s.CardUses = append(s.CardUses, use)
}

var verbs = map[cards.How]string{
	cards.Chosen: " uses ", cards.Triggered: " sets off ", cards.Bought: " spends on ", cards.Bettered: " betters ",
	cards.Follows: " follows through with ", cards.Ticks: " · ",
}

func onWhom(s *session.Story, f cards.Used) string {
	var names []string
	for _, target := range f.Targets {
		if s.Game.InSight(target) && f.Entry.Target != cardspec.AtSelf {
			names = append(names, target.Name)
		}
	}
	if names == nil {
		return ""
	}
	return " on " + view.EscapedList(names)
}

// untold returns the table's lines that the innermost use has not dealt with yet, and counts them as dealt with.
func untold(s *session.Story) view.Lines {
	if len(s.CardUses) == 0 {
		return nil
	}
	use := s.CardUses[len(s.CardUses)-1]
	lines := s.Open[use.From:]
	use.From = len(s.Open)
	return lines
}

// setAside leaves a short account only the small print of some lines.
func setAside(lines view.Lines) {
	for _, line := range lines {
		line.Working()
	}
}

// tellPaid leaves a cost out of a short account, unless it has hurt or brought a state.
func tellPaid(s *session.Story, f cards.Paid) {
	lines := untold(s)
	for _, line := range lines {
		line.Detail()
	}
	if toll := outcomeOf(s, f.Facts, false); toll != "" && len(lines) > 0 {
		lines[0].Gist("✨ " + view.Escape(f.Who.Name) + " pays: " + toll)
	}
}

// tellAffected gives a short account one line for the character, with the outcome first.
func tellAffected(s *session.Story, f cards.Affected) {
	lines, outcome := untold(s), outcomeOf(s, f.Facts, !f.Who.IsNPC())
	if len(lines) == 0 || outcome == "" {
		setAside(lines)
		return
	}
	use, gist := s.CardUses[len(s.CardUses)-1], view.Escape(f.Who.Name)+": "+outcome
	switch {
	case use.Trails:
		lines[0].Trail(gist)
	case use.IsOpen && !use.Told:
		use.Head.Gist(view.Dotted("✨ "+gist, use.By))
		lines[0].Working()
	default:
		*lines[0] = view.Line{Text: lines[0].Text} // it leads, whatever its own narrator has made of it
		lines[0].Gist("✨ " + gist)
	}
	setAside(lines[1:])
	use.Told = true
}

func tellDone(s *session.Story, _ cards.Done) {
	s.CardUses = s.CardUses[:len(s.CardUses)-1]
	untold(s) // those of a trigger are no part of the use that set it off
}

// outcomeOf is what the table may know of the facts, in a few words. It leaves out those of any trigger that they set off.
func outcomeOf(s *session.Story, facts []warps.Fact, withNumbers bool) string {
	var parts []string
	depth := 0
	for _, fact := range facts {
		switch fact.(type) {
		case cards.Used:
			depth++
		case cards.Done:
			depth--
		}
		words := openWords(s, fact)
		if withNumbers {
			words = cmp.Or(words, ownWords(fact))
		}
		if depth == 0 && words != "" {
			view.Once(&parts, words)
		}
	}
	return strings.Join(parts, ", ")
}

func openWords(s *session.Story, fact warps.Fact) string {
	switch f := fact.(type) {
	case warps.Damaged:
		return fmt.Sprintf("**%d** damage", f.Amount)
	case warps.StateChanged:
		if !f.On {
			return "no longer " + string(f.State)
		}
		return view.Bold(s.Game.Label(f.Who, f.State))
	case warps.AmountChanged:
		return view.Bold(s.Game.Label(f.Who, f.State))
	case warps.Resisted:
		if f.Unresisted() == 0 {
			return "resists " + view.Escape(f.Against())
		}
		if f.Con != "" && f.Who.IsNPC() {
			return fmt.Sprintf("%+d %s", f.Unresisted(), f.Con)
		}
	case cards.Burdened:
		return fmt.Sprintf("%+d %s", f.Amount, f.Point)
	case warps.Did:
		return f.What
	case movement.Moved:
		return "moves up to " + view.Plural(f.Spaces, "Space")
	case movement.Shifted:
		return f.Words()
	case healing.Mended:
		return "healed"
	case cards.Summoned:
		return "summons " + view.Bold(f.Companion.Name)
	case cards.Lingered:
		if f.Known {
			return lingeringText(f.Lingering)
		}
	}
	return ""
}

// ownWords is for the facts that are a PC's to show.
func ownWords(fact warps.Fact) string {
	switch f := fact.(type) {
	case warps.ConChanged:
		return fmt.Sprintf("%+d %s", f.By, f.Point)
	case warps.WillChanged:
		return fmt.Sprintf("%+d Will", f.Amount)
	case renown.Heartened:
		return wording.Gauge("Morale", f.Morale)
	case cards.Changed:
		return changeText(f)
	case cards.Tended:
		return view.Plural(f.Points, "Healing Point")
	case cards.Noted:
		return view.Escape(f.Words)
	}
	return ""
}

// tellRoll has the dice in small print, which is all that a short account keeps of the line.
func tellRoll(s *session.Story, c *warps.Character, open bool, headline string, r warps.Roll) *view.Line {
	line := s.SayIf(open, view.Stacked(headline, view.Small(wording.Dice(r))))
	s.Numbers(c, view.Small(view.Escape(c.Name)+": "+wording.Sources(r.Pool))).Detail()
	return line
}

// tellRolled keeps an NPC's trigger to the GM, since nobody sees it used.
func tellRolled(s *session.Story, f cards.Rolled) {
	setAside(untold(s))
	use, result := s.CardUses[len(s.CardUses)-1], view.Bold(wording.SuccessCount(f.Roll.Result()))
	isOpen := !f.Who.IsNPC() || s.Game.InSight(f.Who) && (use.Loud || f.Attempt != nil)
	line := tellRoll(s, f.Who, isOpen, view.Dotted("🎲 "+result, view.Escape(f.Who.Name)), f.Roll)
	if use.Aside {
		line.Detail()
	} else if use.Loud {
		line.Trail(result)
	}
	use.From = len(s.Open)
	if f.Attempt != nil {
		check.Determination(s, f.Who, f.Attempt, false)
	}
}

func tellOpposed(s *session.Story, f cards.Opposed) {
	setAside(untold(s))
	left := fmt.Sprintf("**%dS** left", f.Left)
	headline := view.Dotted(left, view.Escape(f.Who.Name), view.Escape(f.Roll.Name), wording.SuccessCount(f.Roll.Result()))
	line := tellRoll(s, f.Who, s.Game.InSight(f.Who), headline, f.Roll)
	line.Working()
	if f.Left == 0 {
		line.Trail(view.Escape(f.Who.Name) + " holds out")
	}
	untold(s)
}

func tellMeasured(s *session.Story, f cards.Measured) {
	s.Numbers(f.Who, view.Small(view.Dotted(view.Escape(f.Roll.Name), wording.Dice(f.Roll)))).Working()
}

func tellOffered(s *session.Story, f cards.Offered) {
	s.Later(func() {
		var buttons []chat.Button
		for _, o := range cards.Offers(s.Game, f.Who) {
			label := fmt.Sprintf("%s (%dS)", o.Label(), o.Cost)
			buy := fight.BuyEffect{Character: f.Who.ID, Token: f.Who.Latest.Token, Place: o.Place}
			buttons = append(buttons, view.Styled(chat.Primary, view.Button(label, buy)))
		}
		s.Offer(f.Who, buttons...)
	})
}

func changeText(f cards.Changed) string {
	name := view.Escape(f.Good.String())
	switch {
	case f.Pending:
		return wording.Gauge(name, f.Now) + " from the next round"
	case f.Now.Max > 0:
		return wording.Gauge(name, f.Now)
	}
	return fmt.Sprintf("%+d %s, now %d", f.By, name, f.Now.Now)
}

func tellChanged(s *session.Story, f cards.Changed) {
	change := ""
	if f.Now.Max > 0 {
		change = fmt.Sprintf("%+d", f.By)
	}
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), changeText(f), change))
}

func tellBurdened(s *session.Story, f cards.Burdened) {
	s.Deed(f.Who, view.Dotted(view.Bold(f.Who.Name), fmt.Sprintf("%+d %s", f.Amount, f.Point)))
}

func tellTended(s *session.Story, f cards.Tended) {
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), view.Plural(f.Points, "Healing Point")))
}

func lingeringText(l warps.Lingering) string {
	effects := strings.Join(lists.NamesOf(l.Does, cardspec.Doing.Label), ", ")
	if l.OnHit != nil {
		effects = view.Joined(", ", []string{effects, strings.Join(lists.NamesOf(l.OnHit, cardspec.Doing.Label), ", ") + " on a hit"})
	}
	effects = view.Escape(cmp.Or(effects, l.Name))
	switch isBrief := l.Lasts.Rounds == 1; {
	case isBrief && l.Pending:
		return effects + " next round"
	case isBrief:
		return effects + " this round"
	case l.Pending:
		return fmt.Sprintf("%s for %v, from the next round", effects, l.Lasts)
	}
	return fmt.Sprintf("%s for %v", effects, l.Lasts)
}

func tellLingered(s *session.Story, f cards.Lingered) {
	s.SayIf(f.Known && s.Game.InSight(f.Who), view.Dotted(view.Bold(f.Who.Name), lingeringText(f.Lingering)))
}

func tellEnded(s *session.Story, f cards.Ended) {
	if f.Area != (cardspec.Shape{}) {
		s.Deed(f.Who, fmt.Sprintf("%s's %v is gone.", view.Escape(f.Who.Name), f.Area))
		return
	}
	s.Numbers(f.Who, view.Dotted(view.Escape(f.Who.Name), view.Escape(f.Name)+" has ended."))
}

func tellLaid(s *session.Story, f cards.Laid) {
	setAside(untold(s))
	s.Deed(f.Who, fmt.Sprintf("A %s stays for %v.", view.Bold(f.Area.String()), f.Lasts)).Trail(fmt.Sprint(f.Area, " for ", f.Lasts))
	s.Numbers(f.Who, view.SmallIfAny(view.IfAny("Meter %d", f.Meter))).Detail()
	untold(s)
}

func tellBattered(s *session.Story, f cards.Battered) {
	wall := fmt.Sprintf("%s's %v", view.Escape(f.Maker.Name), f.Area)
	headline := fmt.Sprintf("💥 **%d** damage to %s from %s", f.Roll.Result(), wall, view.Escape(f.Who.Name))
	tellRoll(s, f.Who, s.Game.InSight(f.Who), headline, f.Roll)
	s.Numbers(f.Maker, fmt.Sprint("Meter ", f.Left)).Trail(fmt.Sprint(f.Left, " left"))
}

func tellNoted(s *session.Story, f cards.Noted) { s.Numbers(f.Who, "📜 "+view.Bold(f.Words)) }

func tellSummoned(s *session.Story, f cards.Summoned) {
	s.Deed(f.Who, view.Escape(f.Who.Name)+" summons "+view.Bold(f.Companion.Name)+".")
}

func tellStopped(s *session.Story, f cards.Stopped) {
	const notice = "⚠️ Triggers have set each other off as far as they can, so the rest are skipped."
	if !s.HasSaid(notice) && !slices.Contains(s.Secret, notice) {
		s.Numbers(f.Who, notice)
	}
}

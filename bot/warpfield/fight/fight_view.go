package fight

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/turns"
)

// This file has the lines of a fight.

func tellPrompted(s *session.Story, f actions.Prompted) {
	s.ReactionsFrom, s.Reaction = nil, ""
	view.Once(&s.Volleys, f.Volley)
}

func tellCriticalOffered(s *session.Story, f actions.CriticalOffered) {
	view.Once(&s.Critical, f.Who)
}

func tellTorchPassed(s *session.Story, f actions.TorchPassed) {
	s.Deed(f.To, "🔥 "+view.Bold(f.From.Name)+" passes the torch to "+view.Bold(f.To.Name)+".")
}

func tellCalled(s *session.Story, _ actions.Called) { s.Fought = true }

func tellWhispered(s *session.Story, f warpfield.Whispered) {
	s.Whispered = append(s.Whispered, view.Escape(f.Text))
}

func tellBroke(s *session.Story, f actions.Broke) {
	const mark = "✨ **Perfect Break!**"
	told := s.Deed(f.Who, mark+" "+view.Escape(f.Who.Name)+" has two Critical Dice.").Gist(mark)
	if s.Doing != "" && s.IsSubject(s.Subject.Who, told) { // an ability's result is a line a target
		told.Trail(mark)
	}
}

func tellSaid(s *session.Story, f warpfield.Said) {
	text := view.Prose(chat.HideCommands(f.Text) + s.Spell(f.Advice))
	lead := view.Dotted(view.Escape(f.Who.Name), view.Escape(f.Source)) + ": "
	switch line := "💬 " + lead + text; {
	case f.Sides > 0:
		s.Deed(f.Who, fmt.Sprintf("🎲 %sd%d (%d) %s", lead, f.Sides, f.Face, text))
	case f.Fate != "":
		s.Befalls(f.Who, s.Deed(f.Who, line), view.Escape(f.Fate))
	case !s.HasSaid(line):
		s.Deed(f.Who, line).Reminder()
	}
}

func tellTossed(s *session.Story, f warpfield.Tossed) {
	working := wording.AmountWorking(f.Roll)
	if die := f.Roll.Parts[0]; len(f.Roll.Parts) == 1 && die.Count == 1 && die.Bonus == 0 {
		working = fmt.Sprintf("d%d (%d)", die.Sides, die.Value())
	} else {
		working += "."
	}
	s.Deed(f.Who, "🎲 "+view.Dotted(view.Escape(f.Who.Name), view.Escape(f.Source))+": "+working+" "+view.Escape(f.Text))
}

func tellDid(s *session.Story, f warpfield.Did) {
	if f.Threat != nil && s.ReactionsFrom == nil {
		s.ReactionsFrom = new(len(s.Open))
	}
	s.Subject, s.Doing = session.Subject{}, ""
	if f.Threat != nil {
		s.Reaction = f.Name
	}
	if !f.OutOfTurn {
		view.Once(&s.Actors, f.Who)
	}
	if f.AP.Total()+f.RP.Total() > 0 {
		view.Once(&s.Paid, f.Who)
	}
	what := []string{view.Escape(f.Name)}
	if f.Kind == warpfield.MoveDeed && f.Number > 0 && !f.Who.IsNPC() {
		what = append(what, fmt.Sprintf("%d ft", f.Number))
	}
	if f.Choice != "" {
		what = append(what, "("+view.Escape(f.Choice)+")")
	}
	var others []*warpfield.Character
	for _, target := range append([]*warpfield.Character{f.Target}, f.Targets...) {
		if target != nil && target != f.Who && f.Kind != warpfield.AttackDeed && (f.Target != nil || f.Kind != warpfield.FlowDeed) {
			view.Once(&others, target)
		}
	}
	if others != nil {
		what = append(what, "→ "+wording.FewNames(others))
	}
	special := f.Attack != nil && !f.Attack.Mode.Common() && f.Attack.FollowUp == 0
	if special {
		what = []string{string(f.Attack.Mode)}
	}
	if f.Free {
		what = append(what, "(free)")
	}
	// An attack's, a reaction's or a walk's own lines say what it was.
	walks := f.Path != nil && f.Name == string(warpfield.MoveAct)
	if f.Free && (f.Attack == nil || f.Attack.FollowUp == 0) || special || f.Kind != warpfield.AttackDeed && f.Threat == nil && !walks {
		told := s.Deed(f.Who, view.Bold(f.Who.Name)+": "+view.Joined(" ", what))
		if s.InSight(f.Who) && f.Threat == nil {
			s.Subject, s.Doing = session.Subject{Who: f.Who, Line: told}, f.Name
		}
	}
	for _, cost := range []struct {
		pool   string
		amount amounts.Amount
	}{{"AP", f.AP}, {"RP", f.RP}} {
		if cost.amount.Parts == nil || cost.amount.Total() == 0 && cost.amount.Parts[0].Bonus == 0 {
			continue
		}
		if at := slices.IndexFunc(cost.amount.Factors, func(f amounts.Factor) bool { return f.Times == 0 && !f.Private }); at >= 0 {
			s.Numbers(f.Who, view.Small(view.Dotted(view.Escape(f.Name)+" costs 0 "+cost.pool, view.Escape(cost.amount.Factors[at].Source))))
		} else if working := wording.AmountWorking(cost.amount); working != "" {
			s.Numbers(f.Who, view.Small(fmt.Sprintf("%s costs %s %s", view.Escape(f.Name), working, cost.pool)))
		}
	}
}

func tellOffered(s *session.Story, f warpfield.Offered) {
	if f.Target != nil && !s.Game.InSight(f.Target) {
		return
	}
	buttons := &s.Buttons
	if f.OnSheet && f.Who.IsNPC() || !s.Game.InSight(f.Who) {
		buttons = &s.GMButtons
	}
	if len(*buttons) < view.MaxButtons {
		view.Once(buttons, offerButton(f))
	}
}

// offerButton names an NPC that acts on someone, since several may have the same chance.
func offerButton(f warpfield.Offered) chat.Button {
	if f.Target == nil {
		return view.Button(string(f.Act), DoAct{f.Who.ID, f.Act})
	}
	on := " → " + f.Target.Name + view.When(f.Who.IsNPC(), " ("+f.Who.Name+")")
	if f.Mode != "" {
		return view.Button(string(f.Mode)+on, AttackOn{f.Who.ID, f.Target.ID, f.Mode})
	}
	return view.Button(string(f.Act)+on, ActOn{f.Who.ID, f.Target.ID, f.Act})
}

func tellWatching(s *session.Story, f actions.Watching) {
	if f.On {
		s.Deed(f.Who, "🛡️ Attacks on "+view.Bold(f.Who.Name)+"'s allies now wait for a Guard Assist, while there is Flow for one.")
	} else {
		s.Deed(f.Who, "Attacks no longer wait for "+view.Bold(f.Who.Name)+"'s Guard Assist.")
	}
}

func againstGP(f actions.Struck) string {
	switch {
	case f.DR > 0:
		return fmt.Sprintf("DR %d to evade", f.DR)
	case f.IgnoresGP:
		return "ignores GP"
	case f.Sure:
		return "a sure hit"
	case f.HD != nil:
		return fmt.Sprintf("%d against HD %d", f.Total, *f.HD)
	}
	return fmt.Sprintf("%d against GP %d", f.Total, f.GP)
}

func blowLead(blow actions.StruckBlow) string {
	return view.Escape(blow.Who.Name) + ", " + view.Escape(blow.Weapon.Name) + ": "
}

func tellStruck(s *session.Story, f actions.Struck) {
	// The outcome and the attack roll go above the reactions to it.
	var reactions view.Lines
	if from := s.ReactionsFrom; from != nil {
		s.Open, reactions, s.ReactionsFrom = s.Open[:*from:*from], s.Open[*from:], nil
	}
	outcome, why := "💨 **Miss** on ", againstGP(f)
	if f.Hit {
		outcome = "💥 **Hit** on "
	}
	if f.Stopped {
		why = ""
	}
	shortenStrike(s, s.Deed(f.Target, view.Dotted(outcome+view.Escape(f.Target.Name), why)), f)
	for _, blow := range f.Blows {
		if blow.Roll.Faces != nil {
			check.Roll(s, s.Game.InSight(blow.Who), blow.Who, view.Small(blowLead(blow)), blow.Roll)
		}
		if blow.Missed {
			s.Deed(blow.Who, view.Small(blowLead(blow)+"misses, since it needs the roll."))
		}
		view.Once(&s.Actors, blow.Who)
	}
	for _, line := range reactions {
		if !line.HasGist() {
			line.Detail()
		}
	}
	s.Open, s.Reaction = append(s.Open, reactions...), ""
}

// shortenStrike begins an attack's one line. It names the attacker unless that is the player whose turn it is.
func shortenStrike(s *session.Story, told *view.Line, f actions.Struck) {
	var attackers []*warpfield.Character
	for _, blow := range f.Blows {
		if s.Game.InSight(blow.Who) {
			view.Once(&attackers, blow.Who)
		}
	}
	who := view.Escape(f.Target.Name)
	if acting := turns.Acting(s.Game); attackers != nil && (attackers[0].IsNPC() || !slices.Equal(attackers, acting)) {
		who = wording.FewNames(attackers) + " → " + who
	}
	s.Subject = session.Subject{Who: f.Target, Line: told}
	if f.Hit {
		told.Gist(view.Dotted("💥 **Hit**", who))
		s.Subject.Blow = who
	} else {
		told.Gist(view.Dotted("💨 **Miss**", who, view.Escape(s.Reaction)))
	}
}

func tellRaised(s *session.Story, f warpfield.Raised) {
	now := poolNow(f.Pool, f.Now)
	line := func(by amounts.Amount, lost int, now string) string {
		if f.FromNPC {
			by = wording.Unsourced(by)
		}
		gain := view.Joined(" from ", []string{
			fmt.Sprintf("%s gains **%d %s**", view.Escape(f.Who.Name), by.Total()-lost, f.Pool), view.Escape(f.Source),
		})
		return view.Stacked(view.Dotted(gain, now),
			view.SmallIfAny(view.Dotted(wording.AmountWorking(by), view.IfAny("%d past the maximum", lost))))
	}
	switch {
	case f.Who.IsNPC() && f.Pool == warpfield.GPPool:
		shortenGain(s, s.Deed(f.Who, line(wording.Unsourced(f.By), f.Lost, now)), f, f.By.Total()-f.Lost)
	case f.Who.IsNPC() && f.FromRest:
		s.Deed(f.Who, view.Dotted(view.Escape(f.Who.Name)+" recovers", string(f.Now.Health())))
		s.Numbers(f.Who, line(f.By, f.Lost, now))
	case f.Who.IsNPC() && f.Pool == warpfield.HPPool: // what fitted would tell how hurt it was
		shortenGain(s, s.Deed(f.Who, line(f.By.Open(), 0, string(f.Now.Health()))), f, f.By.Open().Total())
		s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), now, view.IfAny("%d past the maximum", f.Lost)))
	case f.Who.IsNPC():
		s.Numbers(f.Who, line(f.By, f.Lost, now))
	default:
		shortenGain(s, s.Numbers(f.Who, line(f.By, f.Lost, now)), f, f.By.Total()-f.Lost)
	}
}

// shortenGain leaves the pool to the order, for someone who is in that.
func shortenGain(s *session.Story, told *view.Line, f warpfield.Raised, amount int) {
	if !s.Game.Encounter().Has(f.Who.ID) {
		return
	}
	gain := view.Joined(" from ", []string{fmt.Sprintf("gains **%d %s**", amount, f.Pool), s.Cause(f.Source)})
	s.Befalls(f.Who, told.Gist(view.Escape(f.Who.Name)+" "+gain), gain)
}

func tellLowered(s *session.Story, f warpfield.Lowered) {
	loss := fmt.Sprintf("%s loses **%d %s** to %s", view.Escape(f.Who.Name), f.By.Total(), f.Pool, view.Escape(f.Source))
	line := view.Stacked(view.Dotted(loss, poolNow(f.Pool, f.Now)), view.SmallIfAny(wording.AmountWorking(f.By)))
	if f.Pool == warpfield.GPPool || !f.Who.IsNPC() {
		s.Deed(f.Who, line)
		return
	}
	s.Deed(f.Who, loss)
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), poolNow(f.Pool, f.Now)))
}

func poolNow(name warpfield.PoolName, p amounts.Pool) string {
	if p.Max > 0 {
		return wording.Pool(string(name), p)
	}
	return fmt.Sprintf("%s %d", name, p.Now)
}

func tellStateChanged(s *session.Story, f warpfield.StateChanged) {
	cause := ""
	if f.Cause != "" && f.Cause != f.ID.Name() {
		cause = " · " + view.Escape(f.Cause)
	}
	switch kind := f.ID.Kind(); {
	case kind == warpfield.CriticalKind, f.Now == "" && !kind.IsState(): // said elsewhere, or not worth a line
	case f.Now == "":
		ends := view.Escape(f.ID.Name()) + " ends"
		s.Befalls(f.Who, s.Deed(f.Who, view.Escape(f.Who.Name)+": "+ends+cause), ends)
	default:
		now := view.Escape(f.Who.Name) + ": " + view.Bold(f.Now)
		told := s.Deed(f.Who, now+cause)
		if s.Cause(f.Cause) == "" || strings.HasPrefix(f.Now, f.Cause) {
			told.Gist(now)
		}
		s.Befalls(f.Who, told, view.Escape(f.Now))
		s.OfferRule(f.Who, f.ID)
	}
	var parts []string
	for _, part := range f.Parts {
		parts = append(parts, view.Joined(": ", []string{part.ID.Name(), view.Escape(part.Choice)}))
	}
	s.Numbers(f.Who, view.SmallIfAny(strings.Join(parts, ", ")))
}

func tellCriticalRolled(s *session.Story, f actions.CriticalRolled) {
	fate := "the die is spent"
	if f.Face == 6 {
		fate = "the die cascades"
	}
	view.Once(&s.Actors, f.Who)
	told := s.Deed(f.Who, fmt.Sprintf("✨ **%s** rides on %s's next attack · d6 (%d), %s", f.Effect.Name(), view.Escape(f.Who.Name),
		f.Face, fate))
	words := fmt.Sprintf("%s, d6 (%d)", f.Effect.Name(), f.Face)
	if f.Who.IsNPC() {
		told.Detail()
		return
	}
	s.Befalls(f.Who, told.Gist(view.Dotted("✨ "+view.Escape(f.Who.Name), words)), words)
}

package fight

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/places"
)

func tellYielded(s *session.Story, f attacks.Yielded) {
	winner, loser := s.Game.Load(f.By), s.Game.Load(f.Target)
	if f.HoldsBack {
		s.Deed(loser, view.Bold(loser.Name)+" holds back, and can't attack "+view.Escape(winner.Name)+" this round.")
	} else {
		s.Deed(loser, fmt.Sprintf("%s presses on, so %s has %v to Hit them this round.", view.Bold(loser.Name),
			view.Escape(winner.Name), f.Weapon.Threaten))
	}
}

func tellRetyped(s *session.Story, f attacks.Retyped) {
	s.Deed(s.Game.Load(f.By), "The attack deals "+view.Bold(string(f.Type))+" damage.").Detail()
}

func tellScattered(s *session.Story, f attacks.Scattered) {
	s.Deed(f.Who, fmt.Sprintf("🎯 At random, d6 (%d): %s", f.Face, view.Bold(string(f.Area)))).Detail()
}

func tellWornDown(s *session.Story, f attacks.WornDown) {
	item := view.Escape(f.Who.Name + "'s " + f.Item + view.When(f.Meter.Area != "", " on the "+string(f.Meter.Area)))
	if f.Meter.Broken() {
		s.Befalls(f.Who, item+" is **Broken**.", view.Escape(f.Item)+" **Broken**")
	}
	s.Numbers(f.Who, view.Small(view.Dotted(item, wording.ItemMeter(f.Meter)))).Detail()
}

func tellEluded(s *session.Story, f attacks.Eluded) {
	s.Deed(s.Game.Load(f.By), view.Dotted("💨 **Miss**", view.Escape(s.Game.Load(f.Target).Name)+" is not hit")).Detail()
	how := view.When(f.Stopped > 0, string(f.Guard.Defence))
	s.Outcome(s.Game.Load(f.Target), view.Dotted("💨 "+between(s, f.By, "misses", f.Target), how))
}

func tellTakenBack(s *session.Story, f attacks.TakenBack) {
	s.BeginAttack()
	s.Deed(f.Who, "↩️ This round's blows on "+view.Bold(f.Who.Name)+" are taken back, and land anew.")
}

func tellLanded(s *session.Story, f attacks.Landed) {
	s.Outcome(s.Game.Load(f.Target), "💥 "+between(s, f.By, "**hits**", f.Target))
}

// between is what one fighter does to another.
func between(s *session.Story, one table.CharacterID, does string, other table.CharacterID) string {
	return view.Escape(s.Game.Load(one).Name) + " " + does + " " + view.Escape(s.Game.Load(other).Name)
}

func tellFullyBlocked(s *session.Story, f attacks.FullyBlocked) {
	blocker := f.Guard.With
	if f.Guard.Entry != "" { // a card is nothing to strike
		blocker = cmp.Or(string(f.Area), "body")
	}
	s.Deed(s.Game.Load(f.Target), "🛡️ **Full Block**: the blow falls on the "+view.Escape(blocker)+".").Detail()
	s.Outcome(s.Game.Load(f.Target), "🛡️ "+between(s, f.Target, "**Blocks**", f.By))
}

func tellPierced(s *session.Story, f attacks.Pierced) {
	wording.Step(s, f.Who, fmt.Sprintf("Armor Piercing **%d**", f.Result()), "Piercing", f.Roll)
}

func tellBypassed(s *session.Story, f attacks.Bypassed) {
	outcome := "The armor holds"
	if f.Enough {
		outcome = "**Bypasses** the armor"
	}
	wording.Step(s, f.Who, view.Dotted(outcome, "Bypass", wording.SuccessCount(f.Result())), "Bypass", f.Roll)
}

func tellShot(s *session.Story, f attacks.Shot) {
	s.Numbers(f.Who, view.Small(fmt.Sprintf("%s ×%d left", view.Escape(f.Name), f.Left))).Detail()
}

func tellLoaded(s *session.Story, f attacks.Loaded) {
	s.Deed(f.Who, "🏹 "+view.Bold(f.Who.Name)+" readies the "+view.Escape(f.Shot.Weapon)+" to shoot.")
	s.Numbers(f.Who, view.SmallIfAny(view.Escape(f.Shot.Ammunition))).Detail()
}

func tellLobbed(s *session.Story, f attacks.Lobbed) {
	outcome := "On the mark"
	if f.Result() == 0 {
		outcome = "Wide of the mark"
	}
	wording.Roll(s, f.Who, view.Dotted(view.Bold(outcome), view.Escape(f.Who.Name), "Proj", wording.SuccessCount(f.Result())), f.Roll)
}

// footingNote says what the character's footing does to a defence.
func footingNote(g *warps.Game, c *warps.Character) string {
	footing := g.View(c).Footing()
	if footing == "" || g.CanDefend(c) {
		return ""
	}
	return fmt.Sprintf("%s is %s: a Dodge has to be bought with %s, which is this round's Action.", view.Escape(c.Name), footing,
		g.Book.Condition(footing).DefendsBy)
}

func placingNote(a *warps.Attack, target *warps.Character) string {
	left := fmt.Sprintf("**%dS** to Hit", a.Left())
	if areas := attacks.Spread(target, a.Left(), attacks.LeastHurtLimb(target)); len(areas) > 1 {
		return view.Dotted(left, "the "+view.Escape(string(areas[0].Name))+", and a limb of your choice")
	}
	return view.Dotted(left, "one Body Area of your choice")
}

func placeButtons(a *warps.Attack, target *warps.Character) (buttons []chat.Button) {
	for _, area := range attacks.Placings(target, a.Left()) {
		buttons = append(buttons, view.Button(string(area.Name), Place{a.Token, area.Name}))
	}
	return buttons
}

func tellBefell(s *session.Story, f warps.Befell) {
	line := s.Deed(f.Who, view.Dotted(view.Escape(f.Name), view.Escape(f.Who.Name), wording.Dice(f.Roll)))
	if s.Game.InCombat(f.Who) && slices.ContainsFunc(s.Game.Facts, isOfAnAttack) { // what it comes to is told next
		line.Detail()
	}
}

func isOfAnAttack(fact warps.Fact) bool {
	switch fact.(type) {
	case attacks.Attacked, attacks.Landed, attacks.FullyBlocked:
		return true
	}
	return false
}

// anyGauge is empty for one that has no size.
func anyGauge(label string, g warps.Gauge) string {
	if g.Max == 0 {
		return ""
	}
	return wording.Gauge(label, g)
}

func tellAttacked(s *session.Story, f attacks.Attacked) {
	var targets []*warps.Character
	for _, a := range f.Attacks {
		targets = append(targets, s.Game.Load(a.Target))
	}
	weapon := f.Attacks[0].Weapon
	s.BeginAttack()
	wording.Step(s, f.Who, view.Dotted("⚔️ "+view.Bold(f.Who.Name)+" attacks "+wording.Names(targets), view.Escape(weapon.Name),
		string(weapon.Delivery), view.Bold(wording.SuccessCount(f.Result()))), view.Escape(f.Who.Name)+"'s Hit", f.Roll)
	if gear, err := f.Who.FindGear(weapon.Name); err == nil && gear.Name == weapon.Name {
		notes := []string{reachNote(f.Attacks[0]), view.Escape(view.Clip(gear.Text, maxWeaponNote))}
		s.Numbers(f.Who, view.SmallIfAny(view.Joined(" ", notes))).Detail()
	}

	check.Determination(s, f.Who, f.Attempt, true)
}

const maxWeaponNote = 120

// reachNote is a weapon's own range or area, where no map has applied that.
func reachNote(a *warps.Attack) string {
	switch {
	case a.Mapped:
	case a.Weapon.Area.Form != "":
		return "It covers a " + a.Weapon.Area.String() + "."
	case a.Weapon.Range != nil && *a.Weapon.Range > 0:
		return "It reaches " + places.Spaces(a.Weapon.Reach()) + "."
	}
	return ""
}

func tellDefended(s *session.Story, f attacks.Defended) {
	c, guard := s.Game.Load(f.Attack.Target), f.Attack.Guard
	s.ResumeAttack()
	if f.Attempt == nil {
		s.Deed(c, view.Dotted(view.Bold(c.Name)+" takes it", fmt.Sprintf("%dS to Hit", f.Left))).Detail()
		return
	}
	wording.Step(s, c, view.Dotted(view.Bold(c.Name), guardName(guard), wording.SuccessCount(f.Roll.Result()),
		fmt.Sprintf("**%dS** left to Hit", f.Left)), view.Escape(c.Name)+"'s "+string(guard.Defence), f.Roll)
	check.Determination(s, c, f.Attempt, true)
}

func guardName(guard warps.Guard) string {
	if guard.With != "" {
		return string(guard.Defence) + " with " + view.Escape(guard.With)
	}
	return string(guard.Defence)
}

func tellStruck(s *session.Story, f attacks.Struck) {
	c := s.Game.Load(f.Attack.By)
	headline := fmt.Sprintf("**%d** %s damage from %s", f.Attempt.Result(), f.Attack.Type, view.Escape(c.Name))
	wording.Step(s, c, headline, "Damage", f.Attempt.Roll)
	check.Determination(s, c, f.Attempt, true)
}

// tellWarded tells the table how much an NPC's gear stops, and only the GM how.
func tellWarded(s *session.Story, f attacks.Warded) {
	how := view.Dotted(view.IfAny("DR %d", f.Ignored), view.IfAny("Absorb %d", f.Absorbed))
	if stopped := f.Ignored + f.Absorbed; stopped > 0 && f.Who.IsNPC() {
		s.Befalls(f.Who, fmt.Sprintf("%s's gear stops %d.", view.Escape(f.Who.Name), stopped), "")
		s.Numbers(f.Who, view.Small(view.Dotted(view.Escape(f.Item), how)))
	} else if stopped > 0 {
		s.Befalls(f.Who, view.Dotted(fmt.Sprintf("%s stops %d", view.Escape(f.Item), stopped), how), "")
	}
	s.Befalls(f.Who, view.IfAny("DR stops %d more.", f.Protected), "")
	s.Befalls(f.Who, view.IfAny("Recover prevents %d.", f.Prevented), "")
	if stopped := f.Ignored + f.Absorbed + f.Protected + f.Prevented; stopped > 0 && s.IsStruck(f.Who) {
		s.Work(view.Small(fmt.Sprint(stopped, " of it is stopped")))
	}
	if f.Through == 0 {
		s.Befalls(f.Who, view.Escape(f.Who.Name)+" takes no damage.", "no damage")
	}
}

func tellMenaced(s *session.Story, f attacks.Menaced) {
	outcome := "does not faze"
	if f.Rolls[0].Result() > f.Rolls[1].Result() {
		outcome = "**Threatens**"
	}
	s.Deed(f.Who[0], view.Joined(" ", []string{view.Bold(f.Who[0].Name), outcome, view.Bold(f.Who[1].Name)}))
	for i, c := range f.Who {
		wording.Roll(s, c, view.Dotted(view.Escape(c.Name), wording.SuccessCount(f.Rolls[i].Result())), f.Rolls[i])
	}
}

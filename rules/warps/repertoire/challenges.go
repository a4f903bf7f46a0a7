package repertoire

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// challenge declares one that is taken by its name. The Order's amount, if it has one, is the successes that it needs.
func challenge(name warps.ActName, check, does, reminder string) challenges.Feat {
	return challenges.Feat{
		Deed:  warps.Deed{Name: name, Typed: true, Does: check + ": " + does, Reminder: reminder},
		Check: check, Kind: warps.ChallengeCheck, Prepare: about(),
	}
}

// about gives a Challenge more words for Modifiers to match, and the amount as the successes that it needs.
func about(words ...string) func(*warps.Game, warps.Order, *warps.Test, *warps.Stakes) error {
	return func(_ *warps.Game, o warps.Order, t *warps.Test, stakes *warps.Stakes) error {
		t.About = append(t.About, words...)
		if o.Amount > 0 {
			stakes.Needed = new(o.Amount)
		}
		return nil
	}
}

var feats = []challenges.Feat{
	challenge("Guile", "Cha+1D", "sway what someone chooses to do", "How far they are swayed."),
	challenge("Social", "Cha+1D", "sway someone's attitude", "How far they are swayed."),
	haggle(), jump(), maneuver(), balance(), endurance(),
	challenge("Notice", "Sense+1D", "spot danger", "What there is to spot."),
	challenge("Search", "Sense+Int", "the best result finds it", "What there is to find."),
	stealth(challenge("Sneak", "Agl+Sense", "pass unnoticed, against a target's Notice if you name one", "How alert the guards are.")),
	hide(),
}

func stealth(f challenges.Feat) challenges.Feat {
	f.For, f.TargetOptional, f.Against, f.Prepare = warps.AnyOther, true, "Sense+1D", about("Stealth")
	return f
}

func hide() challenges.Feat {
	f := stealth(challenge("Hide", "Cha/Spirit+1D", "stay unseen, against a target's Notice if you name one", "Where there is to hide."))
	f.OnMap.Does = "Hiding from a target takes a wall, cover or the dark between the two."
	f.Prepare = func(g *warps.Game, o warps.Order, t *warps.Test, stakes *warps.Stakes) error {
		watcher := o.Target()
		isMapped := watcher != nil && g.Distance == nil && g.IsOnMap(t.Who) && g.IsOnMap(watcher)
		if isMapped && !places.IsConcealed(g, t.Who, watcher) {
			return rules.Refuse("%s is in plain sight of %s. Get behind something with %s, or leave the target out.",
				t.Who.Name, watcher.Name, remedy.Walk)
		}
		return about("Stealth")(g, o, t, stakes)
	}
	return f
}

func haggle() challenges.Feat {
	prices := []string{"pays 1G more", "pays the usual price", "gets 1G off", "gets 3G off"}
	f := challenge("Haggle", "Cha+Sense", "0S is 1G dearer, 1S no change, 2S 1G off, and 3S 3G off", "Whether the seller will bargain.")
	f.Then = func(t challenges.Turnout) error {
		t.Tell(prices[min(t.Result(), len(prices)-1)])
		return nil
	}
	return f
}

const feetPerSuccess = 5

// onFoot is a Challenge that takes someone who can move freely.
func onFoot(f challenges.Feat) challenges.Feat {
	f.Mobile, f.Can = true, func(v warps.View) bool { return movement.IsMobile(v) && !v.Has(warps.Helpless) }
	f.Unable = rules.Refuse("%s takes someone who is standing and free, on legs that work.", f.Name)
	return f
}

// overFeet makes the amount a distance, of which each success covers 5 feet.
func overFeet(_ *warps.Game, o warps.Order, _ *warps.Test, stakes *warps.Stakes) error {
	if o.Amount > 0 {
		stakes.Needed = new((o.Amount + feetPerSuccess - 1) / feetPerSuccess)
	}
	return nil
}

// shortBy is how many successes are lacking.
func shortBy(t challenges.Turnout) int {
	if t.Needed == nil {
		return max(0, 1-t.Result())
	}
	return max(0, *t.Needed-t.Result())
}

func jump() challenges.Feat {
	f := onFoot(challenge("Jump", "Str+Agl", "each success is 5 feet across or half a foot up; the amount is the gap", "What lies below."))
	f.OnMap.Does = "It goes toward the Space that is named, over what is below, and uses Pace. One who is short lands on whatever is there."
	f.Prepare = prepareToJump
	f.Then = func(t challenges.Turnout) error {
		if toward, err := grid.ParseCell(t.Ref); err == nil && t.Needed != nil {
			t.Final = true
			return movement.Leap(t.Game, t.Who, toward, min(t.Result(), *t.Needed))
		}
		t.Tell(fmt.Sprintf("jumps %d feet across, or %d inches up", feetPerSuccess*t.Result(), 6*t.Result()))
		if t.Needed != nil && shortBy(t) == 1 {
			t.Tell("is just short, and may catch hold with Hang")
		}
		return nil
	}
	return f
}

// prepareToJump measures the gap to a Space of the map, if one is named.
func prepareToJump(g *warps.Game, o warps.Order, t *warps.Test, stakes *warps.Stakes) error {
	stakes.Ref = ""
	if o.To.Goal == nil {
		return overFeet(g, o, t, stakes)
	}
	toward, err := grid.ParseCell(o.To.Name)
	if err != nil {
		return err
	}
	spot, _ := g.Spot(t.Who)
	gap, room := g.Ground().Layout().Distance(spot.At, toward), movement.Room(g.View(t.Who))
	if gap == 0 || gap > room && !o.Free {
		return rules.Refuse("%s is %s away, and %s can move %d more.", toward, places.Spaces(gap), t.Who.Name, room)
	}
	stakes.Ref, stakes.Needed = toward.String(), &gap
	return nil
}

func maneuver() challenges.Feat {
	f := onFoot(challenge("Maneuver", "Dex+Agl", "one short of the amount loses the movement, and worse is Prone", "How hard the ground is."))
	f.Needs, f.OnMap.Does = 1, "Difficult ground is rolled for unasked, so this is for any other feat of footwork."
	f.Then = func(t challenges.Turnout) error {
		if shortBy(t) == 0 {
			t.Game.RoundOf(t.Who).Impeded = t.Game.RoundOf(t.Who).Impeded && !t.Again
			return nil
		}
		t.Game.RoundOf(t.Who).Impeded = true
		t.Tell("loses the rest of this round's movement")
		if shortBy(t) == 1 {
			return nil
		}
		t.Final = true
		return injuries.KnockDown(t.Game, t.Who)
	}
	return f
}

func balance() challenges.Feat {
	f := onFoot(challenge("Balance", "Agl+Sense", "each success crosses 5 feet of the amount, and failure is a fall", "How far they fall."))
	f.Prepare, f.Needs, f.OnMap.Does = overFeet, 1, "The fall is into the lowest Space beside them."
	f.Then = func(t challenges.Turnout) error {
		if shortBy(t) == 0 {
			t.Tell(fmt.Sprintf("crosses up to %d feet", feetPerSuccess*t.Result()))
			return nil
		}
		t.Final = true
		t.Tell("loses their balance")
		if fell, err := movement.Topple(t.Game, t.Who); fell {
			return err
		}
		return injuries.KnockDown(t.Game, t.Who)
	}
	return f
}

func endurance() challenges.Feat {
	f := challenge("Endurance", "Endr+Fort", "resist the amount in Fatigue, or in Stamina; a Stat as extra replaces Fort",
		"Whether it is easy, at 1, hard, at 3, or brutal, at 5.")
	f.Ways = []warps.Way{{Name: string(terms.Stamina)}}
	f.Prepare = func(_ *warps.Game, o warps.Order, t *warps.Test, stakes *warps.Stakes) error {
		if slices.ContainsFunc(o.Mod, func(term terms.Term) bool { return term.Stat != "" }) {
			t.Check, t.Extra = slices.Concat(terms.Notation("Endr"), o.Mod), nil
		}
		stakes.Points, stakes.Con = max(1, o.Amount), terms.ConPoint(cmp.Or(o.Choice, string(terms.Fatigue)))
		return nil
	}
	f.Then = func(t challenges.Turnout) error {
		if !t.Again {
			return t.Game.GainCon(t.Who, t.Con, t.Unresisted())
		}
		t.Game.LoseCon(t.Who, t.Con, max(0, t.Points-t.Was)-t.Unresisted())
		return nil
	}
	return f
}

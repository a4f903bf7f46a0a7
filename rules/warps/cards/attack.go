package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// This file makes the attacks of entries, and joins in everyone's.

func weaponTakesAction(e *cardspec.Entry) bool {
	return e.Attack == cardspec.WithWeapon && (e.Type.Action() == terms.ActiveAction || e.Type.Action() == terms.FullAction)
}

// weaponOf is an entry's own attack. Modifiers match its Family, which the table never hears.
func weaponOf(c *warps.Character, e warps.HeldEntry) warps.Item {
	weapon := warps.Item{
		Name: openName(c, e.Entry), Delivery: terms.Delivery(e.Attack), Hit: e.Hit, Damage: e.Damage.Amount,
		DamageTypes: e.Damage.Types, Piercing: e.Piercing,
		Armament: warps.Armament{Bypassing: e.Bypass, Family: e.Name + " " + e.Subtype},
	}
	if weapon.DamageTypes == nil {
		weapon.DamageTypes = []terms.DamageType{terms.Bash}
	}
	return weapon
}

func aimOf(c *warps.Character, e warps.HeldEntry, area *places.Area, free bool) attacks.Aim {
	reach, _ := ReachOf(c, e.Entry) // an attack always has a limit
	aim := attacks.Aim{Way: string(e.Key()), Area: area, Reach: &reach}
	if e.Attack == cardspec.WithWeapon {
		aim.Mod, aim.DamageMod, aim.Free = e.Hit, e.Damage.Amount, free || !weaponTakesAction(e.Entry)
		aim.Full, aim.About = e.Type.Action() == terms.FullAction, e.Name+" "+e.Subtype
	}
	return aim
}

// spreads reports whether one Hit Check of an entry falls on all its targets.
func spreads(c *warps.Character, e warps.HeldEntry) bool {
	if e.Attack == cardspec.WithWeapon {
		return c.Wielded().Delivery.Spreads()
	}
	return terms.Delivery(e.Attack).Spreads()
}

// volleys parts the targets into those of each Hit Check.
func volleys(c *warps.Character, e warps.HeldEntry, targets []*warps.Character) [][]*warps.Character {
	if spreads(c, e) {
		return [][]*warps.Character{targets}
	}
	return slices.Collect(slices.Chunk(targets, 1))
}

// attackPools is what an entry's attack would roll against its first target, or a refusal of any of them.
func attackPools(g *warps.Game, c *warps.Character, e warps.HeldEntry, targets []*warps.Character, aim attacks.Aim) (attacks.Pools, error) {
	if weapon := c.Wielded(); e.Attack == cardspec.WithWeapon && weapon.Loading != "" && g.View(c).InRounds() && c.ShotIn(weapon.Name) == nil {
		return attacks.Pools{}, rules.Refuse("%s takes a weapon that is ready to shoot, and the %s is not loaded.", e.Name, weapon.Name)
	}
	for _, volley := range volleys(c, e, targets) {
		var err error
		if e.Attack == cardspec.WithWeapon {
			err = attacks.Check(g, c, volley, aim)
		} else {
			_, err = attacks.PoolsOfUnleashed(g, c, volley, weaponOf(c, e), aim)
		}
		if err != nil {
			return attacks.Pools{}, err
		}
	}
	if e.Attack == cardspec.WithWeapon {
		return attacks.PoolsOf(g, c, targets[0], aim)
	}
	return attacks.PoolsOfUnleashed(g, c, targets[:1], weaponOf(c, e), aim)
}

func (p *play) launch() error {
	g, c, e := p.g, p.user, p.entry
	waived := g.Waived
	defer func() { g.Waived = waived }()
	for i, volley := range volleys(c, e, p.targets) {
		aim := aimOf(c, e, p.area, waived || i > 0)
		aim.OnUnseen, aim.Repeats = p.rideUnseen, i > 0
		var err error
		switch {
		case i > 0 && !p.canGoOn(volley):
		case e.Attack == cardspec.WithWeapon:
			err = attacks.Launch(g, []*warps.Character{c}, volley, aim)
		default:
			err = attacks.Unleash(g, c, volley, weaponOf(c, e), aim)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// canGoOn reports whether the attacks so far have left what the next one takes, such as an arrow.
func (p *play) canGoOn(volley []*warps.Character) bool {
	_, refusal := attackPools(p.g, p.user, p.entry, volley, aimOf(p.user, p.entry, p.area, true))
	return refusal == nil
}

var beatTriggers = map[warps.Beat]cardspec.Trigger{
	warps.Launched: cardspec.OnAttacking, warps.Landed: cardspec.OnHitting, warps.Failed: cardspec.OnMissing,
	warps.BlockedFully: cardspec.OnFullBlock, warps.WasHit: cardspec.OnBeingHit, warps.WasMissed: cardspec.OnBeingMissed,
}

func atBeat(g *warps.Game, c *warps.Character, beat warps.Beat, a *warps.Attack) error {
	if c.Growth.Cards == nil {
		return nil
	}
	var err error
	switch beat {
	case warps.Launched:
		err = launched(g, c, a)
	case warps.Guarded:
		return guarded(g, c, a)
	case warps.Landed:
		err = landed(g, c, a)
	case warps.Failed:
		spendRiders(g, c, a)
	default:
	}
	if err != nil {
		return err
	}
	return trigger(g, c, beatTriggers[beat], a)
}

// entryBehind is the entry whose attack this is, if any.
func entryBehind(c *warps.Character, a *warps.Attack) (warps.HeldEntry, bool) {
	if a.Choice == "" {
		return warps.HeldEntry{}, false
	}
	return entryOf(c, warps.EntryKey(a.Choice))
}

func launched(g *warps.Game, c *warps.Character, a *warps.Attack) error {
	a.Depth = g.Chain.Depth
	if e, is := entryBehind(c, a); is && e.Attack == cardspec.WithWeapon {
		a.Weapon.Piercing, a.Weapon.Bypassing = joined(a.Weapon.Piercing, e.Piercing), joined(a.Weapon.Bypassing, e.Bypass)
	}
	if !a.Flanking {
		return nil
	}
	return trigger(g, c, cardspec.OnFlanking, a)
}

// joined leaves out what would make a Check too long to be stored.
func joined(own, added terms.Check) terms.Check {
	both := slices.Concat(own, added)
	if _, tooLong := terms.ParseCheck(both.String()); tooLong != nil {
		return own
	}
	return both
}

// landed applies the riders of the entry that made the attack, and of the Add-Ons that went with it.
func landed(g *warps.Game, c *warps.Character, a *warps.Attack) error {
	if e, is := entryBehind(c, a); is && e.Does != nil {
		if err := ride(g, c, e, a, func(p *play) []cardspec.Doing { return p.once(e.Does) }); err != nil {
			return err
		}
	}
	lasting := spendRiders(g, c, a)
	for _, l := range slices.Concat(a.Riders, lasting) {
		if e, held := entryOf(c, l.Entry); held {
			if err := ride(g, c, e, a, func(*play) []cardspec.Doing { return l.OnHit }); err != nil {
				return err
			}
		}
	}
	return nil
}

func ride(g *warps.Game, c *warps.Character, e warps.HeldEntry, a *warps.Attack, riders func(*play) []cardspec.Doing) error {
	p := newPlay(g, c, e, []*warps.Character{g.Load(a.Target)})
	p.attack = a
	g.Report(Used{Who: c, Entry: e.Entry, Targets: p.targets, How: Follows})
	if s := sustainedOf(c, p.Entry); s != nil {
		p.Lasts = s.Lasts
	} else {
		p.rollDuration()
	}
	if err := p.apply(riders(p), p.targets); err != nil {
		return err
	}
	g.Report(Done{})
	return nil
}

// spendRiders moves what Add-Ons hold for the next attack from the sheet to each target's Attack.
// It returns those that last, which stay on the sheet for every attack.
func spendRiders(g *warps.Game, c *warps.Character, a *warps.Attack) (lasting []warps.Lingering) {
	for i, l := range c.Combat.Cards.Lingering {
		if l.OnHit == nil {
			continue
		}
		if e, held := entryOf(c, l.Entry); held && e.Lasts.IsSet() {
			lasting = append(lasting, l)
			continue
		}
		c.Combat.Cards.Lingering[i].OnHit = nil
		for _, each := range g.Attacks().Matching(func(p warps.Progress) bool { return p.Volley == a.Volley }) {
			isThis := func(rider warps.Lingering) bool { return rider.Token == l.Token } // a blow that was taken back has them already
			each.Riders = append(lists.Except(each.Riders, isThis), l)
		}
	}
	return lasting
}

// guarded pays for an entry that has been rolled as a defence, and does the rest of it.
func guarded(g *warps.Game, c *warps.Character, a *warps.Attack) error {
	for _, e := range c.Defends() {
		if e.Key() != a.Guard.Entry || g.Lacks(c, e, warps.Situation{Attack: a}) != nil {
			continue
		}
		_ = g.Turn(c).ClaimCard(e.Level) // it was offered only because it can be claimed
		p := newPlay(g, c, e, unnamedTargets(g, c, e.Entry, a))
		p.attack = a
		return p.run(Follows)
	}
	return nil
}

// protect is the DR of entries.
func protect(g *warps.Game, c *warps.Character, a *warps.Attack, through int) (stopped int, _ error) {
	for _, d := range g.Standing(c, cardspec.Shields, warps.Situation{Other: otherEnd(g, c, a), Attack: a}) {
		if stopped < through && (d.Types == nil || slices.Contains(d.Types, a.Type)) {
			stopped += measure(g, c, string(cardspec.Shields), d.Amount)
		}
	}
	return stopped, nil
}

package actions

import (
	"cmp"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// answerable reports whether a target can react to it.
func answerable(p *wf.Power) bool { return p.Trial() == wf.ByAttack || p.Trial() == wf.ByEvasion }

// resolveUnanswerable plays a strike that nobody can react to.
func resolveUnanswerable(g *wf.Game, t *wf.Threat) {
	attack := t.Attack()
	power := attack.Power
	countered := t.Stopped
	if power.Trial() == wf.ByResist && !countered && !g.Gone(t.Defender) {
		resist := wf.Test{
			Kind: wf.CheckRoll, Who: t.Defender, Against: t.Attacker, Skill: cmp.Or(power.Resist, wf.Resilience), DR: &attack.DR, Threat: t,
		}
		if power.Area {
			resist.About = wf.AreaEffect
		}
		t.Stopped = g.MakeTest(resist, attack.Weapon.Name).Passed()
	}
	if t.Stopped && !countered && power.Half && power.Damage != nil {
		d := blowDamage(g, t, t.Blows[0])
		plain := *attack
		plain.Riders = nil // they are lost on a miss
		d.Attack, d.Resisted, d.Factors = &plain, true, []amounts.Factor{{Source: "resisted", Times: 1, Over: 2}}
		standIn(d)
		g.DealDamage(d, &attack.Throws)
		attack.Touched = plain.Touched
	}
	resolve(g, t, allBlows(t, !t.Stopped))
}

func blowDamage(g wf.Reader, t *wf.Threat, blow wf.Blow) *wf.Damage {
	attack := t.Volley.Attacks[blow.Attack]
	return &wf.Damage{
		Amount: attack.Weapon.Damage.Amount(), From: g.Character(attack.Attacker), To: t.Defender,
		Type: attack.Weapon.DamageType, Threat: t, Attack: attack, Roll: blow.Roll, Sure: !attack.Rolls(), IgnoresGP: attack.PastGP,
	}
}

// Sure reports whether the strike hits whatever it rolled.
func Sure(g wf.Reader, t *wf.Threat) bool {
	sure, _ := needsNoRoll(g, t)
	return sure
}

// needsNoRoll reports whether every blow of a strike needs no roll, and whether every one ignores GP.
func needsNoRoll(g wf.Reader, t *wf.Threat) (sure, ignoresGP bool) {
	sure, ignoresGP = true, true
	for _, blow := range t.Blows {
		blowSure, blowIgnoresGP := blowNeedsNoRoll(g, t, blow)
		sure, ignoresGP = sure && blowSure, ignoresGP && blowIgnoresGP
	}
	return sure, ignoresGP
}

func blowNeedsNoRoll(g wf.Reader, t *wf.Threat, blow wf.Blow) (sure, ignoresGP bool) {
	d := blowDamage(g, t, blow)
	g.ShapeDamage(d)
	ignoresGP = !t.Defender.Maneuvers() && slices.ContainsFunc(d.Components(), func(component *wf.Damage) bool { return component.IgnoresGP })
	sure = slices.ContainsFunc(d.Components(), func(component *wf.Damage) bool { return component.Sure })
	return sure || ignoresGP, ignoresGP
}

// lands reports whether any blow of the strike would hit as things stand.
func lands(g wf.Reader, t *wf.Threat) bool {
	return !t.Stopped && !g.Gone(t.Defender) && slices.Contains(landingBlows(g, t, t.Defender.GP), true)
}

// landingBlows says which blows hit a defender with this GP: all if their total beats
// it, or a vehicle's Handling Defense, and otherwise those that need no roll.
func landingBlows(g wf.Reader, t *wf.Threat, gp int) []bool {
	beats := gp == 0 || t.Total() > gp
	if t.Defender.Maneuvers() {
		beats = t.Total() > *g.Stats(t.Defender).HD
	}
	hits := allBlows(t, beats)
	if !beats {
		for i, blow := range t.Blows {
			hits[i], _ = blowNeedsNoRoll(g, t, blow)
		}
	}
	return hits
}

func allBlows(t *wf.Threat, hit bool) []bool { return slices.Repeat([]bool{hit}, len(t.Blows)) }

// DescribeStrike describes a threat for the table.
func DescribeStrike(g *wf.Game, t *wf.Threat) Struck {
	struck := Struck{Target: t.Defender, Total: t.Total(), GP: t.Defender.GP, Stopped: t.Stopped, DR: t.Attack().DR}
	struck.Sure, struck.IgnoresGP = needsNoRoll(g, t)
	if t.Defender.Maneuvers() {
		struck.HD = g.Stats(t.Defender).HD
	}
	struck.Together = slices.ContainsFunc(t.Volley.Attacks, func(a *wf.Attack) bool { return a.Attacker != t.Attacker.ID })
	for _, blow := range t.Blows {
		attack := t.Volley.Attacks[blow.Attack]
		struck.Blows = append(struck.Blows, StruckBlow{Who: g.Character(attack.Attacker), Weapon: attack.Weapon, Roll: blow.Roll})
	}
	return struck
}

// conclude reports how a strike came out, and resolves it.
func conclude(g *wf.Game, t *wf.Threat, hit bool) {
	struck, hits := DescribeStrike(g, t), allBlows(t, false)
	struck.Hit = hit
	if hit {
		hits = landingBlows(g, t, t.Defender.GP)
		for i := range hits {
			struck.Blows[i].Missed = !hits[i]
		}
	}
	if !g.Gone(t.Defender) && !t.Attack().Astray {
		g.Report(struck)
	}
	resolve(g, t, hits)
}

// resolve deals each blow of a strike, or lets effects answer the miss.
func resolve(g *wf.Game, t *wf.Threat, hits []bool) {
	for i, blow := range t.Blows {
		d, hit := blowDamage(g, t, blow), hits[i]
		if d.Attack.Astray {
			landAstray(g, d, hit)
			continue
		}
		switch {
		case hit:
			landBlow(g, d)
		case !g.Gone(d.To):
			g.Hooks().Missed.Run(g, d.From, d)
			g.Hooks().Eluded.Run(g, d.To, d)
		}
		if d.Break && !g.Gone(d.From) {
			grantCriticalDice(g, d.From, criticalDice)
			g.Report(Broke{Who: d.From, Target: d.To})
		}
		if _, member := g.Encounter().Find(d.From.ID); member != nil && d.Attack.Weapon.Damage != nil {
			addToTally(&member.Tally, hit, d)
		}
		d.Attack.Open--
		if d.Attack.Open == 0 {
			g.Hooks().Attacked.Run(g, d.From, d.Attack, d.RiderHooks(g)...)
		}
	}
}

func landBlow(g *wf.Game, d *wf.Damage) {
	attack := d.Attack
	attack.Landed = true
	if attack.Weapon.Damage != nil {
		g.DealDamage(d, &attack.Throws)
	}
	if attack.Power == nil {
		return
	}
	outcome := attack.Power.Outcome
	if attack.Weapon.Damage != nil {
		outcome.States = slices.DeleteFunc(slices.Clone(outcome.States), func(i wf.Infliction) bool { return elementBlocked(g, d, i.ID) })
	}
	applyOutcome(g, d.From, d.To, attack.Weapon.Name, &outcome, &attack.Throws)
	pushBack(g.As(d.From, attack.Weapon.Name), d.To, outcome.Push, attack.Centre)
}

// elementBlocked reports whether a state is that of an element in the hit, none of which reached HP.
func elementBlocked(g *wf.Game, d *wf.Damage, state wf.EffectID) bool {
	return slices.ContainsFunc(d.ByType(), func(component *wf.Damage) bool {
		element := g.Book.Effect(wf.DamageKind.ID(string(component.Type)))
		return element != nil && element.Inflicts == state && component.HP == 0
	})
}

func addToTally(t *wf.Tally, hit bool, d *wf.Damage) {
	t.Attacks++
	if hit {
		t.Hits, t.Damage = t.Hits+1, t.Damage+d.OpenTotal()
	}
	if d.Break {
		t.Breaks++
	}
}

// Struck is a strike's outcome.
type Struck struct {
	wf.Event
	Target    *wf.Character
	Blows     []StruckBlow
	Total, GP int
	HD        *int // in place of GP, for a vehicle
	DR        int  // in place of a Total, for what has no attack roll
	Sure      bool
	IgnoresGP bool
	Stopped   bool
	Hit       bool
	Together  bool // others attacked in the same action
}

// StruckBlow is one attacker's part in a strike.
type StruckBlow struct {
	Who    *wf.Character
	Weapon wf.Weapon
	Roll   wf.Roll
	Missed bool // though another of the pool, which needs no roll, hit
}

// Broke is a Perfect Break.
type Broke struct {
	wf.Event
	Who, Target *wf.Character
}

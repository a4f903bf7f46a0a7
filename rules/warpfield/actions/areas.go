package actions

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// This file has the map say whom an attack, an ability or an item takes, once it is aimed at one character or at a cell.

// mapAims reports whether the map finds the targets. It does not where the table has named several, or given a distance.
func mapAims(g wf.Reader, c *wf.Character, named []*wf.Character, aim wf.Aim) bool {
	if len(named) > 1 || len(aim.Targets) > 1 || aim.Distance != nil || !g.Mapped(c) {
		return false
	}
	return len(named) == 0 || g.Mapped(named[0])
}

// aimedArea lays an extent out at the aim's cell, or else at the one who is named.
func aimedArea(g wf.Reader, c *wf.Character, extent wf.Extent, named []*wf.Character, aim wf.Aim) wf.Area {
	switch {
	case aim.At != nil:
		return scene.AreaAt(g, c, extent, *aim.At)
	case len(named) > 0:
		return scene.AreaOn(g, c, extent, named[0])
	}
	return scene.AreaOn(g, c, extent, c)
}

// checkCell refuses a cell that an extent can't be aimed at. A cone or a line only points that way.
func checkCell(g wf.Reader, c *wf.Character, name string, extent wf.Extent, aim wf.Aim) error {
	body, onMap := g.BodyOf(c)
	switch {
	case !onMap:
		return rules.Refuse("%s is not on a map, so can't aim at a cell. Name the targets.", c.Name)
	case extent.Shape == "":
		return rules.Refuse("%s has no area of a known size, so it is not aimed at a cell. Name a character.", name)
	case aim.Distance != nil:
		return rules.Refuse("The map has the distance to a cell. Leave out distance, or name the targets.")
	}
	ground, spot := g.Ground(), grid.Body{At: *aim.At}
	board := ground.Board()
	if err := board.Check(spot.At); err != nil {
		return err
	}
	gap := board.Gap(body, spot)
	switch {
	case extent.Shape != wf.Circle && extent.Shape != wf.Aura && gap == 0:
		return rules.Refuse("A %s points away from %s. Aim it at another cell.", extent.Shape, c.Name)
	case extent.Shape != wf.Circle:
	case !board.InSight(body, spot) || ground.Pieces.Fog && gap > battlemap.SightRange:
		return rules.Refuse("%s can't see %s from there. Aim at a cell in sight.", c.Name, spot.At)
	case board.FeatureAt(spot.At).Solid():
		return rules.Refuse("%s is solid. Aim at a cell beside it.", spot.At)
	}
	return nil
}

// aimedDistance is that to the aim's cell, or else to the first target.
func aimedDistance(g wf.Reader, c *wf.Character, targets []*wf.Character, aim wf.Aim) wf.Distance {
	if aim.At == nil {
		return g.Measure(c, targets[0], aim.Distance)
	}
	d := wf.Distance{From: c}
	if user, onMap := g.Locate(c); onMap {
		d.Feet, d.Mapped = new(g.FeetBetween(user, scene.Spot(*aim.At))), true
	}
	return d
}

// catch is whom an area takes: the targets, and the strays, whom the table does not see. Whoever was named is a target.
type catch struct {
	wf.Area
	targets, strays []*wf.Character
}

func catchOf(g wf.Reader, area wf.Area, named []*wf.Character) *catch {
	caught := &catch{Area: area, targets: []*wf.Character{}}
	for _, c := range area.All {
		if g.Watched(c) || slices.Contains(named, c) {
			caught.targets = append(caught.targets, c)
		} else {
			caught.strays = append(caught.strays, c)
		}
	}
	return caught
}

// markOn tells an attack what the map has found. A nil catch has nothing to tell.
func (caught *catch) markOn(attack *wf.Attack) {
	if caught == nil {
		return
	}
	attack.Centre, attack.Caught, attack.Strays = &caught.Centre, idsOf(caught.All), idsOf(caught.strays)
}

func idsOf(all []*wf.Character) (ids []table.CharacterID) {
	for _, c := range all {
		ids = append(ids, c.ID)
	}
	return ids
}

// planCatching is planSwing on all whom the attack's area catches, if it has one.
func planCatching(g wf.Reader, c *wf.Character, named []*wf.Character, aim wf.Aim, followUp int) (plannedSwing, error) {
	s, err := planSwing(g, c, named, aim, followUp)
	if err != nil || s.attack.Extent.Shape == "" || !mapAims(g, c, named, aim) {
		return s, err
	}
	caught := catchOf(g, aimedArea(g, c, s.attack.Extent, named, aim), named)
	if err := checkSingledOut(aim, caught.targets); err != nil {
		return s, err
	}
	s, err = planSwing(g, c, caught.targets, aim, followUp)
	if err != nil {
		return s, err
	}
	s.caught = caught
	caught.markOn(s.attack)
	return s, nil
}

// checkNoNewFriend ends a run of attacks once its area has come to take in an ally who was clear of the first.
func checkNoNewFriend(volley *wf.Volley, s plannedSwing) error {
	c := s.deed.Who
	first := slices.IndexFunc(volley.Attacks, func(a *wf.Attack) bool { return a.Attacker == c.ID })
	if s.caught == nil || first < 0 {
		return nil
	}
	for _, other := range s.caught.Caught {
		if other.Side == c.Side && !slices.Contains(volley.Attacks[first].Caught, other.ID) {
			return rules.Refuse("Another attack would catch %s. Aim it afresh.", other.Name)
		}
	}
	return nil
}

// aimPower checks a use, and has it take all whom its area catches, if the map can lay that out.
func aimPower(g *wf.Game, c *wf.Character, use *PowerUse, aim wf.Aim) error {
	extent := use.Power.Extent()
	if extent.Shape == "" || !mapAims(g, c, use.Targets, aim) {
		return checkPowerUse(g, c, use, aim)
	}
	if err := checkAreaAim(g, c, use, aim); err != nil {
		return err
	}
	use.caught = catchOf(g, aimedArea(g, c, extent, use.Targets, aim), use.Targets)
	use.Targets = use.caught.targets
	return nil
}

func checkAreaAim(g *wf.Game, c *wf.Character, use *PowerUse, aim wf.Aim) error {
	extent := use.Power.Extent()
	switch {
	case extent.Shape == wf.Aura:
		use.Targets = nil
		return nil
	case aim.At == nil && extent.Shape != wf.Circle && (use.Targets == nil || use.Targets[0] == c):
		return rules.Refuse("%s is a %s, which points at someone else or at a cell. Give that as the target.", use.Name, extent.Shape)
	case aim.At == nil:
		return checkPowerUse(g, c, use, aim)
	}
	if err := checkCell(g, c, use.Name, extent, aim); err != nil || extent.Shape != wf.Circle {
		return err
	}
	return use.checkRange(aimedDistance(g, c, nil, aim))
}

// coverOn is what the table has put one of an attack's targets behind, or else what the map puts between it and an area's centre.
// The one who is aimed at is covered from the attacker.
func coverOn(g wf.Reader, attack *wf.Attack, target *wf.Character, aim wf.Aim) wf.Cover {
	given := givenCover(aim, target)
	if given != "" || !attack.Area || !g.Mapped(target) {
		return given
	}
	cover := g.CoverBetween(g.Character(attack.Attacker), target)
	if attack.Centre != nil && !slices.Contains(aim.Targets, target.ID) {
		cover = g.CoverAt(*attack.Centre, target)
	}
	if cover == wf.FullCover { // it has been caught all the same
		return ""
	}
	return cover
}

// gather adds to one named target the further foes that the attack takes by itself. Someone who is not in the fight is no foe.
func gather(g *wf.Game, c *wf.Character, named []*wf.Character, aim wf.Aim) []*wf.Character {
	if len(named) != 1 || !mapAims(g, c, named, aim) {
		return named
	}
	s, err := armAttack(g, c, named, aim, 0)
	if err != nil || s.attack.Area || s.attack.MostTargets() == 1 && !s.attack.OnEach {
		return named
	}
	gathering := wf.Gathering{Attack: s.attack, First: named[0], Most: s.attack.MostTargets() - 1}
	if s.attack.OnEach {
		gathering.Most = wf.MaxCombatants
	}
	gathering.Foes = slices.DeleteFunc(scene.KnownNear(g, c, named[0], wf.MaxNumber), func(other *wf.Character) bool {
		return other.Side == c.Side || other.HP == 0 || !g.Encounter().Has(other.ID) || !g.Watched(other)
	})
	g.Hooks().Gathering.Ask(g, c, &gathering)
	all := slices.Clone(named)
	for _, other := range gathering.Others {
		party := append(slices.Clip(all), other)
		if s.attack.OnEach {
			party = party[len(all):]
		}
		if _, err := planSwing(g, c, party, aim, 0); err == nil && len(all) <= gathering.Most {
			all = append(all, other)
		}
	}
	return all
}

// strikeStrays plays each attack against those in its area whom the table does not see. Nothing waits for them.
func strikeStrays(g *wf.Game) {
	for _, volley := range *g.Queue() {
		for _, attack := range volley.Attacks {
			strays := attack.Strays
			attack.Strays = nil
			for _, stray := range g.Characters(strays) {
				g.Discreetly(stray, func() { strikeStray(g, attack, stray) })
			}
		}
	}
}

func strikeStray(g *wf.Game, attack *wf.Attack, stray *wf.Character) {
	own := *attack
	own.Astray, own.Riders, own.Forestalled = true, nil, nil
	volley := &wf.Volley{ID: g.Action, Attacks: []*wf.Attack{&own}}
	strike, _ := rollStrike(g, volley, stray, 0, own.Straying.Aim, own.Straying.Reach)
	strike.Answer = answerUnasked(stray)
	g.Report(wf.Noted{Who: stray, Text: stray.Name + " is caught by " + own.Weapon.Name + ", unseen."})
	playStrike(g, threat(g, volley, strike))
	attack.Throws, attack.Touched = own.Throws, own.Touched
}

// landAstray deals a blow on a stray, if it has hit. Nothing answers a miss.
func landAstray(g *wf.Game, d *wf.Damage, hit bool) {
	if hit {
		standIn(d)
		landBlow(g, d)
	}
}

// standIn has a copy of the attacker deal the damage to a stray, whom it would give away by gaining anything from that.
func standIn(d *wf.Damage) {
	if d.Attack.Astray {
		d.From = table.CopyOf(d.From)
	}
}

// catchNobody ends an attack that has no target in sight.
func catchNobody(g *wf.Game, c *wf.Character, attack *wf.Attack) {
	g.Report(wf.Said{Who: c, Source: attack.Weapon.Name, Text: "Catches nobody in sight.", Fate: "catches nobody in sight"})
	g.Hooks().Attacked.Run(g, c, attack)
}

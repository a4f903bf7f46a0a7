package format

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/sheets"
)

func (s *sheet) entry() wf.Entry { return wf.Entry{Name: s.drawn.Name, Character: s.drawn} }

func (r *reading) drawPC(s *pcSheet) error { return r.draw(&s.sheet, s.Name, sheets.Outline{}) }

func (r *reading) drawNPC(s *npcSheet) error {
	o := sheets.Outline{NPC: true}
	set(&o.Edits, sheets.TierField, s.Tier)
	set(&o.Edits, sheets.SideField, s.Side)
	set(&o.Edits, sheets.RoleField, s.Role)
	set(&o.Edits, sheets.TacticField, s.Tactic)
	set(&o.Edits, sheets.MoraleField, s.Morale)
	return r.draw(&s.sheet, s.Name, o)
}

// draw types the sheet in, as /sheet set and /sheet skill would.
func (r *reading) draw(s *sheet, name string, o sheets.Outline) (err error) {
	r.brought = nil
	if s.HP != nil && *s.HP > 0 && s.MaxHP == 0 && s.HitRolls == nil && s.HPAdjust == 0 {
		s.MaxHP, s.HP = min(*s.HP, wf.MaxNumber), nil
	}
	o.Edits.Set(sheets.NameField, name)
	set(&o.Edits, sheets.NotesField, s.Notes)
	s.setFields(&o.Edits)
	if err := s.train(&o.Edits); err != nil {
		return err
	}
	o.ByGM, o.MaxHP, o.Barrier, o.Wearing, o.Fill = r.GM, s.MaxHP, s.Barrier, s.Wearing, s.fill
	if len(s.Wearing) == 1 && rules.MeansNothing(s.Wearing[0]) {
		o.Wearing = []string{}
	}
	o.Shelved = func(shelf wf.Shelf, name string) *wf.Entry {
		if own := s.Traits.find(shelf, name); own != nil || slices.ContainsFunc(s.Traits.Plain, sameName(name)) {
			return own
		}
		return Shelved(r, shelf, name)
	}
	s.drawn, err = sheets.Draw(content.Book, o)
	return err
}

func sameName(name string) func(string) bool {
	return func(other string) bool { return rules.Fold(other) == rules.Fold(name) }
}

func (t *traits) find(shelf wf.Shelf, name string) *wf.Entry {
	named := sameName(name)
	var listed []wf.Trait
	switch {
	case shelf == wf.BeingShelf && t.Being != nil && named(t.Being.Name):
		return &wf.Entry{Name: t.Being.Name, Being: t.Being}
	case shelf == wf.SchoolShelf && t.School != nil && named(t.School.Name):
		return &wf.Entry{Name: t.School.Name, School: t.School}
	case shelf == wf.VirtueShelf:
		listed = t.Virtues
	case shelf == wf.FlawShelf:
		listed = t.Flaws
	}
	for _, trait := range listed {
		if named(trait.Name) {
			return &wf.Entry{Name: trait.Name, Trait: &trait}
		}
	}
	return nil
}

// checkNamed refuses a copy that the sheet has no use for, rather than drop it.
func (t *traits) checkNamed(c *wf.Character) error {
	taken := each(slices.Collect(c.Traits.All), func(trait *wf.Trait) string { return trait.Name })
	given := wf.Traits{Being: t.Being, School: t.School, Virtues: t.Virtues, Flaws: t.Flaws}
	for trait := range given.All {
		if !slices.Contains(taken, trait.Name) {
			return rules.Refuse("The traits have %s, which is not the sheet's being or school, nor among its virtues or flaws. "+
				"Name it there, or remove it.", trait.Name)
		}
	}
	return nil
}

func set[T ~string](edits *sheets.Edits, field sheets.Field, value T) {
	if value != "" {
		edits.Set(field, string(value))
	}
}

func joined[T ~string](list []T) string {
	return strings.Join(each(list, func(word T) string { return string(word) }), listJoint)
}

func (p *profile) setFields(edits *sheets.Edits) {
	texts := map[sheets.Field]string{
		sheets.BeingField: p.Being, sheets.SchoolField: p.School, sheets.VirtuesField: joined(p.Virtues), sheets.FlawsField: joined(p.Flaws),
		"origin": p.Origin, "faction": p.Faction, sheets.HitDieField: string(p.HitDie), sheets.BodyField: string(p.Body),
		sheets.SizeField: string(p.Size),
		"resist":         joined(p.Resist), "vulnerable": joined(p.Vulnerable), "immune": joined(p.Immune),
		"reactions": string(p.Reactions), "away": strconv.FormatBool(p.Away),
	}
	numbers := map[sheets.Field]*int{
		sheets.HPField: p.HP, "gp": p.GP, "ap": &p.AP, "rp": &p.RP, sheets.FlowField: p.Flow,
		"toughness": &p.Toughness, "fatigue": &p.Fatigue,
	}
	for i, level := range p.attributes() {
		a := wf.Attributes[i]
		numbers[sheets.AttributeField(a)], numbers[sheets.AttributeField(a)+"-uses"] = unless(*level, 0), unless(p.Uses[subject(a)], 0)
	}
	for field, number := range numbers {
		if number != nil {
			texts[field] = strconv.Itoa(*number)
		}
	}
	for _, field := range slices.Sorted(maps.Keys(texts)) {
		set(edits, field, texts[field])
	}
}

func (p *profile) train(edits *sheets.Edits) error {
	for _, name := range wf.Proficiency("").Glossary().Words() {
		t := sheets.Training{Subject: wf.Proficiency(name).Subject(), Uses: unless(p.Uses[subject(name)], 0)}
		if level, given := p.Skills[wf.Skill(name)]; given {
			t.Level = &level
		}
		if level, given := p.Proficiencies[wf.WeaponType(name)]; given {
			t.Level = &level
		}
		if slices.Contains(p.Potential, wf.Proficiency(name)) {
			t.Potential = new(true)
		}
		switch weak, hopeless := slices.Contains(p.Weak, wf.Skill(name)), slices.Contains(p.Hopeless, wf.Skill(name)); {
		case weak && hopeless:
			return rules.Refuse("%s is both weak and hopeless. Keep one.", name)
		case weak:
			t.Flaw = wf.Weak
		case hopeless:
			t.Flaw = wf.Hopeless
		}
		edits.Train(t)
	}
	return nil
}

// fill gives the character all that is no field of /sheet set.
func (s *sheet) fill(c *wf.Character) error {
	const biggestHitDie = 20 // a roll may be of a die that the character no longer has
	if slices.ContainsFunc(s.HitRolls, func(roll int) bool { return roll < 0 || roll > biggestHitDie }) {
		return rules.Refuse("Each of the hit-rolls is from 0 to %d. For a maximum of your own, give max-hp.", biggestHitDie)
	}
	if err := s.Traits.checkNamed(c); err != nil {
		return err
	}
	if err := store(&c.Arms, s.Weapons); err != nil {
		return err
	}
	if err := store(&c.Armor, s.Armor); err != nil {
		return err
	}
	if err := store(&c.States, s.States); err != nil {
		return err
	}
	if err := store(&c.Implants, s.Implants); err != nil {
		return err
	}
	if err := afflict(c, s.Diseases); err != nil {
		return err
	}
	if err := s.Meal.feed(c); err != nil {
		return err
	}
	c.Vehicle, c.Piloting = s.Vehicle, *cmp.Or(s.Piloting, &wf.PilotRecord{})
	c.Recipes = each(s.Recipes, func(own ownRecipe) *wf.Recipe { return &own.Recipe })
	if err := store(&c.Items, s.Items); err != nil {
		return err
	}
	c.Abilities = each(s.Abilities, ownAbility.stored)
	c.HitRolls, c.HPAdjust, c.Money, c.SP = s.HitRolls, s.HPAdjust, s.Money, or(s.SP, c.FullSP())
	c.Styles = each(s.Styles, func(own ownStyle) *wf.Style { return &wf.Style{Weapon: own.Weapon} })
	c.Combinations = each(s.Combinations, func(combination wf.Combination) *wf.Combination { return &combination })
	if err := s.wield(c); err != nil {
		return err
	}
	if err := s.setGoals(c); err != nil {
		return err
	}
	if err := checkBodySlots(c); err != nil {
		return err
	}
	return checkStates(c)
}

func (p *profile) wield(c *wf.Character) error {
	w, err := c.Weapon(p.Wielding)
	if err == nil && p.Wielding != "" {
		c.Wielding = w.Name
	}
	return err
}

func (p *profile) setGoals(c *wf.Character) error {
	for _, typed := range p.Goals {
		name, err := learning.GoalNames(each(c.Studies(), func(known *wf.Known) string { return known.Name })...).Find(typed)
		if known := c.Ability(typed); known != nil && err != nil {
			return rules.Refuse("%s is a Goal, so give that ability “learning: yes”.", known.Name)
		}
		if err != nil {
			return err
		}
		c.Goals = append(c.Goals, learning.GoalNamed(name))
	}
	return nil
}

func checkStates(c *wf.Character) error {
	for _, state := range c.States {
		switch effect := content.Book.Effect(state.ID); {
		case c.State(state.ID) != state && !effect.PerSource:
			return rules.Refuse("%s is among the states twice. Keep one, and give it stacks.", state.ID.Name())
		case effect.Only != "" && !c.Body.Is(effect.Only):
			return rules.Refuse("Only a body that is at least partly %s can be %s. Leave that state out.", effect.Only, state.ID.Name())
		}
	}
	return nil
}

package blueprint

import (
	"fmt"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
)

// Numbers writes a blueprint's attributes and skills as Renumber reads them.
func (b Builder) Numbers() string {
	sketch, c := b.Sketch(), wf.Blank("sketch")
	c.Attributes, c.Skills = sketch.Attributes, sketch.Skills
	return sheets.Text(b.game, c)
}

// Renumber takes attributes and skills as typed. A skill that is left out is at 0.
func (b Builder) Renumber(text string) error {
	var edits sheets.Edits
	if err := sheets.Read(b.game, &edits, text, nil); err != nil {
		return err
	}
	c := b.Sketch()
	c.Skills, c.Proficiencies = nil, nil
	err := edits.ApplyToSketch(b.game, c)
	if len(c.Proficiencies) > 0 || !edits.SetsOnlyAttributes() {
		return rules.Refuse("Only attributes and skills go here. Once the character is made, %s takes the rest.", remedy.EditSheet)
	}
	delete(b.Picks, PotentialDecision)
	delete(b.Picks, SkillDecision)
	b.Attributes, b.Skills = new(wf.Scores), map[wf.Skill]wf.Progress{}
	for _, a := range wf.Attributes {
		b.Attributes.Add(a, c.Attribute(a))
	}
	for skill, progress := range c.Skills {
		progress.Uses = 0
		b.Skills[skill] = progress
	}
	if err != nil {
		return err
	}
	if err := checkStartingAttributes(c); err != nil {
		return err
	}
	if err := b.checkPotentials(c); err != nil {
		return err
	}
	return checkStartingSkills(c)
}

// Check refuses what a later pick, or a change to the library, has spoilt.
func (b Builder) Check() error {
	for _, d := range []Decision{VirtueDecision, FlawDecision, WeaponDecision, ArmorDecision, AbilityDecision} {
		for _, name := range b.Picked(d) {
			if b.Offer(d, name) == nil {
				return errNotOffered(name)
			}
		}
	}
	if err := b.checkPotentials(b.Sketch()); err != nil {
		return err
	}
	if b.Attributes == nil { // a preset does what the maximums allow
		return nil
	}
	return checkStartingAttributes(b.Sketch())
}

func checkStartingAttributes(c *wf.Character) error {
	bonus, most, total := c.Traits.SchoolBonus(), c.Traits.Maximums(), 0
	for _, a := range wf.Attributes {
		level := c.Attribute(a)
		total += level
		switch {
		case most.Of(a) > 0 && level > most.Of(a):
			return rules.Refuse("%s stops at %d for this Being and School. Lower it from %d.", a, most.Of(a), level)
		case level < wf.MinAttribute+bonus.Of(a):
			return rules.Refuse("%s is at least 2, since it includes the bonus of %s. Raise it.", a, c.School)
		}
	}
	if total != sheets.StartingPressure {
		return rules.Refuse("The attributes add up to %d with the School's bonus, and these make %d. Move them by %+d.",
			sheets.StartingPressure, total, sheets.StartingPressure-total)
	}
	return nil
}

func (b Builder) checkPotentials(c *wf.Character) error {
	if potentials := sheets.Potentials(b.game, c); potentials.Now > max(potentials.Max, wf.StartingPotentials) {
		return rules.Refuse("Those are %d skills with Potential, and the limit is %d. Take it off one, or pick a Virtue that gives more.",
			potentials.Now, potentials.Max)
	}
	return nil
}

func checkStartingSkills(c *wf.Character) error {
	points, spent := StartingSkillPoints, 0
	for skill, p := range c.Skills {
		low, _ := p.LevelRange()
		spent += p.Level - low
		if p.Flaw == wf.Hopeless {
			points++
		}
		if p.Level > wf.PlainCap {
			return rules.Refuse("A skill starts at level %d at most. Lower %s.", wf.PlainCap, skill)
		}
	}
	if spent > points {
		return rules.Refuse("Those skills take %d points, and you have %d. Lower some, or make a skill hopeless for one more.", spent, points)
	}
	return nil
}

// Build makes the character, armed and with its abilities and Goals.
func (b Builder) Build(player table.PlayerID) (*wf.Character, error) {
	// The name is checked here too, so that no refusal follows the hit dice.
	if err := b.Check(); err != nil {
		return nil, err
	}
	if err := b.game.Roster().CheckNameFree(&wf.Character{Name: b.Name, Player: player}); err != nil {
		return nil, err
	}
	c, err := sheets.Create(b.game, player, b.editsOf())
	if err != nil {
		return nil, err
	}
	var has []string
	var entries []*wf.Entry
	for _, d := range []Decision{WeaponDecision, ArmorDecision, AbilityDecision} {
		for _, name := range b.Picked(d) {
			has, entries = append(has, name), append(entries, b.Offer(d, name))
		}
	}
	if err := roster.Outfit(b.game, c, entries); err != nil {
		return nil, err
	}
	c.Money, has = startingMoney, append(has, fmt.Sprint("Money ", startingMoney))
	goals := b.Picked(GoalDecision)
	for _, name := range goals {
		c.Goals = append(c.Goals, learning.GoalNamed(name))
	}
	b.game.Report(wf.Noted{Who: c, Text: fmt.Sprintf("Starts with %s. Goals: %s.", strings.Join(has, ", "), strings.Join(goals, ", "))})
	return c, nil
}

// TakeReady makes the ready character that is picked, under the blueprint's name.
func (b Builder) TakeReady(player table.PlayerID) (*wf.Character, error) {
	entry := b.Offer(ReadyDecision, b.pick(ReadyDecision))
	if entry == nil {
		return nil, errNotOffered(b.pick(ReadyDecision))
	}
	g, c := b.game, entry.Character
	c.ID, c.Name, c.Player, c.Side, c.Tier, c.Reactions = table.CharacterID(g.NewID()), b.Name, player, wf.PartySide, "", wf.AskReactions
	if err := g.Roster().Admit(c); err != nil {
		return nil, err
	}
	g.Report(sheets.Created{Who: c})
	g.Reshape(c, func() {}) // rolls the hit dice, if the entry leaves them to be rolled
	sheets.Refresh(g, c)
	return c, nil
}

func (b Builder) editsOf() (edits sheets.Edits) {
	sketch := b.Sketch()
	for _, text := range []struct {
		field sheets.Field
		value string
	}{
		{sheets.NameField, b.Name}, {sheets.BeingField, sketch.Being}, {sheets.SchoolField, sketch.School},
		{sheets.SizeField, string(b.Size)}, {sheets.HitDieField, string(b.HitDie)},
		{sheets.VirtuesField, b.pick(VirtueDecision)}, {sheets.FlawsField, b.pick(FlawDecision)},
	} {
		if text.value != "" {
			edits.Set(text.field, text.value)
		}
	}
	for _, a := range wf.Attributes {
		edits.Set(sheets.AttributeField(a), strconv.Itoa(sketch.Attribute(a)))
	}
	for _, subject := range sketch.Trained() {
		p := subject.Of(sketch)
		edits.Train(sheets.Training{Subject: subject, Level: &p.Level, Potential: &p.Potential, Flaw: p.Flaw})
	}
	return edits
}

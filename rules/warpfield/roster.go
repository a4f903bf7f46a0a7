package warpfield

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
)

// StartingPressure is what a new PC's attributes add up to.
const StartingPressure = 21

func blank(player PlayerID) *Character {
	c := &Character{Player: player, Side: PartySide, HitDie: HumanHitDie, Body: Organic, Size: Medium, Reactions: "ask"}
	if c.IsNPC() {
		c.Side, c.Reactions = EnemySide, "auto"
	}
	for _, a := range Attributes {
		a.store(c, Progress{Level: MinAttribute})
	}
	return c
}

// Create makes a character from a blank sheet and edits that name it. With no
// player it is an NPC.
func (g *Game) Create(player PlayerID, edits Edits) (*Character, error) {
	c := blank(player)
	c.ID = CharacterID(g.NewID())
	g.report(Created{Who: c})
	if c.IsNPC() && !edits.SetsAttributes() {
		if err := edits.apply(c, baseStage); err != nil {
			return nil, err
		}
		c.spreadEvenly()
	}
	if err := g.build(c, edits); err != nil {
		return nil, err
	}
	c.refresh()
	if err := edits.apply(c, poolStage); err != nil {
		return nil, err
	}
	if c.IsNPC() {
		c.rank(edits)
	} else {
		g.remarkOnNewPC(c, edits)
	}
	g.remark(c, edits)
	return c, g.admit(c)
}

func (g *Game) admit(c *Character) error {
	if err := g.CheckNameFree(c); err != nil {
		return err
	}
	return g.AddCharacter(c)
}

func (c *Character) refresh() {
	c.HP = c.Stats().HP.Max
	standDown(c)
}

func (c *Character) spreadEvenly() {
	for _, row := range tierPressure {
		if row.tier == cmp.Or(c.Tier, Grunt) {
			for _, a := range Attributes {
				a.store(c, Progress{Level: row.typical / len(Attributes)})
			}
		}
	}
}

// rank gives an NPC the tier of its Pressure, unless it was given one.
func (c *Character) rank(edits Edits) {
	for _, row := range tierPressure {
		if c.Tier == "" && c.Stats().Pressure >= row.least {
			c.Tier = row.tier
		}
	}
	if (c.Tier == Elite || c.Tier == Boss) && !edits.sets("reactions") {
		c.Reactions = "ask"
	}
}

func (g *Game) remarkOnNewPC(c *Character, edits Edits) {
	if pressure := c.Stats().Pressure; pressure != StartingPressure {
		g.report(Noted{Who: c, Text: fmt.Sprintf(
			"A new character's attributes usually add up to %d, and these make %d.", StartingPressure, pressure)})
	}
	if c.Being != "" && rules.Fold(c.Being) != "human" && !edits.sets(HitDieField) && !edits.sets(MaxHPField) {
		g.report(Noted{Who: c, Text: "The book gives only a Human's hit die, so this rolled d8s. Set max-hp and hit-die if the Being has another."})
	}
}

// CheckNameFree refuses a name that another character has. A PC may take an
// unmet NPC's, since refusing it would give the NPC away.
func (g *Game) CheckNameFree(c *Character) error {
	for _, other := range g.Namesakes(c.Name) {
		if other.ID != c.ID && (other.Known() || c.IsNPC()) {
			return rules.Refuse("There is a character called %s already. Pick another name.", other.Name)
		}
	}
	return nil
}

// Copy makes a fresh, unmet NPC like another. With no name it gets the next free number.
func (g *Game) Copy(original *Character, name string) (err error) {
	if name == "" {
		name = g.numberedNames(original.Name, 2, 1)[0]
	} else if name, err = CleanName(name); err != nil {
		return err
	}
	c, err := g.clone(original, name)
	if err == nil {
		g.report(Created{Who: c})
	}
	return err
}

func (g *Game) extras(original *Character, count int) (extras []*Character, err error) {
	for _, name := range g.numberedNames(original.Name, 1, count) {
		c, err := g.clone(original, name)
		if err != nil {
			return nil, err
		}
		c.Extra = true
		extras = append(extras, c)
	}
	return extras, nil
}

// clone goes through JSON, so that it stays whole as the sheet gains fields.
func (g *Game) clone(original *Character, name string) (*Character, error) {
	encoded, err := json.Marshal(original)
	if err != nil {
		return nil, err
	}
	c := new(Character)
	if err := json.Unmarshal(encoded, c); err != nil {
		return nil, err
	}
	c.ID, c.Name, c.Met, c.Extra = CharacterID(g.NewID()), name, false, false
	c.refresh()
	return c, g.admit(c)
}

var trailingNumber = regexp.MustCompile(` \d+$`)

func (g *Game) numberedNames(original string, from, count int) (names []string) {
	stem := []rune(trailingNumber.ReplaceAllString(original, ""))
	for n := from; len(names) < count; n++ {
		suffix := " " + strconv.Itoa(n)
		name := strings.TrimSpace(string(stem[:min(len(stem), MaxName-len(suffix))])) + suffix
		if len(g.Namesakes(name)) == 0 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Give hands a character to a player. An NPC becomes a PC.
func (g *Game) Give(c *Character, to PlayerID) error {
	switch {
	case c.Player == to:
		return rules.Refuse("%s is theirs already.", c.Name)
	case c.IsNPC() && g.Encounter().Has(c.ID):
		return rules.Refuse("%s is in the encounter as an NPC. Take it out with /initiative remove first.", c.Name)
	case c.IsNPC():
		if err := g.CheckNameFree(c); err != nil {
			return err
		}
		if c.Notes != "" {
			return rules.Refuse("%s has GM's notes, which its player would see. Clear them first: /sheet set field:notes value:none.", c.Name)
		}
		c.Side, c.Tier, c.Reactions, c.Met, c.Extra = PartySide, "", "ask", false, false
	}
	c.Player = to
	g.report(Given{Who: c})
	return nil
}

// Delete takes a character out of the campaign, and out of the encounter with it.
func (g *Game) Delete(c *Character) error {
	g.report(Deleted{Who: c})
	if g.Encounter().Has(c.ID) {
		if err := g.Remove(c); err != nil {
			return err
		}
	}
	g.RemoveCharacter(c.ID)
	return nil
}

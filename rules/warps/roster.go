package warps

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Created is a new character.
type Created struct {
	Event
	Who *Character
}

var wording = table.Wording{
	BadName:       "Give a name of 1 to %d characters, with a letter or a digit among them.",
	NameTaken:     "%s is somebody's name already. Pick another.",
	TheirsAlready: "They play %s already.",
	HasNotes:      "Its player would see the GM's notes on %s. Clear them first: %s.",
}

// Roster is the campaign's characters.
func (g *Game) Roster() table.Roster[*Character] {
	fighters := func() []*Character { return g.Fighting(Everyone) }
	return table.Roster[*Character]{World: g.World, Wording: wording, InPlay: fighters}
}

// NewSheet returns a character with a Culture's starting Stats, who is not in the campaign until Admit.
func (g *Game) NewSheet(name string, culture Culture) (c *Character, err error) {
	culture.Backgrounds, culture.Subcultures = nil, nil
	c = &Character{ID: table.CharacterID(g.NewID()), Culture: culture, Stats: terms.Scores{}}
	maps.Copy(c.Stats, culture.Start)
	c.Name, err = CleanName(name)
	return c, err
}

// Admit adds a new character to the campaign.
func (g *Game) Admit(c *Character) error {
	g.Report(Created{Who: c})
	return g.Roster().Admit(c)
}

// CleanName tidies a typed name, and refuses one that could not be typed again.
func CleanName(typed string) (string, error) { return wording.CleanName(typed) }

// CheckDistinct refuses a name that is unfit, or is there twice.
func CheckDistinct(noun string, names []string) error {
	for i, name := range names {
		if _, err := CleanName(name); err != nil {
			return err
		}
		if slices.ContainsFunc(names[:i], func(other string) bool { return terms.SameName(name, other) }) {
			return rules.Refuse("The %s %s is there twice. Keep one, or rename one.", noun, name)
		}
	}
	return nil
}

// Party lists the living PCs whose creation is finished.
func (g *Game) Party() (party []*Character) {
	for _, c := range g.PCs() {
		if !c.Presence.Unfinished && !g.Has(c, Lifeless) && c.Combat.Cards.Summoner == "" {
			party = append(party, c)
		}
	}
	return party
}

// Acquainted is a World that can list a menu's worth of the NPCs whom the players have met.
type Acquainted interface {
	MetNPCs() []table.CharacterID
}

// Acquaintances lists those of them who are alive and in sight.
func (g *Game) Acquaintances() []*Character {
	world, canList := g.World.(Acquainted)
	if !canList {
		return nil
	}
	return slices.DeleteFunc(g.Characters(world.MetNPCs()), func(c *Character) bool {
		return c == nil || !g.InSight(c) || g.Has(c, Lifeless)
	})
}

package editing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
)

// replacedBy is the character with another's sheet. What no file holds stays theirs.
func replacedBy(c *warps.Character, sheet *warps.Character) warps.Character {
	now := *sheet
	now.ID, now.Name, now.Player, now.Met, now.Plight = c.ID, c.Name, c.Player, c.Met, c.Plight
	now.Loan, now.Standings = c.Loan, c.Standings
	now.Con, now.MoraleSpent, now.Damage, now.States, now.Latest = sheet.Con, sheet.MoraleSpent, sheet.Damage, sheet.States, nil
	now.Combat.Doses, now.Combat.Injuries = sheet.Combat.Doses, sheet.Combat.Injuries
	now.Combat.Cards.Reserves = sheet.Combat.Cards.Reserves
	if !now.Is(movement.Climbing) {
		now.Combat.Climbed, now.Combat.Resting = 0, false
	}
	return now
}

// Differences lists what Replace would change, or says why it can't.
func Differences(g *warps.Game, c, sheet *warps.Character) ([]Change, error) {
	if g.InCombat(c) {
		return nil, rules.Refuse("%s is in combat. Replace the sheet once that is over.", c.Name)
	}
	now := replacedBy(c, sheet)
	return ChangesBetween(LinesOf(g, c), LinesOf(g, &now)), nil
}

// Replace gives a character another sheet.
func Replace(g *warps.Game, c, sheet *warps.Character) error {
	all, err := Differences(g, c, sheet)
	if err != nil {
		return err
	}
	*c = replacedBy(c, sheet)
	c.Presence.Unfinished = false
	g.Report(Edited{Who: c, Changes: all})
	return nil
}

func standingOf(g *warps.Gear) string {
	text := g.Where()
	if g.Count > 1 {
		text = fmt.Sprintf("×%d %s", g.Count, text)
	}
	for _, m := range g.Meters() {
		if m.Wear > 0 {
			text += " (" + strings.TrimSpace(fmt.Sprintf("%s Dmg %v, Brk %v", m.Area, m.DmgTaken(), m.BrkTaken())) + ")"
		}
	}
	return text
}

// Line is one reading of a sheet.
type Line struct {
	Label, Value string
	Private      bool // only that it changed is announced
}

// Change is a Line, with the value that it had.
type Change struct {
	Line
	Was  string
	Gone bool // the sheet has no such line any more
}

// Edited is a change to a sheet, with all that followed from it.
type Edited struct {
	warps.Event
	Who     *warps.Character
	Changes []Change
	Reached int // a new Level, or 0
}

// LinesOf reads a whole sheet.
func LinesOf(g *warps.Game, c *warps.Character) (lines []Line) {
	for _, f := range fieldsOf(c) {
		lines = append(lines, Line{f.label, f.get(), f.private})
	}
	return slices.Concat(lines, aspectLines(c), gearLines(c), cardLines(c), derivedLines(g, c))
}

func aspectLines(c *warps.Character) (lines []Line) {
	for _, kind := range warps.AspectKind("").Glossary().Words() {
		names := lists.NamesOf(c.AspectsOf(warps.AspectKind(kind)), warps.AspectName)
		lines = append(lines, Line{Label: kind + ":", Value: strings.Join(names, ", ")})
	}
	return lines
}

func gearLines(c *warps.Character) (lines []Line) {
	for _, g := range c.Gear {
		lines = append(lines, Line{Label: "“" + g.Name + "”", Value: standingOf(g)})
	}
	return lines
}

func cardLines(c *warps.Character) (lines []Line) {
	for _, card := range c.Growth.Cards {
		lines = append(lines, Line{Label: card.Name + ":", Value: card.Standing()})
		if card.Favor > 0 || card.Initiated {
			lines = append(lines, Line{Label: card.Name + ": Favor", Value: strconv.Itoa(card.Favor)})
		}
	}
	fame, _ := c.Growth.Fame()
	lines = append(lines, Line{Label: "From the Background:", Value: c.Background.Chosen})
	return append(lines, Line{Label: "Level", Value: strconv.Itoa(c.Level())}, Line{Label: "Fame:", Value: fame})
}

func derivedLines(g *warps.Game, c *warps.Character) []Line {
	return []Line{
		{Label: "Constitution", Value: c.Constitution().String()},
		{Label: "Capacity", Value: c.Load().String()},
		{Label: "Pace", Value: strconv.Itoa(g.View(c).Pace())},
		{Label: "Status:", Value: strings.Join(lists.Words(g.View(c).DerivedStates()), ", ")},
	}
}

// ChangesBetween lists the Lines that differ, and then those that have gone.
func ChangesBetween(before, after []Line) (all []Change) {
	was := map[string]string{}
	for _, line := range before {
		was[line.Label] = line.Value
	}
	for _, line := range after {
		if was[line.Label] != line.Value {
			all = append(all, Change{Line: line, Was: was[line.Label]})
		}
		delete(was, line.Label)
	}
	for _, gone := range before {
		if was[gone.Label] != "" {
			all = append(all, Change{Line{Label: gone.Label, Private: gone.Private}, gone.Value, true})
		}
	}
	return all
}

// Track runs a change to a sheet, and reports all that is different afterwards.
func Track(g *warps.Game, c *warps.Character, do func() error) error {
	before, level := LinesOf(g, c), c.Level()
	if err := do(); err != nil {
		return err
	}
	f := Edited{Who: c, Changes: ChangesBetween(before, LinesOf(g, c))}
	if f.Changes != nil { // the menus of creation would write over this, so they are at an end
		c.Presence.Unfinished = false
	}
	if c.Level() > level {
		f.Reached = c.Level()
	}
	g.Report(f)
	return nil
}

// ReportChanges reports how a sheet differs from an earlier state of it, if it does.
func ReportChanges(g *warps.Game, earlier, now *warps.Character) {
	if all := ChangesBetween(LinesOf(g, earlier), LinesOf(g, now)); all != nil {
		g.Report(Edited{Who: now, Changes: all})
	}
}

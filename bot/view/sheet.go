package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

// Page is a page of a sheet.
type Page string

// MainPage is the one that is shown unless another is asked for.
const MainPage Page = "main"

var pages = []struct {
	page  Page
	label string
	body  func(*warpfield.Character) string
}{
	{MainPage, "Sheet", mainPage},
	{"skills", "Skills", skillsPage},
	{"growth", "Growth", growthPage},
}

// Glossary implements rules.Term.
func (Page) Glossary() *rules.Glossary {
	var names []Page
	for _, p := range pages {
		names = append(names, p.page)
	}
	return rules.NewGlossary("page", names...)
}

// Sheet shows a page to the caller. Of an NPC, a player gets only the Glimpse.
func Sheet(c *warpfield.Character, page Page, caller warpfield.PlayerID) Answer {
	page = cmp.Or(page, MainPage)
	a := Answer{gm: sheetMessage(c, page, true)}
	if c.IsNPC() {
		a.player = &chat.Message{Card: glimpseCard(c.Glimpse())}
	} else {
		a.player = sheetMessage(c, page, c.Player == caller)
	}
	return a
}

// SharedSheet shows the table a page of a PC's sheet, without its notes.
func SharedSheet(c *warpfield.Character, page Page) Answer {
	if c.IsNPC() {
		return Sheet(c, page, "")
	}
	return public(chat.Message{Card: sheetCard(c, page)})
}

func sheetMessage(c *warpfield.Character, page Page, actsFor bool) *chat.Message {
	card := sheetCard(c, page)
	var buttons []chat.Button
	for _, other := range pages {
		if other.page != page {
			buttons = append(buttons, button(other.label, TurnPage{c.ID, other.page}))
		}
	}
	if actsFor {
		buttons = append(buttons, button("Edit", OpenSheet{c.ID}))
	}
	if actsFor && !c.IsNPC() {
		buttons = append(buttons, button("Share", ShareSheet{c.ID, page}))
	}
	if actsFor && page == MainPage && c.Notes != "" {
		card.Body += "\n\n**Notes**"
		for line := range strings.SplitSeq(c.Notes, "\n") {
			card.Body += "\n" + Escape(line)
		}
	}
	return &chat.Message{Card: card, Rows: rows(buttons...)}
}

func sheetCard(c *warpfield.Character, page Page) *chat.Card {
	card := &chat.Card{Title: Escape(c.Name), Body: mainPage(c), Colour: colourOf(c)}
	for _, p := range pages {
		if p.page == page && page != MainPage {
			card.Title, card.Body = dotted(card.Title, p.label), p.body(c)
		}
	}
	return card
}

func gauges(stats warpfield.Stats) string {
	return stacked(gauge("HP", stats.HP), gauge("GP", stats.GP), gauge("AP", stats.AP), gauge("RP", stats.RP))
}

func attributeLine(c *warpfield.Character, attributes []warpfield.Attribute) string {
	var parts []string
	for _, a := range attributes {
		parts = append(parts, fmt.Sprintf("%s **%d**", a, c.Attribute(a)))
	}
	return dotted(parts...)
}

func moveAndPressure(stats warpfield.Stats) string {
	return fmt.Sprintf("Move %d ft · Pressure %d", stats.Move, stats.Pressure)
}

func mainPage(c *warpfield.Character) string {
	stats := c.Stats()
	always := []string{"Barrier", "Toughness", "Fatigue", "Size"}
	var details []string
	for _, detail := range c.Details() {
		if !slices.Contains(always, detail.Label) {
			details = append(details, Escape(detail.String()))
		}
	}
	return stacked(
		gauges(stats),
		attributeLine(c, warpfield.Attributes[:3]),
		attributeLine(c, warpfield.Attributes[3:]),
		dotted(moveAndPressure(stats), string(c.Size)),
		fmt.Sprintf("Barrier %d · Toughness %d · Fatigue %d", c.Barrier, c.Toughness, c.Fatigue),
		dotted(details...),
		small(runBy(c)),
	)
}

func runBy(c *warpfield.Character) string {
	switch {
	case !c.IsNPC():
		return "Played by " + mention(c.Player)
	case c.Met:
		return "NPC, met"
	}
	return "NPC, not met yet"
}

func skillsPage(c *warpfield.Character) string {
	var lines []string
	var category warpfield.SkillCategory
	for _, rule := range warpfield.Skills {
		if rule.Category != category {
			category = rule.Category
			lines = append(lines, bold(string(category)))
		}
		lines = append(lines, warpfield.Standing(c, rule.Skill).String())
	}
	return stacked(lines...)
}

func growthPage(c *warpfield.Character) string {
	lines := []string{bold("Attributes")}
	for _, a := range warpfield.Attributes {
		lines = append(lines, warpfield.Standing(c, a).String())
	}
	lines = append(lines, bold("Weapons"))
	for _, weapon := range warpfield.WeaponTypes() {
		if _, trained := c.Weapons[weapon]; trained {
			lines = append(lines, warpfield.Standing(c, weapon).String())
		}
	}
	if len(c.Weapons) == 0 {
		lines = append(lines, "None yet: /sheet proficiency sets one.")
	}
	return stacked(lines...)
}

func glimpseLine(g warpfield.Glimpse) string {
	return dotted(string(g.Health), pool("GP", g.GP), fmt.Sprintf("Pressure %d", g.Pressure))
}

func glimpseCard(g warpfield.Glimpse) *chat.Card {
	return &chat.Card{Title: Escape(g.Name), Body: glimpseLine(g), Colour: enemyColour}
}

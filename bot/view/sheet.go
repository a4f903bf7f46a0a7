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
	body  func(reader) string
}{
	{MainPage, "Sheet", mainPage},
	{"skills", "Skills", skillsPage},
	{"gear", "Gear", gearPage},
	{"abilities", "Abilities", abilitiesPage},
	{"growth", "Growth", growthPage},
}

// reader is a sheet as someone is looking at it.
type reader struct {
	*warpfield.Character
	game *warpfield.Game
	// counts is false for other players, to whom a count would show what was rolled in secret.
	counts bool
}

func (r reader) standing(subject warpfield.Subject) string {
	if !r.counts {
		return warpfield.Level(r.Character, subject).String()
	}
	return warpfield.Standing(r.Character, subject).String()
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
func Sheet(g *warpfield.Game, c *warpfield.Character, page Page, caller warpfield.PlayerID) Answer {
	page = cmp.Or(page, MainPage)
	a := Answer{gm: sheetMessage(g, c, page, true)}
	if c.IsNPC() {
		a.player = &chat.Message{Card: &chat.Card{Title: Escape(c.Name), Body: playersView(g, c), Colour: enemyColour}}
		if g.InView(c) {
			a.player.Rows = withStateRules(nil, statesHeld(c))
		}
	} else {
		a.player = sheetMessage(g, c, page, c.Player == caller)
	}
	return a
}

// SharedSheet shows the table a page of a PC's sheet, without its notes.
func SharedSheet(g *warpfield.Game, c *warpfield.Character, page Page) Answer {
	if c.IsNPC() {
		return Sheet(g, c, page, "")
	}
	return public(chat.Message{Card: sheetCard(reader{c, g, true}, page)})
}

func sheetMessage(g *warpfield.Game, c *warpfield.Character, page Page, actsFor bool) *chat.Message {
	card := sheetCard(reader{c, g, actsFor}, page)
	var buttons []chat.Button
	for _, other := range pages {
		if other.page != page && (c.Vehicle == nil || other.page != "growth") {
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
	if page != MainPage {
		return &chat.Message{Card: card, Rows: rows(buttons...)}
	}
	return &chat.Message{Card: card, Rows: withStateRules(rows(buttons...), statesHeld(c))}
}

func sheetCard(c reader, page Page) *chat.Card {
	card := &chat.Card{Title: Escape(c.Name), Body: mainPage(c), Colour: colourOf(c.Character)}
	for _, p := range pages {
		if p.page == page && page != MainPage {
			card.Title, card.Body = dotted(card.Title, p.label), p.body(c)
		}
	}
	return card
}

func gauges(stats warpfield.Stats) string {
	if stats.HD != nil {
		return stacked(gauge("HP", stats.HP), gauge("AP", stats.AP), gauge("RP", stats.RP), guard(stats.GP, stats.HD))
	}
	return stacked(gauge("HP", stats.HP), gauge("GP", stats.GP), gauge("AP", stats.AP), gauge("RP", stats.RP))
}

func attributeLine(stats warpfield.Stats, attributes []warpfield.Attribute) string {
	var parts []string
	for _, a := range attributes {
		parts = append(parts, fmt.Sprintf("%s **%d**", a, stats.Of(a)))
	}
	return dotted(parts...)
}

func moveAndPressure(stats warpfield.Stats) string {
	return fmt.Sprintf("Move %d ft · Pressure %d", stats.Move, stats.Pressure)
}

func mainPage(c reader) string {
	if c.Vehicle != nil {
		return vehiclePage(c.game, c.Character)
	}
	stats := c.game.Stats(c.Character)
	always := []string{"Barrier", "Toughness", "Fatigue", "Size"}
	var details []string
	for _, detail := range c.game.Details(c.Character) {
		if !slices.Contains(always, detail.Label) {
			details = append(details, Escape(detail.String()))
		}
	}
	if c.Money != 0 {
		details = append(details, money(c.Money))
	}
	details = append(details, warpfield.EncumbranceOf(c.game.Burden(c.Character)).String())
	return stacked(
		gauges(stats),
		attributeLine(stats, warpfield.Attributes[:3]),
		attributeLine(stats, warpfield.Attributes[3:]),
		dotted(moveAndPressure(stats), string(c.Size)),
		fmt.Sprintf("Barrier %d · Toughness %d · Fatigue %d", c.Barrier, stats.Toughness, c.Fatigue),
		situationLine(c.game, c.Character),
		dotted(details...),
		afflictionLines(c.Afflictions),
		mealLine(c.Character),
		pilotingLine(c.game, c.Character),
		traitLines(&c.Traits),
		smallIfAny(maximumsLine(stats.Maximums)),
		small(runBy(c.Character)),
	)
}

// traitLines cuts long texts short, which /library show has in full.
func traitLines(traits *warpfield.Traits) string {
	const longestText = 150
	var lines []string
	for trait := range traits.All {
		if trait.Passive != nil || trait.Text != "" {
			lines = append(lines, explained(trait.Name, trait.Does(), clip(trait.Text, longestText)))
		}
	}
	return stacked(lines...)
}

func maximumsLine(most warpfield.Scores) string {
	var parts []string
	for _, a := range warpfield.Attributes {
		if most.Of(a) > 0 {
			parts = append(parts, fmt.Sprintf("%s to %d", a, most.Of(a)))
		}
	}
	if parts == nil {
		return ""
	}
	return "Use raises " + strings.Join(parts, ", ")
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

func skillsPage(c reader) string {
	var lines []string
	var category warpfield.SkillCategory
	for _, rule := range warpfield.Skills {
		if rule.Category != category {
			category = rule.Category
			lines = append(lines, bold(string(category)))
		}
		lines = append(lines, c.standing(rule.Skill))
	}
	return stacked(lines...)
}

func glimpseLine(g warpfield.Glimpse) string {
	pressure := fmt.Sprintf("Pressure %d", g.Pressure)
	if g.Concealed {
		pressure = "Pressure concealed"
	}
	return dotted(string(g.Health), guard(g.GP, g.HD), pressure, escapedList(g.States))
}

// situationLine is a character's states, zone and Critical Dice.
func situationLine(g *warpfield.Game, c *warpfield.Character) string {
	parts := []string{statesOf(g, c), zoneOf(g, c), seatOf(g, c)}
	if c.Critical.Dice > 0 {
		parts = append(parts, fmt.Sprintf("Critical Dice %d", c.Critical.Dice))
	}
	if c.Concealed {
		parts = append(parts, "Pressure concealed")
	}
	return dotted(parts...)
}

// playersView is what a player who looks up an NPC learns.
func playersView(g *warpfield.Game, c *warpfield.Character) string {
	if !g.InView(c) {
		return "Not in sight"
	}
	return glimpseLine(g.Glimpse(c))
}

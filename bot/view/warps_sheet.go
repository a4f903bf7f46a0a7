package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warps"
)

// WarpsPage is a page of a WARPS sheet.
type WarpsPage string

// The pages that are opened by name.
const (
	warpsMainPage      WarpsPage = "main"
	WarpsAbilitiesPage WarpsPage = "abilities"
	warpsStoryPageName WarpsPage = "story"
)

type warpsPageRule struct {
	page  WarpsPage
	label string
	// body is told whether the reader plays the character or is a GM, and is in private.
	body func(g *warps.Game, c *warps.Character, own bool) string
}

var warpsPages = []warpsPageRule{
	{warpsMainPage, "Sheet", warpsFrontPage},
	{"gear", "Gear", warpsGearPage},
	{WarpsAbilitiesPage, "Abilities", warpsAbilitiesPage},
	{"growth", "Growth", warpsGrowthPage},
	{warpsStoryPageName, "Story", warpsStoryPage},
}

// Glossary implements rules.Term.
func (WarpsPage) Glossary() *rules.Glossary {
	names := rules.NewGlossary[WarpsPage]("page")
	for _, p := range warpsPages {
		names.Also(string(p.page), p.label)
	}
	return names
}

type (
	// WarpsPageTurn shows a page of a sheet, in place of the message that was pressed or below it.
	WarpsPageTurn struct {
		Character warps.CharacterID
		Page      WarpsPage
		InPlace   bool
	}
	// WarpsShare posts a page for the table.
	WarpsShare struct {
		Character warps.CharacterID
		Page      WarpsPage
	}
)

func (WarpsPageTurn) ControlName() string { return "w-page" }
func (WarpsShare) ControlName() string    { return "w-share" }

// WarpsSheet shows a page to the caller. Of an NPC, a player gets only what anyone can see.
func WarpsSheet(g *warps.Game, c *warps.Character, page WarpsPage, caller warps.PlayerID) Answer {
	page = cmp.Or(page, warpsMainPage)
	a := Answer{gm: warpsSheetMessage(g, c, page, true)}
	if c.IsNPC() {
		a.player = &chat.Message{Card: &chat.Card{Title: Escape(c.Name), Body: stacked(warpsPlayersView(g, c), hitBox(c)), Colour: enemyColour}}
	} else {
		a.player = warpsSheetMessage(g, c, page, c.Player == caller)
	}
	return a
}

// WarpsSharedSheet shows the table a page of a PC's sheet, without what is private.
func WarpsSharedSheet(g *warps.Game, c *warps.Character, page WarpsPage) Answer {
	if c.IsNPC() {
		return WarpsSheet(g, c, page, "")
	}
	return public(chat.Message{Card: warpsSheetCard(g, c, page, false)})
}

func warpsSheetMessage(g *warps.Game, c *warps.Character, page WarpsPage, own bool) *chat.Message {
	var buttons []chat.Button
	for _, other := range warpsPages {
		if other.page != page {
			buttons = append(buttons, button(other.label, WarpsPageTurn{c.ID, other.page, true}))
		}
	}
	if own && !c.IsNPC() {
		buttons = append(buttons, button("Share", WarpsShare{c.ID, page}))
	}
	message := &chat.Message{Card: warpsSheetCard(g, c, page, own), Rows: withRules(rows(buttons...), stateTopics(g, c))}
	if own && page == WarpsAbilitiesPage {
		message.Rows = append(cardMenu(c), message.Rows...)
	}
	if own && page == warpsStoryPageName {
		message.Rows = append(rows(writeStoryButton(c)), message.Rows...)
	}
	return message
}

func warpsSheetCard(g *warps.Game, c *warps.Character, page WarpsPage, own bool) *chat.Card {
	at := max(0, slices.IndexFunc(warpsPages, func(p warpsPageRule) bool { return p.page == page }))
	card := &chat.Card{Title: Escape(c.Name), Body: warpsPages[at].body(g, c, own), Colour: partyColour}
	if at > 0 {
		card.Title = dotted(card.Title, warpsPages[at].label)
	}
	if c.IsNPC() {
		card.Colour = enemyColour
	}
	return card
}

func originLine(c *warps.Character) string {
	return dotted(Escape(c.Culture.Name), Escape(c.Subculture), Escape(c.Background.Name))
}

func warpsStats(c *warps.Character) (lines string) {
	for row := range slices.Chunk(warps.Stats, 3) {
		var parts []string
		for _, s := range row {
			parts = append(parts, fmt.Sprintf("%s **%d**", s, c.Stat(s)))
		}
		lines = stacked(lines, dotted(parts...))
	}
	return lines
}

func reservesLine(c *warps.Character) string {
	return dotted(warpsGauge("Capacity", c.Load()), warpsGauge("Morale", c.Morale()), ifAny("Will %d", c.Will),
		fmt.Sprint("Pace ", c.Pace()), ifAny("Gold %d", c.Gold))
}

func warpsFrontPage(g *warps.Game, c *warps.Character, _ bool) string {
	runBy := "Played by " + mention(c.Player)
	if c.IsNPC() {
		runBy = dotted("NPC", c.NPCCard.Difficulty.String(), map[bool]string{true: "met", false: "not met yet"}[c.Met])
	}
	return stacked(
		originLine(c), warpsStats(c), reservesLine(c),
		conMeter(c, c.Con), dotted(warpsStates(g, c), conCounts(c)),
		bodyLines(c), leftToSpend(c), small(runBy),
	)
}

func scoreList(format string, scores warps.Scores) (parts []string) {
	for _, s := range warps.Stats {
		if scores[s] != 0 {
			parts = append(parts, fmt.Sprintf(format, scores[s], s))
		}
	}
	return parts
}

// perksText says what Perks do, as plain text.
func perksText(p warps.Perks) string {
	const longestText = 200
	parts := slices.Concat(scoreList("%+d %s", p.Raises), scoreList("%+d maximum %s", p.Maximums))
	for _, m := range p.Mods {
		parts = append(parts, m.String())
	}
	return dotted(append(parts, ifAny("%+d Capacity", p.Capacity), ifAny("%+d Morale", p.Morale), ifAny("%+d Pace", p.Pace), clip(p.Text, longestText))...)
}

func perksLines(name, kind string, p warps.Perks) string {
	return stacked(dotted(bold(name), kind), smallIfAny(Escape(perksText(p))))
}

func warpsAbilitiesPage(_ *warps.Game, c *warps.Character, _ bool) string {
	lines := []string{perksLines(c.Culture.Name, "Culture", warps.Perks{Mods: c.Culture.Mods, Raises: c.Culture.Raises, Text: c.Culture.Text})}
	if c.Background.Name != "" {
		lines = append(lines, perksLines(c.Background.Name, "Background", c.Background.Perks))
	}
	for _, a := range c.Aspects {
		lines = append(lines, perksLines(a.Name, dotted(string(a.Kind), ifAny("%d CP", a.CP)), a.Perks))
	}
	for _, card := range c.Growth.Cards {
		lines = append(lines, cardLines(card))
	}
	return stacked(lines...)
}

func warpsStoryPage(_ *warps.Game, c *warps.Character, own bool) string {
	entries := [][2]string{{"Age", c.Age}, {"Birthdate", c.Birthdate}, {"Description", c.Description}, {"History", c.History}}
	if own {
		entries = append(entries, [][2]string{
			{"Personal Goal", c.Goal}, {"Complications", c.Complications},
			{"Tactics", c.NPCCard.Tactics}, {"Reward", c.NPCCard.Reward}, {"Notes", c.Notes},
		}...)
	}
	var lines []string
	for _, entry := range entries {
		if entry[1] != "" {
			lines = append(lines, bold(entry[0])+" "+Escape(entry[1]))
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), "Nothing to read. /sheet set takes goal, complications, age, birthdate, description and history.")
}

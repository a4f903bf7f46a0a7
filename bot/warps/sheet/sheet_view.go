package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Page is a page of a WARPS sheet.
type Page string

// The pages that are opened by name.
const (
	mainPageName      Page = "main"
	abilitiesPageName Page = "abilities"
	storyPageName     Page = "story"
)

type pageRule struct {
	page  Page
	label string
	// body is told whether the reader plays the character or is a GM, and is in private.
	body func(g *warps.Game, c *warps.Character, own bool) string
}

var pages = []pageRule{
	{mainPageName, "Sheet", frontPage},
	{"gear", "Gear", gear.Page},
	{abilitiesPageName, "Abilities", abilitiesPage},
	{"growth", "Growth", growthPage},
	{storyPageName, "Story", storyPage},
}

// Glossary implements rules.Term.
func (Page) Glossary() *rules.Glossary {
	names := rules.NewGlossary[Page]("page")
	for _, p := range pages {
		names.Also(string(p.page), p.label)
	}
	return names
}

type (
	// PageTurn shows a page of a sheet, in place of the message that was pressed or below it.
	PageTurn struct {
		Character table.CharacterID
		Page      Page
		InPlace   bool
	}
	// Share posts a page for the table.
	Share struct {
		Character table.CharacterID
		Page      Page
	}
)

func (PageTurn) ControlName() string { return "w-page" }
func (Share) ControlName() string    { return "w-share" }

// PageChoices lists the pages, with their labels.
func PageChoices() (choices []chat.Choice) {
	for _, p := range pages {
		choices = append(choices, chat.Choice{Label: p.label, Value: string(p.page)})
	}
	return choices
}

// Sheet shows a page to the caller. Of an NPC, a player gets only what anyone can see.
func Sheet(g *warps.Game, c *warps.Character, page Page, caller table.PlayerID) view.Answer {
	page = cmp.Or(page, mainPageName)
	whole := sheetMessage(g, c, page, true)
	switch {
	case c.IsNPC():
		glimpse := &chat.Card{Title: view.Escape(c.Name), Body: view.Stacked(PlayersView(g, c), wording.HitBox(c)), Colour: view.EnemyColour}
		return view.Answer{GM: whole, Player: &chat.Message{Card: glimpse}}
	case c.Player != caller:
		return view.Answer{GM: whole, Player: sheetMessage(g, c, page, false)}
	}
	return view.Private(*whole)
}

// sharedSheet shows the table a page of a PC's sheet, without what is private.
func sharedSheet(g *warps.Game, c *warps.Character, page Page) view.Answer {
	if c.IsNPC() {
		return Sheet(g, c, page, "")
	}
	return view.Public(chat.Message{Card: sheetCard(g, c, page, false)})
}

func sheetMessage(g *warps.Game, c *warps.Character, page Page, own bool) *chat.Message {
	var buttons []chat.Button
	for _, other := range pages {
		if other.page != page {
			buttons = append(buttons, view.Button(other.label, PageTurn{c.ID, other.page, true}))
		}
	}
	if own && !c.IsNPC() {
		buttons = append(buttons, view.Button("Share", Share{c.ID, page}))
	}
	if own {
		buttons = append(buttons, view.Button("Edit", standard.OpenSheet{Character: c.ID}))
	}
	message := &chat.Message{Card: sheetCard(g, c, page, own), Rows: view.WithRules(view.Rows(buttons...), wording.StateTopics(g, c))}
	if own && page == abilitiesPageName {
		message.Rows = append(fight.CardMenu(g, c), message.Rows...)
	}
	if own && page == storyPageName {
		message.Rows = append(view.Rows(writeStoryButton(c)), message.Rows...)
	}
	return message
}

func sheetCard(g *warps.Game, c *warps.Character, page Page, own bool) *chat.Card {
	at := max(0, slices.IndexFunc(pages, func(p pageRule) bool { return p.page == page }))
	card := &chat.Card{Title: view.Escape(c.Name), Body: pages[at].body(g, c, own), Colour: view.PartyColour}
	if at > 0 {
		card.Title = view.Dotted(card.Title, pages[at].label)
	}
	if c.IsNPC() {
		card.Colour = view.EnemyColour
	}
	return card
}

func originLine(c *warps.Character) string {
	return view.Dotted(view.Escape(c.Culture.Name), view.Escape(c.Subculture), view.Escape(c.Background.Name))
}

func stats(c *warps.Character) (lines string) {
	for row := range slices.Chunk(terms.Stats, 3) {
		var parts []string
		for _, s := range row {
			parts = append(parts, fmt.Sprintf("%s **%d**", s, c.Stat(s)))
		}
		lines = view.Stacked(lines, view.Dotted(parts...))
	}
	return lines
}

func reservesLine(g *warps.Game, c *warps.Character) string {
	return view.Dotted(wording.Gauge("Capacity", c.Load()), wording.Gauge("Morale", c.Morale()), view.IfAny("Will %d", c.Will),
		fmt.Sprint("Pace ", g.View(c).Pace()), view.IfAny("Gold %d", c.Gold))
}

func frontPage(g *warps.Game, c *warps.Character, _ bool) string {
	runBy := view.PlayedBy(c.Profile())
	if c.Presence.StaysBehind {
		runBy = view.Dotted(runBy, "left out of travel and time")
	}
	if c.IsNPC() {
		met := "not met yet"
		if c.Met {
			met = "met"
		}
		runBy = view.Dotted("NPC", c.NPCCard.Difficulty.String(), met)
	}
	return view.Stacked(
		originLine(c), stats(c), reservesLine(g, c),
		wording.ConMeter(c, c.Con), view.Dotted(wording.States(g, c), wording.ConCounts(c)), wording.CardState(c),
		wording.BodyLines(c), leftToSpend(c), view.Small(runBy),
	)
}

func perksLines(name, kind string, p warps.Perks) string {
	return view.Stacked(view.Dotted(view.Bold(name), kind), view.SmallIfAny(view.Escape(wording.PerksText(p))))
}

func abilitiesPage(_ *warps.Game, c *warps.Character, _ bool) string {
	lines := []string{perksLines(c.Culture.Name, "Culture", warps.Perks{Mods: c.Culture.Mods, Raises: c.Culture.Raises, Text: c.Culture.Text})}
	if c.Background.Name != "" {
		lines = append(lines, perksLines(c.Background.Name, view.Dotted("Background", giftNote(c)), c.Background.Perks))
	}
	for _, a := range c.Aspects {
		lines = append(lines, perksLines(a.Name, view.Dotted(string(a.Kind), view.IfAny("%d CP", a.CP)), a.Perks))
	}
	for _, card := range c.Growth.Cards {
		lines = append(lines, cardLines(card))
	}
	return view.Stacked(append(lines, wording.CardState(c))...)
}

func storyPage(_ *warps.Game, c *warps.Character, own bool) string {
	entries := [][2]string{{"Age", c.Age}, {"Birthdate", c.Birthdate}, {"Description", c.Description}, {"History", c.History}}
	if own {
		entries = append(entries, [][2]string{
			{"Personal Goal", c.Goal}, {"Complications", c.Complications},
			{"Played as", view.Dotted(string(c.NPCCard.Role), string(c.NPCCard.Tactic), string(c.NPCCard.Morale))},
			{"Tactics", c.NPCCard.Tactics}, {"Reward", c.NPCCard.Reward}, {"Faction", c.NPCCard.Faction}, {"Notes", c.Notes},
		}...)
	}
	var lines []string
	for _, entry := range entries {
		if entry[1] != "" {
			lines = append(lines, view.Bold(entry[0])+" "+view.Escape(entry[1]))
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), "Nothing to read. /sheet set takes goal, complications, age, birthdate, description and history.")
}

// giftNote says what the character's Background has yet to give, if anything.
func giftNote(c *warps.Character) string {
	return view.When(c.OpenGift() != "", "a free "+string(c.OpenGift()))
}

package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/downtime"
	"warpbot/bot/warpfield/gear"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/vehicle"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/sheets"
)

// Page is a page of a sheet.
type Page string

// MainPage is the one that is shown unless another is asked for.
const MainPage Page = "main"

var pages = []struct {
	page  Page
	label string
	body  func(wording.Reader) string
}{
	{MainPage, "Sheet", mainPage},
	{"skills", "Skills", skillsPage},
	{"gear", "Gear", gear.Page},
	{"abilities", "Abilities", ability.Page},
	{"growth", "Growth", downtime.GrowthPage},
}

// Glossary implements rules.Term.
func (Page) Glossary() *rules.Glossary {
	var names []Page
	for _, p := range pages {
		names = append(names, p.page)
	}
	return rules.NewGlossary("page", names...)
}

// PageChoices lists the pages, with their labels.
func PageChoices() (choices []chat.Choice) {
	for _, p := range pages {
		choices = append(choices, chat.Choice{Label: p.label, Value: string(p.page)})
	}
	return choices
}

// Sheet shows a page to the caller. Of an NPC, a player gets only the Glimpse.
func Sheet(g *warpfield.Game, c *warpfield.Character, page Page, caller table.PlayerID) view.Answer {
	page = cmp.Or(page, MainPage)
	whole := sheetMessage(g, c, page, true)
	switch {
	case c.IsNPC():
		return view.Answer{GM: whole, Player: glimpseMessage(g, c)}
	case c.Player != caller:
		return view.Answer{GM: whole, Player: sheetMessage(g, c, page, false)}
	}
	return view.Private(*whole)
}

func glimpseMessage(g *warpfield.Game, npc *warpfield.Character) *chat.Message {
	message := &chat.Message{Card: &chat.Card{Title: view.Escape(npc.Name), Body: wording.PlayersView(g, npc), Colour: view.EnemyColour}}
	if g.InView(npc) {
		message.Rows = view.WithRules(nil, session.StateNames(session.StatesHeld(npc)))
	}
	return message
}

// sharedSheet shows the table a page of a PC's sheet, without its notes.
func sharedSheet(g *warpfield.Game, c *warpfield.Character, page Page) view.Answer {
	if c.IsNPC() {
		return Sheet(g, c, page, "")
	}
	return view.Public(chat.Message{Card: sheetCard(wording.Reader{Character: c, Game: g, Counts: true}, page)})
}

func sheetMessage(g *warpfield.Game, c *warpfield.Character, page Page, actsFor bool) *chat.Message {
	card := sheetCard(wording.Reader{Character: c, Game: g, Counts: actsFor}, page)
	var buttons []chat.Button
	for _, other := range pages {
		if other.page != page && (c.Vehicle == nil || other.page != "growth") {
			buttons = append(buttons, view.Button(other.label, TurnPage{c.ID, other.page}))
		}
	}
	if actsFor {
		buttons = append(buttons, view.Button("Edit", standard.OpenSheet{Character: c.ID}))
	}
	if actsFor && !c.IsNPC() {
		buttons = append(buttons, view.Button("Share", ShareSheet{c.ID, page}))
	}
	if orders := view.Dotted(string(c.Role), string(c.Tactic), string(c.Morale)); actsFor && page == MainPage && orders != "" {
		card.Body += "\n**Played as** " + orders
	}
	if actsFor && page == MainPage && c.Notes != "" {
		card.Body += "\n\n**Notes**"
		for line := range strings.SplitSeq(c.Notes, "\n") {
			card.Body += "\n" + view.Escape(line)
		}
	}
	if page != MainPage {
		return &chat.Message{Card: card, Rows: view.Rows(buttons...)}
	}
	return &chat.Message{Card: card, Rows: view.WithRules(view.Rows(buttons...), session.StateNames(session.StatesHeld(c)))}
}

func sheetCard(c wording.Reader, page Page) *chat.Card {
	card := &chat.Card{Title: view.Escape(c.Name), Colour: wording.ColourOf(c.Character)}
	for _, p := range pages {
		if p.page == page && page != MainPage {
			card.Title, card.Body = view.Dotted(card.Title, p.label), p.body(c)
			return card
		}
	}
	card.Body = mainPage(c)
	return card
}

func moveAndPressure(stats warpfield.Stats) string {
	return fmt.Sprintf("Move %d ft · Pressure %d", stats.Move, stats.Pressure)
}

func mainPage(c wording.Reader) string {
	if c.Vehicle != nil {
		return vehicle.Page(c.Game, c.Character)
	}
	stats := c.Game.Stats(c.Character)
	always := []string{"Barrier", "Toughness", "Fatigue", "Size"}
	var details []string
	for _, detail := range sheets.Details(c.Game, c.Character) {
		if !slices.Contains(always, detail.Label) {
			details = append(details, view.Escape(detail.String()))
		}
	}
	if c.Money != 0 {
		details = append(details, gear.Money(c.Money))
	}
	details = append(details, inventory.EncumbranceOf(inventory.Burden(c.Game, c.Character)).String())
	return view.Stacked(
		wording.Gauges(stats),
		wording.AttributeLine(stats, warpfield.Attributes[:3]),
		wording.AttributeLine(stats, warpfield.Attributes[3:]),
		view.Dotted(moveAndPressure(stats), string(c.Size)),
		fmt.Sprintf("Barrier %d · Toughness %d · Fatigue %d", c.Barrier, stats.Toughness, c.Fatigue),
		wording.SituationLine(c.Game, c.Character),
		view.Dotted(details...),
		downtime.AfflictionLines(c.Afflictions),
		downtime.MealLine(c.Character),
		vehicle.PilotingLine(c.Game, c.Character),
		traitLines(&c.Traits),
		view.SmallIfAny(maximumsLine(stats.Maximums)),
		view.Small(wording.RunBy(c.Character)),
	)
}

// traitLines cuts long texts short, which /library show has in full.
func traitLines(traits *warpfield.Traits) string {
	const longestText = 150
	var lines []string
	for trait := range traits.All {
		if trait.Passive != nil || trait.Text != "" {
			lines = append(lines, wording.Explained(trait.Name, trait.Does(), view.Clip(trait.Text, longestText)))
		}
	}
	return view.Stacked(lines...)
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

func skillsPage(c wording.Reader) string {
	var lines []string
	var category warpfield.SkillCategory
	for _, rule := range warpfield.Skills {
		if rule.Category != category {
			category = rule.Category
			lines = append(lines, view.Bold(string(category)))
		}
		lines = append(lines, c.Standing(rule.Skill))
	}
	return view.Stacked(lines...)
}

package panel

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

// desk is a page of the GM's panel, with the tools for one kind of work.
type desk struct {
	name, label string
	about       string
	shows       string // the command whose private answer is its text, in place of about
	shortcuts   []bot.Shortcut
	tools       []bot.Tool
	buttons     []chat.Button
}

const npcDesk = "npcs"

func desks(parts bot.PanelParts) []desk {
	all := []desk{
		{name: npcDesk, label: "NPCs", shows: standard.NPCList.Path, tools: parts.NPCTools, buttons: []chat.Button{
			view.Button("Upload a character", Upload{standard.SheetImport.Path}), view.Button("Upload a library", Upload{libraryImport}),
		}},
		{name: "time", label: "Rest", shows: "campaign time", shortcuts: parts.PartyRests, tools: parts.TimeTools},
		{
			name: "rewards", label: "Rewards", about: "What you give is told to the table, but a Standing is not.",
			shortcuts: parts.Rewards, tools: parts.RewardTools, buttons: []chat.Button{loot.FallenButton, loot.StashButton},
		},
		{name: "harm", label: "Harm", about: "By your say, with no attack roll.", tools: parts.HarmTools},
	}
	return slices.DeleteFunc(all, func(d desk) bool { return d.tools == nil })
}

func findDesk(c *bot.Call, name string) (desk, error) {
	if err := c.CheckGM(); err != nil {
		return desk{}, err
	}
	for _, d := range desks(c.Rules().PanelParts()) {
		if d.name == name {
			return d, nil
		}
	}
	return desk{}, errToolGone
}

// deskPanel takes the entry at which the page of its menu starts, if it has one.
func deskPanel(c *bot.Call, d desk, from string) (chat.Message, error) {
	card := &chat.Card{Title: d.label, Beside: new(backToGMPanel), Colour: view.PlainColour}
	if d.shows == "" {
		card.Body, card.Footer = partyLines(c), d.about
	} else {
		shown, err := c.Look(d.shows)
		if err != nil {
			return chat.Message{}, err
		}
		card.Body, _, _ = strings.Cut(shown.Text, "\n"+view.Small("")) // its small print is about typing the command
		if shown.Card != nil {
			card.Body = shown.Card.Body
		}
	}
	var menu []chat.Row
	if d.name == npcDesk {
		menu = view.Menu("Open an NPC's panel", OpenDesk{d.name}, pageFrom(npcChoices(c), from))
	}
	return chat.Message{Card: card, Rows: slices.Concat(
		menu, view.Rows(shortcuts(d.shortcuts, "")...), view.Rows(toolButtons(c, d.tools, d.name, nil)...), view.Rows(d.buttons...),
	)}, nil
}

func npcChoices(c *bot.Call) (choices []chat.Choice) {
	for _, l := range c.Cast().Containing("") {
		if l.Owner == "" {
			choices = append(choices, chat.Choice{Label: "Open " + l.Name, Value: string(l.ID)})
		}
	}
	return choices
}

// pageFrom is view.PageAround for a menu whose picks act. Its last entry only turns the page, and has view.PickMore before its value.
func pageFrom(choices []chat.Choice, from string) []chat.Choice {
	page := view.PageAround(choices, from)
	if len(choices) > view.MaxChoices {
		page[len(page)-1].Value = view.PickMore + page[len(page)-1].Value
	}
	return page
}

var onOpenDesk = bot.OnPress(lookingAsGM, func(c *bot.Call, p OpenDesk) (view.Answer, error) {
	from, turns := strings.CutPrefix(c.Request.Pick(), view.PickMore)
	if from != "" && !turns {
		return open(c, table.CharacterID(from))
	}
	return openDesk(c, p.Desk, from)
})

var onListNPCs = bot.OnPress(lookingAsGM, func(c *bot.Call, _ ListNPCs) (view.Answer, error) { return openDesk(c, npcDesk, "") })

func openDesk(c *bot.Call, name, from string) (view.Answer, error) {
	d, err := findDesk(c, name)
	if err != nil {
		return view.Answer{}, err
	}
	panel, err := deskPanel(c, d, from)
	return inPlace(c, panel), err
}

package sheet

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/panel"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/creation"
	"warpbot/rules/warps/editing"
)

// Creation is /warps create going on by forms. The character exists, and stays as made until Finish.
type Creation struct {
	ID        chat.RequestID    `json:"id"`
	Character table.CharacterID `json:"character"`
	Sheet     string            `json:"sheet"`             // the fingerprint that it had
	MenuFrom  string            `json:"menuFrom,omitzero"` // a name on the page that a long menu shows
	creation.Choices
}

// Choice is what a menu or a button of the guide decides.
type Choice string

// The choices.
const (
	ChooseReady    Choice = "ready"
	ChooseCulture  Choice = "culture"
	ChooseCashIn   Choice = "cash"
	ChooseCashBack Choice = "uncash"
)

type (
	// Choose makes a choice.
	Choose struct {
		Creation chat.RequestID
		Choice   Choice
	}
	// Step opens one of the two forms, and is that form.
	Step struct {
		Creation chat.RequestID
		Step     int
	}
	// Finish writes the choices on the sheet.
	Finish struct{ Creation chat.RequestID }
)

func (Choose) ControlName() string { return "w-choose" }
func (Step) ControlName() string   { return "w-step" }
func (Finish) ControlName() string { return "w-finish" }

// fingerprint changes whenever a line of the sheet does.
func fingerprint(g *warps.Game, c *warps.Character) string {
	return view.Fingerprint(fmt.Sprint(editing.LinesOf(g, c)))
}

// guide is a Creation in the hands of a call.
type guide struct {
	*Creation
	game      *warps.Game
	library   *shelves.Library
	character *warps.Character
}

// The steps that have a form.
const (
	statsStep = 1
	kitStep   = 2
)

// sketch is the sheet as the choices would make it. If the rules refuse one, it is the sheet as far as they got.
func (w guide) sketch() (*warps.Character, error) {
	sketch, err := creation.Sketch(w.game, w.character, w.Choices)
	if sketch == nil || w.Ready != "" && err != nil {
		return w.character, err
	}
	return sketch, err
}

func (w guide) screen() view.Answer {
	sketch, fault := w.sketch()
	left := fmt.Sprintf("Left: **%s** · **%d CP** · **%dG**", view.Plural(sketch.StatPoints, "Stat Point"), sketch.CP, sketch.Gold)
	left = view.Dotted(left, giftNote(sketch))
	card := &chat.Card{
		Title: view.Escape(sketch.Name), Colour: view.PromptColour, Body: view.Stacked(sketchLines(w.game, sketch), left),
		Footer: "Finish saves it. What is left can be spent later.",
	}
	finish := view.Styled(chat.Primary, view.Button("Finish", Finish{w.ID}))
	if fault != nil {
		card.Body = view.Stacked(card.Body, "⚠️ "+view.Escape(fault.Error()))
		card.Footer, finish.Style = "Your picks are kept. Change what does not fit, and then finish.", chat.Plain
	}
	var forms []chat.Button
	last := []chat.Button{finish}
	if w.Ready == "" {
		forms = []chat.Button{view.Button("Background and Stats", Step{w.ID, statsStep}), view.Button("Abilities and gear", Step{w.ID, kitStep})}
	}
	if next := w.nextForm(); fault == nil && next >= 0 {
		forms[next].Style, last[0].Style = chat.Primary, chat.Plain
	}
	if w.Ready == "" && sketch.CP > 0 {
		last = append(last, view.Button("1 CP for 5G", Choose{w.ID, ChooseCashIn}))
	}
	if w.Ready == "" && w.Cashed > 0 {
		last = append(last, view.Button("5G back to CP", Choose{w.ID, ChooseCashBack}))
	}
	answer := view.Private(chat.Message{Card: card, Rows: slices.Concat(
		shelfMenu(w, "Another Culture", ChooseCulture, catalog.CultureShelf, cultureNote),
		shelfMenu(w, "Or take a ready character", ChooseReady, catalog.CharacterShelf, readyNote),
		view.Rows(forms...), view.Rows(last...),
	)})
	answer.Question = true
	return answer
}

// nextForm is the index of the first form from which nothing is picked yet, or -1.
func (w guide) nextForm() int {
	switch {
	case w.Ready != "":
		return -1
	case w.Background == "" && w.Raises == nil:
		return 0
	case w.Cards == nil && w.Items == nil:
		return 1
	}
	return -1
}

// guideBegun tells the table of the new character, and gives their player the guide.
func guideBegun(c *warps.Character, guide view.Answer) view.Answer {
	guide.Table, guide.Question = []chat.Message{{Text: view.Bold(c.Name) + " is being made, and will then join the party."}}, false
	return guide
}

// guideDone shows the table the finished character.
func guideDone(g *warps.Game, c *warps.Character) view.Answer {
	done := chat.Message{
		Text: "Done. A Personal Goal and the rest of the story can come now or later.",
		Rows: view.Rows(panel.OwnPanelButton, writeStoryButton(c)),
	}
	answer := view.Private(done).InPlace()
	answer.Table = []chat.Message{{
		Text: view.Stacked(view.Bold(c.Name)+" is ready.", sketchLines(g, c), leftToSpend(c)),
		Rows: view.Rows(view.Button("Sheet", PageTurn{c.ID, mainPageName, false})),
	}}
	return answer
}

func sketchLines(g *warps.Game, c *warps.Character) string {
	var cards, gear []string
	for _, card := range c.Growth.Cards {
		cards = append(cards, card.Name+strings.TrimPrefix(" "+card.Standing(), " trained"))
	}
	for _, g := range c.Gear {
		gear = append(gear, g.Name)
		if g.Count > 1 {
			gear[len(gear)-1] += fmt.Sprint(" ×", g.Count)
		}
	}
	return view.Stacked(originLine(c), stats(c), reservesLine(g, c), view.EscapedList(append(c.AspectNames(), cards...)),
		view.EscapedList(gear))
}

// shelfMenu offers a page of a shelf. The last entry of a long one only turns the page.
func shelfMenu[T any](w guide, placeholder string, choice Choice, shelf catalog.Shelf[T], note func(*T) string) []chat.Row {
	names := w.library.Names(shelf.Kind(), "")
	page := view.PageAround(bot.Choices(names), w.MenuFrom)
	for i, entry := range page {
		page[i].Note = noteOn(w, shelf, entry.Value, note)
	}
	if len(names) > view.MaxChoices {
		last := &page[len(page)-1]
		last.Value, last.Note = view.PickMore+last.Value, ""
	}
	return view.Menu(placeholder, Choose{w.ID, choice}, page)
}

// noteOn is "" for an entry that is not on offer.
func noteOn[T any](w guide, shelf catalog.Shelf[T], name string, note func(*T) string) string {
	r := w.library.Get(shelf.Kind(), library.KeyOf(name))
	if r == nil {
		return ""
	}
	text := note(library.Open[T](r))
	if text != "" && r.Sample && !r.Published {
		return view.Dotted("Sample", text)
	}
	return text
}

func cultureNote(c *warps.Culture) string {
	return view.Dotted(view.Plural(c.StatPoints, "Stat Point"), fmt.Sprint(c.CP, " CP"), fmt.Sprint("Pace ", c.Pace),
		wording.PerksText(warps.Perks{Mods: c.Mods, Text: c.Text}))
}

func readyNote(c *warps.Character) string { return view.Dotted(c.Culture.Name, c.Description) }

func aspectNote(a *warps.Aspect) string {
	switch {
	case a.Zeroes != "":
		return view.Dotted(fmt.Sprint("Drawback: ", a.Zeroes, " 0"), view.IfAny("gives %d CP", a.CP), wording.PerksText(a.Perks))
	case a.Kind == warps.Drawback:
		return view.Dotted(fmt.Sprint("Drawback, gives ", a.CP, " CP"), wording.PerksText(a.Perks))
	case a.Kind == warps.Edge:
		return view.Dotted(fmt.Sprint("Edge, ", a.CP, " CP"), wording.PerksText(a.Perks))
	}
	return ""
}

func cardNote(c *warps.Card) string {
	if !c.TakesCP() {
		return ""
	}
	return view.Dotted(fmt.Sprint(c.Kind, ", ", c.Tallies, " CP"), wording.PerksText(c.Perks), wording.CardSummary(c))
}

func itemNote(i *warps.Item) string {
	parts := []string{fmt.Sprint(i.Price, "G"), i.Bulk.String() + "E", view.IfAny("holds %dE", i.Holds)}
	if i.IsWeapon() {
		parts = append(parts, fmt.Sprint(i.Delivery, " ", i.Hit, ", damage ", i.Damage))
	} else if i.Block != nil {
		parts = append(parts, fmt.Sprint("Block ", i.Block))
	}
	for _, area := range i.Covers {
		parts = append(parts, string(area))
	}
	return view.Dotted(append(parts, view.IfAny("DR %d", i.DR), wording.PerksText(i.Perks))...)
}

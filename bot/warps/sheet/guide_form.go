package sheet

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// The fields of the guide's forms. A list that needs a second menu has that under its name and moreSuffix.
const (
	backgroundField = "background"
	subcultureField = "subculture"
	statsField      = "stats"
	aspectsField    = "aspects"
	cardsField      = "cards"
	itemsField      = "items"
	otherField      = "other"
	moreSuffix      = "-more"
)

// mostListed is what two menus hold.
const mostListed = 2 * view.MaxChoices

func (w guide) form(p Step) (view.Answer, error) {
	sketch, _ := w.sketch() // the form is how a refused choice is mended
	if p.Step >= kitStep {
		budget := fmt.Sprintf("You have %d CP and %dG left.", sketch.CP, sketch.Gold)
		return view.Ask(p, "Abilities and gear", slices.Concat(
			twoMenus(chat.Field{Name: cardsField, Label: "Ability Cards", Help: budget}, shelfChoices(w, catalog.CardShelf, cardNote, w.Cards)),
			twoMenus(chat.Field{Name: itemsField, Label: "Gear"}, shelfChoices(w, catalog.ItemShelf, itemNote, w.Items)),
			[]chat.Field{{
				Name: otherField, Label: "Anything more", Help: "More of an item, or a card or an item that the menus lack.",
				Placeholder: "e.g. Food x3", Value: w.furtherItems(), MaxLength: 1000,
			}},
		)...), nil
	}
	culture, err := catalog.FindCulture(w.game, w.Culture)
	if err != nil {
		return view.Answer{}, err
	}
	var backgrounds []chat.Choice
	for _, b := range culture.Backgrounds {
		backgrounds = append(backgrounds, chat.Choice{
			Label: b.Name, Value: b.Name, Note: view.Dotted(fmt.Sprint(b.Gold, "G"), wording.PerksText(b.Perks)),
		})
	}
	return view.Ask(p, "Background and Stats", slices.Concat(
		[]chat.Field{
			{Kind: chat.Select, Name: backgroundField, Label: "Background", Help: "How they grew up, which gives their gold.",
				Choices: view.Picking(backgrounds, w.Background)},
			{Kind: chat.Select, Name: subcultureField, Label: "Subculture", Choices: view.Picking(bot.Choices(culture.Subcultures), w.Subculture)},
			{Kind: chat.Select, Name: statsField, Label: "Stats to raise", Choices: w.raiseChoices(culture, sketch), Most: view.MaxChoices,
				Help: fmt.Sprintf("You have %s in all, and each +1 takes one.", view.Plural(culture.StatPoints, "Stat Point"))},
		},
		twoMenus(chat.Field{Name: aspectsField, Label: "Edges and Drawbacks", Help: "An Edge costs CP, and a Drawback gives some."},
			shelfChoices(w, catalog.AspectShelf, aspectNote, w.Aspects)),
	)...), nil
}

// raiseChoices has every Stat's +1, then every +2, and so on. A value is a Stat and a number of points.
func (w guide) raiseChoices(culture warps.Culture, sketch *warps.Character) (choices []chat.Choice) {
	for points := 1; points <= culture.StatPoints && len(choices) < view.MaxChoices; points++ {
		for _, s := range terms.Stats {
			if culture.Start[s]+points <= sketch.CreationMax(s) {
				choices = append(choices, chat.Choice{
					Label: fmt.Sprintf("%s +%d", s.FullName(), points), Value: raiseValue(s, points), Picked: countOf(w.Raises, s) == points,
				})
			}
		}
	}
	return choices
}

func raiseValue(s terms.Stat, points int) string { return fmt.Sprintf("%s +%d", s, points) }

func countOf[T comparable](all []T, one T) (count int) {
	for _, each := range all {
		if each == one {
			count++
		}
	}
	return count
}

// shelfChoices is the first of a shelf that are on offer, and any others that are taken.
func shelfChoices[T any](w guide, shelf catalog.Shelf[T], note func(*T) string, taken []string) (choices []chat.Choice) {
	const mostOpened = 4 * mostListed
	room := mostListed - len(slices.Compact(slices.Sorted(slices.Values(taken))))
	for i, name := range w.library.Names(shelf.Kind(), "") {
		choice := chat.Choice{Label: name, Value: name, Picked: slices.Contains(taken, name)}
		if !choice.Picked && (room <= 0 || i >= mostOpened) {
			continue
		}
		choice.Note = noteOn(w, shelf, name, note)
		if choice.Note == "" {
			continue
		}
		if !choice.Picked {
			room--
		}
		choices = append(choices, choice)
	}
	return choices[:min(len(choices), mostListed)]
}

func twoMenus(first chat.Field, choices []chat.Choice) []chat.Field {
	split := min(len(choices), view.MaxChoices)
	first.Kind, first.Most, first.Choices = chat.Select, view.MaxChoices, choices[:split]
	second := first
	second.Name, second.Label, second.Help, second.Choices = first.Name+moreSuffix, first.Label+", continued", "", choices[split:]
	return []chat.Field{first, second}
}

// furtherItems is those that are bought beyond the one that a menu can show.
func (w guide) furtherItems() string {
	var entries []string
	for _, name := range w.Items {
		if count := countOf(w.Items, name); count > 1 {
			view.Once(&entries, fmt.Sprintf("%s x%d", strings.ReplaceAll(name, ",", ""), count-1))
		}
	}
	return strings.Join(entries, ", ")
}

// read takes what a form has sent, which has been checked against that form. It leaves the budgets to Sketch.
func (w guide) read(step int, form *chat.Form, sent chat.Request) error {
	w.Ready = ""
	if step >= kitStep {
		w.Cards, w.Items = listed(form, sent, cardsField), listed(form, sent, itemsField)
		return lists.TryEach(rules.List(sent.Option(otherField)), w.addTyped)
	}
	w.Background, w.Subculture, w.Aspects = sent.Option(backgroundField), sent.Option(subcultureField), listed(form, sent, aspectsField)
	w.Raises = nil
	for _, s := range terms.Stats {
		for points := view.MaxChoices; points > 0; points-- { // the highest pick of a Stat counts
			if slices.Contains(sent.Picks(statsField), raiseValue(s, points)) {
				w.Raises = append(w.Raises, slices.Repeat([]terms.Stat{s}, points)...)
				break
			}
		}
	}
	return nil
}

// listed is the picks of a list's menus in the library's order, in which a card comes after those that it needs.
func listed(form *chat.Form, sent chat.Request, name string) (picks []string) {
	for _, field := range form.Fields {
		for _, choice := range field.Choices {
			if strings.TrimSuffix(field.Name, moreSuffix) == name && slices.Contains(sent.Picks(field.Name), choice.Value) {
				picks = append(picks, choice.Value)
			}
		}
	}
	return picks
}

// addTyped takes the name of a card or of an item, which may have a count.
func (w guide) addTyped(entry string) error {
	const mostAtOnce = 99
	kit := w.library.Only(func(s *library.Shelf) bool {
		return s.Kind == catalog.CardShelf.Kind() || s.Kind == catalog.ItemShelf.Kind()
	}).Shelves
	name, number := rules.CutAnyCount(entry)
	if number == "" || w.library.Exactly(entry, kit...) != nil {
		name, number = entry, "1"
	}
	count, err := rules.Number("A count of "+name, number, 1, mostAtOnce)
	if err != nil {
		return err
	}
	found, err := w.library.Find(name, kit...)
	if err != nil {
		return err
	}
	if found.Shelf == catalog.CardShelf.Kind() {
		view.Once(&w.Cards, found.Name)
		return nil
	}
	w.Items = append(w.Items, slices.Repeat([]string{found.Name}, count)...)
	if len(w.Items) > mostAtOnce {
		return rules.Refuse("A new character buys %d things at most. Buy the rest once they are made.", mostAtOnce)
	}
	return nil
}

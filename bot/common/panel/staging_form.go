package panel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

// The fields of the form.
const (
	npcsField    = "npcs"
	libraryField = "library"
	countsField  = "counts"
	partyField   = "party"
	mannerField  = "manner"
)

// The values of the mannerField, besides the sides that can be surprised.
const (
	hiddenFoes  = "hidden"
	groupedFoes = "groups"
)

func stagingForm(c *bot.Call, p PlanFight, l *lineUp) view.Answer {
	own, shelved := foeChoices(c)
	fields := []chat.Field{
		{Kind: chat.Select, Name: npcsField, Label: "Foes from the campaign", Choices: view.Picking(own, l.keys()...), Most: view.MaxChoices},
		{Kind: chat.Select, Name: libraryField, Label: "New foes from the library", Choices: view.Picking(shelved, l.keys()...),
			Most: view.MaxChoices},
		{Name: countsField, Label: "How many, if not one of each", Help: "A number for all of them, or names with numbers. Any foe can be named.",
			Placeholder: "e.g. 3, or Guard x3, Hound x2", Value: l.countsText(), MaxLength: 2000},
	}
	manners := []chat.Choice{
		{Label: "The foes are hidden", Value: hiddenFoes, Note: "Players see them once they act or you reveal them", Picked: l.Hidden},
		{Label: "Foes of a kind act as a group", Value: groupedFoes, Picked: l.Grouped},
	}
	title := "Bring in foes"
	if !c.Rules().Fighting(c.Scope()) {
		title = "Stage a fight"
		fields = append(fields, chat.Field{Kind: chat.Checkboxes, Name: partyField, Label: "Who joins at once", Choices: l.partyChoices(c)})
		if c.Rules().PanelParts().HasSurprise {
			manners = append(manners,
				chat.Choice{Label: "The party is surprised", Value: string(cast.WholeParty), Picked: l.Surprised == cast.WholeParty},
				chat.Choice{Label: "The foes are surprised", Value: string(cast.AllEnemies), Picked: l.Surprised == cast.AllEnemies})
		}
	}
	fields = append(fields, chat.Field{Kind: chat.Checkboxes, Name: mannerField, Label: "How it begins", Choices: manners})
	return view.Ask(p, title, fields...)
}

// partyChoices is as many as a menu holds. Any others join too.
func (l *lineUp) partyChoices(c *bot.Call) (choices []chat.Choice) {
	for _, id := range c.Session().Crowd(string(cast.WholeParty)) {
		choices = append(choices, chat.Choice{Label: c.Session().Listing(id).Name, Value: string(id), Picked: !slices.Contains(l.Absent, id)})
	}
	return choices[:min(len(choices), view.MaxChoices)]
}

func (l *lineUp) countsText() string {
	var entries []string
	for _, foe := range l.Foes {
		if foe.Count > 1 {
			entries = append(entries, fmt.Sprintf("%s x%d", strings.ReplaceAll(foe.Name, ",", ""), foe.Count))
		}
	}
	return strings.Join(entries, ", ")
}

// readStagingForm returns the line-up that takes the place of an old one.
func readStagingForm(c *bot.Call, old *lineUp) (*lineUp, error) {
	form, manners := c.Request, c.Request.Picks(mannerField)
	l := &lineUp{ID: old.ID, Hidden: slices.Contains(manners, hiddenFoes), Grouped: slices.Contains(manners, groupedFoes)}
	l.Ground, l.Seed = old.Ground, old.Seed
	for _, side := range []cast.Side{cast.WholeParty, cast.AllEnemies} {
		if !slices.Contains(manners, string(side)) || !c.Rules().PanelParts().HasSurprise {
			continue
		}
		if l.Surprised != "" {
			return nil, rules.Refuse("Only one side can be surprised. Tick one of them, or neither.")
		}
		l.Surprised = side
	}
	for _, member := range old.partyChoices(c) {
		if !slices.Contains(form.Picks(partyField), member.Value) {
			l.Absent = append(l.Absent, table.CharacterID(member.Value))
		}
	}
	for _, key := range slices.Concat(form.Picks(npcsField), form.Picks(libraryField)) {
		if err := l.addOne(c, key); err != nil {
			return nil, err
		}
	}
	for _, entry := range rules.List(form.Option(countsField)) {
		if err := l.readCount(c, entry, old); err != nil {
			return nil, err
		}
	}
	return l, l.checkSize()
}

// readCount takes “3”, “Guard x3” or “Guard”. The count of a foe that has just been unticked is left over from the old line-up.
func (l *lineUp) readCount(c *bot.Call, entry string, old *lineUp) error {
	if _, err := strconv.Atoi(entry); err == nil {
		count, err := rules.Number("The count", entry, 1, mostFoes)
		for i := range l.Foes {
			l.Foes[i].Count = count
		}
		return err
	}
	name, number := rules.CutAnyCount(entry)
	if number == "" || c.Cast().Knows(entry) {
		name, number = entry, "1"
	}
	count, err := rules.Number("A count of "+name, number, 1, mostFoes)
	if err != nil {
		return err
	}
	key, err := l.keyCalled(c, name, old)
	if err != nil {
		return err
	}
	if l.foe(key) == nil && old.foe(key) != nil {
		return nil
	}
	if err := l.addOne(c, key); err != nil {
		return err
	}
	l.foe(key).Count = count
	return nil
}

// keyCalled finds the foe that a name fits best. Among equals it prefers one that is picked, or was, and then the campaign's.
func (l *lineUp) keyCalled(c *bot.Call, typed string, old *lineUp) (string, error) {
	var candidates []chat.Choice
	for _, foe := range slices.Concat(l.Foes, old.Foes) {
		candidates = append(candidates, chat.Choice{Label: foe.Name, Value: foe.Key})
	}
	own, shelved := foeChoices(c)
	key := rules.Fold(typed)
	best := rules.Best(slices.Concat(candidates, own, shelved), func(foe chat.Choice) rules.Closeness { return rules.Compare(key, foe.Label) })
	if len(best) == 0 || key == "" {
		return "", rules.Refuse("There is no NPC called “%s” in the campaign or its library.", typed)
	}
	var names []string
	for _, foe := range best {
		if l.foe(foe.Value) != nil || l.foe(best[0].Value) == nil {
			view.Once(&names, foe.Label)
		}
	}
	if len(names) > 1 {
		return "", rules.Refuse("“%s” could be %s. Type more of the name.", typed, rules.Either(names))
	}
	return best[0].Value, nil
}

package lookup

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	botlibrary "warpbot/bot/common/library"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/lore"
)

type topicName string

func (topicName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(titlesOf(search(c, typed)))
}

type ruleOptions struct {
	Topic topicName `opt:"topic,required" help:"A name or a few words, e.g. Ablaze" max:"100"`
}

var lookingUp = bot.Spec{
	Path: "rule", Help: "Look up a rule, and how the bot handles it", Who: campaign.Anyone, ReadOnly: true, Direct: true,
}

var ruleCommand = bot.Command(lookingUp, func(c *bot.Call, o ruleOptions) (view.Answer, error) {
	return lookUp(c, string(o.Topic))
})

var onReadRule = bot.OnPress(lookingUp, func(c *bot.Call, p view.ReadRule) (view.Answer, error) {
	if len(c.Request.Picked) > 0 {
		p.Topic = c.Request.Picked[0]
	}
	answer, err := lookUp(c, p.Topic)
	if p.InPlace {
		answer = answer.InPlace()
	}
	return answer, err
})

var onShareRule = bot.OnPress(lookingUp, func(c *bot.Call, p ShareRule) (view.Answer, error) {
	found := slices.DeleteFunc(search(c, p.Topic), func(f finding) bool { return f.entry != nil })
	if len(found) == 0 {
		return view.Answer{}, errNoTopic(p.Topic)
	}
	topics, _ := namesakes(found)
	return sharedRule(topics, c.Request.Member), nil
})

var onShareEntry = bot.OnPress(lookingUp, func(c *bot.Call, p ShareEntry) (view.Answer, error) {
	if !slices.ContainsFunc(searchedShelves(c), func(s *library.Shelf) bool { return s.Kind == p.Shelf && !s.Secret }) {
		return view.Answer{}, botlibrary.ErrEntryGone
	}
	open := c.Library().WithoutSecrets() // the card lists what belongs to the entry, and a GM may be the one who shares it
	r, err := botlibrary.RecordAt(open, botlibrary.EntryAt(p))
	if err != nil {
		return view.Answer{}, err
	}
	entry, err := botlibrary.DescribedInFull(open, r)
	return sharedEntry(entry, c.Request.Member), err
})

func errNoTopic(typed string) error {
	return rules.Refuse("No rule here mentions “%s”. Try fewer words, or pick from the list that shows as you type.", typed)
}

func lookUp(c *bot.Call, typed string) (view.Answer, error) {
	found := search(c, typed)
	if len(found) == 0 || found[0].Fit <= lore.InText {
		found = bestFirst(append(found, searchEntryTexts(c, typed)...))
	}
	if len(found) == 0 || rules.Fold(typed) == "" {
		return view.Answer{}, errNoTopic(typed)
	}
	note := meaningOf(c, typed)
	if found[0].Fit == lore.Slip && note == "" {
		note = nearestRule(typed)
	}
	if title := found[0].entry; title != nil {
		entry, err := botlibrary.DescribedInFull(c.Library(), c.Library().Get(title.Shelf, library.KeyOf(title.Name)))
		return entryRule(note, entry, titlesOf(found[1:])), err
	}
	topics, others := namesakes(found)
	if found[0].Fit == lore.Titled { // a pick from a list, which should lead on as its name would
		others = slices.DeleteFunc(search(c, found[0].Name), func(f finding) bool { return f.Title() == found[0].Title() })
	}
	return rule(note, topics, titlesOf(others)), nil
}

// meaningOf is what the game's panels say of a term, or "".
func meaningOf(c *bot.Call, typed string) string {
	for _, term := range c.Rules().PanelParts().Terms {
		if rules.Fold(term.Name) == rules.Fold(typed) {
			return term.Explained()
		}
	}
	return ""
}

// finding is a topic of the rules, or one that stands for an entry of the library.
type finding struct {
	lore.Match
	entry *shelves.Title
}

func titlesOf(found []finding) (titles []string) {
	for _, f := range found {
		if !slices.Contains(titles, f.Title()) {
			titles = append(titles, f.Title())
		}
	}
	return titles
}

// namesakes keeps a rule and the ruling on it together.
func namesakes(found []finding) (topics []lore.Topic, others []finding) {
	best := found[0]
	for _, f := range found {
		together := f.Name == best.Name || best.Ruling && f.Fit == lore.Aliased
		if best.Fit == lore.Titled {
			together = f.Fit == lore.Titled
		}
		if f.entry == nil && together {
			topics = append(topics, f.Topic)
		} else {
			others = append(others, f)
		}
	}
	return topics, others
}

// searchedShelves is none for a member who may not play here.
func searchedShelves(c *bot.Call) []*library.Shelf {
	if c.Campaign.Admit(c.Request.Member, campaign.Players) != nil {
		return nil
	}
	return c.Library().Shelves
}

// search ranks the rules and the library together. It goes by the names of entries alone, so that it decodes none.
func search(c *bot.Call, typed string) (found []finding) {
	for _, m := range loreOf(c).Search(typed) {
		found = append(found, finding{Match: m})
	}
	if shelves := searchedShelves(c); shelves != nil && rules.Fold(typed) != "" {
		var entries []lore.Topic
		for _, title := range c.Library().Candidates(typed, shelves...) {
			entries = append(entries, lore.Topic{Name: title.Name, Kind: string(title.Shelf)})
		}
		found = append(found, searchEntries(entries, typed)...)
	}
	return bestFirst(found)
}

// searchEntryTexts reads the whole library, so it is for a question that no name answers, and never for autocomplete.
func searchEntryTexts(c *bot.Call, typed string) []finding {
	words, shelves := lore.Keywords(typed), searchedShelves(c)
	if len(words) == 0 || shelves == nil {
		return nil
	}
	var entries []lore.Topic
	l := c.Library()
	for _, r := range l.Mentioning(words, shelves...) {
		topic := lore.Topic{Name: r.Name, Kind: string(r.Shelf)}
		cells, _ := l.Brief(r, l) // one that can't be shown has only its name
		for _, cell := range cells {
			topic.Add(lore.Plain, cell.Text)
		}
		entries = append(entries, topic)
	}
	return searchEntries(entries, typed)
}

func searchEntries(entries []lore.Topic, typed string) (found []finding) {
	for _, m := range lore.NewIndex(entries).Search(typed) {
		found = append(found, finding{m, &shelves.Title{Shelf: library.Kind(m.Kind), Name: m.Name}})
	}
	return found
}

func bestFirst(found []finding) []finding {
	slices.SortStableFunc(found, func(a, b finding) int { return int(b.Fit - a.Fit) })
	return found
}

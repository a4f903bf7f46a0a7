package loot

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// Find is loot that is about to be dropped. Its texts are plain.
type Find struct {
	trade.Hoard
	Title, Note string
}

// Offer puts a find in the party's stash, and returns its public card.
func Offer(call *bot.Call, find Find) (chat.Message, error) {
	c, err := market.Open(call)
	if err != nil {
		return chat.Message{}, err
	}
	if len(find.Lots) > trade.MaxDropped {
		return chat.Message{}, errTooMuch
	}
	stash := market.Kept(c.Scope(), market.Stash, records.TheOne)
	if err := stash.Add(find.Hoard); err != nil {
		return chat.Message{}, err
	}
	c.Reveal(find.Lots)
	drop := trade.NewDrop(market.NewToken(), find.Hoard)
	drop.Title, drop.Note = find.Title, find.Note
	if !find.IsEmpty() {
		market.Kept(c.Scope(), market.Drops, records.TheOne).Add(drop)
	}
	return dropCard(c, drop, find.Hoard), nil
}

var errTooMuch = rules.Refuse("One drop has %d different things at most. Drop the rest after it.", trade.MaxDropped)

// Drop is Offer for what was prepared, and can't be corrected now. So it leaves out what can't be read or has no room, and says so.
func Drop(call *bot.Call, title string, money int, items []string) (chat.Message, error) {
	c, err := market.Open(call)
	if err != nil {
		return chat.Message{}, err
	}
	stash := stashOf(c.Scope())
	trial := trade.Hoard{Money: stash.Money, Lots: slices.Clone(stash.Lots)}
	find := Find{Title: title}
	add := func(part trade.Hoard, unreadable error) {
		if unreadable != nil || len(find.Lots)+len(part.Lots) > trade.MaxDropped || trial.Add(part) != nil || find.Add(part) != nil {
			find.Note = "Some of it had to be left behind."
		}
	}
	add(trade.Hoard{Money: money}, nil)
	for _, entry := range items {
		add(c.WholeCatalog().Loot(entry))
	}
	return Offer(call, find)
}

// Waits reports whether a card still offers something.
func Waits(c *bot.Call) bool { return len(dropsOf(c)) > 0 }

// isMetNPC keeps a secret name out of the options, which Discord shows to anyone who taps a command with a public answer.
func isMetNPC(l cast.Listing) error {
	if l.Secret {
		return rules.Refuse("The table has not met %s, and could read that name in your command. List the loot with money and items.", l.Name)
	}
	return cast.IsNPC(l)
}

// npcList is an option that names NPCs whom the table has met, or nobody.
type npcList struct{ IDs []table.CharacterID }

func (o *npcList) Bind(c *bot.Call, typed string) (err error) {
	if typed != "" {
		o.IDs, err = c.Cast().FindAll(typed, isMetNPC)
	}
	return err
}

func (npcList) Suggest(c *bot.Call, typed string) []chat.Choice {
	finished, last := rules.LastEntry(typed)
	names := c.Cast().Suggest(last, isMetNPC)
	for i := range names {
		names[i] = finished + names[i]
	}
	return bot.Choices(names)
}

type dropOptions struct {
	Money int              `opt:"money" help:"How much money" min:"0" max:"999999999"`
	Items market.ThingList `opt:"items" help:"From the library, or any names, e.g. Rope x2, Brass Key" max:"1000"`
	From  npcList          `opt:"from" help:"NPCs who lose their money and all that has a price, e.g. Oskar" max:"300"`
	Title string           `opt:"title" help:"Where it is found, e.g. The captain's chest" max:"60"`
}

var dropping = bot.Spec{Path: "loot drop", Help: "Put loot before the party, to take, split or stash", Who: campaign.GMs}

// DropTool is the GM's form for a drop from these shelves.
func DropTool(shelves ...library.Kind) bot.Tool {
	return bot.Tool{Label: "Drop loot", Path: dropping.Path, Asks: []bot.Ask{
		{Option: "money", Label: "How much money"},
		{Option: "items", Label: "Which things", Shelves: shelves, Most: trade.MaxDropped, Joiner: "; "},
	}}
}

var dropCommand = bot.Command(dropping, market.Handle(func(c market.Call, o dropOptions) (view.Answer, error) {
	find := Find{Hoard: trade.Hoard{Money: o.Money}, Title: rules.Tidy(o.Title)}
	if err := addTyped(c.Catalog(), &find.Hoard, string(o.Items)); err != nil {
		return view.Answer{}, err
	}
	if err := search(c, &find.Hoard, o.From.IDs); err != nil {
		return view.Answer{}, err
	}
	switch {
	case find.IsEmpty() && o.From.IDs != nil:
		return view.Answer{}, rules.Refuse("They carry no money, and nothing that has a price. Name the loot with money or items.")
	case find.IsEmpty():
		return view.Answer{}, rules.Refuse("Say what there is, with money, items or both.")
	}
	card, err := Offer(c.Call, find)
	return posted(c, card, find.Hoard), err
}))

// Post is Offer for a command that does nothing else.
func Post(call *bot.Call, find Find) (view.Answer, error) {
	c, err := market.Open(call)
	if err != nil {
		return view.Answer{}, err
	}
	card, err := Offer(call, find)
	return posted(c, card, find.Hoard), err
}

// posted has the loot in words too, since the log keeps only the title of a card.
func posted(c market.Call, card chat.Message, loot trade.Hoard) view.Answer {
	answer := view.Public(card)
	answer.News = "The party finds " + inWords(c, loot) + "."
	return answer
}

func addTyped(catalog trade.Catalog, to *trade.Hoard, list string) error {
	entries := catalog.Entries(list)
	if len(entries) > 2*trade.MaxDropped { // before any is looked for. Some may be money, or come twice.
		return errTooMuch
	}
	for _, entry := range entries {
		if err := trade.VetLoot(catalog, entry); err != nil {
			return err
		}
		part, err := catalog.Loot(entry)
		if err != nil {
			return err
		}
		if err := to.Add(part); err != nil {
			return err
		}
	}
	return nil
}

// search moves what NPCs carry to a find, as far as one drop holds it. What has no price stays, since that may be teeth or hide.
func search(c market.Call, find *trade.Hoard, npcs []table.CharacterID) error {
	for _, npc := range npcs {
		part := trade.Hoard{Money: c.Money(npc)}
		for _, lot := range c.Carried(npc) {
			if lot.Price > 0 && len(find.Lots)+len(part.Lots) < trade.MaxDropped {
				part.Lots = append(part.Lots, lot)
			}
		}
		if err := giveUp(c, npc, part, true); err != nil {
			return err
		}
		if err := find.Add(part); err != nil {
			return err
		}
	}
	return nil
}

// OnTheFallen reports whether FallenButton would find anything on a character who has this money, and carries this.
func OnTheFallen(money int, carried []trade.Lot) bool {
	return money > 0 || slices.ContainsFunc(carried, func(lot trade.Lot) bool { return lot.Price > 0 })
}

var onSearchFallen = bot.OnPress(dropping, market.Handle(func(c market.Call, _ searchFallen) (view.Answer, error) {
	fallen := slices.DeleteFunc(c.Cast().NPCs(""), func(id table.CharacterID) bool {
		return c.Session().Listing(id).Secret || c.Session().IsThing(id) || !c.IsFallen(id)
	})
	find := Find{Title: "From the fallen"}
	if err := search(c, &find.Hoard, fallen); err != nil {
		return view.Answer{}, err
	}
	if find.IsEmpty() {
		why := cmp.Or(view.When(len(fallen) == 0, "No NPC lies fallen."), "The fallen carry no money, and nothing that has a price.")
		return view.Answer{}, rules.Refuse("%s /loot drop gives loot of your own choosing.", why)
	}
	return Post(c.Call, find)
}))

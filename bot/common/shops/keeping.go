package shops

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/common/standard"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// This file opens, stocks and closes shops.

// Opening is a shop as it was prepared.
type Opening struct {
	Keeper table.CharacterID // empty for a shop whose prices go by no Standing
	Name   string            // if not the keeper's
	Stock  []string
	Key    string // a shop that was opened with the same one comes back with what stock it had left
}

// Open closes any other shop, and returns this one's public card.
// It leaves out an entry that can't be read, since nobody can correct it now.
func Open(call *bot.Call, o Opening) (chat.Message, error) {
	c, err := market.Open(call)
	if err != nil {
		return chat.Message{}, err
	}
	shop := takeBack(c, o.Key)
	if shop == nil {
		shop = &trade.Shop{ID: market.NewToken(), Key: o.Key}
		for _, entry := range o.Stock {
			if ware, err := c.WholeCatalog().Ware(entry); err == nil {
				_ = shop.Stock(ware) // nor is there room for one past the limit
			}
		}
	}
	return unlock(c, shop, o)
}

// takeBack closes the open shop, and returns the one with this key, or nil.
func takeBack(c market.Call, key string) *trade.Shop {
	Close(c.Call)
	closed := market.ClosedShops.Get(c.Scope(), records.TheOne)
	if closed == nil || key == "" {
		return nil
	}
	return closed.Take(key)
}

// unlock makes the shop the open one. The table meets its keeper.
func unlock(c market.Call, shop *trade.Shop, o Opening) (chat.Message, error) {
	if o.Keeper != "" {
		c.Session().MarkMet(o.Keeper)
		keeper := c.Session().Listing(o.Keeper)
		if keeper.Secret && o.Name == "" {
			return chat.Message{}, rules.Refuse("That NPC is hidden in the fight, and its name would give it away. Give the shop a name.")
		}
		o.Name = cmp.Or(o.Name, keeper.Name+"'s shop")
	}
	shop.Keeper, shop.Name = o.Keeper, cmp.Or(o.Name, "The shop")
	market.OpenShop.Put(c.Scope(), records.TheOne, shop)
	c.Reveal(shop.Lots())
	return shopCard(c, shop), nil
}

// Close closes the open shop, if there is one.
func Close(call *bot.Call) {
	shop := market.OpenShop.Get(call.Scope(), records.TheOne)
	if shop == nil {
		return
	}
	market.OpenShop.Put(call.Scope(), records.TheOne, nil)
	if shop.Key != "" {
		market.Kept(call.Scope(), market.ClosedShops, records.TheOne).Keep(*shop)
	}
}

// Name is that of the open shop, or empty.
func Name(c *bot.Call) string {
	if shop := market.OpenShop.Peek(c.Scope(), records.TheOne); shop != nil {
		return shop.Name
	}
	return ""
}

func requireOpen(c market.Call) (*trade.Shop, error) {
	if shop := market.OpenShop.Get(c.Scope(), records.TheOne); shop != nil {
		return shop, nil
	}
	if c.GM {
		return nil, rules.Refuse("No shop is open. /shop open opens one.")
	}
	return nil, rules.Refuse("No shop is open. /gear buy goes by the library's prices.")
}

// checkStillOpen refuses a control of any shop but the open one.
func checkStillOpen(c market.Call, shop table.Token) error {
	if open := market.OpenShop.Get(c.Scope(), records.TheOne); open == nil || open.ID != shop {
		return rules.Refuse("That shop has closed. /shop show has any that is open now.")
	}
	return nil
}

func readWares(catalog trade.Catalog, list market.ThingList) (wares []trade.Ware, _ error) {
	entries := catalog.Entries(string(list))
	if len(entries) > trade.MaxWares {
		return nil, rules.Refuse("A shop sells %d different things at most. Leave some out.", trade.MaxWares)
	}
	for _, entry := range entries {
		if err := trade.VetStock(catalog, entry); err != nil {
			return nil, err
		}
		ware, err := catalog.Ware(entry)
		if err != nil {
			return nil, err
		}
		wares = append(wares, ware)
	}
	return wares, nil
}

func stock(shop *trade.Shop, wares []trade.Ware) error {
	if wares == nil {
		return rules.Refuse("Say what it sells, as in “Rope, Lantern x2, Old Map for 30”.")
	}
	for _, ware := range wares {
		if err := shop.Stock(ware); err != nil {
			return err
		}
	}
	return nil
}

type openOptions struct {
	NPC   standard.AnyNPC  `opt:"npc" help:"The merchant, whose Standing sets the prices, e.g. Oskar"`
	Stock market.ThingList `opt:"stock" help:"If not what it had before, e.g. Rope, Lantern x2, Old Map for 30" max:"2000"`
	Name  string           `opt:"name" help:"If not the merchant's, e.g. The Tin Kettle" max:"60"`
}

var opening = bot.Spec{Path: "shop open", Help: "Open a shop, in place of any that is open", Who: campaign.GMs}

// OpenTool is the GM's form for a shop that sells from these shelves.
func OpenTool(shelves ...library.Kind) bot.Tool {
	return bot.Tool{Label: "Open a shop", Path: opening.Path, Asks: []bot.Ask{
		{Option: "npc", Label: "The merchant, if Standing matters"},
		{Option: "stock", Label: "What it sells, if not as before", Shelves: shelves, Most: view.MaxChoices, Joiner: "; "},
	}}
}

var openCommand = bot.Command(opening, market.Handle(func(c market.Call, o openOptions) (view.Answer, error) {
	wares, err := readWares(c.Catalog(), o.Stock)
	if err != nil {
		return view.Answer{}, err
	}
	name := rules.Tidy(o.Name)
	key := "kept by " + cmp.Or(string(o.NPC.ID), rules.Fold(name))
	shop := takeBack(c, key)
	if shop == nil || o.Stock != "" {
		shop = &trade.Shop{ID: market.NewToken(), Key: key}
		if err := stock(shop, wares); err != nil {
			return view.Answer{}, err
		}
	}
	card, err := unlock(c, shop, Opening{Keeper: o.NPC.ID, Name: cmp.Or(name, shop.Name)})
	return view.Public(card), err
}))

type stockOptions struct {
	Items market.ThingList `opt:"items,required" help:"To add, reprice or with x0 take off, e.g. Rope for 3, Lantern x0" max:"2000"`
}

var stockCommand = bot.Command(bot.Spec{Path: "shop stock", Help: "Change the open shop's wares, prices or counts", Who: campaign.GMs},
	market.Handle(func(c market.Call, o stockOptions) (view.Answer, error) {
		catalog := c.Catalog()
		catalog.Stocked = market.Seen(c.Scope(), market.OpenShop, records.TheOne).Wares
		wares, err := readWares(catalog, o.Items)
		if err != nil {
			return view.Answer{}, err
		}
		shop, err := requireOpen(c)
		if err != nil {
			return view.Answer{}, err
		}
		if err := stock(shop, wares); err != nil {
			return view.Answer{}, err
		}
		c.Reveal(shop.Lots())
		return view.Public(shopCard(c, shop)), nil
	}))

var closing = bot.Spec{Path: "shop close", Help: "Close the shop; it keeps its stock for next time", Who: campaign.GMs}

var closeCommand = bot.Command(closing, market.Handle(func(c market.Call, _ bot.NoOptions) (view.Answer, error) { return closeShop(c) }))

var onClose = bot.OnPress(closing, market.Handle(func(c market.Call, p shut) (view.Answer, error) {
	if err := checkStillOpen(c, p.Shop); err != nil {
		return view.Answer{}, err
	}
	c.RedrawAfter(func() chat.Message { return chat.Message{Text: "It is closed. /shop open brings it back as it was."} })
	return closeShop(c)
}))

var onCloseAny = bot.OnPress(bot.ReadOnly(closing), market.Handle(func(c market.Call, _ shutAny) (view.Answer, error) {
	shop, err := requireOpen(c)
	if err != nil {
		return view.Answer{}, err
	}
	question := "The shop that is open now is " + view.Bold(shop.Name) + ". Close it?"
	return view.Private(chat.Message{Text: question, Rows: view.Rows(view.Button("Close", shut{shop.ID}))}).InPlace(), nil
}))

func closeShop(c market.Call) (view.Answer, error) {
	shop, err := requireOpen(c)
	if err != nil {
		return view.Answer{}, err
	}
	Close(c.Call)
	return view.Public(chat.Message{Text: "🛒 " + view.Bold(shop.Name) + " has closed."}), nil
}

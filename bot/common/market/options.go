package market

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// Own is an option that names a character whom the caller acts for. When it is absent, it is their current character.
type Own struct{ cast.Listing }

// Bind implements bot.Binder.
func (o *Own) Bind(c *bot.Call, typed string) error {
	id, err := c.Cast().Find(typed, c.Cast().ActsFor)
	if err != nil {
		return err
	}
	o.Listing = *c.Session().Listing(id)
	return nil
}

// Suggest implements bot.Suggester.
func (Own) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Cast().Suggest(typed, c.Cast().ActsFor))
}

// ForCharacter is the last options of a command that moves things to or from a sheet.
type ForCharacter struct {
	Free bool `opt:"free" help:"It costs nothing in a fight, and the table is told"`
	Own  Own  `opt:"character" help:"If not your current character, e.g. Mira"`
}

// Presser is the character that a control names, or with none the presser's own.
func Presser(c Call, id table.CharacterID) (cast.Listing, error) {
	var err error
	if id == "" {
		id, err = c.Cast().Chosen()
	} else {
		id, err = c.Cast().ByID(id, c.Cast().ActsFor)
	}
	if err != nil {
		return cast.Listing{}, err
	}
	return *c.Session().Listing(id), nil
}

// CarriedThing is an option that names something which the command's character carries.
type CarriedThing string

// Suggest implements bot.Suggester.
func (CarriedThing) Suggest(call *bot.Call, typed string) []chat.Choice {
	var own Own
	m, err := Of(call)
	if err != nil || own.Bind(call, call.Request.Option("character")) != nil {
		return nil
	}
	return bot.Choices(trade.Names("", m.Carried(own.ID)).Suggest(typed))
}

// Of finds so many of the thing. The count is an option's, or 0.
func (typed CarriedThing) Of(c Call, who cast.Listing, count int) (trade.Lot, error) {
	carried := c.Carried(who.ID)
	at, count, err := trade.Pick("carried thing of "+who.Name+"'s", carried, string(typed), count)
	if err != nil {
		return trade.Lot{}, err
	}
	if count > carried[at].Count {
		return trade.Lot{}, rules.Refuse("%s has only %d of %s. Make it fewer.", who.Name, carried[at].Count, carried[at].Name)
	}
	return carried[at].Of(count), nil
}

// ThingList is an option that lists things, of the library or not.
type ThingList string

// Suggest implements bot.Suggester. It completes the last name, and keeps a count that stands before it.
func (ThingList) Suggest(call *bot.Call, typed string) []chat.Choice {
	c, err := Open(call)
	if err != nil {
		return nil
	}
	end := strings.LastIndexAny(typed, ",;")
	for end >= 0 && rules.MarksThousands(typed, end) {
		end = strings.LastIndexAny(typed[:end], ",;")
	}
	cut := end + 1
	finished := typed[:cut]
	if finished != "" {
		finished += " "
	}
	last, count := rules.CutAnyCount(typed[cut:])
	names := c.SuggestThings(last)
	for i, name := range names {
		names[i] = finished + name
		if count != "" {
			names[i] += " x" + count
		}
	}
	return bot.Choices(names)
}

// Shelves is where the library keeps things.
func (c Call) Shelves() []*library.Shelf {
	kinds := c.Catalog().Shelves()
	return c.Library().Only(func(s *library.Shelf) bool { return slices.Contains(kinds, s.Kind) }).Shelves
}

// SuggestThings lists the library's names for what is typed, the closest first.
func (c Call) SuggestThings(typed string) (names []string) {
	for _, title := range c.Library().Suggest(typed, c.Shelves()...) {
		names = append(names, title.Name)
	}
	return names
}

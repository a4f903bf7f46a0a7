package dice

import (
	"maps"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
)

// MaxMacros is how many one member, or one character, can have.
const MaxMacros = 50

// macroSet is the names that the caller's rolls can use: a character's macros, then
// their own, then the values on that character's sheet.
type macroSet struct {
	call    *bot.Call
	named   bool          // the caller said whose they are, so changes go to the character's
	who     *cast.Listing // nil if there is no character
	missing error         // why not
	books   map[cast.MacroKeeper]cast.MacroBook
	drawnOn bool // a roll has used the character's macros or values
	pooled  bool // one of those values is a number of dice
}

// macrosOf is for that character, or with none for the current one.
func macrosOf(c *bot.Call, of bot.AnyOwn) *macroSet {
	return &macroSet{call: c, named: of.Listing != nil, who: of.Listing, books: map[cast.MacroKeeper]cast.MacroBook{}}
}

// character looks for the current one only when it is first needed, so that a plain roll reads nothing.
func (m *macroSet) character() *cast.Listing {
	if m.who == nil && m.missing == nil {
		m.who, m.missing = currentCharacter(m.call)
	}
	return m.who
}

func currentCharacter(c *bot.Call) (*cast.Listing, error) {
	if c.Request.Guild == "" {
		return nil, rules.Refuse("A direct message has no sheet to take values from. Write the number, or roll in your campaign's server.")
	}
	if err := c.Campaign.Admit(c.Request.Member, campaign.Players); err != nil {
		return nil, err
	}
	id, err := c.Cast().Find("", c.Cast().ActsFor)
	if err != nil {
		return nil, err
	}
	return c.Session().Listing(id), nil
}

func (m *macroSet) member() cast.MacroKeeper {
	return cast.MacroKeeper("member:" + m.call.Request.Member.ID)
}

func (m *macroSet) book(keeper cast.MacroKeeper) cast.MacroBook {
	if m.books[keeper] == nil {
		m.books[keeper] = cast.MacroBook{}
		if stored := cast.MacroBooks.Peek(m.call.Scope(), keeper); stored != nil {
			maps.Copy(m.books[keeper], *stored)
		}
	}
	return m.books[keeper]
}

func (m *macroSet) characters() cast.MacroBook {
	if m.character() == nil {
		return nil
	}
	return m.book(cast.KeeperOf(m.who.ID))
}

func (m *macroSet) macro(key string) *dice.Meaning {
	macro, found := m.characters()[key]
	m.drawnOn = m.drawnOn || found
	if !found {
		macro, found = m.book(m.member())[key]
	}
	if !found {
		return nil
	}
	return &dice.Meaning{Name: macro.Name, Macro: macro.Expr}
}

// Meaning is a dice.Names.
func (m *macroSet) Meaning(key string) (*dice.Meaning, error) {
	value, onSheet := m.call.Rules().Values()[key]
	switch {
	case !onSheet:
		return m.macro(key), nil
	case m.character() == nil:
		return nil, m.missing
	}
	m.drawnOn, m.pooled = true, m.pooled || value.Pool
	return &dice.Meaning{Name: value.Name, Value: value.Of(m.call, m.who.ID)}, nil
}

// Parse reads a roll with these names. It refuses to add up values that are numbers of dice, whichever macro they come by.
func (m *macroSet) Parse(text string) (*dice.Expression, error) {
	expression, err := dice.ParseWith(text, m.Meaning)
	if err != nil {
		return nil, err
	}
	if m.pooled && !expression.HasDice() {
		return nil, rules.Refuse("In this game each point of a Stat is a die, so that is a Check. Roll it with /check.")
	}
	return expression, nil
}

// IsValue reports whether the text is the name of a sheet value, and nothing more.
func (m *macroSet) IsValue(text string) bool {
	_, onSheet := m.call.Rules().Values()[rules.Fold(text)]
	return onSheet && dice.CheckName(rules.Tidy(text)) == nil
}

// Roller says whose sheet the names that were looked up came from, if anyone's.
func (m *macroSet) Roller() (r Roller) {
	if m.drawnOn {
		r = Roller{Name: m.who.Name, NPC: m.who.Owner == ""}
	}
	if m.named {
		r.Named, r.Unmet = string(m.who.ID), m.who.Secret
	}
	return r
}

// Lists returns the character's macros, if there is a character, and then the caller's own.
func (m *macroSet) Lists() (lists []MacroList) {
	if m.character() != nil {
		lists = append(lists, m.list(cast.KeeperOf(m.who.ID)))
	}
	return append(lists, m.list(m.member()))
}

func (m *macroSet) list(keeper cast.MacroKeeper) (list MacroList) {
	if keeper != m.member() {
		list.Of = m.who.Name
	}
	if m.named {
		list.Named = string(m.who.ID)
	}
	for _, key := range slices.Sorted(maps.Keys(m.book(keeper))) {
		list.Macros = append(list.Macros, m.book(keeper)[key])
	}
	rules.SortByName(list.Macros, func(macro cast.Macro) string { return macro.Name })
	return list
}

// Save adds a macro or replaces one: the character's if one was named, and otherwise the caller's own.
func (m *macroSet) Save(macro cast.Macro) (view.Answer, error) {
	keeper, key := m.member(), rules.Fold(macro.Name)
	if m.named {
		keeper = cast.KeeperOf(m.who.ID)
	}
	was, replaces := m.book(keeper)[key]
	switch err := dice.CheckName(macro.Name); {
	case err != nil:
		return view.Answer{}, err
	case m.IsValue(macro.Name):
		return view.Answer{}, rules.Refuse("In a roll, %s is already the value on the sheet. Give the macro another name, "+
			"like “%[1]s roll”.", macro.Name)
	case macro.Expr == "":
		return view.Answer{}, rules.Refuse("There is nothing to save. Give dice, like 2d6+STR.")
	case !replaces && len(m.book(keeper)) >= MaxMacros:
		return view.Answer{}, rules.Refuse("A player or a character has %d macros at most. /macro delete makes room.", MaxMacros)
	}
	if err := m.rehearse(macro); err != nil {
		return view.Answer{}, err
	}
	m.book(keeper)[key] = macro
	m.store(keeper)
	return macroSaved(m.list(keeper), macro, was), nil
}

// rehearse reads a macro as a roll would. Its sheet values need no sheet yet.
func (m *macroSet) rehearse(macro cast.Macro) error {
	_, err := dice.ParseWith(macro.Name, func(key string) (*dice.Meaning, error) {
		if value, onSheet := m.call.Rules().Values()[key]; onSheet {
			return &dice.Meaning{Name: value.Name, Value: 1}, nil
		}
		if key == rules.Fold(macro.Name) {
			return &dice.Meaning{Name: macro.Name, Macro: macro.Expr}, nil
		}
		return m.macro(key), nil
	})
	return err
}

// Delete removes the named character's macro. With none named it is the caller's own, or else the current character's.
func (m *macroSet) Delete(name string) (view.Answer, error) {
	keeper, key := m.member(), rules.Fold(name)
	if _, own := m.book(keeper)[key]; m.named || !own && m.character() != nil {
		keeper = cast.KeeperOf(m.who.ID)
	}
	macro, found := m.book(keeper)[key]
	if !found {
		return view.Answer{}, rules.Refuse("There is no macro called “%s” to delete. /macro list shows yours.", name)
	}
	delete(m.book(keeper), key)
	m.store(keeper)
	return macroDeleted(m.list(keeper), macro), nil
}

func (m *macroSet) store(keeper cast.MacroKeeper) {
	book := new(m.book(keeper))
	if len(*book) == 0 {
		book = nil
	}
	cast.MacroBooks.Put(m.call.Scope(), keeper, book)
}

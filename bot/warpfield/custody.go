package warpfield

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	botchase "warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/fight"
	"warpbot/bot/warpfield/gm"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/sheet"
	"warpbot/rules/dice"
	"warpbot/rules/document"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/content/tasks"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/turns"
	"warpbot/storage"
)

// Vet implements bot.Custodian.
func (game) Vet(value any) error {
	switch v := value.(type) {
	case warpfield.EffectID:
		if v != "" && v.Kind() != warpfield.RuleKind && content.Book.Effect(v) == nil { // a rule needs no declaration
			return fmt.Errorf("there is no effect “%s”", v)
		}
	case warpfield.State:
		return records.Within("stacks", v.Stacks, warpfield.MaxNumber)
	case amounts.Dice:
		if v.Count != 0 && v.Sides < 1 {
			return fmt.Errorf("a die has %d sides", v.Sides)
		}
		if err := records.Within("dice", v.Count, warpfield.MaxNumber); err != nil {
			return err
		}
		return records.Within("sides", v.Sides, dice.MaxSides)
	case warpfield.Progress:
		return records.Within("levels", v.Level, warpfield.MaxAttribute)
	case warpfield.Encounter:
		return records.Within("places in the order", len(v.Order), warpfield.MaxCombatants)
	case field.Field:
		return v.Vet()
	case chase.Chase:
		return records.Within("runners", len(v.Runners), chase.MaxRunners)
	}
	return nil
}

// Rehearse implements bot.Custodian.
func (game) Rehearse(call *bot.Call) {
	c := session.Of(call)
	g := c.Game()
	for _, found := range session.CharacterKind.Containing(c.Scope(), "") {
		for _, page := range sheet.MainPage.Glossary().Words() {
			sheet.Sheet(g, g.Character(found.ID), sheet.Page(page), c.Player())
		}
	}
	gm.Terrain(g)
	check.Tasks(tasks.All(g))
	if ch, err := chase.Running(g); err == nil {
		botchase.Chase(g, ch)
	}
	if f, err := field.Current(g); err == nil {
		gm.Field(c.Story(), f)
	}
	if e := g.Encounter(); e != nil {
		fight.GMView(g)
		fight.Live(g)
		actions.Settle(g, nil)
		actions.Finish(g)
		for range len(e.Order) {
			_ = turns.NextTurn(g) // a refusal is a part of play
		}
	}
	actions.Finish(g)
	c.Story().Answer()
}

// TakeOver implements bot.Custodian.
func (game) TakeOver(call *bot.Call) {
	c := session.Of(call)
	if e := session.EncounterKind.Get(c.Scope(), records.TheOne); e != nil {
		e.Runner = c.Player()
		session.EncounterKind.SaveOutsideJournal(c.Scope(), records.TheOne, e)
	}
}

// SheetFile implements bot.Custodian.
func (game) SheetFile(s storage.Scope, id table.CharacterID) (chat.File, error) {
	character := session.CharacterKind.Peek(s, id)
	data, err := format.WriteSheet(document.YAML, character, false)
	return chat.File{Name: character.Name + "." + string(document.YAML), Data: data}, err
}

// Abandon implements bot.Custodian.
func (game) Abandon(s storage.Scope, id table.CharacterID) {
	g := session.GameIn(s)
	roster.Abandon(g, g.Character(id))
}

// Restore implements bot.Custodian.
func (game) Restore(s storage.Scope, sheet []byte, name string) (storage.Label, error) {
	c := new(warpfield.Character)
	if err := cast.ReadDeleted(c, sheet, name, warpfield.CleanName); err != nil {
		return storage.Label{}, err
	}
	g := session.GameIn(s)
	roster.CutTies(g, c)
	return session.CharacterKind.Label(c), g.AddCharacter(c)
}

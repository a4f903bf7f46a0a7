package warps

import (
	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/sheet"
	"warpbot/rules/document"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/roster"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/terms"
	"warpbot/storage"
)

// Vet implements bot.Custodian.
func (game) Vet(value any) error {
	if scores, ok := value.(terms.Scores); ok {
		for _, score := range scores {
			if err := records.Within("points of a Stat", score, terms.MaxDice); err != nil {
				return err
			}
		}
	}
	return nil
}

// Rehearse implements bot.Custodian.
func (game) Rehearse(call *bot.Call) {
	c := session.Of(call)
	g := c.Game()
	for _, found := range session.CharacterKind.Containing(c.Scope(), "") {
		for _, page := range sheet.Page("").Glossary().Words() {
			sheet.Sheet(g, g.Load(found.ID), sheet.Page(page), c.Player())
		}
	}
	if warps.Fights.In(g) != nil {
		fight.GMView(g)
		fight.Live(g)
		_ = rounds.Next(g) // a refusal is a part of play
	}
	_ = attacks.Settle(g, g.Attacks().Open())
	_, _ = c.Tell(nil)
}

// TakeOver implements bot.Custodian.
func (game) TakeOver(call *bot.Call) {
	c := session.Of(call)
	if fight := session.FightKind.Get(c.Scope(), records.TheOne); fight != nil {
		fight.Runner = c.Player()
		session.FightKind.SaveOutsideJournal(c.Scope(), records.TheOne, fight)
	}
}

// SheetFile implements bot.Custodian.
func (game) SheetFile(s storage.Scope, id table.CharacterID) (chat.File, error) {
	character := session.CharacterKind.Peek(s, id)
	data, err := format.WriteSheet(document.YAML, character)
	return chat.File{Name: character.Name + ".yaml", Data: data}, err
}

// Abandon implements bot.Custodian.
func (game) Abandon(s storage.Scope, id table.CharacterID) {
	g := session.GameIn(s)
	roster.Abandon(g, g.Load(id))
}

// Restore implements bot.Custodian.
func (game) Restore(s storage.Scope, sheet []byte, name string) (storage.Label, error) {
	c := new(warps.Character)
	if err := cast.ReadDeleted(c, sheet, name, warps.CleanName); err != nil {
		return storage.Label{}, err
	}
	return session.CharacterKind.Label(c), session.GameIn(s).AddCharacter(c)
}

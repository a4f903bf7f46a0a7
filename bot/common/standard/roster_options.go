package standard

import (
	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// The options of the roster's commands. C is a game's type of character.
type (
	// ForCharacter is the last option of a command that acts for one.
	ForCharacter[C any] struct {
		Own bot.Own[C] `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
	}
	// NamedNPC is the first option of a command on an NPC.
	NamedNPC[C any] struct {
		NPC bot.NPC[C] `opt:"npc,required" help:"Which NPC, e.g. Oskar"`
	}
	// UseOptions goes with SheetUse.
	UseOptions[C any] struct {
		Own bot.Own[C] `opt:"name,required" help:"Which character, e.g. Mira"`
	}
	// GiveOptions goes with SheetGive.
	GiveOptions[C any] struct {
		To chat.UserID `opt:"to,required" help:"Who plays the character from now on"`
		PartingOptions[C]
	}
	// CopyOptions goes with NPCCopy.
	CopyOptions[C any] struct {
		NamedNPC[C]
		Name string `opt:"name" help:"The copy's name, if not the next number, e.g. Old Guard" max:"32"`
	}
)

// AnyNPC is bot.NPC for a command that serves any game. When it is absent, it is nobody.
type AnyNPC struct{ ID table.CharacterID }

// Bind implements bot.Binder.
func (o *AnyNPC) Bind(c *bot.Call, typed string) (err error) {
	if typed != "" {
		o.ID, err = c.Cast().Find(typed, cast.IsNPC)
	}
	return err
}

// Suggest implements bot.Suggester.
func (AnyNPC) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Cast().Suggest(typed, cast.IsNPC))
}

package voice

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/journal"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

// anNPC is an option that names an NPC of any game.
type anNPC struct{ id table.CharacterID }

// Bind implements bot.Binder.
func (o *anNPC) Bind(c *bot.Call, typed string) (err error) {
	o.id, err = c.Cast().Find(typed, cast.IsNPC)
	return err
}

// Suggest implements bot.Suggester.
func (anNPC) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Cast().Suggest(typed, cast.IsNPC))
}

type introduceOptions struct {
	NPC  anNPC  `opt:"npc,required" help:"Whom the party meets, e.g. Ferryman"`
	Text string `opt:"text" help:"What they see, e.g. A tall man who smells of tar" max:"1500"`
}

var introduceCommand = bot.Command(bot.Spec{Path: "npc introduce", Help: "Show an NPC to the table, in a card", Who: campaign.GMs},
	func(c *bot.Call, o introduceOptions) (view.Answer, error) {
		message, err := Introduction(c, o.NPC.id, o.Text)
		return view.Public(message), err
	})

// Introduction is the card with which the table meets an NPC, who joins the journal. It has nothing of the NPC's sheet or notes.
func Introduction(c *bot.Call, id table.CharacterID, text string) (chat.Message, error) {
	npc, err := inTheOpen(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	entry, err := journal.Add(c, entryAbout(npc, text))
	if err != nil {
		return chat.Message{}, err
	}
	message := journal.Message(c, entry)
	message.Card.Title, message.Rows = "👤 Meet "+view.Escape(npc.Name), view.Rows(journal.Button)
	return message, nil
}

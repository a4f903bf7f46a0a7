package voice

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

type introduceOptions struct {
	NPC  standard.AnyNPC `opt:"npc,required" help:"Whom the party meets, e.g. Ferryman"`
	Text string          `opt:"text" help:"What they see, e.g. A tall man who smells of tar" max:"1500"`
}

var introduceCommand = bot.Command(bot.Spec{Path: "npc introduce", Help: "Show an NPC to the table, in a card", Who: campaign.GMs},
	func(c *bot.Call, o introduceOptions) (view.Answer, error) {
		message, err := Introduction(c, o.NPC.ID, o.Text)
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

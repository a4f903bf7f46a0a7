package fight

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
)

// showFight brings the live card to the foot of the channel. In private it adds what the card leaves out.
func showFight(c *session.Call) view.Answer {
	g := c.Game()
	answer := c.RaiseCard(chat.Message{})
	if c.GM {
		answer.GM = GMView(g).GM
	} else if len(membersInSight(g.Encounter())) > fewCombatants {
		answer.Player = &chat.Message{Card: wholeOrder(g, false, view.MaxBody)}
	}
	return answer
}

// GMView is the fight with its hidden numbers, what the NPCs may do in answer to this turn, and on an NPC's turn its controls.
func GMView(g *warpfield.Game) view.Answer {
	var message chat.Message
	buttons := []chat.Button{view.Button("Refresh", view.GMView{Refresh: true})}
	for _, chance := range actions.OpenChances(g) {
		buttons = append(buttons, offerButton(chance))
	}
	if len(buttons) > 1 {
		message.Text = "NPCs can answer this turn, if they are within reach."
	}
	message.Rows = slices.Concat(view.TwoRows(buttons...), npcControls(g))
	message.Text = view.Stacked(message.Text, intentions(g))
	message.Card = wholeOrder(g, true, view.MaxBody-view.Length(message.Text))
	return view.Answer{GM: &message}
}

// npcControls is nothing unless it is an NPC's turn. One that hides has its own, which the card can't show.
func npcControls(g *warpfield.Game) []chat.Row {
	acting := turns.Acting(g)
	if acting == nil || !acting[0].IsNPC() {
		return nil
	}
	hiding := slices.IndexFunc(acting, func(c *warpfield.Character) bool { return !g.InSight(c) })
	return turnControls(g, cardFor(g, acting[max(hiding, 0)]))
}

// intentions says what the tactician would do next with the NPC that is up, and why.
func intentions(g *warpfield.Game) string {
	if !tactician.Playable(g) || actions.Waits(g) {
		return ""
	}
	c := turns.Acting(g)[0]
	choice := tactician.Choose(g, c)
	if choice.Why == "" {
		return ""
	}
	return reasonLine(c, choice)
}

package view

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// WarpsBoard is the live tracker of a fight that is under way.
func WarpsBoard(g *warps.Game) chat.Board {
	fight := warps.Fights.In(g)
	var lines []string
	for _, fighter := range fight.Fighters {
		if c := g.Load(fighter.ID); !fighter.Hidden {
			lines = append(lines, dotted(bold(c.Name), warpsGlimpse(g, c)))
		}
	}
	card := &chat.Card{Title: fmt.Sprint("Round ", fight.Round), Body: cmp.Or(stacked(lines...), "Nobody has joined yet."), Colour: plainColour}
	return chat.Board{Message: fit(chat.Message{Card: card})}
}

package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/rounds"
)

// AskSpotlight asks a GM who is in the Spotlight.
type AskSpotlight Spotlight

func (AskSpotlight) ControlName() string { return "w-spot-ask" }

// Live is the fight for the live card. Outside one it is the attacks that wait, or nil if there are none.
func Live(g *warps.Game) *view.Live {
	live := &view.Live{Questions: promptQuestions(g), Colour: view.PlainColour, Lapsed: func(offer chat.ControlID) bool { return lapsed(g, offer) }}
	fight := warps.Fights.In(g)
	if fight == nil && live.Questions == nil {
		return nil
	}
	if fight == nil {
		live.Title, live.Summary, live.Colour = "An attack", "An attack", view.PromptColour
		return live
	}
	live.Turn, live.Title, live.Summary, live.Orders = fight.Token, roundTitle(g), roundTitle(g), fighterLists(g, false)
	live.Topics = statesInSight(g)
	if fight.Round == 0 {
		live.Acting = view.Small("Players press Join. The GM adds NPCs with /initiative add, then presses Begin.")
		live.Controls = view.Rows(view.Styled(chat.Primary, view.Button("Join", Join{fight.ID})), view.Button("Begin", Next{Round: fight.Token}),
			view.Button("GM view", view.GMView{}))
		return live
	}
	live.Colour, live.Acting, live.Controls = view.PartyColour, awaitedText(g), roundControls(g, live.Questions != nil)
	live.Up = view.Members(operators(g, "", rounds.YetToAct(g)...)...)
	if live.Up == nil {
		live.Up = view.Members(fight.Runner)
	}
	return live
}

func roundTitle(g *warps.Game) string {
	if round := warps.Fights.In(g).Round; round > 0 {
		return fmt.Sprint("Round ", round)
	}
	return "Gathering for a fight"
}

// roundControls are the same for all, and act for whoever presses them. Below a prompt, their buttons go into the menu.
func roundControls(g *warps.Game, prompted bool) []chat.Row {
	fight := warps.Fights.In(g)
	card := Card{Round: fight.Token}
	next, end := view.Button("Next round", Next{Round: card.Round}), view.Button("End fight", Next{Round: card.Round, Over: true})
	buttons := []chat.Button{view.Styled(chat.Primary, next), view.Button("Actions", Actions(card)), end}
	var targets []chat.Row
	if rounds.YetToAct(g) != nil {
		placeholder := "Attack"
		if npc := rounds.NextNPC(g); npc != nil {
			placeholder += " (GM: with " + npc.Name + ")"
		}
		targets = view.Menu(placeholder, Attack(card), targetChoices(g, "Attack ", nil))
		pass := view.Button(string(actions.PassAct), Deed{Round: card.Round, Deed: string(actions.PassAct)})
		buttons = []chat.Button{view.Styled(chat.Primary, view.Button("Actions", Actions(card))), pass, next, end}
	}
	var entries []chat.Choice
	if prompted {
		for _, button := range buttons {
			entries = append(entries, view.AsEntry(button, ""))
		}
		buttons = nil
	}
	if len(g.Seen()) > 1 {
		entries = append(entries, view.AsEntry(view.Button("Spotlight…", AskSpotlight{fight.Token}), "A GM says who deal with each other next"))
	}
	entries = append(entries, view.TableEntries(Join{fight.ID})...)
	return slices.Concat(targets, view.Rows(buttons...), view.MenuOfButtons("More", entries))
}

// lapsed reports whether an offer is of no more use.
func lapsed(g *warps.Game, offer chat.ControlID) bool {
	if buy, isPurchase := chat.Unpack[BuyEffect](offer); isPurchase {
		return !isOnOffer(g, buy)
	}
	determine, isDetermination := chat.Unpack[check.Determine](offer)
	if !isDetermination {
		return false
	}
	c := g.Load(determine.Character)
	return c == nil || c.Latest == nil || c.Latest.Token != determine.Token || !slices.Contains(g.Boosts(c, c.Latest), determine.Boost)
}

func statesInSight(g *warps.Game) (states []string) {
	for _, c := range g.Seen() {
		for _, state := range g.States(c) {
			view.Once(&states, string(state))
		}
	}
	return states
}

package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
)

// AskSpotlight asks a GM who is in the Spotlight.
type AskSpotlight Spotlight

func (AskSpotlight) ControlName() string { return "w-spot-ask" }

// Live is the fight for the live card. Outside one it is the attacks that wait, or nil if there are none.
func Live(g *warps.Game) *view.Live {
	live := &view.Live{
		Questions: promptQuestions(g), Colour: view.PlainColour, PingAtOnce: attacks.HouseRulesOf(g).Pace == table.PostPace,
		Lapsed: func(offer chat.ControlID) bool { return lapsed(g, offer) },
	}
	fight := warps.Fights.In(g)
	if fight == nil && live.Questions == nil {
		return nil
	}
	if fight == nil {
		live.Title, live.Summary, live.Colour = "An attack", "An attack", view.PromptColour
		live.Stow = roundControls{}.stow
		return live
	}
	live.Turn, live.Title, live.Summary, live.Orders = fight.Token, roundTitle(g), roundTitle(g), fighterLists(g, false)
	live.Topics = lists.Words(wording.StateTopics(g, g.Seen()...))
	if fight.Round == 0 {
		live.Acting = view.Small("Players press Join. The GM adds NPCs with /initiative add, then presses Begin.")
		live.Controls = view.Rows(view.Styled(chat.Primary, view.Button("Join", Join{fight.ID})), view.Button("Begin", Next{Round: fight.Token}),
			view.Button("GM view", view.GMView{}))
		return live
	}
	controls := controlsOf(g, len(live.Questions))
	live.Colour, live.Acting, live.Timed = view.PartyColour, standingText(g), table.TurnPrompt(fight.Token)
	live.Controls, live.Stow = controls.rows("More"), controls.stow
	live.Up = view.Members(operators(g, "", append(rounds.YetToAct(g), tactician.Mulling(g)...)...)...)
	if live.Up == nil {
		live.Up = view.Members(fight.Runner)
	}
	return live
}

// standingText says whom the round waits for, and who has won.
func standingText(g *warps.Game) string {
	switch rounds.Beaten(g) {
	case table.EnemySide:
		return view.Stacked("🏁 **The party has won.**", yetToActText(g))
	case table.PartySide:
		return view.Stacked("🏁 **The party is down.**", yetToActText(g))
	}
	return yetToActText(g)
}

func roundTitle(g *warps.Game) string {
	if round := warps.Fights.In(g).Round; round > 0 {
		return fmt.Sprint("Round ", round)
	}
	return "Gathering for a fight"
}

// lapsed reports whether an offer is of no more use.
func lapsed(g *warps.Game, offer chat.ControlID) bool {
	if buy, isPurchase := chat.Unpack[BuyEffect](offer); isPurchase {
		return !isOnOffer(g, buy)
	}
	if buy, isPurchase := chat.Unpack[check.Buy](offer); isPurchase {
		c := g.Load(buy.Character)
		return c == nil || c.Latest == nil || c.Latest.Token != buy.Token || !slices.Contains(c.Latest.Affordable(), buy.Effect)
	}
	if deed, isDeed := chat.Unpack[Deed](offer); isDeed { // an NPC's stands, since what ended it may be secret
		c := g.Load(deed.Actor)
		return c == nil || !c.IsNPC() && !g.Book.Deed(warps.ActName(deed.Deed)).Possible(g.View(c))
	}
	determine, isDetermination := chat.Unpack[check.Determine](offer)
	if !isDetermination {
		return false
	}
	c := g.Load(determine.Character)
	if c == nil || c.Latest == nil || c.Latest.Token != determine.Token {
		return true
	}
	return !slices.Contains(g.Boosts(c, c.Latest), determine.Boost) || !slices.Contains(g.DeterminationCosts(c), determine.Cost)
}

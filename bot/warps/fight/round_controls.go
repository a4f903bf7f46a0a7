package fight

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/moving"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
)

// roundControls are the same for all, and act for whoever presses them.
type roundControls struct {
	targets []chat.Row
	walks   []chat.Row
	buttons []chat.Button
	entries []chat.Choice // of the last menu
	crowded bool          // the card has no row to spare for offers
}

// controlsOf has the buttons that are wanted now, and the rest in the menu. Below a prompt they all go there,
// as they do where the attacks and the walks take two of the three rows.
func controlsOf(g *warps.Game, prompts int) roundControls {
	fight := warps.Fights.In(g)
	if fight.Unattended {
		return withoutGM(g, usualControls(g, prompts), prompts)
	}
	return usualControls(g, prompts)
}

// withoutGM takes out the controls that are a GM's, and adds those that stand in for one.
func withoutGM(g *warps.Game, r roundControls, prompts int) roundControls {
	fight := warps.Fights.In(g)
	isTheGMs := func(id chat.ControlID) bool {
		return slices.Contains([]string{Next{}.ControlName(), view.PlayTurn{}.ControlName(), AskSpotlight{}.ControlName()}, id.Name())
	}
	r.buttons = slices.DeleteFunc(r.buttons, func(b chat.Button) bool { return isTheGMs(b.ID) })
	if prompts == 0 && rounds.YetToAct(g) == nil && len(tactician.Mulling(g)) == 0 {
		r.buttons = []chat.Button{view.GoOnButton(string(fight.ID))}
	}
	own := r.entries[:len(r.entries)-len(view.TableEntries(Join{fight.ID}))]
	own = slices.DeleteFunc(own, func(entry chat.Choice) bool { return isTheGMs(view.ButtonOf(entry)) })
	r.entries = slices.Concat(own, view.UnattendedEntries(Join{fight.ID}, string(fight.ID)))
	return r
}

func usualControls(g *warps.Game, prompts int) (r roundControls) {
	fight := warps.Fights.In(g)
	card := Card{Round: fight.Token}
	own, pass := view.Button("Actions", Actions(card)), view.Button("Pass", Deed{Round: card.Round, Deed: string(actions.PassAct)})
	next, end := view.Button("Next round", Next{Round: card.Round}), view.Button("End fight", Next{Round: card.Round, Over: true})
	all := []chat.Button{own, next, end}
	if rounds.YetToAct(g) != nil {
		r.targets = view.Menu(attackPlaceholder(g), Attack(card), targetChoices(g, "Attack ", nil))
		all = []chat.Button{own, pass, next, end}
	}
	play, playable := view.PlayButtons(card.Round), len(tactician.Playable(g)) > 0
	if playable {
		all = slices.Insert(all, 2, play...)
	}
	if prompts <= 1 {
		r.walks = moving.SharedMenu(g, walkers(g))
	}
	switch {
	case prompts > 0, r.targets != nil && r.walks != nil && rounds.Beaten(g) == "":
	case rounds.Beaten(g) != "":
		r.buttons, r.walks = []chat.Button{end, own, next}, nil
	case playable:
		r.buttons = []chat.Button{own, pass, play[1]}
	case r.targets != nil:
		r.buttons = []chat.Button{own, pass}
	case len(tactician.Mulling(g)) > 0:
		r.buttons = []chat.Button{view.Button("Done", LetStand{card.Round}), own}
	default:
		r.buttons = []chat.Button{next, own, end}
	}
	for _, button := range all {
		if !slices.Contains(r.buttons, button) {
			r.entries = append(r.entries, view.AsEntry(button, ""))
		}
	}
	r.crowded = prompts > 1 || len(r.targets)+len(r.walks)+min(1, len(r.buttons)) > 1
	if r.buttons != nil {
		r.buttons[0] = view.Styled(chat.Primary, r.buttons[0])
	}
	if len(g.Seen()) > 1 {
		spotlight := view.Button("Spotlight…", AskSpotlight{card.Round})
		r.entries = append(r.entries, view.AsEntry(spotlight, "A GM says who deal with each other next"))
	}
	r.entries = append(r.entries, view.TableEntries(Join{fight.ID})...)
	return r
}

func attackPlaceholder(g *warps.Game) string {
	if npc := rounds.NextNPC(g); npc != nil {
		return "Attack (GM: with " + npc.Name + ")"
	}
	return "Attack"
}

func (r roundControls) rows(menu string) []chat.Row {
	return slices.Concat(r.targets, r.walks, view.Rows(r.buttons...), view.MenuOfButtons(menu, r.entries))
}

// stow keeps the controls to three rows. The offers have one if that is free, and otherwise head the last menu.
// Successes that wait to be spent are as good as a prompt, so those are left for rows of their own.
func (r roundControls) stow(offers []chat.Button) (controls []chat.Row, purchases []chat.Button) {
	var buttons []chat.Button
	var entries []chat.Choice
	label := "Rolls that are owed"
	for _, offer := range offers {
		if isPurchase(offer.ID) {
			purchases = append(purchases, offer)
			continue
		}
		note := ""
		if _, isDetermination := chat.Unpack[check.Determine](offer.ID); isDetermination {
			label, note = "💪 Determination", "Determination: once a Check, for 1 point"
		}
		buttons, entries = append(buttons, offer), append(entries, view.AsEntry(offer, note))
	}
	switch {
	case buttons == nil:
		return r.rows("More"), purchases
	case r.crowded:
		r.entries = slices.Concat(entries, r.entries)
		return r.rows(label + ", and more"), purchases
	}
	return slices.Concat(view.MenuOfButtons(label, entries), r.rows("More")), purchases
}

func isPurchase(offer chat.ControlID) bool {
	_, ofAction := chat.Unpack[check.Buy](offer)
	_, ofCard := chat.Unpack[BuyEffect](offer)
	return ofAction || ofCard
}

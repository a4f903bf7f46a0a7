package fight

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
)

func rollAllButton(c *warpfield.Character) chat.Button {
	return view.Button("Roll all", SpendAllCritical{c.ID, c.Critical.Card})
}

// rollAllNote names the effects that Roll all buys. It is empty for someone with no Critical Dice.
func rollAllNote(g *warpfield.Game, c *warpfield.Character) string {
	if c.Critical.Dice == 0 {
		return ""
	}
	var names []string
	for _, effect := range actions.CriticalPlan(g, c) {
		view.Once(&names, effect.Name())
	}
	return "Roll all buys " + strings.Join(names, ", ")
}

// effectButtons roll one die each, or pass them all on.
func effectButtons(g *warpfield.Game, c *warpfield.Character) (buttons []chat.Button) {
	for _, effect := range g.Book.OfKind(warpfield.CriticalKind) {
		buttons = append(buttons, view.Button(effect.ID.Name(), SpendCritical{c.ID, c.Critical.Card, effect.ID.Name()}))
	}
	return append(buttons, view.Button("Pass the torch", PassTorch{c.ID, c.Critical.Card}))
}

func holdsCriticalDice(actors []*warpfield.Character) bool {
	return len(actors) == 1 && actors[0].Critical.Dice > 0
}

// criticalButtons lead the controls of someone who has Critical Dice.
func criticalButtons(actors []*warpfield.Character) []chat.Button {
	if !holdsCriticalDice(actors) {
		return nil
	}
	return []chat.Button{rollAllButton(actors[0])}
}

// criticalEntries are in their menu.
func criticalEntries(g *warpfield.Game, actors []*warpfield.Character) (entries []chat.Choice) {
	if !holdsCriticalDice(actors) {
		return nil
	}
	for _, button := range effectButtons(g, actors[0]) {
		note := "Roll one Critical Die for it"
		if button.ID.Name() == (PassTorch{}).ControlName() {
			note = "Give the Critical Dice to an ally"
		}
		entries = append(entries, view.AsEntry(button, note))
	}
	return entries
}

// offerCriticalDice counts each holder's, and gives buttons to one who has no controls on the live card, unless the bot plays them.
func offerCriticalDice(s *session.Story) {
	g := s.Game
	for _, c := range s.Critical {
		if c.Critical.Dice == 0 || !g.InSight(c) {
			continue
		}
		line := view.Dotted("✨ "+view.Bold(c.Name), fmt.Sprintf("Critical Dice %d", c.Critical.Dice), rollAllNote(g, c))
		s.Fought = s.Fought || g.Encounter().Has(c.ID)
		if hasControls(g, c) || tactician.Playing(g) && g.Encounter().OnTurn(c.ID) {
			s.Say(line).Detail()
			continue
		}
		s.Say(view.Stacked(line, view.Small("Or pick an effect for the next attack and roll one die for it.")))
		rollAll := rollAllButton(c)
		rollAll.Label = view.Dotted(rollAll.Label, c.Name) // whoever is up may have one too
		s.Buttons = slices.Concat([]chat.Button{rollAll}, effectButtons(g, c), s.Buttons)
	}
}

// criticalDiceOf reads whose Critical Dice a button spends, if any.
func criticalDiceOf(id chat.ControlID) (dice PassTorch, isCritical bool) {
	if one, is := chat.Unpack[SpendCritical](id); is {
		return PassTorch{one.Owner, one.Card}, true
	}
	if all, is := chat.Unpack[SpendAllCritical](id); is {
		return PassTorch(all), true
	}
	return chat.Unpack[PassTorch](id)
}

// askBearer asks who takes the torch.
func askBearer(c *warpfield.Character, allies []*warpfield.Character) view.Answer {
	return wording.Ask("Who takes the torch?", "Pick an ally", PickBearer{c.ID, c.Critical.Card}, wording.CharacterChoices(allies))
}

func tellCriticalOffered(s *session.Story, f actions.CriticalOffered) {
	view.Once(&s.Critical, f.Who)
}

func tellTorchPassed(s *session.Story, f actions.TorchPassed) {
	s.Deed(f.To, "🔥 "+view.Bold(f.From.Name)+" passes the torch to "+view.Bold(f.To.Name)+".")
}

func tellCriticalRolled(s *session.Story, f actions.CriticalRolled) {
	fate := "the die is spent"
	if f.Face == 6 {
		fate = "the die cascades"
	}
	view.Once(&s.Actors, f.Who)
	told := s.Deed(f.Who, fmt.Sprintf("✨ **%s** rides on %s's next attack · d6 (%d), %s", f.Effect.Name(), view.Escape(f.Who.Name),
		f.Face, fate))
	words := fmt.Sprintf("%s, d6 (%d)", f.Effect.Name(), f.Face)
	if f.Who.IsNPC() {
		told.Detail()
		return
	}
	s.Befalls(f.Who, told.Gist(view.Dotted("✨ "+view.Escape(f.Who.Name), words)), words)
}

package sheet

import (
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/roster"
)

func tellDeleted(s *session.Story, f roster.Deleted) {
	s.Numbers(f.Who, view.Deleted(f.Who.Name))
}

func tellGiven(s *session.Story, f roster.Given) {
	s.Numbers(f.Who, view.Mention(f.Who.Player)+" plays "+view.Bold(f.Who.Name)+" now.")
}

func tellCreated(s *session.Story, f warps.Created) {
	c, news := f.Who, " joins the party."
	if c.IsNPC() {
		news = fmt.Sprintf(" (%s) is ready. The players have not met it.", c.NPCCard.Difficulty)
	}
	s.Numbers(c, view.Stacked(view.Bold(c.Name)+news, originLine(c), stats(c), reservesLine(s.Game, c), leftToSpend(c)))
	s.Offer(c, view.Button("Sheet", PageTurn{c.ID, mainPageName, false}))
}

func tellEdited(s *session.Story, f editing.Edited) {
	if len(f.Changes) == 0 {
		s.Numbers(f.Who, view.Bold(f.Who.Name)+" is unchanged.")
		return
	}
	var changes []string
	for _, change := range f.Changes {
		changes = append(changes, wording.Change(change))
	}
	s.Numbers(f.Who, view.Edited(f.Who.Name, changes))
}

// leftToSpend is empty once creation is finished.
func leftToSpend(c *warps.Character) string {
	if c.IsNPC() {
		return ""
	}
	var left, how []string
	if points := c.StatPoints + c.Growth.StatPoints; points > 0 {
		left, how = append(left, view.Plural(points, "Stat Point")), append(how, "/warps spend")
	}
	if c.CP > 0 {
		left, how = append(left, fmt.Sprint(c.CP, " CP")), append(how, "/ability learn", "/warps aspect add")
	}
	if c.Background.Name == "" {
		left, how = append(left, "a Background"), append(how, "/sheet set background")
	}
	if left == nil {
		return ""
	}
	return view.Stacked("Left to spend or choose: "+strings.Join(left, ", "), view.Small(view.Dotted(how...)))
}

// PlayersView hides how an NPC fares while it is out of sight.
func PlayersView(g *warps.Game, c *warps.Character) string {
	if !g.InSight(c) {
		return "Not in sight"
	}
	return wording.Glimpse(g, c)
}

// using confirms the caller's choice of character.
func using(c *warps.Character) view.Answer {
	return view.Private(chat.Message{Text: view.Playing(c.Name)})
}

// party lists the players' characters, and marks the caller's current one.
func party(g *warps.Game, current *warps.Character) view.Answer {
	pcs := g.PCs()
	if len(pcs) == 0 {
		return view.PartyCard("There are none here yet. Make one with /warps create.")
	}
	return view.PartyList(pcs, current, func(c *warps.Character) string {
		return view.Dotted(view.Escape(c.Culture.Name), wording.Glimpse(g, c))
	})
}

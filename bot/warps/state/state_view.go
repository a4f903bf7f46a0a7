package state

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/grapples"
)

func tellStateChanged(s *session.Story, f warps.StateChanged) {
	is, isNoLonger := " is ", " is no longer "
	if content.Book.Condition(f.State).IsNoun {
		is, isNoLonger = " has ", " no longer has "
	}
	if !f.On {
		s.Befalls(f.Who, view.Escape(f.Who.Name)+isNoLonger+string(f.State)+".", "no longer "+string(f.State))
		return
	}
	news := view.Escape(f.Who.Name) + is + view.Bold(s.Game.Label(f.Who, f.State)) + fromWhen(f.Who, f.State)
	s.Befalls(f.Who, view.Joined(": ", []string{news, content.Book.Condition(f.State).Note})+".", view.Bold(s.Game.Label(f.Who, f.State)))
	if s.Game.InSight(f.Who) {
		view.Once(&s.States, f.State)
	}
	if f.State == conditions.Dying {
		fight.OfferDyingCheck(s, f.Who)
	}
}

func fromWhen(c *warps.Character, state warps.State) string {
	if c.IsPending(state) {
		return " from the next round"
	}
	return ""
}

func tellAmountChanged(s *session.Story, f warps.AmountChanged) {
	if f.By == 0 {
		s.Deed(f.Who, view.Escape(f.Who.Name)+" is "+view.Bold(string(f.State))+" for another spell.")
		return
	}
	now := view.Bold(fmt.Sprint(f.State, " ", f.Now))
	s.Befalls(f.Who, view.Dotted(view.Escape(f.Who.Name), now, fmt.Sprintf("%+d", f.By)), now)
}

func tellSlipping(s *session.Story, f warps.Slipping) {
	s.Befalls(f.Who, view.Escape(f.Who.Name)+" will drop the "+view.Bold(f.Item)+" as the round ends.", "loses the "+view.Escape(f.Item))
}

func tellWrested(s *session.Story, f grapples.Wrested) {
	who, item := view.Bold(f.Who.Name), view.Escape(f.From.Name)+"'s "+view.Bold(f.Item)
	switch {
	case !f.Armor:
		s.Deed(f.Who, who+" takes "+item+".")
	case f.Straps == 0:
		s.Deed(f.Who, who+" pulls off "+item+".")
	default:
		s.Deed(f.Who, who+" loosens "+item+".")
		s.Numbers(f.From, view.Small(view.Plural(f.Straps, "more strap")+" to go."))
	}
	if f.Pending {
		s.Deed(f.Who, view.Small(view.Escape(f.From.Name)+" has the use of it until the round ends."))
	}
}

// States lists who has which conditions.
func States(g *warps.Game, characters []*warps.Character) view.Answer {
	list := func(characters []*warps.Character) *chat.Message {
		var lines string
		for _, c := range characters {
			if states := wording.States(g, c); states != "" {
				lines = view.Stacked(lines, view.Bold(c.Name)+": "+states)
			}
		}
		message := view.Overflowing(cmp.Or(lines, "No states to list."))
		message.Rows = view.WithRules(nil, wording.StateTopics(g, characters...))
		return &message
	}
	return view.Answer{GM: list(characters), Player: list(slices.DeleteFunc(slices.Clone(characters), func(c *warps.Character) bool {
		return !g.InSight(c)
	}))}
}

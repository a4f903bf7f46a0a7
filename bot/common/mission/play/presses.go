package play

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

// Declarations lists what players press in a scene.
func Declarations() []bot.Declaration {
	return []bot.Declaration{onTry, onDecide, onMoreOptions, onComeAlong, onSitOut}
}

// A roll stands for /check, which a borrowed character can make too.
var (
	trying   = bot.Spec{Path: "check", Who: campaign.Players}
	deciding = bot.Spec{Path: "scene go", Who: campaign.Players}
	joining  = bot.Spec{Path: "mission start", Who: campaign.Players}
)

var onTry = bot.OnPress(trying, func(c *bot.Call, p controls.Try) (view.Answer, error) {
	t, option, err := offered(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	if option.Kind.IsDecision() {
		return view.Answer{}, errDone
	}
	if invitation, isNew := t.invitation(); isNew {
		return invitation, nil
	}
	return t.Tell(func() error {
		if option.Kind == run.Shop || option.Kind == run.Chase && c.GM && len(c.Cast().Owned()) == 0 { // it takes no character to open those
			return t.Do(option, mission.Member{})
		}
		who, err := t.actor()
		if err != nil {
			return err
		}
		return t.Do(option, who)
	})
})

var errDone = rules.Refuse("That has been done, or is not possible just now. /scene show has what is.")

func offered(c *bot.Call, p controls.Try) (*Table, run.Option, error) {
	t, err := OpenAt(c, p.Visit)
	if err != nil {
		return nil, run.Option{}, err
	}
	option, err := run.Find(t.Options(), p.Option)
	switch {
	case err == nil:
		return t, option, nil
	case t.Busy() && t.Unattended:
		return nil, option, rules.Refuse("That has to wait until the fight is over. /initiative show brings up its card.")
	}
	return nil, option, errDone
}

// actor is the caller's character, who comes along by taking part.
func (t *Table) actor() (mission.Member, error) {
	finder := t.world.call.Cast()
	id, err := finder.Chosen()
	if err != nil && hasNobody(finder) {
		return mission.Member{}, rules.Refuse("That takes a character, and you have none here yet. /play has a ready one, in a press.")
	}
	if err != nil {
		return mission.Member{}, err
	}
	who, found := t.world.Member(id)
	if !found || who.Player == "" {
		return who, rules.Refuse("That is for the players' characters. Switch to one with /sheet use.")
	}
	if who.Dead {
		return who, rules.Refuse("%s is dead. Make another character with /play, or switch with /sheet use.", who.Name)
	}
	return who, t.Join(who)
}

func hasNobody(finder cast.Finder) bool { return len(finder.Owned())+len(finder.Borrowed()) == 0 }

var onComeAlong = bot.OnPress(joining, func(c *bot.Call, p controls.ComeAlong) (view.Answer, error) {
	t, err := OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	if invitation, isNew := t.invitation(); isNew {
		return invitation, nil
	}
	return t.ComeAlong()
})

var onSitOut = bot.OnPress(joining, func(c *bot.Call, p controls.SitOut) (view.Answer, error) {
	t, err := OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	if t.Busy() {
		return view.Answer{}, rules.Refuse("Nobody can sit out in a fight. With /sheet set field:away value:yes, your character plays itself.")
	}
	return t.Tell(func() error {
		who, err := t.SitOut(c.Player())
		if err != nil {
			return err
		}
		t.Say("👋 " + view.Bold(who.Name) + " sits out, until they next take part.")
		if ballot := t.Ballot(); ballot.Carried() { // only their vote was missing
			return t.Do(ballot.Leader().Option, mission.Member{})
		}
		return nil
	})
})

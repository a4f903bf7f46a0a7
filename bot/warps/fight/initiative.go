package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/roster"
	"warpbot/rules/warps/rounds"
)

type startOptions struct {
	Surprised table.Side `opt:"surprised" help:"Who is caught off guard"`
}

var initiativeStartCommand = bot.Command(bot.ForGMs(inputs.Spec("initiative start", "Start an encounter")),
	func(c *session.Call, o startOptions) (view.Answer, error) {
		if err := rounds.StartFight(c.Game(), c.Player()); err != nil {
			return c.Tell(err)
		}
		rounds.Surprise(c.Game(), o.Surprised)
		return c.Tell(nil)
	})

var joining = inputs.Spec("initiative join", "Join the fight")

var initiativeJoinCommand = bot.Command(joining, func(c *session.Call, o inputs.ForCharacter) (view.Answer, error) {
	return c.Tell(fighters.Enter(c.Game(), o.Own.Character))
})

var onJoin = bot.OnPress(joining, func(c *session.Call, p Join) (view.Answer, error) {
	if fight := warps.Fights.In(c.Game()); fight == nil || fight.ID != p.Fight {
		return view.Answer{}, rules.Refuse("That fight is over, or is another campaign's. /initiative show has the present one, if there is any.")
	}
	character, err := c.Chosen()
	if err == nil {
		err = fighters.Enter(c.Game(), character)
	}
	return c.Tell(err)
})

// groupName suggests the groups of the fight.
type groupName standard.GroupName

func (groupName) Suggest(c *session.Call, typed string) []chat.Choice {
	names := []string{"yes"}
	for _, fighter := range c.Game().Fighting(warps.Everyone) {
		if group := fighters.Group(c.Game(), fighter); group != "" && !slices.Contains(names, group) {
			names = append(names, group)
		}
	}
	return inputs.SuggestAmong(names, typed)
}

type addOptions struct {
	inputs.NamedNPC
	Count  int       `opt:"count" help:"Bring numbered copies; 1 brings a copy if the NPC is there already" min:"1" max:"60"`
	Group  groupName `opt:"group" help:"They can attack together, e.g. Guards" max:"40"`
	Hidden bool      `opt:"hidden" secret:"true" help:"Keep it out of the order that players see"`
}

var initiativeAddCommand = bot.Command(bot.ForGMs(inputs.Spec("initiative add", "Bring NPCs into the encounter")),
	func(c *session.Call, o addOptions) (view.Answer, error) {
		group, err := standard.GroupName(o.Group).Of(o.NPC.Character.Name, warps.CleanName)
		if err == nil {
			err = fighters.Join(c.Game(), o.NPC.Character, o.Count, warps.Fighter{Group: group, Hidden: o.Hidden})
		}
		return c.Tell(err)
	})

type namedFighters struct {
	Fighters inputs.Targets `opt:"character,required" help:"Which combatant or group, e.g. Oskar"`
}

var initiativeRevealCommand = bot.Command(bot.ForGMs(inputs.Spec("initiative reveal", "Show the players a hidden NPC")),
	func(c *session.Call, o namedFighters) (view.Answer, error) {
		return inputs.ForEach(c, o.Fighters.All, func(who *warps.Character) error { return fighters.Reveal(c.Game(), who) })
	})

var spotlighting = bot.ForGMs(inputs.Spec("initiative spotlight", "WARPS: turn to those who deal with each other next"))

type spotlightOptions struct {
	Who inputs.Targets `opt:"characters,required" help:"A list, e.g. Mira, Oskar" max:"300"`
}

var initiativeSpotlightCommand = bot.Command(spotlighting, func(c *session.Call, o spotlightOptions) (view.Answer, error) {
	return c.Tell(rounds.Spotlight(c.Game(), o.Who.All))
})

var onSpotlight = bot.OnPress(spotlighting, func(c *session.Call, p Spotlight) (view.Answer, error) {
	if err := sameRound(c, p.Round); err != nil {
		return view.Answer{}, err
	}
	who, err := picked(c)
	if err == nil {
		err = rounds.Spotlight(c.Game(), who)
	}
	return c.Tell(err)
})

var onAskSpotlight = bot.OnPress(bot.ReadOnly(spotlighting), func(c *session.Call, p AskSpotlight) (view.Answer, error) {
	if err := sameRound(c, p.Round); err != nil {
		return view.Answer{}, err
	}
	var everyone []chat.Choice
	for _, fighter := range c.Game().Seen() {
		everyone = append(everyone, chat.Choice{Label: "Spotlight " + fighter.Name, Value: string(fighter.ID)})
	}
	return view.Private(chat.Message{Text: "Who is in the Spotlight?", Rows: menuOfSeveral("Pick", Spotlight(p), everyone)}), nil
})

func sameRound(c *session.Call, round table.Token) error {
	switch fight := warps.Fights.In(c.Game()); {
	case fight == nil:
		return rules.Refuse("That fight is over, or is another campaign's, so its buttons do nothing here.")
	case fight.Token != round:
		return rules.Refuse("That round is over. The fight's card has this one, and /initiative show brings it here.")
	}
	return nil
}

var endingRound = bot.ForGMs(inputs.Spec("initiative next", "Begin the next round"))

func endingWith(spec bot.Spec, over bool) bot.Declaration {
	return bot.Command(spec, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		fight, err := fighters.Running(c.Game())
		if err != nil {
			return view.Answer{}, err
		}
		return endRound(c, Next{Round: fight.Token, Over: over})
	})
}

var (
	initiativeNextCommand = endingWith(endingRound, false)
	initiativeEndCommand  = endingWith(bot.ForGMs(inputs.Spec("initiative end", "End the encounter")), true)
	onNext                = bot.OnPress(endingRound, endRound)
)

func endRound(c *session.Call, p Next) (view.Answer, error) {
	switch g, err := c.Game(), sameRound(c, p.Round); {
	case err != nil:
		return view.Answer{}, err
	case len(g.Attacks().Open()) > 0 && !p.Settle:
		return askToSettle(g, p), nil
	case p.Over:
		return c.Tell(rounds.EndFight(g))
	default:
		return c.Tell(rounds.Next(g))
	}
}

var showingFight = inputs.Spec("initiative show", "Show the fight, and the attacks that wait")

var initiativeShowCommand = bot.Command(showingFight, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	if _, err := fighters.Running(c.Game()); err != nil && len(c.Game().Attacks().Open()) == 0 {
		return view.Answer{}, err
	}
	answer := c.RaiseCard(chat.Message{})
	if warps.Fights.In(c.Game()) != nil {
		answer.GM = GMView(c.Game()).GM
	}
	return answer, nil
})

var onGMView = bot.OnPress(bot.ReadOnly(bot.ForGMs(showingFight)), func(c *session.Call, p view.GMView) (view.Answer, error) {
	if _, err := fighters.Running(c.Game()); err != nil {
		return view.Answer{}, err
	}
	if p.Refresh {
		return GMView(c.Game()).InPlace(), nil
	}
	return GMView(c.Game()), nil
})

// playedBy leaves out the PCs that a GM only may act for.
func playedBy(c *session.Call, who *warps.Character) bool {
	return who.Player == c.Player() || who.PlayerNow() == c.Player() || c.GM && who.IsNPC()
}

var onClearExtras = bot.OnPress(standard.NPCDelete, func(c *session.Call, _ view.ClearExtras) (view.Answer, error) {
	return c.Tell(roster.ClearExtras(c.Game(), c.NPCs("")))
})

var onBreather = bot.OnPress(inputs.Spec("warps breather", ""), func(c *session.Call, _ Breather) (view.Answer, error) {
	var who inputs.Actors
	whom := ""
	if c.GM {
		whom = "party"
	}
	if err := who.Bind(c.Call, whom); err != nil {
		return view.Answer{}, err
	}
	return inputs.ForEach(c, who.All, func(who *warps.Character) error { return days.Breather(c.Game(), who) })
})

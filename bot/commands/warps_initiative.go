package commands

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

var _ = declare(bot.Command(forGMs(warpsSpec("initiative start", "Start an encounter")), func(c *bot.Call, _ noOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().StartFight(c.WarpsPlayer()))
}))

var warpsJoining = warpsSpec("initiative join", "Join the fight")

var _ = declare(bot.Command(warpsJoining, func(c *bot.Call, o forWarpsCharacter) (view.Answer, error) {
	return c.TellWarps(c.Warps().Join(o.Own.Character, 0, warps.Fighter{}))
}))

var _ = declare(bot.OnPress(warpsJoining, func(c *bot.Call, p view.WarpsJoin) (view.Answer, error) {
	if fight := warps.Fights.In(c.Warps()); fight == nil || fight.ID != p.Fight {
		return view.Answer{}, rules.Refuse("That fight is over, or is another campaign's. /initiative show has the present one, if there is any.")
	}
	character, err := c.ChosenWarps()
	if err == nil {
		err = c.Warps().Join(character, 0, warps.Fighter{})
	}
	return c.TellWarps(err)
}))

// warpsGroupName is groupName for WARPS.
type warpsGroupName groupName

func (warpsGroupName) Suggest(c *bot.Call, typed string) []chat.Choice {
	names := []string{"yes"}
	for _, fighter := range c.Warps().Fighting(warps.Everyone) {
		if group := c.Warps().Group(fighter); group != "" && !slices.Contains(names, group) {
			names = append(names, group)
		}
	}
	return suggestAmong(names, typed)
}

type warpsAddOptions struct {
	namedWarpsNPC
	Count  int            `opt:"count" help:"Bring numbered copies; 1 brings a copy if the NPC is there already" min:"1" max:"60"`
	Group  warpsGroupName `opt:"group" help:"They can attack together, e.g. Guards" max:"40"`
	Hidden bool           `opt:"hidden" help:"Keep it off the players' tracker"`
}

var _ = declare(bot.Command(forGMs(warpsSpec("initiative add", "Bring NPCs into the encounter")), func(c *bot.Call, o warpsAddOptions) (view.Answer, error) {
	group, err := groupName(o.Group).of(o.NPC.Name)
	if err == nil {
		err = c.Warps().Join(o.NPC.Character, o.Count, warps.Fighter{Group: group, Hidden: o.Hidden})
	}
	return c.TellWarps(err)
}))

type namedFighters struct {
	Fighters bot.WarpsTargets `opt:"character,required" help:"Which combatant or group, e.g. Oskar"`
}

var _ = declare(bot.Command(forGMs(warpsSpec("initiative remove", "Take a combatant out of the encounter")),
	func(c *bot.Call, o namedFighters) (view.Answer, error) {
		return forEachWarps(c, o.Fighters.All, c.Warps().Withdraw)
	}))

var _ = declare(bot.Command(forGMs(warpsSpec("initiative reveal", "Put a hidden NPC on the tracker")),
	func(c *bot.Call, o namedFighters) (view.Answer, error) {
		return forEachWarps(c, o.Fighters.All, c.Warps().Reveal)
	}))

var spotlighting = forGMs(warpsSpec("initiative spotlight", "WARPS: turn to those who deal with each other next"))

type spotlightOptions struct {
	Who bot.WarpsTargets `opt:"characters,required" help:"A list, e.g. Mira, Oskar" max:"300"`
}

var _ = declare(bot.Command(spotlighting, func(c *bot.Call, o spotlightOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().Spotlight(o.Who.All))
}))

var _ = declare(bot.OnPress(spotlighting, func(c *bot.Call, p view.WarpsSpotlight) (view.Answer, error) {
	if err := sameRound(c, p.Round); err != nil {
		return view.Answer{}, err
	}
	who, err := pickedWarps(c)
	if err == nil {
		err = c.Warps().Spotlight(who)
	}
	return c.TellWarps(err)
}))

// pickedWarps is the characters that were picked from a menu.
func pickedWarps(c *bot.Call) (all []*warps.Character, _ error) {
	for _, id := range c.Request.Picked {
		character, err := c.WarpsCharacter(warps.CharacterID(id))
		if err != nil {
			return nil, err
		}
		all = append(all, character)
	}
	return all, nil
}

func sameRound(c *bot.Call, round warps.Token) error {
	switch fight := warps.Fights.In(c.Warps()); {
	case fight == nil:
		return rules.Refuse("That fight is over, or is another campaign's, so its buttons do nothing here.")
	case fight.Token != round:
		return rules.Refuse("That round is over. Use the newest card, or Show mine on the tracker.")
	}
	return nil
}

var endingRound = forGMs(warpsSpec("initiative next", "Begin the next round"))

func endingWith(spec bot.Spec, over bool) bot.Declaration {
	return bot.Command(spec, func(c *bot.Call, _ noOptions) (view.Answer, error) {
		fight, err := c.Warps().Running()
		if err != nil {
			return view.Answer{}, err
		}
		return endRound(c, view.WarpsNext{Round: fight.Token, Over: over})
	})
}

var (
	_ = declare(endingWith(endingRound, false))
	_ = declare(endingWith(forGMs(warpsSpec("initiative end", "End the encounter")), true))
	_ = declare(bot.OnPress(endingRound, endRound))
)

func endRound(c *bot.Call, p view.WarpsNext) (view.Answer, error) {
	switch g, err := c.Warps(), sameRound(c, p.Round); {
	case err != nil:
		return view.Answer{}, err
	case len(g.OpenAttacks()) > 0 && !p.Settle:
		return view.AskToSettle(g, p), nil
	case p.Over:
		return c.TellWarps(g.EndFight())
	default:
		return c.TellWarps(g.NextRound())
	}
}

var showingWarpsFight = readOnly(warpsSpec("initiative show", "Show the fight, and the attacks that wait"))

var _ = declare(bot.Command(showingWarpsFight, func(c *bot.Call, _ noOptions) (view.Answer, error) {
	if _, err := c.Warps().Running(); err != nil && len(c.Warps().OpenAttacks()) == 0 {
		return view.Answer{}, err
	}
	return view.WarpsTracker(c.Warps()), nil
}))

var _ = declare(bot.OnPress(forGMs(showingWarpsFight), func(c *bot.Call, p view.GMView) (view.Answer, error) {
	if _, err := c.Warps().Running(); err != nil {
		return view.Answer{}, err
	}
	if p.Refresh {
		return view.WarpsGMTracker(c.Warps()).InPlace(), nil
	}
	return view.WarpsGMTracker(c.Warps()), nil
}))

var _ = declare(bot.OnPress(showingWarpsFight, func(c *bot.Call, _ view.ShowMine) (view.Answer, error) {
	cards, waiting := view.WarpsWaitingFor(c.Warps(), func(who *warps.Character) bool { return playedBy(c, who) })
	if !waiting {
		return view.Answer{}, errNothingForYou
	}
	return cards, nil
}))

// playedBy leaves out the PCs that a GM only may act for.
func playedBy(c *bot.Call, who *warps.Character) bool {
	return who.Player == c.WarpsPlayer() || c.GM && who.IsNPC()
}

var _ = declare(bot.OnPress(variantOf(deletingNPCs), func(c *bot.Call, _ view.ClearExtras) (view.Answer, error) {
	return c.TellWarps(c.Warps().ClearExtras(c.WarpsNPCs("")))
}))

var _ = declare(bot.OnPress(warpsSpec("warps breather", ""), func(c *bot.Call, _ view.WarpsBreather) (view.Answer, error) {
	var who bot.WarpsActors
	if err := who.Bind(c, map[bool]string{true: "party"}[c.GM]); err != nil {
		return view.Answer{}, err
	}
	return forEachWarps(c, who.All, c.Warps().Breather)
}))

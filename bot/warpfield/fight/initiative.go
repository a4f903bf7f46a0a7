package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	ruleschase "warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/turns"
)

type startOptions struct {
	Surprised warpfield.Side `opt:"surprised" help:"Who is caught off guard"`
}

var initiativeStartCommand = bot.Command(bot.Spec{Path: "initiative start", Help: "Start an encounter", Who: campaign.GMs},
	func(c *session.Call, o startOptions) (view.Answer, error) {
		return c.Tell(turns.StartEncounter(c.Game(), c.Player(), o.Surprised))
	})

var initiativeEndCommand = bot.Command(bot.Spec{Path: "initiative end", Help: "End the encounter", Who: campaign.GMs},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		if e := c.Game().Encounter(); e != nil {
			c.AfterSettling(session.Settle{Then: session.ThenEnd, Turn: e.Turn})
		}
		return endEncounter(c)
	})

// endEncounter ends a chase along with its own encounter. One that was run inside a fight goes on.
func endEncounter(c *session.Call) (view.Answer, error) {
	if chase.InOwnEncounter(c) {
		return chase.End(c, "")
	}
	if err := turns.EndEncounter(c.Game()); err != nil {
		return view.Answer{}, err
	}
	if !ruleschase.UnderWay(c.Game()) {
		return c.Tell(nil)
	}
	return chase.Change(c, "", (*ruleschase.Chase).Show)
}

type joinOptions struct {
	inputs.ForCharacter
	inputs.Situational
}

var joining = bot.Spec{Path: "initiative join", Help: "Roll initiative and take your place", Who: campaign.Players}

var initiativeJoinCommand = bot.Command(joining, func(c *session.Call, o joinOptions) (view.Answer, error) {
	situation, err := o.Situation(o.Own.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(turns.Join(c.Game(), o.Own.Character, turns.Arrival{Situation: situation}))
})

var onJoinFight = bot.OnPress(joining, func(c *session.Call, p JoinFight) (view.Answer, error) {
	if _, err := sameEncounter(c, p.Encounter); err != nil {
		return view.Answer{}, err
	}
	character, err := c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(turns.Join(c.Game(), character, turns.Arrival{}))
})

func sameEncounter(c *session.Call, id warpfield.EncounterID) (*warpfield.Encounter, error) {
	if e := c.Game().Encounter(); e != nil && e.ID == id {
		return e, nil
	}
	return nil, rules.Refuse("That encounter is over, or is another campaign's. /initiative show has the present one, if there is any.")
}

// encounterGroup is a standard.GroupName that suggests the encounter's groups.
type encounterGroup standard.GroupName

func (encounterGroup) Suggest(c *session.Call, typed string) []chat.Choice {
	names := []string{"yes"}
	if e := c.Game().Encounter(); e != nil {
		names = append(names, e.Groups(false)...)
	}
	return bot.Choices(rules.NewGlossary("group", names...).Suggest(typed))
}

type addOptions struct {
	inputs.NamedNPC
	Count  int            `opt:"count" help:"Bring numbered copies; 1 brings a copy if the NPC is there already" min:"1" max:"60"`
	Group  encounterGroup `opt:"group" help:"Share one roll and one turn: yes, or a group's name, e.g. Guards" max:"40"`
	Hidden bool           `opt:"hidden" secret:"true" help:"Keep it out of the order that players see"`
	Mod    int            `opt:"mod" help:"A bonus or a penalty to initiative" min:"-99" max:"99"`
}

var initiativeAddCommand = bot.Command(bot.Spec{Path: "initiative add", Help: "Bring NPCs into the encounter", Who: campaign.GMs},
	func(c *session.Call, o addOptions) (view.Answer, error) {
		group, err := standard.GroupName(o.Group).Of(o.NPC.Character.Name, warpfield.CleanName)
		if err != nil {
			return view.Answer{}, err
		}
		arrival := turns.Arrival{Situation: warpfield.Situation{Mod: o.Mod}, Copies: o.Count, Group: group, Hidden: o.Hidden}
		return c.Tell(turns.Join(c.Game(), o.NPC.Character, arrival))
	})

var initiativeShowCommand = bot.Command(bot.Spec{Path: "initiative show", Help: "Show the order", Who: campaign.Players},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		if _, err := c.Game().Running(); err != nil {
			return view.Answer{}, err
		}
		return showFight(c), nil
	})

var onGMView = bot.OnPress(bot.Spec{Path: "initiative show", Who: campaign.GMs, ReadOnly: true},
	func(c *session.Call, p view.GMView) (view.Answer, error) {
		if _, err := c.Game().Running(); err != nil {
			return view.Answer{}, err
		}
		if p.Refresh {
			return GMView(c.Game()).InPlace(), nil
		}
		return GMView(c.Game()), nil
	})

type moveOptions struct {
	inputs.NamedCombatant
	Position int `opt:"position,required" help:"Its new place, as the GM view numbers them" min:"1" max:"60"`
}

var initiativeMoveCommand = bot.Command(bot.Spec{
	Path: "initiative move", Help: "Put a combatant at another place in the order", Who: campaign.GMs,
},
	func(c *session.Call, o moveOptions) (view.Answer, error) {
		return c.Tell(turns.MoveTo(c.Game(), o.Combatant.Character, o.Position))
	})

var initiativeRemoveCommand = bot.Command(bot.Spec{
	Path: "initiative remove", Help: "Take a combatant out of the encounter", Who: campaign.GMs,
},
	func(c *session.Call, o inputs.NamedCombatant) (view.Answer, error) {
		if len(o.Combatant.All) == 1 {
			c.AfterSettling(session.Settle{Then: session.ThenRemove, Turn: c.Game().Encounter().Turn, Character: o.Combatant.ID})
		}
		return inputs.ForEach(c, o.Combatant.All, func(who *warpfield.Character) error { return turns.Remove(c.Game(), who) })
	})

var initiativeRevealCommand = bot.Command(bot.Spec{Path: "initiative reveal", Help: "Show the players a hidden NPC", Who: campaign.GMs},
	func(c *session.Call, o inputs.NamedCombatant) (view.Answer, error) {
		hidden := slices.DeleteFunc(slices.Clone(o.Combatant.All), c.Game().InSight)
		if len(hidden) == 0 {
			hidden = o.Combatant.All // to be refused
		}
		return inputs.ForEach(c, hidden, func(who *warpfield.Character) error { return turns.Reveal(c.Game(), who) })
	})

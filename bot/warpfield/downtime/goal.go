package downtime

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/learning"
)

var goalFamily = bot.Family("goal", "What a character is working toward")

// studied lists the abilities that a character, if there is one, is learning or can raise.
func studied(character *warpfield.Character) (names []string) {
	if character != nil {
		for _, known := range character.Studies() {
			names = append(names, known.Name)
		}
	}
	return names
}

// learnable adds to those the library's abilities that fit what is typed.
func learnable(c *session.Call, character *warpfield.Character, typed string) []string {
	names := studied(character)
	return append(names, slices.DeleteFunc(c.ShelfNames(typed, warpfield.AbilityShelf), func(name string) bool {
		return slices.ContainsFunc(names, func(own string) bool { return rules.SameName(own, name) })
	})...)
}

// newGoal is anything that could become a Goal.
type newGoal string

func (newGoal) Suggest(c *session.Call, typed string) []chat.Choice {
	actor := inputs.TypedActor(c)
	if typed == "" { // the library would crowd out the rest
		return bot.Choices(learning.GoalNames(studied(actor)...).Words())
	}
	return bot.Choices(learning.GoalNames(learnable(c, actor, typed)...).Suggest(typed))
}

type setGoalOptions struct {
	Subject newGoal `opt:"subject,required" help:"An attribute, skill, weapon type or ability, e.g. Stealth"`
	inputs.ForCharacter
}

var settingGoal = bot.Spec{Path: "goal set", Help: "Choose one of three Goals, which grow twice as fast", Who: campaign.Players}

var goalSetCommand = bot.Command(settingGoal, func(c *session.Call, o setGoalOptions) (view.Answer, error) {
	name, err := learning.GoalNames(learnable(c, o.Own.Character, string(o.Subject))...).Find(string(o.Subject))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.SetGoal(c.Game(), o.Own.Character, learning.GoalNamed(name)))
})

var onPickGoal = bot.OnPress(settingGoal, func(c *session.Call, p PickGoal) (view.Answer, error) {
	character, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.SetGoal(c.Game(), character, learning.GoalNamed(c.Request.Pick())))
})

// ownGoal is one of the character's Goals.
type ownGoal string

func (ownGoal) Suggest(c *session.Call, typed string) []chat.Choice {
	if actor := inputs.TypedActor(c); actor != nil {
		return bot.Choices(learning.OwnGoalNames(c.Game(), actor).Suggest(typed))
	}
	return nil
}

type clearGoalOptions struct {
	Subject ownGoal `opt:"subject" help:"Which, if not all of them, e.g. Stealth"`
	inputs.ForCharacter
}

var clearingGoal = bot.Spec{Path: "goal clear", Help: "Drop a Goal; its uses stay", Who: campaign.Players}

var goalClearCommand = bot.Command(clearingGoal, func(c *session.Call, o clearGoalOptions) (view.Answer, error) {
	return c.Tell(learning.ClearGoals(c.Game(), o.Own.Character, string(o.Subject)))
})

var onDropGoal = bot.OnPress(clearingGoal, func(c *session.Call, p DropGoal) (view.Answer, error) {
	character, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.ClearGoals(c.Game(), character, c.Request.Pick()))
})

// growing is anything that counts uses for the character.
type growing string

func (growing) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(growingNames(c, inputs.TypedActor(c)).Suggest(typed))
}

// growingNames has the Goals first.
func growingNames(c *session.Call, character *warpfield.Character) *rules.Glossary {
	if character == nil {
		return learning.GoalNames()
	}
	names := learning.GoalNames(learning.OwnGoalNames(c.Game(), character).Words()...)
	for _, name := range studied(character) {
		names.Also(name)
	}
	return names
}

type goalProgressOptions struct {
	Subject growing `opt:"subject" help:"For a GM: what to add uses to, e.g. Stealth"`
	Uses    int     `opt:"uses" help:"For a GM: how many, if not 1" min:"1" max:"9999"`
	inputs.ForCharacter
}

var showingGoals = bot.Spec{Path: "goal progress", Help: "Show the Goals, or as a GM add uses by hand", Who: campaign.Players}

var goalProgressCommand = bot.Command(showingGoals, func(c *session.Call, o goalProgressOptions) (view.Answer, error) {
	switch {
	case o.Subject == "" && o.Uses == 0:
		return showGoals(c, o.Own.Character), nil
	case !c.GM:
		return view.Answer{}, rules.Refuse("Only a GM adds uses by hand. /goal progress alone shows your Goals.")
	case o.Subject == "":
		return view.Answer{}, rules.Refuse("Say what the uses are for, with the subject option.")
	}
	name, err := growingNames(c, o.Own.Character).Find(string(o.Subject))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.GrantUses(c.Game(), o.Own.Character, learning.GoalNamed(name), max(o.Uses, 1)))
})

var onOpenGoals = bot.OnPress(bot.Spec{Path: showingGoals.Path, Who: campaign.Players, ReadOnly: true},
	func(c *session.Call, p OpenGoals) (view.Answer, error) {
		character, err := c.Chosen()
		if p.Character != "" {
			character, err = c.OwnCharacter(p.Character)
		}
		if err != nil {
			return view.Answer{}, err
		}
		return showGoals(c, character), nil
	})

func showGoals(c *session.Call, character *warpfield.Character) view.Answer {
	return Goals(c.Game(), character, learnable(c, character, ""))
}

var onStrikeUse = bot.OnPress(bot.Spec{Path: "sheet proficiency", Who: campaign.GMs},
	func(c *session.Call, p StrikeUse) (view.Answer, error) {
		character, err := c.Character(p.Character)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(learning.StrikeCredit(c.Game(), character, p.Credit))
	})

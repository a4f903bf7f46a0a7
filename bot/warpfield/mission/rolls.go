package mission

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
)

func (*stage) Describe(typed string, dr int) string {
	if skill, err := rules.Parse[warpfield.Skill](typed); err == nil {
		typed = string(skill)
	}
	return fmt.Sprintf("%s DR %d", typed, dr)
}

// Roll offers Inspired after the die, since a button has no option for it beforehand.
func (s *stage) Roll(who table.CharacterID, typed string, dr *int) (mission.Roll, error) {
	skill, err := rules.Parse[warpfield.Skill](typed)
	if err != nil {
		return mission.Roll{}, err
	}
	attempt := warpfield.Attempt{Who: s.game.Character(who), Skill: skill}
	if s.game.Stats(attempt.Who).Senseless {
		return mission.Roll{}, rules.Refuse("%s is in no state to try that.", attempt.Who.Name)
	}

	made := s.game.MakeTest(attempt.AsTest(dr), "")
	if made.Fails != "" {
		return mission.Roll{}, nil
	}
	roll := staging.OpenRoll{Token: s.game.NewToken(), Who: who, Total: made.Roll.Total()}
	if dr != nil {
		roll.DR = new(*dr)
	}
	s.offerInspired(&roll)
	if !roll.Final {
		staging.HoldOpen(s.game, roll)
	}
	return roll.Roll(), nil
}

// offerInspired makes the roll Final instead, unless the character's stacks could still change what comes of it.
func (s *stage) offerInspired(roll *staging.OpenRoll) {
	c := s.game.Character(roll.Who)
	inspired := c.State(states.Inspired)
	roll.Final = inspired == nil || roll.Passed()
	if !roll.Final && roll.DR != nil {
		best := states.InspiredDice(inspired.Stacks)
		roll.Final = roll.Total+best.Count*best.Sides+best.Bonus < *roll.DR
	}
	if roll.Final {
		return
	}
	spend := view.Styled(chat.Primary, view.Button("Spend Inspired", InspireRoll{roll.Token, roll.Total}))
	s.Narrate(stagehand.Line{
		Open: true, Text: view.Small(fmt.Sprintf("%s has Inspired ×%d, and each stack adds 1d4+1.", view.Escape(c.Name), inspired.Stacks)),
		Buttons: []chat.Button{spend, stagehand.KeepButton(roll.Token)},
	})
}

// InspireRoll spends a stack on a roll that has come to Total so far.
type InspireRoll struct {
	Roll  table.Token
	Total int
}

// ControlName implements chat.Control.
func (InspireRoll) ControlName() string { return "m-inspire" }

var onInspireRoll = bot.OnPress(bot.Spec{Path: "check", Who: campaign.Players}, func(c *session.Call, p InspireRoll) (view.Answer, error) {
	s := stageOf(c)
	roll, err := s.OwnRoll(p.Roll)
	if err != nil {
		return view.Answer{}, err
	}
	if roll.Total != p.Total || roll.Final {
		return view.Answer{}, rules.Refuse("That button has been used. The newest has the roll as it stands.")
	}
	who, stack := s.game.Character(roll.Who), states.InspiredDice(1)
	if err := states.SpendInspired(s.game, who, 1); err != nil {
		return view.Answer{}, err
	}
	face := s.game.Die(stack.Sides)
	roll.Total += face + stack.Bonus
	s.Say(true, view.Stacked(
		view.Dotted(outcomeOf(roll), view.Escape(who.Name)),
		fmt.Sprintf("%d + d%d (%d) %+d Inspired = **%d**", p.Total, stack.Sides, face, stack.Bonus, roll.Total)))
	s.offerInspired(roll)
	return s.Tell()
})

func outcomeOf(roll *staging.OpenRoll) string {
	switch {
	case roll.DR == nil:
		return fmt.Sprintf("🎲 **%d**", roll.Total)
	case roll.Passed():
		return "✅ **Success**"
	}
	return "❌ **Failure**"
}

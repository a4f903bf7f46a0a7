package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/forecast"
	"warpbot/rules/warps/rounds"
)

// Fight implements staging.Fights.
func (e Engine) Fight() *staging.Fight {
	running := warps.Fights.In(e)
	if running == nil {
		return nil
	}
	fight := &staging.Fight{ID: string(running.ID), Round: running.Round, Routed: running.Routed, Unattended: running.Unattended}
	for _, fighter := range running.Fighters {
		c := e.Load(fighter.ID)
		fight.Fighters = append(fight.Fighters, staging.Fighter{
			ID: c.ID, Side: c.Side(), Hidden: fighter.Hidden, Group: fighter.Group,
			Stands: !e.Shows(c, warps.Helpless|warps.Lifeless), AtHalf: isWounded(c),
		})
	}
	hasLastAction := !rounds.Stands(e.Game, table.PartySide) && slices.ContainsFunc(rounds.YetToAct(e.Game), e.canFightOn)
	fight.Unsettled = len(e.Attacks().Open()) > 0 || hasLastAction
	return fight
}

// canFightOn reports whether a PC has this round's Action left, which falling in it does not cost them.
func (e Engine) canFightOn(c *warps.Character) bool { return !c.IsNPC() && e.CanAct(c) }

func isWounded(c *warps.Character) bool { return c.Health() != "Unhurt" && c.Health() != "Harmed" }

// Open implements staging.Fights.
func (e Engine) Open(o staging.Opening) error {
	if err := rounds.StartFight(e.Game, o.Runner); err != nil {
		return err
	}
	rounds.Surprise(e.Game, o.Surprised)
	warps.Fights.In(e).Unattended = o.Unattended
	return nil
}

// Join implements staging.Fights.
func (e Engine) Join(id table.CharacterID, group string, hidden bool) error {
	return fighters.Join(e.Game, e.Load(id), 0, warps.Fighter{Group: rules.Tidy(group), Hidden: hidden})
}

// Begin implements staging.Fights.
func (e Engine) Begin() error { return rounds.Next(e.Game) }

// Withdraw implements staging.Fights. Nobody runs from a blow that is on its way.
func (e Engine) Withdraw(id table.CharacterID) error {
	c := e.Load(id)
	if len(e.Attacks().WaitingOn(id)) > 0 {
		return rules.Refuse("An attack is waiting on %s. Answer that first.", c.Name)
	}
	return fighters.Withdraw(e.Game, c)
}

// Close implements staging.Fights.
func (e Engine) Close() error {
	if warps.Fights.In(e) == nil {
		return nil
	}
	return rounds.EndFight(e.Game)
}

// Rehearse implements staging.Fights.
func (e Engine) Rehearse(
	foes []staging.Arrival, party []table.CharacterID, surprised table.Side, reinforcer func() staging.Reinforcer,
) (staging.Forecaster, error) {
	if err := e.Open(staging.Opening{Surprised: surprised}); err != nil {
		return nil, err
	}
	for _, foe := range foes {
		if err := e.Join(foe.ID, foe.Group, false); err != nil {
			return nil, err
		}
	}
	stage, err := forecast.Staged(e.Game, e.Characters(party))
	stage.Reinforcer = func() func(*warps.Game) error {
		bring := reinforcer()
		return func(g *warps.Game) error {
			_, err := bring(Engine{Game: g})
			return err
		}
	}
	return stage.Play, err
}

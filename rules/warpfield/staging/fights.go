package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/forecast"
	"warpbot/rules/warpfield/turns"
)

// Fight implements staging.Fights. A chase's own encounter is none.
func (e Engine) Fight() *staging.Fight {
	encounter := e.Encounter()
	if encounter == nil || encounter.Shared {
		return nil
	}
	fight := &staging.Fight{
		ID: string(encounter.ID), Round: encounter.Round, Routed: slices.Contains(encounter.Routed, wf.EnemySide),
		Unsettled: actions.Waits(e.Game), Unattended: encounter.Unattended,
	}
	for _, slot := range encounter.Order {
		for _, member := range slot.Members {
			p := e.Presence(member)
			fight.Fighters = append(fight.Fighters, staging.Fighter{
				ID: member.ID, Side: p.Side, Hidden: member.Hidden, Group: slot.Group,
				Stands: turns.Stands(e.Game, member), AtHalf: p.Health == "Wounded" || p.Health == "Critical",
			})
		}
	}
	return fight
}

// Open implements staging.Fights.
func (e Engine) Open(o staging.Opening) error {
	if err := e.Close(); err != nil {
		return err
	}
	if err := turns.StartEncounter(e.Game, o.Runner, o.Surprised); err != nil {
		return err
	}
	e.Encounter().Unattended = o.Unattended
	return nil
}

// Join implements staging.Fights. One in the open keeps out of a hidden group, whose name it would show.
func (e Engine) Join(id table.CharacterID, group string, hidden bool) error {
	if slot := e.Encounter().GroupSlot(group); slot != nil && slot.Hidden() && !hidden {
		group = ""
	}
	return turns.Join(e.Game, e.Character(id), turns.Arrival{Group: rules.Tidy(group), Hidden: hidden})
}

// Begin implements staging.Fights.
func (e Engine) Begin() error { return turns.NextTurn(e.Game) }

// Withdraw implements staging.Fights.
func (e Engine) Withdraw(id table.CharacterID) error {
	if actions.Waits(e.Game) {
		return rules.Refuse("The fight's card is waiting for an answer. Nobody can flee until that is given.")
	}
	return turns.GiveUp(e.Game, e.Character(id))
}

// Close implements staging.Fights.
func (e Engine) Close() error {
	if chase.UnderWay(e.Game) {
		chase.Drop(e.Game)
	}
	if e.Encounter() == nil {
		return nil
	}
	actions.Settle(e.Game, nil)
	actions.Finish(e.Game)
	return turns.EndEncounter(e.Game)
}

// Rehearse implements staging.Fights.
func (e Engine) Rehearse(
	foes []staging.Arrival, party []table.CharacterID, surprised table.Side, reinforcer func() staging.Reinforcer,
) (staging.Forecaster, error) {
	var troops []forecast.Troop
	for _, foe := range foes {
		troops = append(troops, forecast.Troop{NPC: e.Character(foe.ID), Count: 1, Group: rules.Tidy(foe.Group)})
	}
	stage, err := forecast.Planned(e.Game, e.Characters(party), troops, surprised)
	stage.Reinforcer = func() func(*wf.Game) ([]table.CharacterID, error) {
		bring := reinforcer()
		return func(g *wf.Game) ([]table.CharacterID, error) { return bring(Engine{g}) }
	}
	return stage.Play, err
}

// Recover brings round one who lives: from Death's Door with 1 HP, and from Unconscious.
func Recover(g *wf.Game, c *wf.Character) {
	if g.Gone(c) {
		return
	}
	for _, state := range []wf.EffectID{states.DeathsDoor, states.Unconscious} {
		g.As(c, "the lull").Clear(c, state)
	}
}

package format

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/mission"
)

func (v *vetting) outcome(at document.Path, o *mission.Outcome, here *setting) {
	if o.Handout != nil {
		v.ask(at.To("handout").To("picture"), o.Handout.Picture, v.knowsPicture)
	}
	v.ask(at.To("clue"), o.Clue, checkName)
	v.askEach(at, "mark", o.Marks, checkName)
	v.loot(at.To("loot"), o.Loot)
	if o.Flow != 0 {
		v.note(at.To("flow"), v.words.Flow())
	}
	for i, standing := range o.Standing {
		if (standing.NPC == "") == (standing.Faction == "") {
			v.note(at.Item("standing", i), rules.Refuse("A Standing is with one npc or with one faction."))
		}
		v.ask(at.Item("standing", i).To("npc"), standing.NPC, v.knowsPerson)
	}
	v.ask(at.To("damage"), o.Damage, v.words.Damage)
	v.ask(at.To("healing"), o.Healing, v.words.Healing)
	v.ask(at.To("state"), o.State, v.orUnread(v.words.State))
	v.foes(at, "fight", o.Fight, here)
	if o.Terrain != nil {
		v.paint(at.To("terrain"), o.Terrain.Paint, here)
		v.zones(at.To("terrain"), o.Terrain.Zones, here)
	}
	v.ask(at.To("field"), o.Field, v.knowsFieldStep)
	v.ask(at.To("time"), o.Time, func(typed string) error {
		_, err := mission.ParseTime(typed)
		return err
	})
	for _, name := range slices.Sorted(maps.Keys(o.Countdown)) {
		v.ask(at.To("countdown").To(name), name, v.knowsCountdown)
	}
	v.askEach(at, "reveal", o.Reveal, v.knowsScene)
	v.ask(at.To("go"), o.Go, v.knowsScene)
	if o.Go != "" && (o.Ending != "" || o.Fight != nil) {
		v.note(at.To("go"), rules.Refuse("An outcome that goes to a scene can't also have an ending or a fight. Put that in the scene."))
	}
}

func (v *vetting) knowsFieldStep(step string) error {
	if err := v.words.FieldStep(step); err != nil {
		return err
	}
	if v.mission.Field == nil {
		return rules.Refuse("This mission has no field. Give it one, beside its brief.")
	}
	return nil
}

func (v *vetting) triggers(at document.Path, triggers []mission.Trigger, here *setting) {
	for i := range triggers {
		trigger, at := &triggers[i], at.Item("triggers", i)
		v.ask(at.To("when"), string(trigger.When), func(string) error { return v.knowsMoment(trigger.When.Moment(), here) })
		v.needs(at, trigger.Needs, here, "")
		v.outcome(at, &trigger.Outcome, here)
	}
}

func (v *vetting) knowsMoment(moment mission.Moment, here *setting) error {
	switch moment.Event {
	case mission.ClueFound:
		return v.knowsClue(moment.Name)
	case mission.Marked:
		return v.knowsMark(moment.Name)
	case mission.DoorOpened:
		return here.knowsDoor(moment.Name)
	case mission.Entered:
		return here.knowsZone(moment.Name)
	case mission.AtHalf, mission.Fallen:
		return here.foes.find("foe here", moment.Name)
	case mission.RunOut:
		return v.knowsCountdown(moment.Name)
	case mission.GamesOwn:
		if v.words.Moment(moment.Name) != nil {
			return rules.Refuse("“%s” is no moment that a trigger can wait for. Write it like one of these: arrival, round 2, won, lost, "+
				"Guard at half, Guard falls, Balcony entered, door C4 opened, Tide runs out, 3 clues.", moment.Name)
		}
	}
	return nil
}

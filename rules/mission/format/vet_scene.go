package format

import (
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/mission"
)

func (v *vetting) scene(at document.Path, s *mission.Scene) {
	here := v.settingOf(s)
	v.ask(at.To("picture"), s.Picture, v.knowsPicture)
	v.checks(at, s, here)
	seen := names{}
	for i := range s.Choices {
		choice, at := &s.Choices[i], at.Item("choices", i)
		v.note(at, seen.addNew("choice", choice.Name))
		v.needs(at, choice.Needs, here, "")
		v.outcome(at, &choice.Outcome, here)
	}
	v.cast(at, s.Cast, here)
	if s.Shop != nil {
		v.ask(at.To("shop").To("npc"), s.Shop.NPC, func(name string) error { return v.knowsMerchant(s, name) })
		v.askEach(at.To("shop"), "stock", s.Shop.Stock, v.orUnread(v.words.Stock))
	}
	if chase, at := s.Chase, at.To("chase"); chase != nil {
		v.foes(at, "foes", chase.Foes, here)
		v.ask(at.To("skill"), chase.Skill, v.words.Skill)
		v.outcome(at.To("success"), &chase.Success, here)
		v.outcome(at.To("failure"), &chase.Failure, here)
	}
	v.place(at, s, here)
	v.foes(at, "fight", s.Fight, here)
	v.triggers(at, s.Triggers, here)
	v.loot(at.To("loot"), s.Loot)
	v.askEach(at, "exits", s.Exits, v.knowsScene)
}

func (v *vetting) knowsMerchant(s *mission.Scene, name string) error {
	for _, person := range s.Cast {
		if rules.SameName(person.Called(), name) {
			return nil
		}
	}
	if err := v.knowsPerson(name); err != nil {
		return rules.Refuse("%s A merchant who needs no sheet can be in the scene's cast, as someone to talk to.", err)
	}
	return nil
}

func (v *vetting) checks(at document.Path, s *mission.Scene, here *setting) {
	seen := names{}
	vet := func(at document.Path, check *mission.Check) {
		v.note(at, seen.addNew("check or task", check.Name))
		v.ask(at.To("skill"), check.Skill, v.words.Skill)
		v.needs(at, check.Needs, here, "")
		v.outcome(at.To("success"), &check.Success, here)
		v.outcome(at.To("failure"), &check.Failure, here)
	}
	for i := range s.Checks {
		vet(at.Item("checks", i), &s.Checks[i])
	}
	for i := range s.Tasks {
		vet(at.Item("tasks", i), &s.Tasks[i].Check)
	}
}

func (v *vetting) cast(at document.Path, cast []mission.Person, here *setting) {
	people := names{}
	for i, person := range cast {
		at := at.Item("cast", i)
		if person.Called() == "" {
			v.note(at, rules.Refuse("Someone in a cast needs a name, or an npc."))
		} else {
			v.note(at, people.addNew("person", person.Called()))
		}
		v.ask(at.To("npc"), person.NPC, v.orUnread(v.words.NPC))
		topics := names{}
		for j := range person.Topics {
			topic, at := &person.Topics[j], at.Item("topics", j)
			v.note(at, topics.addNew("topic", topic.Name))
			v.needs(at, topic.Needs, here, person.NPC)
			v.outcome(at, &topic.Outcome, here)
		}
	}
}

// needs is given the NPC whose Standing counts unless another is named.
func (v *vetting) needs(at document.Path, needs mission.Needs, here *setting, npc string) {
	at = at.To("needs")
	v.ask(at.To("clue"), needs.Clue, v.knowsClue)
	v.ask(at.To("check"), needs.Check, func(name string) error { return here.checks.find("check or task in this scene", name) })
	v.askEach(at, "mark", needs.Marks, v.knowsMark)
	v.askEach(at, "unless", needs.Unless, v.knowsMark)
	if needs.Standing != nil && needs.With == "" && npc == "" {
		v.note(at, rules.Refuse("Say whose Standing that is: give an NPC or a faction as “with”."))
	}
}

func (v *vetting) foes(at document.Path, field string, foes []mission.Foe, here *setting) {
	for i, foe := range foes {
		at := at.Item(field, i)
		v.ask(at.To("npc"), foe.NPC, v.orUnread(v.words.NPC))
		v.ask(at.To("name"), foe.Name, checkName)
		v.ask(at.To("at"), foe.At, here.knowsPlace)
		if foe.Name != "" && foe.Count > 1 {
			v.note(at, rules.Refuse("Only one foe can have the name “%s”. Leave out the name, or the count.", foe.Name))
		}
	}
}

func (v *vetting) loot(at document.Path, loot *mission.Loot) {
	if loot != nil {
		v.askEach(at, "items", loot.Items, v.orUnread(v.words.Item))
	}
}

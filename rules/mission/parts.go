package mission

// This file lists what is spread through a mission. The pointers lead into it.

// Outcomes lists all that can happen in a scene.
func (s *Scene) Outcomes() (all []*Outcome) {
	for i := range s.Checks {
		all = append(all, &s.Checks[i].Success, &s.Checks[i].Failure)
	}
	for i := range s.Tasks {
		all = append(all, &s.Tasks[i].Success, &s.Tasks[i].Failure)
	}
	for i := range s.Choices {
		all = append(all, &s.Choices[i].Outcome)
	}
	for _, person := range s.Cast {
		for i := range person.Topics {
			all = append(all, &person.Topics[i].Outcome)
		}
	}
	if s.Chase != nil {
		all = append(all, &s.Chase.Success, &s.Chase.Failure)
	}
	return append(all, OutcomesOf(s.Triggers)...)
}

// OutcomesOf lists those of some triggers.
func OutcomesOf(triggers []Trigger) (all []*Outcome) {
	for i := range triggers {
		all = append(all, &triggers[i].Outcome)
	}
	return all
}

// Outcomes lists all that can happen in a mission.
func (m *Mission) Outcomes() []*Outcome {
	all := OutcomesOf(m.Triggers)
	for i := range m.Scenes {
		all = append(all, m.Scenes[i].Outcomes()...)
	}
	return all
}

// Foes lists all who can be fought or chased in a scene.
func (s *Scene) Foes() (foes []Foe) {
	foes = append(foes, s.Fight...)
	if s.Chase != nil {
		foes = append(foes, s.Chase.Foes...)
	}
	for _, outcome := range s.Outcomes() {
		foes = append(foes, outcome.Fight...)
	}
	return foes
}

// Leads lists the scenes that an outcome reveals or goes to.
func (o *Outcome) Leads() (scenes []string) {
	scenes = append(scenes, o.Reveal...)
	if o.Go != "" {
		scenes = append(scenes, o.Go)
	}
	return scenes
}

// Leads lists the scenes that a scene can lead to, by any way.
func (s *Scene) Leads() (scenes []string) {
	scenes = append(scenes, s.Exits...)
	for _, outcome := range s.Outcomes() {
		scenes = append(scenes, outcome.Leads()...)
	}
	return scenes
}

// MovesStory reports whether an outcome leads on, tells the party something that it keeps, or does what a need or a trigger can wait for.
func (o *Outcome) MovesStory() bool {
	leadsOn := o.Leads() != nil || o.Ending != ""
	informs := o.Clue != "" || o.Handout != nil
	meetsNeed := len(o.Marks) > 0 || len(o.Standing) > 0
	setsOff := len(o.Fight) > 0 || len(o.Countdown) > 0 || o.Terrain != nil || o.Field != ""
	return leadsOn || informs || meetsNeed || setsOff
}

package chase

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/vehicles"
)

// Action is a pursuit action.
type Action string

// The actions.
const (
	Sprint       Action = "Sprint"
	CutOff       Action = "Cut Off"
	ObstacleDrop Action = "Obstacle Drop"
	Attack       Action = "Attack"
	Evade        Action = "Evade"
	Shortcut     Action = "Shortcut"
	Escape       Action = "Escape"
)

// Actions lists them.
var Actions = []Action{Sprint, CutOff, ObstacleDrop, Attack, Evade, Shortcut, Escape}

var actionNames = rules.NewGlossary("pursuit action", Actions...).Also(string(Escape), "Break Line of Sight").Also(string(Attack), "Ram")

// Glossary implements rules.Term.
func (Action) Glossary() *rules.Glossary { return actionNames }

const (
	usualDR  = 6
	escapeDR = 10
	// The book gives no distances for these.
	gainSpaces    = 2
	stumbleSpaces = 1
)

// Attempt is a runner's action, with the player's choices.
type Attempt struct {
	Action  Action
	Who     *wf.Character
	Against *wf.Character // nil for the nearest of the other side
	DR      int           // 0 for the usual
	wf.Situation
	Free bool
}

// play is an Attempt under way.
type play struct {
	Attempt
	wf.Hook
	chase         *Chase
	runner, rival *Runner
}

var actionRules = map[Action]struct {
	ap, rp  int
	once    bool // a round
	anytime bool
	do      func(play)
}{
	Sprint:       {ap: 2, once: true, do: func(p play) { p.Say("+2 SPD this round.") }},
	CutOff:       {ap: 3, do: play.cutOff},
	ObstacleDrop: {ap: 2, do: play.dropObstacle},
	Attack:       {ap: 2},
	Evade:        {rp: 1, anytime: true, do: func(p play) { p.dodge(p.runner, p.Situation) }},
	Shortcut:     {once: true, anytime: true, do: play.takeShortcut},
	Escape:       {once: true, anytime: true, do: play.escape},
}

// Cost is the action's AP or RP in words, or empty.
func (a Action) Cost() string {
	switch rule := actionRules[a]; {
	case rule.ap > 0:
		return fmt.Sprint(rule.ap, " AP")
	case rule.rp > 0:
		return fmt.Sprint(rule.rp, " RP")
	}
	return ""
}

// Suits reports whether the action is open to that side.
func (a Action) Suits(role Role) bool { return role == Target || a != ObstacleDrop && a != Escape }

// Allows reports whether the state of the chase lets one who is in it take an action. Its cost is not looked at.
func (ch *Chase) Allows(g *wf.Game, c *wf.Character, action Action) bool {
	r := ch.Find(g, c)
	rival, _ := ch.Rival(r)
	return ch.check(c, r, rival, action) == nil
}

func (ch *Chase) check(c *wf.Character, r, rival *Runner, action Action) error {
	if rival == nil {
		return rules.Refuse("Nobody is left on the other side. A GM finishes with /chase end.")
	}
	switch at := PositionAt(r.gapTo(rival)); {
	case rival.Role == r.Role:
		return rules.Refuse("They are on the same side of the chase. Pick a runner from the other.")
	case actionRules[action].once && slices.Contains(r.Done, action):
		return rules.Refuse("%s is once a round, and %s has had theirs. Wait for /chase next.", action, c.Name)
	case !action.Suits(r.Role):
		return rules.Refuse("%s is for those who flee, and %s is a pursuer. Try Sprint or Cut Off.", action, c.Name)
	case action == Escape && at != Far:
		return rules.Refuse("%s is %s, and must be Far from every pursuer to escape: %d spaces or more.", c.Name, at, farSpaces)
	case action == Attack && at != Close && !c.Wielded().Ranged():
		return rules.Refuse("%s is %s, and a melee attack needs Close. Gain ground, or switch to a ranged weapon.", c.Name, at)
	case action == Shortcut && !ch.troubledBy(ShortcutAppears):
		return rules.Refuse("There is no shortcut this round. One comes with /chase complication.")
	}
	return nil
}

// doer is the vehicle for its pilot, and the pilot for what takes a pair of eyes.
func doer(g *wf.Game, t Attempt) (*wf.Character, error) {
	switch {
	case t.Action == Shortcut:
		return cmp.Or(g.Pilot(t.Who), t.Who), nil
	case g.Ride(t.Who) != nil && g.Driven(t.Who) == nil && t.Action != Attack && t.Action != ObstacleDrop:
		return nil, rules.Refuse("%s is a passenger, and %s is the pilot's. A passenger can attack, drop an obstacle or find a shortcut.", t.Who.Name, t.Action)
	}
	return g.Proxy(t.Who), nil
}

// Act has a runner take a pursuit action. In an encounter it costs the turn's
// AP. Otherwise each round of the chase gives a full pool.
func (ch *Chase) Act(g *wf.Game, t Attempt) (err error) {
	if t.Who, err = doer(g, t); err != nil {
		return err
	}
	p := play{Attempt: t, Hook: g.As(t.Who, string(t.Action)), chase: ch}
	if p.runner, err = ch.runner(g, t.Who); err != nil {
		return err
	}
	if p.rival, _ = ch.Rival(p.runner); t.Against != nil && t.Action != Escape {
		if p.rival, err = ch.runner(g, t.Against); err != nil {
			return err
		}
	}
	if err := cmp.Or(ch.check(t.Who, p.runner, p.rival, t.Action), p.afford()); err != nil {
		return err
	}
	before := ch.places()
	if err := p.perform(); err != nil {
		return err
	}
	if actionRules[t.Action].once {
		p.runner.Done = append(p.runner.Done, t.Action)
	}
	p.pay()
	switch {
	case len(ch.Side(Target)) == 0:
		ch.end(g, GotAway)
	case !slices.Equal(before, ch.places()):
		ch.report(g)
	case g.Encounter() == nil: // in a fight, the turn's own buttons come next
		g.Report(Unmoved{Chase: ch})
	}
	return nil
}

func (p play) perform() error {
	if p.Action == Attack {
		target := cmp.Or(p.Against, p.Character(p.rival.ID))
		return p.Attack([]*wf.Character{p.Who}, wf.Aim{Targets: []wf.CharacterID{target.ID}, Situation: p.Situation, Free: p.Free})
	}
	rule := actionRules[p.Action]
	deed := wf.Deed{Name: string(p.Action), Who: p.Who, AP: wf.Plain(rule.ap), RP: wf.Plain(rule.rp), OutOfTurn: rule.anytime, Free: p.Free}
	return p.Perform(&deed, func() error {
		rule.do(p)
		return nil
	})
}

// ownPools reports whether the chase counts the cost, there being no encounter to do it.
func (p play) ownPools() bool { return p.Encounter() == nil && !p.Free }

func (p play) pools() (ap, rp wf.Pool) {
	stats := p.Stats(p.Who)
	return wf.Pool{Now: max(0, stats.AP.Max-p.runner.Spent[p.Who.ID]), Max: stats.AP.Max}, wf.Pool{Now: p.runner.RP, Max: stats.RP.Max}
}

func (p play) afford() error {
	ap, rp := p.pools()
	switch rule := actionRules[p.Action]; {
	case !p.ownPools():
	case rule.ap > ap.Now:
		return rules.Refuse("That takes %d AP, and %s has AP %v this round. Wait for /chase next.", rule.ap, p.Who.Name, ap)
	case rule.rp > rp.Now:
		return rules.Refuse("That takes %d RP, and %s has RP %v. RP comes from AP left at the end of a round.", rule.rp, p.Who.Name, rp)
	}
	return nil
}

func (p play) pay() {
	if rule := actionRules[p.Action]; p.ownPools() && rule.ap+rule.rp > 0 {
		if p.runner.Spent == nil {
			p.runner.Spent = map[wf.CharacterID]int{}
		}
		p.runner.Spent[p.Who.ID] += rule.ap
		p.runner.RP -= rule.rp
		if ap, rp := p.pools(); p.Who.ID == p.runner.ID {
			p.Note(fmt.Sprintf("AP %v · RP %v", ap, rp))
		} else {
			p.Note(fmt.Sprint("AP ", ap))
		}
	}
}

// cutOff is rolled with a PC's better attribute. An NPC's would be a secret told, and vehicles go by SPD.
func (p play) cutOff() {
	with, rival := wf.SPD, p.Character(p.rival.ID)
	if stats := p.Stats(p.Who); !p.Who.IsNPC() && !p.Who.Maneuvers() && !rival.Maneuvers() && stats.Of(wf.AGI) > stats.Of(wf.SPD) {
		with = wf.AGI
	}
	ours, theirs := wf.Attempt{Who: p.Who, Attribute: with, Situation: p.Situation}, wf.Attempt{Who: rival, Attribute: with}
	if p.Oppose(ours, theirs) == p.Who {
		p.chase.shift(p.runner, gainSpaces)
	}
}

func (p play) dropObstacle() {
	for _, pursuer := range p.chase.Side(Pursuer) {
		if p.Against == nil || pursuer == p.rival {
			p.dodge(pursuer, wf.Situation{})
		}
	}
}

// dodge is an Evade against something in the way.
func (p play) dodge(r *Runner, s wf.Situation) {
	c := p.Character(r.ID)
	if p.chase.troubledBy(DifficultTerrain) {
		s.Edge = worsened[s.Edge]
	}
	if !evades(p.On(c), cmp.Or(p.DR, usualDR), s) {
		p.chase.shift(r, -stumbleSpaces)
		p.On(c).Say("Loses ground, and suffers any harm that the GM names.")
	}
}

// evades is a Response Roll for a vehicle. One that can't maneuver fails.
func evades(h wf.Hook, dr int, s wf.Situation) bool {
	if h.Holder.Vehicle != nil {
		test, refused := vehicles.Respond(h.Game, h.Holder, &dr, false, s)
		return refused == nil && test.Passed()
	}
	defer h.Train(wf.AGI)
	return h.Try(wf.Test{Kind: wf.EvasionRoll, Who: h.Holder, Situation: s, DR: &dr})
}

var worsened = map[wf.Edge]wf.Edge{"": wf.Disadvantage, wf.Disadvantage: wf.Disadvantage, wf.Advantage: ""}

func (p play) takeShortcut() {
	skill := p.Who.BestSkill("Perception", "Deduction")
	if p.Try(wf.Test{Kind: wf.CheckRoll, Who: p.Who, Skill: skill, Situation: p.Situation, DR: new(cmp.Or(p.DR, usualDR)), Chosen: true}) {
		p.chase.shift(p.runner, gainSpaces)
	}
}

func (p play) escape() {
	test := wf.Test{Kind: wf.CheckRoll, Who: p.Who, Attribute: wf.SPD, Situation: p.Situation, DR: new(cmp.Or(p.DR, escapeDR)), Chosen: true}
	if agi := p.Stats(p.Who).Of(wf.AGI); p.Who.Maneuvers() { // its AGI has Piloting in it, which the roll gets anyway
		p.As(p.Who, "Handling").Add(&test, agi-vehicles.RigOf(p.Game, p.Who).Level)
	} else {
		p.As(p.Who, string(wf.AGI)).Add(&test, agi)
	}
	if p.Try(test) {
		p.chase.remove(p.runner)
		p.Say("Gets away.")
	}
}

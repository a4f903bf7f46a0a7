package chase

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/content/vehicles"
	"warpbot/rules/warpfield/remedy"
)

// Action is a pursuit action.
type Action string

// The actions.
const (
	Sprint       Action = "Sprint"
	CutOff       Action = "Cut Off"
	ObstacleDrop Action = "Obstacle Drop"
	Attack       Action = "Attack"
	Ram          Action = "Ram"
	Evade        Action = "Evade"
	Shortcut     Action = "Shortcut"
	Escape       Action = "Escape"
)

// Actions lists them.
var Actions = []Action{Sprint, CutOff, ObstacleDrop, Attack, Ram, Evade, Shortcut, Escape}

var actionNames = rules.NewGlossary("pursuit action", Actions...).Also(string(Escape), "Break Line of Sight")

// Glossary implements rules.Term.
func (Action) Glossary() *rules.Glossary { return actionNames }

const (
	escapeDR = 10
	// The book gives no distances for these.
	gainSpaces    = 2
	stumbleSpaces = 1
)

// Knack is the attribute that a Cut Off is rolled with.
type Knack wf.Attribute

var knacks = rules.NewGlossary("attribute", Knack(wf.SPD), Knack(wf.AGI))

// Glossary implements rules.Term.
func (Knack) Glossary() *rules.Glossary { return knacks }

// Attempt is a runner's action, with the player's choices.
type Attempt struct {
	Action  Action
	Who     *wf.Character
	Against *wf.Character // nil for the nearest of the other side
	DR      int           // 0 for the usual
	With    Knack         // empty for the usual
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
	kind    wf.DeedKind
	ap, rp  int
	once    bool // a round
	anytime bool
	do      func(play)
}{
	Sprint:       {kind: wf.MoveDeed, ap: 2, once: true, do: func(p play) { p.Say("+2 SPD this round.") }},
	CutOff:       {kind: wf.MoveDeed, ap: 3, do: play.cutOff},
	ObstacleDrop: {ap: 2, do: play.dropObstacle},
	Attack:       {ap: wf.AttackAP},
	Ram:          {ap: wf.AttackAP},
	Evade:        {kind: wf.ReactionDeed, rp: 1, anytime: true, do: func(p play) { p.dodge(p.runner, p.Situation) }},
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

// Anytime reports whether a runner can take the action on another's turn.
func (a Action) Anytime() bool { return actionRules[a].anytime }

// Suits reports whether the action is open to that side.
func (a Action) Suits(role Role) bool { return role == Target || a != ObstacleDrop && a != Escape }

// Allows reports whether the state of the chase lets one who is in it take an action. Its cost is not looked at.
func (ch *Chase) Allows(g *wf.Game, c *wf.Character, action Action) bool {
	r := ch.Find(g, c)
	rival, _ := ch.Rival(r)
	if ch.check(c, r, rival, action) != nil {
		return false
	}
	return action != Attack || actions.CanAttack(g, c, g.Character(rival.ID), wf.Aim{Free: true})
}

// Offers is Allows for a runner whose turn it is, less what is the pilot's and what a PC can't pay for. An NPC's AP is the GM's.
func (ch *Chase) Offers(g *wf.Game, c *wf.Character, action Action) bool {
	payer, err := doer(g, Attempt{Action: action, Who: c})
	if err != nil {
		return false
	}
	return ch.Allows(g, c, action) && (payer.IsNPC() || actionRules[action].ap <= payer.AP)
}

func (ch *Chase) check(c *wf.Character, r, rival *Runner, action Action) error {
	if rival == nil {
		return rules.Refuse("Nobody is left on the other side. A GM finishes with %s.", remedy.EndChase)
	}
	switch at := PositionAt(r.gapTo(rival)); {
	case rival.Role == r.Role:
		return rules.Refuse("They are on the same side of the chase. Pick a runner from the other.")
	case actionRules[action].once && slices.Contains(r.Done, action):
		return rules.Refuse("%s is once a round, and %s has had theirs. Wait for %s.", action, c.Name, remedy.EndChaseRound)
	case !action.Suits(r.Role):
		return rules.Refuse("%s is for those who flee, and %s is a pursuer. Try Sprint or Cut Off.", action, c.Name)
	case action == Escape && !r.Clear:
		return rules.Refuse("%s must be Far from every pursuer as a round ends to try an escape: %d spaces or more. "+
			"A GM ends the round with %s.", c.Name, farSpaces, remedy.EndChaseRound)
	case action == Ram && c.Vehicle == nil:
		return rules.Refuse("A Ram takes a vehicle, and %s is piloting none. Attack instead.", c.Name)
	case action == Ram && at != Close:
		return rules.Refuse("%s is %s, and a Ram needs Close. Gain ground first.", c.Name, at)
	case action == Attack && at != Close && !c.Wielded().Ranged():
		return rules.Refuse("%s is %s, and a melee attack needs Close. Gain ground, or switch to a ranged weapon.", c.Name, at)
	case action == Shortcut && !ch.troubledBy(ShortcutAppears):
		return rules.Refuse("There is no shortcut this round. One comes with %s.", remedy.ComplicateChase)
	}
	return nil
}

// doer is the vehicle for its pilot, and the pilot for what takes a pair of eyes.
func doer(g *wf.Game, t Attempt) (*wf.Character, error) {
	switch {
	case t.Action == Shortcut:
		return cmp.Or(g.Pilot(t.Who), t.Who), nil
	case g.Ride(t.Who) != nil && g.Driven(t.Who) == nil && t.Action != Attack && t.Action != ObstacleDrop:
		return nil, rules.Refuse("%s is a passenger, and %s is the pilot's. A passenger can attack, drop an obstacle or find a shortcut.",
			t.Who.Name, t.Action)
	}
	return g.Proxy(t.Who), nil
}

// Act has a runner take a pursuit action, with the AP and RP of its turn.
func (ch *Chase) Act(g *wf.Game, t Attempt) error {
	p, err := ch.planPlay(g, t)
	if err != nil {
		return err
	}
	before := ch.places()
	if err := p.perform(); err != nil {
		return err
	}
	if actionRules[t.Action].once {
		p.runner.Done = append(p.runner.Done, t.Action)
	}
	if p.runner.escaped {
		if err := ch.dismiss(g, p.runner); err != nil {
			return err
		}
	}
	switch {
	case p.runner.escaped && len(ch.Side(Target)) == 0:
		return ch.end(g, GotAway)
	case !slices.Equal(before, ch.places()):
		return ch.report(g)
	case ownsEncounter(g): // in a fight, the turn's own buttons come next
		g.Report(Unmoved{Chase: ch})
	}
	return nil
}

func (ch *Chase) planPlay(g *wf.Game, t Attempt) (p play, err error) {
	t.Who, err = doer(g, t)
	if err != nil {
		return p, err
	}
	p = play{Attempt: t, Hook: g.As(t.Who, string(t.Action)), chase: ch}
	p.runner, err = ch.runner(g, t.Who)
	if err != nil {
		return p, err
	}
	p.rival, _ = ch.Rival(p.runner)
	if quarries := ch.quarries(g, p.runner); len(quarries) > 0 && t.Action == CutOff {
		p.rival = quarries[0]
	}
	if t.Against != nil && t.Action != Escape {
		p.rival, err = ch.runner(g, t.Against)
		if err != nil {
			return p, err
		}
	}
	if err := ch.check(t.Who, p.runner, p.rival, t.Action); err != nil {
		return p, err
	}
	switch {
	case actionRules[t.Action].kind == wf.MoveDeed && pinned(g.Stats(t.Who)):
		return p, rules.Refuse("%s has Move 0 ft, and can't run. %s has their states.", t.Who.Name, remedy.ShowSheet)
	case t.With != "" && t.Action != CutOff:
		return p, rules.Refuse("Only a Cut Off has a choice of attribute. Leave that option out.")
	case t.With == Knack(wf.AGI) && p.byVehicle():
		return p, rules.Refuse("A Cut Off with a vehicle on either side goes by SPD. Leave the attribute out.")
	case t.Action == Evade && actions.ThreatOn(g, t.Who) != nil:
		return p, rules.Refuse("An attack is waiting on %s. Evade it on its prompt.", t.Who.Name)
	case t.Action == Escape:
		return p, actions.CheckNothingWaits(g) // before the die, since one who gets away leaves the encounter
	}
	return p, nil
}

func (p play) perform() error {
	rival := cmp.Or(p.Against, p.Character(p.rival.ID))
	if p.Action == Attack || p.Action == Ram {
		aim := wf.Aim{Targets: []table.CharacterID{rival.ID}, Situation: p.Situation, Free: p.Free}
		if p.Action == Ram {
			aim.Mode = vehicles.Ram
		}
		return actions.Attack(p.Game, []*wf.Character{p.Who}, aim)
	}
	rule := actionRules[p.Action]
	deed := wf.Deed{
		Kind: rule.kind, Name: string(p.Action), Who: p.Who,
		AP: amounts.Plain(rule.ap), RP: amounts.Plain(rule.rp), OutOfTurn: rule.anytime, Free: p.Free,
	}
	if rule.kind == wf.MoveDeed && p.runner.Role == Pursuer { // for the rules about moving toward someone
		deed.Target = rival
	}
	return p.Perform(&deed, func() error {
		rule.do(p)
		return nil
	})
}

// gain has the runner make up ground by its own effort.
func (p play) gain(quarries []*Runner) {
	was := p.chase.position(p.runner)
	p.runner.advance(quarries, gainSpaces)
	run(p.Game, p.chase.runOf(p.Character(p.runner.ID), p.runner, gainSpaces, was))
}

func (p play) byVehicle() bool { return p.Who.Maneuvers() || p.Character(p.rival.ID).Maneuvers() }

// knack is the one that was chosen, or else a PC's better. An NPC's would be a secret told, and vehicles go by SPD.
func (p play) knack() wf.Attribute {
	stats := p.Stats(p.Who)
	switch {
	case p.With != "":
		return wf.Attribute(p.With)
	case !p.Who.IsNPC() && !p.byVehicle() && stats.Of(wf.AGI) > stats.Of(wf.SPD):
		return wf.AGI
	}
	return wf.SPD
}

func (p play) cutOff() {
	with, rival := p.knack(), p.Character(p.rival.ID)
	ours, theirs := wf.Attempt{Who: p.Who, Attribute: with, Situation: p.Situation}, wf.Attempt{Who: rival, Attribute: with}
	if p.Oppose(ours, theirs) == p.Who {
		p.gain([]*Runner{p.rival})
	}
}

func (p play) dropObstacle() {
	for _, pursuer := range p.chase.Side(Pursuer) {
		if pursuer.At <= p.runner.At && (p.Against == nil || pursuer == p.rival) {
			p.dodge(pursuer, wf.Situation{})
		}
	}
}

// dodge is an Evade against something in the way.
func (p play) dodge(r *Runner, s wf.Situation) {
	h := p.On(p.Character(r.ID))
	roll := evade(h, cmp.Or(p.DR, wf.UsualDR), s)
	if roll != nil && roll.Passed() {
		return
	}
	p.chase.shift(r, -stumbleSpaces)
	h.Say("Loses ground, and suffers any harm that the GM names.")
	if roll != nil {
		terrain.FailReaction(p.Game, h.Holder)
	}
}

// evade is a Response Roll for a vehicle. It is nil for whoever can't Evade or maneuver.
func evade(h wf.Hook, dr int, s wf.Situation) *wf.Test {
	if h.Holder.Vehicle != nil {
		test, refused := vehicles.Respond(h.Game, h.Holder, &dr, false, s)
		if refused != nil {
			return nil
		}
		return test
	}
	if barred(h.Game, h.Holder, wf.ReactionDeed, string(Evade)) {
		return nil
	}
	defer h.Train(wf.AGI)
	return h.Make(wf.Test{Kind: wf.EvasionRoll, Who: h.Holder, Situation: s, DR: &dr})
}

func (p play) takeShortcut() {
	skill := p.Who.BestSkill(wf.Perception, wf.Deduction)
	if p.Try(wf.Test{Kind: wf.CheckRoll, Who: p.Who, Skill: skill, Situation: p.Situation, DR: new(cmp.Or(p.DR, wf.UsualDR)), Chosen: true}) {
		p.gain(p.chase.quarries(p.Game, p.runner))
	}
}

func (p play) escape() {
	test := wf.Test{Kind: wf.CheckRoll, Who: p.Who, Attribute: wf.SPD, Situation: p.Situation, DR: new(cmp.Or(p.DR, escapeDR)), Chosen: true}
	agi := p.Stats(p.Who).Of(wf.AGI)
	if p.Who.Maneuvers() { // its AGI has Piloting in it, which the roll gets anyway
		p.As(p.Who, "Handling").Add(&test, agi-vehicles.RigOf(p.Game, p.Who).Level)
	} else {
		p.As(p.Who, string(wf.AGI)).Add(&test, agi)
	}
	if p.runner.Sprinted {
		p.As(p.Who, string(Sprint)).Add(&test, sprintSPD)
	}
	if p.Try(test) {
		p.runner.escaped = true
		p.Say("Gets away.")
	}
}

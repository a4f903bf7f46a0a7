package actions

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/loans"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

// What Flow buys.
const (
	GuardAssistFlow = 5
	TeamUpFlow      = 10
	teamUpAP        = 2
	teamUpFeet      = 60
)

// TeamUpDeed names the deed of calling a Team Up, whose Targets are the allies in the order chosen.
const TeamUpDeed = "Team Up"

// CheckSpendsFlow refuses a character who has no Flow to spend, or no fight to spend it in.
func CheckSpendsFlow(g wf.Reader, c *wf.Character) error {
	if c.Side != wf.PartySide {
		return rules.Refuse("Flow is the party's, and %s is not in it.", c.Name)
	}
	_, _, _, err := g.PlaceOf(c)
	return err
}

// TeamUp lends allies AP for this turn. amount is 0 for the least that it takes.
func TeamUp(g *wf.Game, c *wf.Character, allies []*wf.Character, amount int, detected bool) error {
	least := TeamUpFlow * len(allies)
	amount = cmp.Or(amount, least)
	switch err := CheckSpendsFlow(g, c); {
	case err != nil:
		return err
	case len(allies) == 0:
		return rules.Refuse("A Team Up takes someone besides %s. Name an ally.", c.Name)
	case !g.Encounter().OnTurn(c.ID):
		return rules.Refuse("A Team Up is called on your own turn, and it is not %s's.", c.Name)
	case amount%TeamUpFlow != 0 || len(allies) > 1 && amount != least:
		return rules.Refuse("A Team Up takes any tens of Flow for one ally, or exactly %d each for several.", TeamUpFlow)
	}
	for _, ally := range allies {
		if err := checkTeammate(g, c, ally); err != nil {
			return err
		}
	}
	e := g.Encounter()
	deed := &wf.Deed{Kind: wf.FlowDeed, Name: TeamUpDeed, Who: c, Targets: allies, Flow: amount, Detected: detected}
	for _, ally := range allies {
		if err := g.PlanDeed(&wf.Deed{Kind: wf.FlowDeed, Name: TeamUpDeed, Who: c, Target: ally, Detected: detected}); err != nil {
			return err
		}
	}
	return g.Perform(deed, func() error {
		e.Team = rules.AppendNew(e.Team, c.ID)
		for _, ally := range allies {
			slot, member := e.Find(ally.ID)
			if !e.MayAct(ally.ID) {
				member.Pace = wf.Pace{}
			}
			e.Team, slot.Card = rules.AppendNew(e.Team, ally.ID), g.NewToken()
			member.FreeMoves++
			g.RaisePool(wf.Raised{Who: ally, Pool: wf.APPool, By: amounts.Plain(amount / least * teamUpAP), Source: "Team Up, with a free move"})
			g.Report(Called{Who: ally})
		}
		return nil
	})
}

// CanPayForTeamUp reports whether it is a party member's turn, with an ally in sight and the Flow for one.
func CanPayForTeamUp(g *wf.Game, c *wf.Character) bool {
	return c.Side == wf.PartySide && g.Encounter().OnTurn(c.ID) && g.Party().Flow >= TeamUpFlow && len(g.LivingInSight(wf.PartySide)) > 1
}

// Teammates lists the allies who could join a character's Team Up.
func Teammates(g *wf.Game, c *wf.Character) (allies []*wf.Character) {
	for _, member := range g.LivingInSight(c.Side) {
		if ally := g.Character(member.ID); checkTeammate(g, c, ally) == nil {
			allies = append(allies, ally)
		}
	}
	return allies
}

// checkTeammate refuses an ally who could do nothing with the AP.
func checkTeammate(g *wf.Game, c, ally *wf.Character) error {
	if err := checkAlly(g, c, ally); err != nil {
		return err
	}
	if g.Surprised(ally) {
		return errSurprised(ally)
	}
	if scene.Parts(g, c, ally, teamUpFeet) {
		return rules.Refuse("A Team Up takes an ally in sight within %d ft, and %s is not. Move closer first.", teamUpFeet, ally.Name)
	}
	return g.PlanDeed(&wf.Deed{Who: ally, OutOfTurn: true})
}

func errSurprised(c *wf.Character) error {
	return rules.Refuse("%s is surprised, and can't move or act this round.", c.Name)
}

func checkAlly(g *wf.Game, c, ally *wf.Character) error {
	if err := g.CheckInSight(ally); err != nil {
		return err
	}
	if ally == c || ally.Side != c.Side || g.Encounter() != nil && !g.Encounter().Has(ally.ID) {
		return rules.Refuse("%s is not an ally of %s's in this fight. Pick another.", ally.Name, c.Name)
	}
	return g.CheckPresent([]*wf.Character{ally})
}

// Watch sets whether attacks on a character's allies wait for them to step in.
func Watch(g *wf.Game, c *wf.Character, watching bool) error {
	if err := CheckSpendsFlow(g, c); err != nil {
		return err
	}
	_, member := g.Encounter().Find(c.ID)
	member.Guarding = watching
	g.Report(Watching{Who: c, On: watching})
	return nil
}

func assistDeed(guard *wf.Character, t *wf.Threat, flow int) *wf.Deed {
	return &wf.Deed{Kind: wf.FlowDeed, Name: "Guard Assist", Who: guard, Target: t.Defender, Flow: flow, OutOfTurn: true}
}

// Assistable reports whether an ally might step in.
func Assistable(g *wf.Game, t *wf.Threat) bool {
	return !t.Assisted && !t.Held && t.Defender.Side == wf.PartySide && t.Attacker.Side != wf.PartySide && g.Party().Flow >= GuardAssistFlow &&
		g.Encounter().Has(t.Target) && len(g.LivingInSight(wf.PartySide)) > 1
}

// Guards lists the allies who have asked to be waited for, and could step in.
func Guards(g *wf.Game, t *wf.Threat) (guards []*wf.Character) {
	if !Assistable(g, t) {
		return nil
	}
	for _, member := range g.Encounter().Combatants() {
		if !member.Guarding || member.Hidden || member.ID == t.Target {
			continue
		}
		if guard := g.Character(member.ID); !guard.Away && canStepIn(g, guard, t) {
			guards = append(guards, guard)
		}
	}
	return guards
}

// PossibleGuards lists all who could step in for a prompt, whether or not it waits for them.
func PossibleGuards(g *wf.Game, p Press) (guards []*wf.Character, _ error) {
	threats, err := prompted(g, p)
	if err != nil {
		return nil, err
	}
	for _, c := range g.Fighters() {
		could := func(t *wf.Threat) bool { return Assistable(g, t) && c != t.Defender && canStepIn(g, c, t) }
		if g.InSight(c) && slices.ContainsFunc(threats, could) {
			guards = append(guards, c)
		}
	}
	return guards, nil
}

func canStepIn(g *wf.Game, guard *wf.Character, t *wf.Threat) bool {
	if guard.Side != t.Defender.Side || checkMobile(g, guard) != nil {
		return false
	}
	run, err := planGuardRun(g, guard, t.Defender)
	return err == nil && g.PlanDeed(assistDeed(guard, t, run.flow)) == nil
}

func checkMobile(g *wf.Game, guard *wf.Character) error {
	if g.Surprised(guard) {
		return errSurprised(guard)
	}
	if g.Stats(guard).Move == 0 {
		return rules.Refuse("%s has Move 0 ft, and can't change places with anyone.", guard.Name)
	}
	return nil
}

func guarded(g *wf.Game, t *wf.Threat) bool { return Guards(g, t) != nil }

// GuardedBy reports whether one of the Guards is this player's character.
func GuardedBy(g *wf.Game, t *wf.Threat, player table.PlayerID) bool {
	return slices.ContainsFunc(Guards(g, t), func(c *wf.Character) bool { return loans.Plays(g, player, c) })
}

// AssistFromPrompt makes a Guard Assist from a prompt's button.
func AssistFromPrompt(g *wf.Game, guard *wf.Character, p Press) error {
	threats, err := prompted(g, p)
	if err != nil {
		return err
	}
	return assist(g, guard, threats, 0, p.By)
}

// GuardAssist has a character take the earliest waiting attack on an ally, or on any.
func GuardAssist(g *wf.Game, guard, ally *wf.Character, flow int, by table.PlayerID) error {
	if flow%GuardAssistFlow != 0 {
		return rules.Refuse("A Guard Assist takes %d Flow for each move that it needs, so give a multiple of %[1]d.", GuardAssistFlow)
	}
	threats := slices.DeleteFunc(Prompts(g), func(t *wf.Threat) bool { return ally != nil && t.Defender != ally })
	return assist(g, guard, threats, flow, by)
}

// assist takes the Flow that the way there needs, unless the table has given an amount.
func assist(g *wf.Game, guard *wf.Character, threats []*wf.Threat, flow int, by table.PlayerID) error {
	if err := CheckSpendsFlow(g, guard); err != nil {
		return err
	}
	at := slices.IndexFunc(threats, func(t *wf.Threat) bool {
		return !t.Assisted && !t.Held && t.Defender != guard && t.Attacker != guard && t.Defender.Side == guard.Side
	})
	if at < 0 {
		return rules.Refuse("No attack on an ally of %s's is waiting. To have the next ones wait for you, use %s.",
			guard.Name, remedy.WatchAllies)
	}
	t := threats[at]
	run, noWay := planGuardRun(g, guard, t.Defender)
	return g.Perform(assistDeed(guard, t, cmp.Or(flow, run.flow)), func() error {
		if err := checkMobile(g, guard); err != nil {
			return err
		}
		if noWay != nil {
			return noWay
		}
		g.Meet(guard)
		if !run.make(g, guard, t.Defender) {
			return nil
		}
		scene.SwapPlaces(g, guard, t.Defender)
		for i, blow := range t.Blows {
			retarget(g, guard, &t.Blows[i], t.Volley.Attacks[blow.Attack])
		}
		*t.Strike = wf.Strike{Target: guard.ID, Blows: t.Blows, Cover: g.CoverOf(guard, ""), Assisted: true}
		answered(g, t, by)
		return nil
	})
}

// Called is an ally being given a part in this turn.
type Called struct {
	wf.Event
	Who *wf.Character
}

// Watching is a character asking, or ceasing, to be waited for when allies are attacked.
type Watching struct {
	wf.Event
	Who *wf.Character
	On  bool
}

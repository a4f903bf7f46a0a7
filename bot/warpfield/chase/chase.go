package chase

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/loans"
)

var chaseFamily = bot.Family("chase", "Run a pursuit")

func directingChase(name, help string) bot.Spec {
	return bot.Spec{Path: "chase " + name, Help: help, Who: campaign.GMs}
}

// Change does something to the running chase, and tells it. A button names the round that it is from.
func Change(c *session.Call, round table.Token, do func(*chase.Chase, *warpfield.Game) error) (view.Answer, error) {
	ch, err := chaseAt(c, round)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(ch, c.Game()))
}

// chaseAt returns the running chase, ready to be played.
func chaseAt(c *session.Call, round table.Token) (*chase.Chase, error) {
	ch, err := chase.Running(c.Game())
	if err != nil {
		return nil, err
	}
	if round != "" && round != ch.Token {
		return nil, rules.Refuse("The chase has moved on to Round %d. /chase show has its buttons.", ch.Round)
	}
	var gm table.PlayerID
	if c.GM {
		gm = c.Player()
	}
	return ch, ch.Resume(c.Game(), gm)
}

// InOwnEncounter reports whether the encounter is a chase's own, whose rounds and end are the chase's.
func InOwnEncounter(c *session.Call) bool {
	e := c.Game().Encounter()
	return e != nil && e.Shared && chase.UnderWay(c.Game())
}

// offerSettling has the offer to settle waiting attacks go on with the command, where the turn and the chase move as one.
func offerSettling(c *session.Call, then session.Then) {
	if InOwnEncounter(c) {
		c.AfterSettling(session.Settle{Then: then, Turn: c.Game().Encounter().Turn})
	}
}

// NextRound ends the round that a button is from, or with no token the one under way.
func NextRound(c *session.Call, round table.Token) (view.Answer, error) {
	offerSettling(c, session.ThenNext)
	return Change(c, round, (*chase.Chase).Next)
}

// End calls the chase off. Its round is as for NextRound.
func End(c *session.Call, round table.Token) (view.Answer, error) {
	offerSettling(c, session.ThenEnd)
	return Change(c, round, (*chase.Chase).End)
}

type startChaseOptions struct {
	Target  inputs.Targets `opt:"target,required" help:"Who flees; several with commas, or party, e.g. Mira" max:"300"`
	Pursuer inputs.Targets `opt:"pursuer,required" help:"Who gives chase; several with commas, e.g. Oskar" max:"300"`
	Spaces  int            `opt:"spaces,required" help:"The head start: 0 is Close, 1 or 2 Near, 3 or more Far" min:"0" max:"99"`
	Rounds  int            `opt:"rounds" help:"How long until a cliff, a gate or a finish line ends it" min:"1" max:"99"`
}

var chaseStartCommand = bot.Command(directingChase("start", "Begin a chase"),
	func(c *session.Call, o startChaseOptions) (view.Answer, error) {
		setup := chase.Setup{Targets: o.Target.All, Pursuers: o.Pursuer.All, Spaces: o.Spaces, Rounds: o.Rounds, GM: c.Player()}
		return c.Tell(chase.Start(c.Game(), setup))
	})

var chaseShowCommand = bot.Command(bot.Spec{
	Path: "chase show", Help: "See the track, with its buttons", Who: campaign.Players, ReadOnly: true,
},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		ch, err := chase.Running(c.Game())
		if err != nil {
			return view.Answer{}, err
		}
		return Chase(c.Game(), ch), nil
	})

var (
	advancingChase    = directingChase("next", "End the round: everyone moves by their SPD")
	complicatingChase = directingChase("complication", "Roll or choose a complication for this round")
	endingChase       = directingChase("end", "End the chase")
)

type complicationOptions struct {
	Which chase.Complication `opt:"which" help:"Choose one, in place of the d6"`
}

func (o complicationOptions) bring(ch *chase.Chase, g *warpfield.Game) error {
	return ch.Complicate(g, o.Which)
}

var chaseNextCommand = bot.Command(advancingChase, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	return NextRound(c, "")
})

var onChaseNext = bot.OnPress(advancingChase, func(c *session.Call, p ChaseNext) (view.Answer, error) {
	return NextRound(c, p.Round)
})

var chaseComplicationCommand = bot.Command(complicatingChase, func(c *session.Call, o complicationOptions) (view.Answer, error) {
	return Change(c, "", o.bring)
})

var onChaseComplicate = bot.OnPress(complicatingChase, func(c *session.Call, p ChaseComplicate) (view.Answer, error) {
	return Change(c, p.Round, complicationOptions{}.bring)
})

var chaseEndCommand = bot.Command(endingChase, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	return End(c, "")
})

var onChaseEnd = bot.OnPress(endingChase, func(c *session.Call, p ChaseEnd) (view.Answer, error) {
	return End(c, p.Round)
})

var onChaseFight = bot.OnPress(endingChase, func(c *session.Call, p ChaseFight) (view.Answer, error) {
	return Change(c, p.Round, func(ch *chase.Chase, g *warpfield.Game) error { return ch.Fight(g, c.Player()) })
})

type forRunners struct {
	Runners inputs.Targets `opt:"character,required" help:"Who; several with commas, e.g. Oskar" max:"300"`
}

type joinChaseOptions struct {
	forRunners
	Side   chase.Role `opt:"side,required" help:"Fleeing, or giving chase"`
	Spaces *int       `opt:"spaces" help:"From the other side, if not level with the last of their own" min:"0" max:"99"`
}

var chaseJoinCommand = bot.Command(directingChase("join", "Add runners to the chase"),
	func(c *session.Call, o joinChaseOptions) (view.Answer, error) {
		return Change(c, "", func(ch *chase.Chase, g *warpfield.Game) error { return ch.Join(g, o.Runners.All, o.Side, o.Spaces) })
	})

var chaseLeaveCommand = bot.Command(directingChase("leave", "Take runners out of the chase"),
	func(c *session.Call, o forRunners) (view.Answer, error) {
		return Change(c, "", func(ch *chase.Chase, g *warpfield.Game) error { return ch.Leave(g, o.Runners.All) })
	})

type moveRunnersOptions struct {
	forRunners
	Spaces int `opt:"spaces,required" help:"Forward, or back if below 0" min:"-99" max:"99"`
}

var chaseMoveCommand = bot.Command(directingChase("move", "Move runners along the track by hand"),
	func(c *session.Call, o moveRunnersOptions) (view.Answer, error) {
		return Change(c, "", func(ch *chase.Chase, g *warpfield.Game) error { return ch.Move(g, o.Runners.All, o.Spaces) })
	})

type quarryOptions struct {
	Target inputs.Seen `opt:"target,required" help:"Whom to go after, e.g. Oskar"`
	inputs.ForCharacter
}

var pickingQuarry = bot.Spec{
	Path: "chase quarry", Help: "Have a pursuer go after one target, past any others", Who: campaign.Players,
}

var chaseQuarryCommand = bot.Command(pickingQuarry, func(c *session.Call, o quarryOptions) (view.Answer, error) {
	return Change(c, "", func(ch *chase.Chase, g *warpfield.Game) error {
		return ch.Pursue(g, o.Own.Character, o.Target.Character)
	})
})

// ownRunner is inputs.Own, or nobody.
type ownRunner struct{ inputs.Own }

func (o *ownRunner) Bind(c *session.Call, typed string) error {
	if typed == "" {
		return nil
	}
	return o.Own.Bind(c.Call, typed)
}

// runnerOptions is the options of any pursuit action.
type runnerOptions struct {
	DR int `opt:"dr" help:"If the GM sets another than 10 for an escape, or 6 for the rest" min:"1" max:"999"`
	inputs.Situational
	Runner ownRunner `opt:"character" help:"Who, if you have several in the chase, e.g. Mira"`
}

type chaseActOptions struct {
	Action chase.Action `opt:"action,required" help:"Sprint, Obstacle Drop, Attack and Ram cost 2 AP, Cut Off 3 AP, Evade 1 RP"`
	Target inputs.Maybe `opt:"target" help:"Against whom, if not the nearest, e.g. Oskar"`
	With   chase.Knack  `opt:"attribute" help:"For Cut Off, if not a PC's better or an NPC's SPD"`
	inputs.Costless
	runnerOptions
}

var running = bot.Spec{Path: "chase act", Help: "Take a pursuit action", Who: campaign.Players}

var chaseActCommand = bot.Command(running, func(c *session.Call, o chaseActOptions) (view.Answer, error) { return o.take(c, "") })

var escapingChase = bot.Spec{
	Path: "chase escape", Help: "After ending a round Far and out of sight, roll SPD + AGI to get away",
	Who: campaign.Players,
}

var chaseEscapeCommand = bot.Command(escapingChase,
	func(c *session.Call, o runnerOptions) (view.Answer, error) {
		return chaseActOptions{Action: chase.Escape, runnerOptions: o}.take(c, "")
	})

var onChaseAct = bot.OnPress(running, func(c *session.Call, p ChaseAct) (_ view.Answer, err error) {
	o := chaseActOptions{Action: p.Action}
	if c.Request.Pick() != "" {
		o.Runner.Character, err = c.OwnCharacter(table.CharacterID(c.Request.Pick()))
		if err != nil {
			return view.Answer{}, err
		}
	}
	return o.take(c, p.Round)
})

// take has the caller's runner act. A button asks which, if several could.
func (o chaseActOptions) take(c *session.Call, round table.Token) (view.Answer, error) {
	ch, err := chaseAt(c, round)
	if err != nil {
		return view.Answer{}, err
	}
	who := o.Runner.Character
	if who == nil {
		switch runners := likelyRunners(c, ch, o.Action, round != ""); {
		case len(runners) == 0:
			return view.Answer{}, rules.Refuse("You have nobody in this chase. A GM adds runners with /chase join.")
		case len(runners) == 1:
			who = runners[0]
		case round != "":
			return askRunner(ChaseAct{Round: round, Action: o.Action}, runners), nil
		default:
			return view.Answer{}, rules.Refuse("Several of your runners could do that. Name one with the character option.")
		}
	}
	situation, err := o.Situation(who)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(ch.Act(c.Game(), chase.Attempt{
		Action: o.Action, Who: who, Against: o.Target.Character, DR: o.DR, With: o.With, Situation: situation, Free: o.Free,
	}))
}

// likelyRunners narrows down whom the caller means, by each clue that leaves someone.
// A button for what takes a turn means whoever is up, even if a GM presses it for a player.
func likelyRunners(c *session.Call, ch *chase.Chase, action chase.Action, pressed bool) (runners []*warpfield.Character) {
	g := c.Game()
	for _, r := range ch.Runners {
		if own, err := c.OwnCharacter(r.ID); err == nil {
			runners = append(runners, own)
		} else if ride := g.Character(r.ID); ride.Vehicle != nil {
			runners = append(runners, slices.DeleteFunc(g.Riders(ride), func(rider *warpfield.Character) bool {
				return !loans.Plays(g, c.Player(), rider)
			})...)
		}
	}
	for _, unlikely := range []func(*warpfield.Character) bool{
		func(who *warpfield.Character) bool {
			return pressed && !action.Anytime() && !g.Encounter().MayAct(who.ID)
		},
		func(who *warpfield.Character) bool { return !action.Suits(ch.Find(g, who).Role) },
		func(who *warpfield.Character) bool { return !who.IsNPC() && !loans.Plays(g, c.Player(), who) },
		func(who *warpfield.Character) bool { return !ch.Allows(g, who, action) },
		func(who *warpfield.Character) bool { return !g.Encounter().OnTurn(who.ID) },
	} {
		if left := slices.DeleteFunc(slices.Clone(runners), unlikely); len(left) > 0 {
			runners = left
		}
	}
	return runners
}

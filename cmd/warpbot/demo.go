package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"warpbot/bot/terminal"
)

// demo is a throwaway table.
type demo struct {
	table    string // typed like any other play
	greeting string
	hints    []demoHint // tried in order on what the table has just seen
}

// demoHint starts with the line that a newcomer types next.
type demoHint struct {
	after *regexp.Regexp
	hint  string
}

var demos = map[string]demo{"warp-field": {demoTable, demoGreeting, demoHints}, "warps": warpsDemo}

// demoTable's characters are our own samples.
const demoTable = `:as ayla
/sheet create name:Ayla str:3 agi:4 end:4 int:3 spd:4 cha:3 hp:30 being:Human
/sheet skill skill:Stealth level:2 potential:true
/sheet skill skill:Technology level:1 uses:99
/sheet set field:flow-generation value:4
/gear weapon name:Saber type:Sword damage:1d8 damage-type:Slashing
:as bram
/sheet create name:Bram str:6 agi:2 end:6 int:2 spd:3 cha:2 hp:45 being:Human
/sheet skill skill:Athletics level:2
/sheet skill skill:Stealth flaw:weak
/sheet set field:flow-generation value:3
/gear weapon name:Maul type:Hammer damage:1d10 damage-type:Bludgeoning
/gear armor name:Plate class:Heavy
/sheet set field:gp value:8
:as cleo
/sheet create name:Cleo str:2 agi:3 end:3 int:5 spd:3 cha:5 hp:22 being:Human
/sheet skill skill:Persuasion level:2
/sheet set field:flow-generation value:5
/gear weapon name:Flare gun type:Handgun damage:1d6 damage-type:Pyro max-range:60
:as gm
/npc create name:Drone str:3 agi:2 end:3 int:1 spd:3 cha:1 hp:18
/sheet set character:Drone field:body value:mechanical
/sheet skill character:Drone skill:Perception level:2
/gear weapon character:Drone name:Zapper type:Handgun damage:1d6 damage-type:Voltaic
/npc create name:Warden tier:Elite hp:60
/sheet use name:Ayla`

const demoGreeting = `A throwaway table with our sample party, Ayla, Bram and Cleo, and two NPCs,
Drone and Warden. You are the GM, and hold Ayla's sheet. Tab completes. Try:

  /sheet show
  /check Technology dr:6
  /contest Stealth against:Drone their-skill:Perception
  /roll 4d6kh3 for luck
  /library list
  /npc create Prowler tier:Soldier role:sniper

":as bram" makes you a player, /undo takes a step back, and :quit leaves.
For a first fight, with a hint at each step:

  /initiative start`

var demoHints = []demoHint{
	{regexp.MustCompile(`\[Evade\]`), `":press Evade" dodges for 1 RP; or ":press Take it". As GM you can answer for anyone.`},
	{regexp.MustCompile(`\[Take it\]`), `":press Auto" picks the best reaction; or press one yourself.`},
	{regexp.MustCompile(`\[Relentless\]`), `":press Relentless" adds a Critical Die to the next attack's damage; or try another effect.`},
	{regexp.MustCompile(`The encounter is over`), `"/sheet show" has the scars. Warden is a harder fight, with terrain in /help terrain.`},
	{regexp.MustCompile(`: Dead`), `"/initiative end" closes the fight with a summary, unless both sides have more.`},
	{regexp.MustCompile(`AP [01]/\d+|That takes \d+ AP`), `":press End turn", since an attack takes 2 AP. What is left becomes RP.`},
	{regexp.MustCompile(`can't do that`), `":press End turn", and "/state list" says what holds them.`},
	{regexp.MustCompile(`Pick a target: \[(.+?)\]`), `":press $1" picks a target.`},
	{regexp.MustCompile(`(?s)(Hit|Miss) on .*\[Attack\]`), `":press End turn" keeps the AP as RP for reactions; or ":press Again".`},
	{regexp.MustCompile(`Aiming at`), `":press Attack" costs 2 AP; or ":press Move".`},
	{regexp.MustCompile(`\[Attack\]`), `"/initiative end", since nobody is left to attack.`},
	{regexp.MustCompile(`Roll initiative!`), `":press Join" rolls for Ayla. Others can come too: "/initiative join Bram".`},
	{regexp.MustCompile(`Ayla · Initiative`), `"/initiative add Drone" brings an enemy; add count:3 group:yes for a pack.`},
	{regexp.MustCompile(`Initiative`), `":press Begin" starts round 1.`},
}

func (d demo) guide(outcome terminal.Outcome) string {
	seen := outcome.Public
	if !outcome.OK {
		seen = outcome.Private
	}
	// A turn card that follows says more than the pools of whoever has just ended theirs.
	if at := strings.LastIndex(seen, "'s turn"); at >= 0 {
		seen = seen[at:]
	}
	for _, step := range d.hints {
		if found := step.after.FindStringSubmatchIndex(seen); found != nil {
			return string(step.after.ExpandString([]byte("Next: "), step.hint, seen, found))
		}
	}
	return ""
}

func (d demo) setUp(ctx context.Context, session *terminal.Session) error {
	for line := range strings.SplitSeq(d.table, "\n") {
		if outcome := session.Do(ctx, line); !outcome.OK {
			return fmt.Errorf("set up the demo: %s: %s", line, outcome.Private)
		}
	}
	return nil
}

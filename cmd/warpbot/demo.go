package main

import (
	"context"
	"fmt"
	"strings"

	"warpbot/bot/terminal"
)

// demoTable is typed like any other play. Its characters are our own samples.
const demoTable = `:as ayla
/sheet create name:Ayla str:3 agi:4 end:4 int:3 spd:4 cha:3 hp:30 being:Human
/sheet skill skill:Stealth level:2 potential:true
/sheet skill skill:Technology level:1 uses:99
/sheet set field:flow-generation value:4
:as bram
/sheet create name:Bram str:6 agi:2 end:6 int:2 spd:3 cha:2 hp:45 being:Human
/sheet skill skill:Athletics level:2
/sheet skill skill:Stealth flaw:weak
/sheet set field:flow-generation value:3
:as cleo
/sheet create name:Cleo str:2 agi:3 end:3 int:5 spd:3 cha:5 hp:22 being:Human
/sheet skill skill:Persuasion level:2
/sheet set field:flow-generation value:5
:as gm
/npc create name:Drone str:3 agi:2 end:3 int:1 spd:3 cha:1 hp:18
/sheet set character:Drone field:body value:mechanical
/sheet skill character:Drone skill:Perception level:2
/npc create name:Warden tier:Elite hp:60
/sheet use name:Ayla`

const demoGreeting = `A throwaway table with our sample party, Ayla, Bram and Cleo, and two NPCs,
Drone and Warden. You are the GM, and hold Ayla's sheet. Tab completes. Try:

  /sheet show
  /check Technology dr:6
  /contest Stealth against:Drone their-skill:Perception
  /roll 4d6kh3 for luck

Then a fight:

  /initiative start
  :press Join
  /initiative add Drone count:2
  :press Begin
  :press End turn

":as bram" makes you a player, /undo takes a step back, and :quit leaves.`

func setUpDemo(ctx context.Context, session *terminal.Session) error {
	for line := range strings.SplitSeq(demoTable, "\n") {
		if outcome := session.Do(ctx, line); !outcome.OK {
			return fmt.Errorf("set up the demo: %s: %s", line, outcome.Private)
		}
	}
	return nil
}

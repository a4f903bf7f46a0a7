package warpfield_test

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// armedFight is at Ivy's turn, with her card the last reply.
func armedFight(t *testing.T) *bottest.Table {
	tb := kit.Table(t, "party", "sparring", "fight")
	return tb
}

// pressAtOnce has the members press a button many times each, and fails unless one press counts.
func pressAtOnce(tb *bottest.Table, b chat.Button, faces []int, members ...chat.UserID) {
	tb.T.Helper()
	var presses sync.WaitGroup
	var accepted atomic.Int32
	for i := range 20 {
		presses.Go(func() {
			r := bottest.Pressing(members[i%len(members)], b)
			r.Faces = faces
			if !tb.Handle(tb.T.Context(), r).Refused {
				accepted.Add(1)
			}
		})
	}
	presses.Wait()
	if accepted.Load() != 1 {
		tb.T.Errorf("%d presses of %s counted", accepted.Load(), b.Label)
	}
}

func expectSheet(tb *bottest.Table, name string, wants ...string) {
	tb.T.Helper()
	sheet := tb.Must("/sheet show character:" + name).Private
	for _, want := range wants {
		if !strings.Contains(sheet, want) {
			tb.T.Errorf("no %q in\n%s", want, sheet)
		}
	}
}

func TestPressesAtOnceMakeOneAttack(t *testing.T) {
	tb := armedFight(t)
	tb.Must("/sheet set reactions value:never character:Sentry", "/initiative next", "/undo")
	pressAtOnce(tb, tb.Button("Attack · 2 AP"), []int{9, 6}, "ivy", "gm")
	expectSheet(tb, "Ivy", "AP 7/9")
	expectSheet(tb, "Sentry", "HP 29/31")
}

func TestPressesAtOnceDefendOnce(t *testing.T) {
	tb := armedFight(t)
	// Ivy has the RP and the room for a second Defend, and a second attack waits behind the first.
	tb.Must("/initiative next", "/sheet set gp value:0 character:Ivy", "/attack Ivy character:Sentry mod:20 times:2 free:true")
	pressAtOnce(tb, tb.Button("Defend"), []int{1}, "ivy", "gm")
	expectSheet(tb, "Ivy", "RP 4/5", "GP 1/3", "HP 24/24")
}

func TestPressesAtOnceRollOneCriticalDie(t *testing.T) {
	for face, left := range map[int]string{3: "Critical Dice 1", 6: "Critical Dice 2"} {
		tb := armedFight(t)
		tb.Must(":dice 9 4", "/attack Sentry character:Ivy", ":press Take it")
		pressAtOnce(tb, tb.Button("Relentless"), []int{face}, "ivy", "gm")
		if card := tb.Must("/act Critical Dice character:Ivy").Public; !strings.Contains(card, left) {
			t.Errorf("after a %d: %s", face, card)
		}
		if critical := snapshotOf(tb).named("Ivy").Critical; critical.Rolls != 1 {
			t.Errorf("after a %d: %+v", face, critical)
		}
	}
}

// explosiveDart lets Sentry's targets share one attack.
const explosiveDart = "/gear weapon Dart type:Handgun damage:1d6 damage-type:Piercing properties:Explosive character:Sentry"

func TestEachDefenderOfOnePromptAnswersOnce(t *testing.T) {
	tb := armedFight(t)
	tb.Must("/initiative next", "/initiative next", explosiveDart, "/attack party mod:20 times:2")
	takeIt := tb.Button("Take it")
	pressAtOnce(tb, takeIt, []int{6}, "ivy")
	pressAtOnce(tb, takeIt, nil, "rook")
	expectSheet(tb, "Ivy", "HP 21/24")
	expectSheet(tb, "Rook", "HP 39/40")
}

func TestAnUndoneAttacksButtonsStayDeadWhenItIsMadeAgain(t *testing.T) {
	tb := armedFight(t)
	attack, takeIt := []string{":dice 9 4", "/attack Sentry character:Ivy"}, []string{":press Take it"}
	var old []chat.Button
	tb.Must(attack...)
	for _, label := range []string{"Full attack · 6 AP", "Attack · 2 AP", "Move · 1 AP", "Evade", "Take it", "Auto"} {
		old = append(old, tb.Button(label))
	}
	tb.Must(takeIt...)
	old = append(old, tb.Button("Roll all"), tb.Button("Relentless"), tb.Button("Pass the torch"))

	for _, lines := range [][]string{{"/undo"}, attack, takeIt} {
		tb.Must(lines...)
		for _, b := range old {
			if reply := tb.Handle(t.Context(), bottest.Pressing("gm", b)); !reply.Refused {
				t.Fatalf("after %v, the old %s still works: %+v", lines, b.Label, reply)
			}
		}
	}
}

// crowdedFight has Ivy, Rook and Corridor Drones, each with five states. It is Ivy's turn.
func crowdedFight(tb *bottest.Table, size int, group string) *bottest.Table {
	tb.SetUp("party")
	tb.Must("/npc create Corridor Drone str:2 agi:3 end:4 int:1 spd:2 cha:1 hp:999", "/initiative start",
		"/initiative join Ivy mod:60", "/initiative join Rook mod:30",
		fmt.Sprintf("/initiative add Corridor Drone count:%d %s", size-2, group))
	for _, state := range []string{"Bleeding stacks:2", "Poisoned stacks:3", "Disoriented rounds:10", "Hasted rounds:10", "Frightened"} {
		tb.Must("/state add party, enemies state:" + state)
	}
	tb.Must("/initiative next")
	return tb
}

var (
	aDrone = regexp.MustCompile(`Corridor Drone \d+`)
	cutOff = regexp.MustCompile(`… and \d+ more lines?`)
)

// The table checks the limits of every reply. This checks that nobody is lost in meeting them.
func TestAFightOfFortyFitsDiscord(t *testing.T) {
	const drones = 38
	for name, group := range map[string]string{"one by one": "", "as a group": "group:Swarm"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := crowdedFight(kit.Table(t), drones+2, group)
			whole := func(what, text string) {
				t.Helper()
				if cutOff.MatchString(text) {
					t.Errorf("%s is cut off:\n%s", what, text)
				}
			}
			namesAll := func(what, text string) {
				t.Helper()
				named := map[string]bool{}
				for _, drone := range aDrone.FindAllString(text, -1) {
					named[drone] = true
				}
				whole(what, text)
				if len(named) != drones {
					t.Errorf("%s names %d drones of %d:\n%s", what, len(named), drones, text)
				}
			}
			namesAll("the card", tb.CardText())
			namesAll("the GM view", tb.Must("/initiative show").Private)
			namesAll("/pressure show", tb.Must("/pressure show").Public)
			namesAll("/state list", tb.Must("/state list").Private)
			namesAll("a state for everyone", tb.Must("/state add enemies state:Wet").Public)
			namesAll("an attack on everyone", tb.Must("/attack enemies character:Ivy mod:20 free:true").Public)

			tb.Must("/sheet set hp value:999/999 character:Rook")
			for range 2 {
				whole("a turn card", tb.Must("/initiative next").Public)
			}
			whole("a group's attack", tb.Must("/attack Rook character:enemies mod:20 free:true").Public)
			namesAll("the card during a prompt", tb.CardText())
			settled := tb.Must("/initiative settle").Public
			if !strings.Contains(settled, fmt.Sprintf("HP %d/999", snapshotOf(tb).named("Rook").HP)) {
				t.Errorf("the group's attack does not show what it left of Rook:\n%s", settled)
			}
			for !strings.HasPrefix(tb.CardText(), "Round 2") {
				whole("a turn card", tb.Must("/initiative next").Public)
			}
			namesAll("the summary", tb.Must("/initiative end").Public)
		})
	}
}

// fullParty has eight PCs in a fight with Sentry. It is Ivy's turn.
func fullParty(t *testing.T) (tb *bottest.Table, others []string) {
	tb, others = armedFight(t), []string{"Rook", "Nia", "Oda", "Pim", "Quin", "Uma", "Vic"}
	for _, name := range others[1:] {
		tb.Must(":as "+name, "/sheet create name:"+name+" str:3 agi:4 end:5 int:3 spd:3 cha:3 hp:30", "/initiative join mod:-9")
	}
	tb.Must(":as gm")
	return tb, others
}

func TestEveryoneInALargeTeamUpGetsButtons(t *testing.T) {
	tb, others := fullParty(t)
	called := tb.Must("/campaign rule pace:post", "/flow set 100", "/flow team-up party character:Ivy").Public
	for _, name := range others {
		bottest.Contains(t, called, "@"+strings.ToLower(name))
		tb.Must(":as "+name, ":press Show mine")
		bottest.Contains(t, tb.CardText(), "Team Up** · **"+name)
	}
}

func TestEveryAttackThatComesUpAtOnceGetsItsPrompt(t *testing.T) {
	tb, others := fullParty(t)
	everyone := strings.Join(others, ", ")
	tb.Must(explosiveDart, "/damage "+everyone+" amount:5", ":dice 1", "/attack "+everyone+" character:Sentry free:true")
	for _, name := range others {
		tb.Must("/attack " + name + " character:Sentry mod:20 free:true")
	}
	// With their GP back the first attack misses them all, and those behind it come up.
	tb.Must("/heal " + everyone + " amount:5 type:GP")
	for _, name := range others {
		tb.Must(":as "+name, ":press Show mine")
		bottest.Contains(t, tb.CardText(), "Incoming:** **"+name)
	}
}

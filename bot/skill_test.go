package bot_test

import (
	"fmt"
	"testing"

	"warpbot/rules/warpfield"
)

// Each skill is at level 5 on both sides, in company with three others.
func TestFightsBetweenMastersOfEachSkill(t *testing.T) {
	t.Parallel()
	for i, rule := range warpfield.Skills {
		t.Run(string(rule.Skill), func(t *testing.T) {
			t.Parallel()
			b := newBrawl(t, uint64(i))
			for _, name := range []string{"Ivy", "Rook", "Nia", "Tyrant"} {
				for _, dealt := range []warpfield.SkillRule{rule, anyOf(b, warpfield.Skills), anyOf(b, warpfield.Skills), anyOf(b, warpfield.Skills)} {
					b.must(fmt.Sprintf("/sheet skill %s level:5 character:%s", dealt.Skill, name))
				}
				b.must("/ability create name:Lash ap:1 damage:1d6 attribute:INT character:" + name)
			}
			b.must("/sheet set body value:both character:Tyrant")
			b.must("/sheet set size value:Large character:Tyrant")
			b.must("/npc standing npc:Tyrant character:Ivy, Nia value:-2")
			b.now = b.snapshot()
			play := func(m move) {
				t.Log(m)
				b.checked(m)
			}
			for range movesInAFight {
				m := b.draw()
				if b.random.IntN(3) == 0 {
					m = move{member: memberFor(b.me), line: b.fill(anyOf(b, []string{
						"/check " + string(rule.Skill) + " dr:8 npc:FOE character:ME", "/contest " + string(rule.Skill) + " against:WHO character:ME",
						"/act ACT target:FOE character:ME{| free:true}", "/act ACT target:WHO character:ME", "/state add ME state:Hidden",
					}))}
				}
				play(m)
			}
			b.takeEveryAttack(play)
		})
	}
}

func TestADeletedNPCMakesRoomAmongStandings(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.must("/npc standing npc:Sentry character:Ivy value:1")
	for i := range warpfield.MaxRegards - 1 {
		tb.must(fmt.Sprintf("/npc standing faction:Guild %d character:Ivy value:1", i))
	}
	const oneMore = "/npc standing faction:Wardens character:Ivy value:1"
	if tb.do(oneMore).OK {
		t.Fatal("a Standing past the limit was kept")
	}
	tb.must("/npc standing")
	tb.must("/npc delete Sentry")
	tb.must(oneMore)
}

package warpfield_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
)

var (
	anyMove = []string{
		"/roll {2d6|1d20 adv|4d6k3} secret:{true|false}",
		"/check {Stealth|Resilience} dr:5 character:WHO secret:{true|false}",
		"/contest Athletics against:WHO character:WHO",
		"/sheet create name:{Nia|Sentry|Ivy} end:{2|5}",
		"/sheet set {hp|end|agi|fatigue|end-uses|max-hp|ap} value:{1|4|299} character:WHO",
		"/sheet set name value:{Nia|Sentry} character:WHO",
		"/sheet skill Stealth level:{0|2} uses:99 character:WHO",
		"/sheet use WHO", "/sheet give @{ivy|rook} character:WHO", "/sheet delete WHO",
		"/npc create {Rat|Sentry}", "/npc copy WHO", "/npc delete WHO",
		"/flow {add|spend|set} {5|70}",
		"/initiative start{| surprised:party}", "/initiative {end|next|next|next|show}",
		"/initiative add WHO{| count:2}{| group:Pack}{| hidden:true}",
		"/initiative {join|join|jump|remove|reveal} WHO", "/initiative move WHO position:{1|2}",
		"/campaign gm @rook", ":press {End turn|End turn|Jump|Join|Begin|Clear copies|Roll again}",
	}
	growingMoves = []string{
		"/gear weapon {Saber|Fist} type:{Sword|Unarmed} damage:1d6 damage-type:Slashing{| properties:Unleash| second-of:Saber} character:WHO",
		"/gear armor {Vest|Halo} class:{Medium|Energy Shield}{| properties:Sleek| fit:Small} character:WHO",
		"/loot {drop money:9 items:Stitch Foam x2|split|take Stitch Foam character:WHO}", "/shop {open stock:Stitch Foam x3 for 5|close}",
		"/gear {add|buy|sell} {Stitch Foam|Meridian Edge}{| count:30} character:WHO", "/gear {money 500|pay 5 to:Rook} character:WHO",
		"/gear {equip|unequip|quick|use|store|take|drop|fit|repair} {Saber|Vest|Halo|Stitch Foam} character:WHO",
		"/gear give {Saber|Vest|Stitch Foam} to:WHO character:WHO", "/style {recognize|learn|forget} Fist character:WHO",
		"/ability create name:Lash ap:1 damage:1d6{| recharge:5-6}{| library:true} character:WHO",
		"/ability {learn|learn|forget|recharge} {Lash|Seam Cut|Mending Hum} character:WHO",
		"/ability use {Lash|Seam Cut|Mending Hum} target:WHO free:true character:WHO",
		"/ability combine name:Both abilities:Lash, Seam Cut character:WHO",
		"/goal {set|set|clear} {Stealth|STR|Sword|Seam Cut} character:WHO", "/goal progress {Stealth|END} uses:{5|300} character:WHO",
		"/train {Stealth|STR|Seam Cut} character:WHO", "/sheet proficiency Sword level:{1|3} character:WHO",
		"/rest {short|long} character:WHO", "/rest party{| short:true}", "/campaign time {hours:30|days:3}", "/campaign fatigue WHO levels:{1|5}",
		"/library save WHO{| name:Rat}", "/library {delete|spawn} {Rat|Sentry|Lash|Static Hound}", "/library starter show:{true|false}",
		"/npc standing {npc:WHO|faction:Wardens} character:WHO {value:2|value:-3|clear:true}",
		"/sheet set {being value:Cogborn|virtues value:Field Sense} character:WHO",
	}
)

// playRandomly returns the state before each action that changed it.
func playRandomly(t *rapid.T, tb *bottest.Table) (states []string) {
	now := tb.State()
	for range 60 {
		tb.Must(":as " + rapid.SampledFrom([]string{"gm", "gm", "gm", "ivy", "rook"}).Draw(t, "member"))
		line := bottest.DrawLine(t, slices.Concat(anyMove, growingMoves), "{Ivy|Ivy|Rook|Sentry|Sentry 1|Nia|Rat}")
		outcome, before := tb.Do(line), now
		now = tb.State()
		if now == before {
			continue
		}
		states = append(states, before)
		if !outcome.OK {
			t.Fatalf("%s was refused, yet changed something", line)
		}
	}
	tb.Must(":as gm")
	return states
}

func tableInPlay(t *rapid.T) *bottest.Table {
	tb := kit.Table(t, "party")
	if rapid.Bool().Draw(t, "fighting") {
		tb.SetUp("fight")
	}
	return tb
}

func TestUndoingAnySequenceRestoresTheStateExactly(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, func(t *rapid.T) {
		tb := tableInPlay(t)
		states := playRandomly(t, tb)
		tb.Restart()
		for _, want := range slices.Backward(states) {
			undone := tb.Undo()
			if got := tb.State(); got != want {
				t.Fatalf("after %s\ngot:\n%s\nwant:\n%s", undone.Public, got, want)
			}
		}
	})
}

func TestUndoingOutOfOrderLeavesAPlayableTable(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, func(t *rapid.T) {
		tb := tableInPlay(t)
		playRandomly(t, tb)
		for range 8 {
			if asked := tb.Do("/undo " + strconv.Itoa(rapid.IntRange(1, 40).Draw(t, "entry"))); asked.OK && asked.Public == "" {
				tb.Do(":press Undo")
			}
			// A reference to a character that is gone would be logged as a fault.
			for _, line := range []string{"/initiative show", "/initiative next", "/sheet list", "/npc list", "/npc standing",
				"/campaign time minutes:1"} {
				tb.Do(line)
			}
		}
		for tb.Undo().OK {
		}
		if left := tb.State(); strings.Count(left, "\n") != 0 || !strings.Contains(left, "Main table") {
			t.Fatalf("undoing everything left:\n%s", left)
		}
	})
}

// secretScene is play around the GM's secrets, which its lines have in capitals.
type secretScene struct {
	beforeFight, inFight              []string
	gmMoves, playerMoves, completions []string
}

var secretsOfSheets = secretScene{
	beforeFight: []string{"/npc create UNMET hp:NUMBER00", "/sheet set hp value:NUMBER0/NUMBER0 character:Sentry"},
	gmMoves: []string{
		"/sheet set {toughness|barrier|sp|flow-generation|str-uses} value:NUMBER character:{Sentry|UNMET}",
		"/sheet set {notes|faction} value:WORDS character:{Sentry|UNMET}",
		"/sheet set {hp|str|cha} value:NUMBER character:UNMET",
		"/sheet skill Medicine uses:NUMBER character:{Sentry|UNMET}",
		"/check SKILL mod:NUMBER secret:true character:{Rook|Sentry|UNMET}",
		"/contest Stealth against:UNMET character:{Ivy|Sentry} secret:true",
		"/check Perception character:Sentry", "/roll 1d20+NUMBER WORDS secret:true",
		"/initiative add UNMET hidden:true{| count:2}{| group:Pack}", "/initiative add Sentry{| count:1 group:Pack}",
		"/initiative {jump|remove} {UNMET|Rook}", "/initiative move {UNMET|Ivy} position:{1|3}",
		"/initiative {next|next|next|show|start|end}", "/npc {copy|delete} UNMET", "/npc list",
		"/sheet show character:{Sentry|UNMET}", "/sheet use UNMET", "/undo", "/undo",
		":press {GM view|Show GM|Clear copies|Undo}",
	},
	playerMoves: []string{
		"/play", ":press {Refresh|Skills|Back|Stealth}",
		"/odds attack {Sentry|UNMET}", "/odds check SKILL dr:8 npc:Sentry",
		"/sheet show character:WHO page:{main|skills|growth}", "/sheet {use|delete} WHO", "/sheet set hp value:99 character:WHO",
		"/sheet set name value:{Lurker|Ivy}", "/contest Stealth against:WHO secret:{true|false}", "/npc list{| WHO}", "/sheet list",
		"/initiative {join|jump|remove|add} WHO", "/initiative {next|next|jump|show|join}", "/undo{| 3| 12| 14| 16}", "/help",
		":press {End turn|Jump|GM view|Show GM|Roll again|Refresh}",
	},
	completions: []string{
		"/sheet show character:{|lu|s}", "/contest Lore against:", "/initiative jump character:", "/undo entry:",
		"/npc delete npc:", "/initiative add Sentry group:",
	},
}

// Sentry's secrets here are those that can't show in play: it stays Hurt, never
// runs out of AP, and meets a Laser only where that can't cause a Perfect Break.
var secretsOfAFight = secretScene{
	beforeFight: []string{
		"/npc create UNMET str:NUMBER hp:NUMBER00", "/sheet set hp value:NUMBER000/NUMBER500 character:Sentry",
		"/sheet set reactions value:ask character:Sentry", "/pressure conceal character:Sentry",
		"/gear weapon Dart type:Handgun damage:1d6 damage-type:Piercing capacity:NUMBER0 character:Sentry",
		"/terrain zone Pit tags:Difficult Terrain, Half Cover", "/flow set 100",
	},
	inFight: []string{
		"/sheet set spd value:NUMBER0 character:Sentry", "/sheet set toughness value:NUMBER character:Sentry",
		"/sheet set DEFENCE value:Laser character:Sentry", "/initiative add UNMET hidden:true",
	},
	gmMoves: []string{
		"/attack {Ivy|Rook|party} character:Sentry mod:5{| free:true| free:true times:2| mode:reaction}",
		"/act {Move|Reload|Defend|Interact} character:Sentry{| free:true}",
		"/damage Sentry amount:{2|2d6}{| type:Laser| type:Slashing}", "/heal Sentry amount:1{| type:GP}",
		"/damage UNMET amount:NUMBER{| type:Pyro} secret:true", "/heal UNMET amount:NUMBER{| type:GP| type:Barrier} secret:true",
		"/state add UNMET state:{STATE|STATE|Bleeding stacks:NUMBER|Dead} secret:true", "/state remove UNMET state:{STATE|Dead}",
		"/state add {Ivy|Sentry} state:{Frightened|Grappled|Hardened} source:{UNMET|WORDS}",
		"/state ascend Sentry int:NUMBER upgrades:{New Ability WORDS|Full Term WORDS|Free Ability Use WORDS|Flight} source:WORDS{| rounds:1}",
		"/state ascend UNMET str:NUMBER0 upgrades:{Graviton Pulse|Reactive Shielding|Ascended Weapon Sword} secret:true",
		"/state {add|remove} {Sentry|Rook} state:{Unconscious|Stunned}", "/state add UNMET state:Stunned secret:true",
		"/state remove Sentry state:Ascended", "/state list{| UNMET| Sentry}",
		"/gear weapon WORDS type:Sword damage:1dNUMBER damage-type:Pyro character:UNMET",
		"/gear armor WORDS class:Light toughness:NUMBER character:{Sentry|UNMET}",
		"/gear {drop WORDS|equip WORDS free:true|unequip free:true} character:{Sentry|UNMET}",
		"/pressure {show|conceal character:UNMET|range UNMET within:false}",
		"/terrain {move UNMET zone:Pit|move Sentry, UNMET, Ivy zone:Pit|move UNMET zone:none|show}",
		"/initiative {next|next|settle|show}", "/initiative next", "/initiative {add UNMET hidden:true|remove UNMET|next|next|next|end}", "/undo",
		":press {Evade|Defend|Take it|Auto|One at a time|Roll all|Relentless|Launch|GM view|End fight|Undo}",
	},
	playerMoves: []string{
		"/play", ":press {Refresh|Skills|Back|Stealth}",
		"/attack {WHO|Sentry|Sentry|enemies|Sentry, WHO} mod:5 free:true{| times:2| detected:true}", "/attack Sentry mod:5 free:true",
		"/attack Rook character:WHO", "/act {Move|Close in|Escape|Staunch|Ability amount:1}{| target:WHO}{| free:true}",
		"/{damage|heal} {WHO|enemies} amount:1", "/state {add|remove} WHO state:Prone", "/state add Ivy state:Grappled source:WHO",
		"/state list{| WHO}", "/gear {drop Dart|unequip} character:WHO", "/sheet show character:WHO page:{main|gear}",
		"/pressure {show|read WHO mod:-99}", "/terrain {show|move WHO zone:Pit}",
		"/flow {team-up WHO|guard-assist ally:WHO|guard-assist watch:true}",
		"/initiative {next|show}", "/undo",
		":press {Attack|Again|Evade|Defend|Take it|Take it|Auto|Guard Assist|Pass the torch|Stagger|End turn}",
		":press {Full attack|Full attack|Sentry|Roll all|One at a time|Team Up|Jump|GM view|End fight}",
	},
	completions: []string{
		"/attack target:{|lu|Sentry, }", "/attack Rook character:{Sentry|Lurker} weapon:", "/attack Sentry character:",
		"/act target:{Sentry|Lurker} action:", "/act character:{Sentry|Lurker} action:", "/act Move {target|zone}:", "/{damage|heal} target:",
		"/state remove {Sentry|Lurker} state:", "/state list character:", "/gear {drop|equip} character:{Sentry|Lurker} item:",
		"/pressure read target:", "/terrain move character:", "/flow {team-up|guard-assist} ally:", "/undo entry:",
	},
}

// Sentry has gear, abilities, traits and skills that never act, and the library has an NPC.
var secretsOfBelongings = secretScene{
	beforeFight: []string{
		"/npc create UNMET hp:NUMBER00", "/library save UNMET", "/sheet set hp value:NUMBER000/NUMBER500 character:Sentry",
		"/gear add GOODS count:NUMBER character:Sentry, UNMET", "/gear armor WORDS class:Light properties:LINING character:Sentry",
		"/ability learn POWER character:Sentry", "/sheet skill TALENT level:5 character:Sentry",
		"/sheet set virtues value:VIRTUE character:Sentry",
		"/gear add Stitch Foam count:20 character:Ivy", "/gear money 500 character:Ivy", "/ability learn Mending Hum character:Ivy",
	},
	gmMoves: []string{
		"/gear weapon WORDS blade type:ARM damage:1dNUMBER damage-type:Pyro properties:PROPERTY character:{Sentry|UNMET}",
		"/gear armor WORDS class:{Light|Medium|Over Armor} properties:LINING character:{Sentry|UNMET}",
		"/gear {add|drop|store|take|quick|equip|unequip} {GOODS|GOODS|WORDS|WORDS blade} character:{Sentry|UNMET}",
		"/gear {money NUMBER00|give GOODS to:UNMET free:true|pay NUMBER to:UNMET free:true} character:Sentry", "/gear use GOODS character:UNMET",
		"/ability {learn|forget|recharge|show} POWER character:{Sentry|UNMET}", "/ability list character:{Sentry|UNMET}",
		"/ability create name:WORDS ap:NUMBER damage:1d6 character:{Sentry|UNMET}",
		"/ability combine name:Both abilities:POWER, WORDS character:Sentry",
		"/sheet {skill TALENT|proficiency ARM} level:{1|3} character:{Sentry|UNMET}", "/sheet set virtues value:VIRTUE character:{Sentry|UNMET}",
		"/{goal set|goal clear|goal progress|train} {TALENT|ARM} character:{Sentry|UNMET}", "/rest {short|long} character:{Sentry|UNMET}",
		"/campaign {time hours:30|fatigue UNMET|fatigue Sentry}", "/rest party", "/style recognize WORDS mentor:UNMET character:Sentry",
		"/library {save UNMET|save Sentry name:WORDS|spawn UNMET|delete UNMET|show UNMET|list|list kind:npc|export}",
		"/npc standing {npc:UNMET|faction:WORDS} character:Ivy value:2", "/npc standing",
		"/shop open npc:Sentry stock:Stitch Foam x3",
		"/sheet {export|show page:gear} character:{Sentry|UNMET}",
		"/initiative {next|next|start|end|end|add Sentry|add UNMET hidden:true|join Ivy}", "/undo",
	},
	playerMoves: []string{
		"/play", ":press {Refresh|Skills|Back|Stealth}",
		"/gear {give Stitch Foam|pay 5} to:WHO free:true", "/{gear use Stitch Foam|ability use Mending Hum} target:WHO free:true",
		"/gear {use|drop|equip|store|take} {Blindspot Chalk|a traitor} character:WHO", "/gear money character:WHO", "/gear {add|buy} WHO",
		"/ability {list|show Seam Cut|use Seam Cut|learn Seam Cut|forget Seam Cut} character:WHO", "/ability {show|learn} {a traitor|WHO}",
		"/{goal set|train} {Stealth|a traitor}{| character:WHO}", "/{goal progress|rest short|style list} character:WHO",
		"/rest {short|long|party}", "/{shop|loot} show", "/{gear buy|gear sell|loot stash|loot take} Stitch Foam{| character:WHO}",
		"/style recognize {a traitor blade|Unarmed} mentor:WHO", "/npc standing{| npc:WHO| character:WHO| faction:a traitor}",
		"/library {list|list kind:npc|list kind:character|export kind:npc|export name:WHO|show WHO|show a traitor|spawn WHO|" +
			"save WHO|edit WHO|delete WHO}",
		"/sheet {export|show page:gear|show page:abilities|show page:growth|show page:skills} character:WHO",
		"/sheet show page:{main|skills|growth}",
		":press {Full attack|Sentry|Roll all}",
		"/sheet create name:WHO", "/check {Persuasion|Insight} npc:WHO", "/attack WHO mod:5 free:true", "/initiative {next|show}",
		"/undo{| 12| 20}",
	},
	completions: []string{
		"/gear {use|drop|equip|quick|store|take|give|repair|fit} character:{Sentry|Lurker} item:",
		"/gear {store|take} Rock character:Sentry stash:",
		"/gear {add|buy} item:{|lu|a t}", "/gear give Rock to:", "/gear weapon Joy character:Sentry second-of:", "/gear use Rock target:",
		"/ability {use|show|forget|learn|recharge|ascend|create} character:{Sentry|Lurker} name:{|a t}",
		"/ability combine character:Sentry abilities:",
		"/{goal set|goal clear|goal progress|train} character:{Sentry|Lurker} subject:", "/style recognize mentor:{Sentry|Lurker} style:",
		"/library {show|edit|delete|export} {|kind:npc }name:{|lu|a t}", "/library {spawn npc|save character}:{|lu}",
		"/npc standing {npc|faction}:",
		"/attack Rook character:Sentry {mode|weapon}:", "/act {target|character}:Sentry action:", "/act Use item character:Sentry choice:",
		"/undo entry:",
	},
}

// Two tables differ only in what is the GM's: an unmet NPC's very name, a met
// one's numbers and notes, and secret rolls. If anything that a player sees
// differs between them, it depends on a secret.
func TestNoSecretReachesAPlayer(t *testing.T) {
	t.Parallel()
	for name, scene := range map[string]secretScene{"sheets": secretsOfSheets, "fight": secretsOfAFight, "belongings": secretsOfBelongings} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bottest.CheckProperty(t, scene.play)
		})
	}
}

func (scene secretScene) play(t *rapid.T) {
	secrets := []*strings.Replacer{
		strings.NewReplacer("UNMET", "Lurker", "NUMBER", "7", "WORDS", "a traitor", "SKILL", "Insight", "STATE", "Hardened", "DEFENCE", "resist",
			"GOODS", "Blindspot Chalk", "POWER", "Seam Cut", "TALENT", "Insight", "ARM", "Whip", "PROPERTY", "Reach", "LINING", "Utility",
			"VIRTUE", "Field Sense"),
		strings.NewReplacer("UNMET", "Quisling", "NUMBER", "9", "WORDS", "harmless", "SKILL", "Lore", "STATE", "Invisible",
			"DEFENCE", "vulnerable",
			"GOODS", "Bottled Morning", "POWER", "Rime Shard", "TALENT", "Deduction", "ARM", "Bow", "PROPERTY", "High-Cal", "LINING",
			"Stylish", "VIRTUE", "Too Stubborn to Die"),
	}
	tables := []*bottest.Table{kit.Table(t, "party"), kit.Table(t, "party")}
	for i, tb := range tables {
		prepare := func(lines []string) {
			for _, line := range lines {
				tb.Must(secrets[i].Replace(line))
			}
		}
		prepare(scene.beforeFight)
		tb.SetUp("fight")
		prepare(scene.inFight)
	}
	for range 40 {
		gmLine, typed := bottest.DrawLine(t, scene.gmMoves, ""), bottest.DrawLine(t, scene.completions, "")
		playerLine := bottest.DrawLine(t, scene.playerMoves, "{Sentry|Lurker|Lurker 1|Lurker (NPC)|lur|Lurkr|Rook}")
		var seen [2]string
		for i, tb := range tables {
			tb.Must(":as gm")
			// The tag keeps the GM's line on the NPC when a player has taken its name. A source takes no tag.
			line := strings.NewReplacer("source:UNMET", "source:UNMET", "UNMET", "UNMET (NPC)").Replace(gmLine)
			open := tb.Do(secrets[i].Replace(line)).Public
			open += tb.WholeCard()
			tb.Must(":as ivy")
			own := tb.Do(playerLine)
			seen[i] = fmt.Sprintln(open, own, tb.Session.Suggest(t.Context(), typed), tb.WholeCard(), tb.DetailsFor("ivy"))
			seen[i] += tb.Panels("ivy", "newcomer")
		}
		if !bottest.LookAlike(tables, seen[0], seen[1]) {
			t.Fatalf("after %s, %s and %s a player sees\n%s\nor\n%s", gmLine, playerLine, typed, seen[0], seen[1])
		}
	}
	pages := [2]string{tables[0].PanelPages("ivy", "gm", "rook"), tables[1].PanelPages("ivy", "gm", "rook")}
	if !bottest.LookAlike(tables, pages[0], pages[1]) {
		t.Fatalf("a player's panel has\n%s\nor\n%s", pages[0], pages[1])
	}
	for _, line := range []string{"/log", ":press Older", "/log Sentry", "/log Ivy", "/log recap:true"} {
		var seen [2]string
		for i, tb := range tables {
			seen[i] = whenAndWhere.ReplaceAllString(tb.Do(line).Private, "")
		}
		if seen[0] != seen[1] {
			t.Fatalf("in %s a player sees\n%s\nor\n%s", line, seen[0], seen[1])
		}
	}
}

// openNotes has the second lines of the public menus' entries, such as the chances to hit, which the terminal leaves out.
var whenAndWhere = regexp.MustCompile(`[\d-]+ [\d:]+ UTC|Saved to .*`)

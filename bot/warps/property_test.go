package warps_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/proptest"
)

var anyWarpsMove = []string{
	"/check {Str|Agl+Dex 6 Only} dr:1 character:WHO{| secret:true}{| effects:1S each Push}", "/contest Str against:WHO character:WHO",
	"/warps resist Endr points:{1|9} against:Fatigue character:WHO", "/warps con {add|add|clear} {Stamina|Terror} amount:{1|4} character:WHO",
	"/warps con {remove Terror|breakdown|breakdown physical:true} character:WHO", "/warps breather character:{party|WHO}",
	"/warps damage WHO area:{Head|Torso|Legs} amount:{1|5}", "/warps create {Nia|Wolf} culture:{Elf|Dwarf}",
	"/warps spend {Dex|Gold} character:WHO",
	"/warps aspect {add Keen cp:2|add Mute kind:Drawback properties:zeroes Cha|remove Keen|remove Mute} character:WHO",
	"/sheet set {str|free-con|gold|fatigue} value:{0|2|5} character:WHO", "/sheet {use|delete} WHO", "/sheet give @{kell|mara} character:WHO",
	"/npc {create Wolf|copy WHO|delete WHO}", "/gear add {Club|Pack storage:2|Coin count:7 properties:E 1/5} character:WHO",
	"/gear {equip|unequip|quick|store|drop|sell} {Club|Pack|Coin} character:WHO", "/gear give {Club|Pack|Coin} to:WHO character:WHO",
	"/train {Runner 1|Fighter 1|Fighter 2} character:WHO{| days:9| teacher:WHO| inspiration:1}",
	"/ability {learn|learn|use|forget} {Fighter 1|Way of the Hearth} character:WHO",
	"/warps reward {Minor quest|LP amount:4|XP}", "/warps doctrine {initiate WHO|favor WHO amount:2}",
	"/library {spawn Bandit name:Wolf|save WHO}",
	"/warps {loot D|travel terrain:Swamp spaces:2|region event Harrow Fen}", "/campaign time {days:2|hours:9|holiday:Thaw}",
	"/rest {party|long|feast}",
	"/warps travel {terrain:Trail carried:WHO|region:Harrow Fen dangerous:true|fatigue:1 without:WHO overrule:true}",
	"/rest party {cold:2|water:Foul|short-rations:true|bed:Quality}", "/gear add {Food|First Aid Kit|Mystery Rummage} character:WHO",
	"/act {Forage|Find Shelter} character:WHO", "/act {Dress wounds|Treat wounds|Staunch|Surgery|Give Treatment} target:WHO character:WHO",
	"/sheet set {legs-injuries value:Infection|stays-behind value:yes} character:WHO",
	"/call Str dr:2{| team:true| blind:true}", "/task {start Gate skill:Str dr:4 attempts:3|roll Gate|end Gate}",
	":press {Roll|Take it|Give to|Show the table}",
	"/warps attack WHO character:WHO", "/initiative {start|join WHO|next|end}", ":press {Dodge|Torso|Auto|Wound Effect}",
	"/npc area Wolf name:{Tail|Legs} {properties:Harm 1|remove:true}",
	":press {Reroll|+2D (Morale)|+2D|Push|Break the tie}", "/sheet show character:WHO page:{main|gear|abilities}",
}

func TestUndoingAnyWarpsSequenceRestoresTheStateExactly(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, func(t *rapid.T) {
		tb := kit.Table(t, "party")
		start := tb.State()
		for range 40 {
			tb.Must(":as " + rapid.SampledFrom([]string{"gm", "gm", "kell"}).Draw(t, "member"))
			line, before := bottest.DrawLine(t, anyWarpsMove, "{Kell|Kell|Mara|Nia|Wolf}"), tb.State()
			if !tb.Do(line).OK && tb.State() != before {
				t.Fatalf("%s was refused, yet changed something", line)
			}
		}
		tb.Restart()
		tb.Must(":as gm")
		for tb.State() != start {
			if undone := tb.Undo(); !undone.OK {
				t.Fatalf("undoing never came back to the start: %s", undone.Private)
			}
		}
	})
}

// secretScene is play around the GM's secrets, which its lines have in capitals.
type secretScene struct {
	cases                             int  // if not the usual number
	pictured                          bool // the live card has a map
	beforeFight                       []string
	gmMoves, playerMoves, completions []string
}

var secretsOfWarps = secretScene{
	beforeFight: []string{
		":as gm", "/npc create UNMET str:NUMBER", "/npc create Wolf dex:NUMBER", "/warps damage Wolf area:Legs amount:1",
	},
	gmMoves: []string{
		"/sheet set {cha|gold|base-pace} value:NUMBER character:{Wolf|UNMET}", "/sheet set {notes|tactics} value:WORDS character:{Wolf|UNMET}",
		"/gear add WORDS slots:0 character:{Wolf|UNMET}", "/warps aspect add WORDS character:{Wolf|UNMET}",
		"/warps con add Hunger amount:NUMBER character:UNMET", "/check Agl+NUMBERS secret:true character:{Wolf|UNMET}",
		"/contest Agl against:UNMET character:Wolf secret:true", "/check Agl character:Wolf", "/warps breather character:{Wolf|UNMET}",
		"/ability {learn|forget} CARD character:{Wolf|UNMET}", "/ability use CARD character:Wolf", "/library save {Wolf|UNMET}",
		"/npc area UNMET name:WORDS properties:Harm NUMBER", "/rest long character:{Wolf|UNMET}", "/warps region scenery Harrow Fen",
		"/state {add|remove} UNMET state:{Prone|Sunlit} secret:true", "/warps damage UNMET area:Legs amount:NUMBER secret:true",
		"/campaign time days:1", "/act {Forage|Find Shelter} character:Kell", "/warps travel region:Harrow Fen overrule:true",
		"/sheet set faction value:WORDS character:{Wolf|UNMET}", "/npc standing {npc:UNMET|faction:WORDS} character:Kell value:2",
		"/shop open npc:Wolf stock:Knife x3",
		"/npc {copy|delete} UNMET", "/npc list", "/sheet show character:{Wolf|UNMET}", "/sheet use UNMET", "/undo", ":press {Show GM|Undo}",
	},
	playerMoves: []string{
		"/play", ":press {Refresh|Gear|Back|Agl}",
		"/sheet show character:WHO page:{main|gear|abilities|story}", "/sheet {use|delete} WHO", "/sheet set name value:{Lurker|Kell}",
		"/train {Runner 1|Scout 1} teacher:WHO", "/ability list character:WHO", "/library {list|show WHO}",
		"/contest Agl against:WHO{| secret:true}", "/npc list{| WHO}", "/sheet list", "/gear {drop WORDS|money} character:WHO",
		"/{shop|loot} show", "/{gear buy|loot stash} Knife{| character:WHO}",
		"/warps damage WHO area:Torso amount:1", "/undo{| 5| 8}", ":press {Reroll|Sheet|Break the tie}",
	},
	completions: []string{
		"/sheet show character:{|lu}", "/gear drop character:{Wolf|Lurker} item:", "/warps aspect remove character:Wolf name:",
		"/warps damage {Wolf|Lurker} area:", "/sheet set character:{Wolf|Lurker} field:", "/undo entry:",
	},
}

// Wolf's secrets here are those that can't show in play: it has room for any damage, and its Stats that differ are never rolled.
var secretsOfAWarpsFight = secretScene{
	beforeFight: []string{
		":as gm", "/npc create UNMET str:NUMBER", "/npc create Wolf tier:Hard cha:NUMBER int:NUMBER", "/gear add WORDS character:Wolf",
		"/npc area Wolf name:Torso properties:Harm NUMBER00", "/npc area Wolf name:Legs properties:Harm NUMBER00",
		"/npc area Wolf name:Head properties:Harm NUMBER00", "/npc area Wolf name:Main Arm properties:Harm NUMBER00",
		"/npc area Wolf name:Off Arm properties:Harm NUMBER00", "/gear armor WORDS coat class:Light properties:Dmg NUMBER00 character:Wolf",
		"/ability create WORDS character:Wolf", ":fill kind:Class fields:resource: WORDS NUMBER0",
		":press Add an entry", ":fill name:WORDS type:Free target:foe does:-1D to Hit, gain NUMBER WORDS, self +NUMBERD to Cha",
		":press Add an entry", ":fill name:WORDS too does:gain NUMBER WORDS, note WORDS fields:when: being hit",
		"/initiative start", "/initiative join Kell", "/initiative join Mara", "/initiative add Wolf",
		"/initiative add UNMET hidden:true group:WORDS",
		"/initiative next",
	},
	gmMoves: []string{
		"/warps attack {Kell|Mara} character:Wolf{| free:true mod:2S}",
		"/act {Move|Dash|Go prone|Stand|Pass|Flank|Full Action} character:{Wolf|UNMET}",
		"/warps damage UNMET area:{Torso|Legs|Main Arm} amount:{4|8}{| type:Slash}", "/state {add|remove} UNMET state:{Prone|KO|Dying}",
		"/ability use WORDS target:{Kell|Mara} character:Wolf",
		"/sheet set tactics value:WORDS character:{Wolf|UNMET}", "/initiative spotlight {Kell, UNMET|Wolf, Mara|UNMET}",
		"/initiative {next|next|show|settle}",
		"/state list", "/undo", ":press {Dodge|Block|Take it|Auto|Torso|Settle and go on|Actions|GM view|Next round|Undo}",
	},
	playerMoves: []string{
		"/play", ":press {Refresh|Gear|Back|Agl}",
		"/warps attack {WHO|Wolf|enemies|a traitor} mod:3S free:true", "/warps attack Mara character:WHO", "/odds attack WHO",
		"/act {Encourage|Save Life|Treat wounds|Threaten} target:WHO free:true", "/state {list|list WHO|add WHO state:Prone}",
		"/initiative {show|join WHO|nudge}", "/sheet show character:WHO", "/undo",
		":press {Attack Wolf|Actions|Pass|Dodge|Take it|Auto|Torso|Head|Show mine|GM view|Play|Spotlight}",
	},
	completions: []string{
		"/warps attack target:{|lu|a t|Wolf, }", "/warps attack Mara character:{Wolf|Lurker} item:", "/act character:{Wolf|Lurker} action:",
		"/act {action|Encourage target}:", "/state list character:", "/initiative add Wolf group:", "/undo entry:",
	},
}

// The hidden NPC stands on a pillar that nobody walks to, at a Space that is one of the secrets, and so is what lies under the fog.
var secretsOfAWarpsMap = secretScene{
	cases: casesOnAMap, pictured: true,
	beforeFight: []string{
		":as gm", "/npc create UNMET str:NUMBER", "/npc create Wolf tier:Hard cha:NUMBER", "/map new size:12x8",
		"/map paint area:F1-F5 zone:Pillars height:3", "/map paint area:I1-I8 with:Wall", "/map paint area:KNUMBER with:Hazard zone:WORDS",
		"/map paint area:C6 with:Half Cover",
		"/gear weapon Bomb type:Blast damage:1D damage-type:Fire properties:Area Circle 2, Inflicts Dazed 2 character:Kell",
		"/gear weapon Stones type:Proj damage:1D damage-type:Bash character:Mara",
		"/initiative start", "/initiative join Kell", "/initiative join Mara", "/initiative add Wolf", "/initiative add UNMET hidden:true",
		"/map place Kell at:C2", "/map place Mara at:D7", "/map place Wolf at:E2", "/map place UNMET at:FNUMBER", "/map fog",
		"/initiative next",
	},
	gmMoves: []string{
		"/move {F1|F3|F5} character:UNMET", "/map place UNMET at:{FNUMBER|LNUMBER}", "/move {Kell|E4|G6} character:Wolf", "/initiative next",
		"/warps attack {Kell|Mara} character:Wolf", "/initiative settle", ":press {Play all|Close in|Take it|Auto}",
	},
	playerMoves: []string{
		"/move {WHO|E3|D4|G7|F2|K2|K4|a traitor}", "/move", "/act Dash to:{WHO|E5|K2}", "/warps attack {WHO|Wolf}{| item:Unarmed} free:true",
		"/warps attack at:{E2|E4|F2|F4|K2} free:true", "/odds attack WHO", "/map measure from:Kell to:{WHO|K2}",
		":press {Attack Wolf|Actions|To Wolf|To Pillars|Into cover|Back away|Explore|Move nearer|At Wolf|Auto}",
	},
	completions: []string{"/move to:{|lu|a t}", "/act Dash to:"},
}

// picturesShown is a checksum of each picture on the live card and in the last reply, as drawn, with its alt text.
// Drawing is most of a case's time, so one whose key is among the table's drawn is not drawn again, as on a live card.
func picturesShown(t *rapid.T, tb *bottest.Table, drawn map[string]string) (sums []string) {
	var parts []chat.Part
	if tb.Card != nil {
		parts = append(parts, tb.Card.Card.Parts...)
	}
	for _, m := range tb.Last.Messages {
		if m.Card != nil {
			parts = append(parts, m.Card.Parts...)
		}
	}
	for _, part := range parts {
		if part.Picture == nil {
			continue
		}
		key := part.Picture.Key
		if drawn[key] == "" {
			file, err := part.Picture.Painter.Paint(t.Context())
			if err != nil {
				t.Fatalf("%v", err)
			}
			drawn[key] = fmt.Sprint(crc32.ChecksumIEEE(file.Data), file.Description)
		}
		sums = append(sums, drawn[key])
	}
	return sums
}

// Two tables differ only in what is the GM's, so whatever a player sees must be the same at both.
// Every die shows the same, since the number of dice in a secret roll is one of the secrets.
func TestNoWarpsSecretReachesAPlayer(t *testing.T) {
	t.Parallel()
	scenes := map[string]secretScene{"sheets": secretsOfWarps, "fight": secretsOfAWarpsFight, "map": secretsOfAWarpsMap}
	for name, scene := range scenes {
		t.Run(name, scene.playWarps)
	}
}

func (scene secretScene) playWarps(t *testing.T) {
	t.Parallel()
	secrets := []*strings.Replacer{
		strings.NewReplacer("UNMET", "Lurker (NPC)", "NUMBER", "2", "WORDS", "a traitor", "CARD", "Fighter 1"),
		strings.NewReplacer("UNMET", "Quisling (NPC)", "NUMBER", "4", "WORDS", "harmless", "CARD", "Scout 1"),
	}
	sameDice := ":dice" + strings.Repeat(" 5", 150)
	const usualCases = 20
	proptest.CheckCases(t, cmp.Or(scene.cases, usualCases), func(t *rapid.T) {
		tables := []*bottest.Table{kit.Table(t, "party"), kit.Table(t, "party")}
		for i, tb := range tables {
			for _, line := range scene.beforeFight {
				tb.Must(strings.ReplaceAll(secrets[i].Replace(line), " (NPC)", ""))
			}
		}
		// A GM who takes back the scene's own lines brings the hidden out of hiding, and then tells of them in the open.
		sceneUndone := "SELECT count(*) FROM journal WHERE status = 'undone' AND number <= " + tables[0].Query("SELECT max(number) FROM journal")
		drawn := []map[string]string{{}, {}}
		for range 30 {
			gmLine, typed := bottest.DrawLine(t, scene.gmMoves, ""), bottest.DrawLine(t, scene.completions, "")
			playerLine := bottest.DrawLine(t, scene.playerMoves, "{Wolf|Lurker|Lurker 2|lur|Mara}")
			var seen []string
			for i, tb := range tables {
				tb.Must(":as gm", sameDice)
				open := tb.Do(secrets[i].Replace(gmLine)).Public
				tb.Must(":as kell", sameDice)
				outcome, pictures := tb.Do(playerLine), picturesShown(t, tb, drawn[i])
				if scene.pictured && pictures == nil {
					t.Fatalf("the card has no picture:\n%s", tb.WholeCard())
				}
				played := fmt.Sprintln(open, outcome, pictures, tb.Session.Suggest(t.Context(), typed), tb.WholeCard(), tb.DetailsFor("kell"))
				seen = append(seen, played+tb.Panels("kell", "newcomer"))
			}
			if tables[0].Query(sceneUndone) != "0" {
				return
			}
			if !bottest.LookAlike(tables, seen[0], seen[1]) {
				t.Fatalf("after %s, %s and %s a player sees\n%s", gmLine, playerLine, typed, strings.Join(seen, "or\n"))
			}
		}
		pages := [2]string{tables[0].PanelPages("kell", "gm", "mara"), tables[1].PanelPages("kell", "gm", "mara")}
		if !bottest.LookAlike(tables, pages[0], pages[1]) {
			t.Fatalf("a player's panel has\n%s\nor\n%s", pages[0], pages[1])
		}
	})
}

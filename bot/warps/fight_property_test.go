package warps_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/proptest"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/storage"
)

var warpsFightMoves = []string{
	"/warps attack {WHO|WHO|enemies|party} character:{WHO|Gang}" +
		"{| free:true| free:true mod:3S damage-mod:3S| item:Bomb| item:Unarmed exert:true| cover:+1D}",
	"/warps attack WHO character:WHO free:true mod:2S damage-mod:{1S|6S}",
	"/initiative {next|next|settle|nudge|show|start|spotlight WHO, WHO}",
	"/act {Move|Dash|Stand|Recover|Regain|Dying Check|Catch Breath|Flank|Wield (Bomb)|Get out (Spear)|Get out (Club)} character:WHO",
	"/act {Encourage|Save Life|Threaten|Treat wounds} target:WHO character:WHO", "/state {add|remove} WHO state:{Prone|Grappling|KO}",
	"/act {Grab|Grab|Push|Assist|Throw Item|Priority|Sneak Attack|Friendly Fire|Boost|Put out} target:WHO character:WHO{| free:true}",
	"/act {Grapple Action|Escape|Disarm|Shove|Strangle|Take Hostage|Execute|Lift|Let go|Swim|Climb|Hang|Roll|Thaw} character:WHO{| extra:4S}",
	"/state add WHO state:{Burning|Dazed|Frozen|Pin|Suffocating|Blind|Slowed}{| rounds:2| source:Thug}",
	"/act {Fall|Collide} amount:12 character:WHO",
	"/warps damage WHO area:{Torso|Head|Main Arm|Legs} amount:{3|8}{| type:Slash| type:Bash}",
	"/gear {drop|equip|unequip|use|repair} {Club|Spear|Bomb} character:WHO",
	"/initiative {remove WHO|join WHO|add Thug count:1 hidden:true|reveal WHO}",
	"/{npc delete WHO|warps breather character:party|campaign time days:2|undo}",
}

var movesOnAMap = []string{
	"/move {WHO|WHO|Knoll|B2|D4|E3|F5|H6} character:WHO{|| free:true}", "/move character:WHO",
	"/act {Dash|Crawl|Swim|Climb|Jump|Shove (Push)|Shove (Drag)|Escape} to:{WHO|Knoll|B2|D4|F5} character:WHO",
	"/act Push target:WHO to:{A1|D4|F5} character:WHO{| extra:4S}",
	"/act {Door|Balance|Impede target:WHO|Reposition target:WHO} character:WHO",
	"/warps attack at:{C3|E4} item:Bomb character:Kell", "/warps attack WHO distance:{0|1|8} character:WHO",
	"/map place WHO at:{B2|D4|D4|F5|off}", ":press {Play all|Play it|Close in|Dash toward|Move nearer|To |Into cover|Use it|Attack}",
	"/sheet set {footprint|fly pace|swim pace|float pace|surface pace} value:{1|2} character:Fen Troll",
	"/move altitude:{0|1|3} character:Fen Troll{| free:true}",
	"/map {fog|paint area:D4 with:Wall|paint area:D4 with:Floor}",
}

// Whatever is pressed or typed, no view faults, Discord takes every reply, the sheets stay
// sound, the fight can be ended, and all of it can be undone.
func TestRandomWarpsFights(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, randomFight(false))
}

func TestRandomWarpsFightsOnAMap(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, casesOnAMap, randomFight(true))
}

// casesOnAMap is few, since each is a whole fight and the dearest of its kind. -rapid.checks asks for more.
const casesOnAMap = 5

func randomFight(onMap bool) func(*rapid.T) {
	return func(t *rapid.T) {
		tb := kit.Table(t, "party")
		start := tb.State()
		tb.Must("/gear weapon Spear type:Strike damage:Str+2D damage-type:Pierce/Slash properties:Threaten +1D, Piercing 3D, Dmg 1, Brk 1",
			"/gear weapon Bomb type:Blast damage:4D damage-type:Fire properties:Area Circle 1, Inflicts Push 2",
			":as mara", "/gear add Club", "/gear equip Club", "/gear armor Vest class:Light")
		if onMap {
			tb.SetUp("rough_ground")
		}
		tb.SetUp("fight")
		tb.Must(":as gm", "/library spawn Fen Troll", "/library spawn Grey Wolf", "/initiative add Fen Troll",
			"/initiative add Grey Wolf count:2 group:Gang")
		moves := slices.Concat(warpsFightMoves, dealCards(t, tb, "Kell", "Mara", "Thug", "Fen Troll"))
		if onMap {
			moves = slices.Concat(moves, movesOnAMap, movesOnAMap)
		}
		for range 80 {
			tb.Must(":as " + rapid.SampledFrom([]string{"gm", "gm", "gm", "kell", "mara"}).Draw(t, "member"))
			line, labels := bottest.DrawLine(t, moves, "{Kell|Mara|Thug|Thug 2|Fen Troll|Grey Wolf 2}"), tb.Session.Controls()
			if at := rapid.IntRange(0, 50).Draw(t, "control"); at < min(30, len(labels)) {
				line = ":press " + labels[at]
			}
			if before := tb.State(); !tb.Do(line).OK && tb.State() != before {
				t.Fatalf("%s was refused, yet changed something", line)
			}
			tb.CardText()
			checkWarpsSheets(tb, line)
		}
		tb.Restart()
		tb.Must(":as gm")
		tb.Do("/initiative settle")
		tb.Do("/initiative end")
		if shown := tb.Do("/initiative show"); shown.OK {
			t.Fatalf("the fight does not end: %s", shown.Public)
		}
		for tb.State() != start {
			if undone := tb.Undo(); !undone.OK {
				t.Fatalf("undoing never came back to the start: %s", undone.Private)
			}
		}
	}
}

func checkWarpsSheets(tb *bottest.Table, after string) {
	var all []*warps.Character
	err := tb.Store().Read(tb.T.Context(), storage.GuildID(tb.Fight.Guild), func(tx *storage.Tx) error {
		scope, kind := tx.In(storage.CampaignID(tb.Fight.Campaign)), storage.Kind[string, warps.Character]{Name: "warps:character"}
		for _, found := range kind.Containing(scope, "") {
			all = append(all, kind.Get(scope, found.ID))
		}
		return nil
	})
	if err != nil || len(all) < 2 {
		tb.T.Fatalf("%d sheets were read: %v", len(all), err)
	}
	beyond := func(g warps.Gauge) bool { return g.Now < 0 || g.Now > g.Max }
	for _, c := range all {
		gauges, critical := []warps.Gauge{c.Constitution(), {Now: c.Combat.DyingPoints, Max: conditions.DyingLimit - 1}}, false
		for _, a := range c.Culture.Areas {
			for _, phase := range warps.Phases {
				gauges = append(gauges, c.Meter(a, phase))
			}
			critical = critical || a.Vital && c.Meter(a, warps.Critical).Now > 0
		}
		for _, gear := range c.Gear {
			for _, m := range gear.Meters() {
				gauges = append(gauges, m.DmgTaken(), m.BrkTaken())
			}
		}
		if slices.ContainsFunc(gauges, beyond) || c.Will < 0 ||
			!c.Is(conditions.Dead) && !c.Is(conditions.Dying) && critical != c.Is(conditions.MortalWound) {
			tb.T.Fatalf("after %s, %s has %v and %+v", after, c.Name, gauges, c.Plight)
		}
	}
}

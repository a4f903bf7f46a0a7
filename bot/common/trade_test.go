package common_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standing"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// tradingTable is one game's party, with the names that the lines of a property draw from.
type tradingTable struct {
	setUp, players, characters string
	things                     [3]string
}

var tradingTables = []tradingTable{
	{"warpfield/party", "{ivy|rook}", "{Ivy|Rook}", [3]string{"Stitch Foam", "Meridian Edge", "Threshold Harness"}},
	{"warps/party", "{kell|mara}", "{Kell|Mara}", [3]string{"Arrow", "Curved Sword", "Leather Vest"}},
}

// play has a player or the GM try each of some drawn lines, and calls check after each.
func (tt tradingTable) play(t *rapid.T, tb *bottest.Table, players, gm []string, check func(line string)) {
	things := "{" + strings.Join(tt.things[:], "|") + "}"
	for range 20 {
		member, templates := tt.players, players
		if rapid.IntRange(0, 3).Draw(t, "whose") == 3 {
			member, templates = "gm", gm
		}
		tb.Must(":as " + bottest.DrawLine(t, []string{member}, ""))
		template := strings.ReplaceAll(rapid.SampledFrom(templates).Draw(t, "line"), "THING", things)
		for line := range strings.SplitSeq(bottest.DrawLine(t, []string{template}, tt.characters), " THEN ") {
			tb.Do(line)
			check(line)
		}
	}
}

// holdings counts the money and each sort of thing, on all sheets and in the stash. Money is under the empty Sort.
func holdings(tb *bottest.Table) map[trade.Sort]int {
	type thing struct {
		Name  string
		Count int
	}
	var holders []struct {
		Money, Gold                    int
		Arms, Armor, Items, Gear, Lots []thing
	}
	const query = `SELECT json_group_array(json(CAST(body AS TEXT))) FROM records WHERE kind LIKE '%character' OR kind = 'trade:stash'`
	if err := json.Unmarshal([]byte(tb.Query(query)), &holders); err != nil {
		tb.T.Fatalf("%v", err)
	}
	all := map[trade.Sort]int{}
	for _, h := range holders {
		all[""] += h.Money + h.Gold
		for _, list := range [][]thing{h.Arms, h.Armor, h.Items, h.Gear, h.Lots} {
			for _, t := range list {
				all[trade.SortOf(trade.Thing{Name: t.Name})] += max(t.Count, 1)
			}
		}
	}
	return all
}

func TestLootIsNeitherMadeNorLost(t *testing.T) {
	t.Parallel()
	players := []string{
		":press {Take|Take THING|Take all|Take the|Take everything|Split|Stash|Give to WHO}", "/loot show THEN :press {Take THING|Split}",
		"/loot {take|stash} {THING|THING x2|THING 2|money:7|THING money:60}", "/loot split{| money:5}", "/gear give THING to:WHO", "/undo",
	}
	gm := []string{
		":press Give to WHO", "/loot drop from:Mule", "/loot take THING character:WHO", "/sheet set size value:Large character:WHO",
	}
	bottest.CheckProperty(t, func(t *rapid.T) {
		tt := rapid.SampledFrom(tradingTables).Draw(t, "game")
		tb := kit.Table(t, tt.setUp)
		tb.Must(":as gm", "/npc create Mule", "/npc introduce Mule", "/gear money 9 character:Mule", "/gear add "+tt.things[0]+" character:Mule",
			"/loot drop money:20 items:"+tt.things[0],
			fmt.Sprintf("/loot drop money:101 items:%s x3, %s x2, %s", tt.things[0], tt.things[1], tt.things[2]))
		want := holdings(tb)
		if want[""] != 130 || want[trade.SortOf(trade.Thing{Name: tt.things[1]})] != 2 {
			t.Fatalf("it begins with %v", want)
		}
		tt.play(t, tb, players, gm, func(line string) {
			if got := holdings(tb); !maps.Equal(got, want) {
				t.Fatalf("after %s there is %v, and there was %v", line, got, want)
			}
		})
	})
}

func TestNoRoundOfTradesMakesMoney(t *testing.T) {
	t.Parallel()
	players := []string{
		"/gear buy THING{| x2| x3}", ":press Buy THING", "/gear sell THING{| x2| 2}", "/shop show THEN :press Sell THEN :press Sell {THING|all}",
		"/act Haggle THEN /gear {buy|sell} THING", "/gear give THING to:WHO", "/loot {stash|take} THING", "/undo",
	}
	gm := []string{
		"/shop open npc:Odo stock:THING for {0|1|7}, THING{| for 3| for 400}", "/shop close",
		"/npc standing npc:Odo character:WHO value:{3|2|-2}",
	}
	bottest.CheckProperty(t, func(t *rapid.T) {
		tt := rapid.SampledFrom(tradingTables).Draw(t, "game")
		tb := kit.Table(t, tt.setUp)
		tb.Must(":as gm", "/npc create Odo", "/gear money 500 character:party",
			fmt.Sprintf("/shop open npc:Odo stock:%s, %s for 2, %s for 1", tt.things[0], tt.things[1], tt.things[2]))
		tt.play(t, tb, players, gm, func(line string) {
			if money := holdings(tb)[""]; money > 1000 {
				t.Fatalf("after %s the party has %d, of the 1000 that it began with", line, money)
			}
		})
	})
}

func TestTwoWhoReachForTheLastGetOneBetweenThem(t *testing.T) {
	t.Parallel()
	for command, label := range map[string]string{
		"/loot drop items:Stitch Foam": "Take it", "/loot drop items:Stitch Foam, Brass Key": "Take Stitch Foam",
		"/shop open stock:Stitch Foam x1": "Buy Stitch Foam",
	} {
		tb := kit.Table(t, "warpfield/party")
		tb.Must("/gear money 25 character:party", command)
		button := tb.Button(label)
		var replies [2]chat.Reply
		var pressing sync.WaitGroup
		for i, player := range []chat.UserID{"ivy", "rook"} {
			pressing.Go(func() { replies[i] = tb.Handle(t.Context(), bottest.Pressing(player, button)) })
		}
		pressing.Wait()
		if got := holdings(tb)["stitchfoam"]; replies[0].Refused == replies[1].Refused || got != 1 {
			t.Errorf("after %s there are %d, and the replies are %+v", command, got, replies)
		}
		for _, reply := range replies {
			if !reply.Refused && (reply.Update == nil || reply.Messages != nil) {
				t.Errorf("after %s the card is not edited in place, or not alone: %+v", command, reply)
			}
		}
	}
}

func TestTradeTravelsWithItsCampaign(t *testing.T) {
	t.Parallel()
	for _, tt := range tradingTables {
		tb := kit.Table(t, tt.setUp)
		buyer := strings.Trim(strings.Split(tt.characters, "|")[0], "{")
		tb.Must(":as gm", "/npc create Odo", "/npc standing npc:Odo character:party value:3", "/shop open stock:Old Map for 3",
			"/shop open npc:Odo stock:"+tt.things[1]+" x2 for 4", "/gear money 9 character:party", "/gear buy "+tt.things[1]+" character:"+buyer,
			"/loot drop money:5 items:"+strings.Join(tt.things[:], ", "))
		other := tb.Moved()
		other.Says("/loot take "+tt.things[2]+" character:"+buyer, "takes "+tt.things[2])
		other.Says("/gear sell "+tt.things[1]+" character:"+buyer, "for 3 ")
		other.Says("/shop open", "Old Map · 3 ")
	}
}

func TestAnImportLooksInsideWhatIsStashed(t *testing.T) {
	t.Parallel()
	for _, edit := range [][2]string{{`\"sides\":8`, `\"sides\":0`}, {`\"weapon\"`, `\"wand\"`}, {`"count":1}`, `"count":-1}`}} {
		tb := kit.Table(t, "warpfield/party")
		tb.Must("/loot drop items:Meridian Edge")
		tb.Exec(`UPDATE records SET body = replace(body, ?, ?) WHERE kind = 'trade:stash'`, edit[0], edit[1])
		tb.Restart()
		file := tb.FileFrom("/campaign export")
		tb.Must(":in away")
		tb.Says("/campaign import "+file, "refused: .*trade:stash")
	}
}

func TestAForgottenPlayerIsOnNoLootCard(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/loot drop items:Stitch Foam x3", ":as ivy", ":press Take Stitch Foam", "/privacy forget", ":press Forget me", ":as rook")
	tb.Says(":press Take Stitch Foam", "Someone took Stitch Foam")
	if found := tb.Query(`SELECT count(*) FROM records WHERE instr(lower(body), '"ivy"')`); found != "0" {
		t.Errorf("%s records name her", found)
	}
}

func numbered(name string, from, count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint(name, from+i))
	}
	return names
}

// prepared runs some Go as a command, as a mission would.
func prepared(tb *bottest.Table, run func(*bot.Call) (chat.Message, error)) string {
	spec := bot.Spec{Path: "prepared", Help: "Run it", Who: campaign.GMs}
	command := bot.Command(spec, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) {
		message, err := run(c)
		return view.Public(message), err
	})
	outcome := tb.SessionWith(command).Do(tb.T.Context(), "/prepared")
	return outcome.Public + outcome.Private
}

func TestAFullStashRefusesAGMAndStopsNoMission(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	const each = 20
	for i := range trade.MaxLots / each {
		tb.Must("/loot drop items:" + strings.Join(numbered("A-thing-with-a-long_name_", i*each, each), ", "))
	}
	tb.Says("/loot drop items:Stitch Foam", "refused: .*200 different things")
	tb.Says("/loot show", "Page 1 of 17")
	tb.Says(":press More", "name_12\n.*Page 2 of 17")
	bottest.Contains(t, prepared(tb, func(c *bot.Call) (chat.Message, error) {
		return loot.Drop(c, "The Tower", 5, []string{"Stitch Foam", "Falling Stair Style"})
	}), "Money 5", "left behind")
}

func TestTheLargestShopFitsItsCard(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/gear money 999999 character:Ivy", "/shop open stock:Stitch Foam")
	for from := 1; from < trade.MaxWares; from += 33 {
		tb.Must("/shop stock " + strings.Join(numbered("A_thing_with_a_very_long_name", from, 33), " x9999 for 999999; ") + " for 1")
	}
	tb.Says("/shop stock Rewind Ampoule", "refused: .*100 different things")
	tb.Must(":as ivy", ":press Buy A_thing_with_a_very_long_name98", "/shop show", ":press Sell", ":press Sell A_thing")
}

func TestAPreparedShopComesBackAsItWasLeft(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	open := func(key string) string {
		return prepared(tb, func(c *bot.Call) (chat.Message, error) {
			keeper, ivy := c.Cast().Named("Sentry"), c.Cast().Named("Ivy")
			if err := standing.Shift(c, []table.CharacterID{ivy}, table.Standing{NPC: keeper}, 2); err != nil {
				return chat.Message{}, err
			}
			return shops.Open(c, shops.Opening{Keeper: keeper, Stock: []string{"Stitch Foam x2", "No Such Thing"}, Key: key})
		})
	}
	bottest.Contains(t, open("quay"), "Sentry's shop", "2 left")
	tb.Must("/gear money 100 character:Ivy")
	tb.Says("/gear buy Stitch Foam character:Ivy", "for 23 money")
	bottest.Contains(t, open("tower"), "2 left")
	bottest.Contains(t, open("quay"), "1 left")
	tb.Says("/gear buy Stitch Foam character:Ivy", "for 19 money")
}

func TestACloseButtonThatNamesNoShopAsks(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/shop open name:Kettle stock:Stitch Foam")
	reply := tb.Handle(t.Context(), bottest.Pressing("gm", chat.Button{ID: "shop-close"}))
	if reply.Update == nil {
		t.Fatalf("got %+v", reply)
	}
	bottest.Contains(t, reply.Update.Text, "Kettle", "Close it?")
	tb.Says("/shop show", "Kettle")
}

func TestAThousandsCommaEndsNoEntryOfASuggestedList(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	reply := tb.Handle(t.Context(), bottest.Completing(bottest.Request("gm", "loot drop", "items", "Rope, stitch f x1,200"), "items"))
	bottest.Contains(t, fmt.Sprint(reply.Choices), "Rope, Stitch Foam x1,200")
}

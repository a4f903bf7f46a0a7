package bot_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/rules/dice"
)

var wanderings = flag.Int("missions", 2, "how many generated missions to play by random presses, half in each game")

// readyParty has one player, or now and then two, with the starter library's characters.
func readyParty(t *testing.T, number int) (*bottest.Table, []chat.UserID) {
	t.Helper()
	tb, ready := kit.Table(t), []string{"Torva Kesh", "Pim Sallow", "Vernier Nine", "Isaude Marlowe"}
	if number%2 == 0 {
		tb.Must("/campaign create name:Arthia game:WARPS", "/mission allow players:True")
		ready = []string{"Hedda", "Ilvane"}
	}
	players := []chat.UserID{"ann"}
	if number%5 == 0 {
		players = append(players, "bo")
	}
	for i, player := range players {
		tb.Must(":as "+string(player), "/play", ":press "+ready[(number/2+i)%len(ready)])
	}
	return tb, players
}

func TestGeneratedMissionsArePlayedToAnEndingByRandomPresses(t *testing.T) {
	t.Parallel()
	for number := 1; number <= *wanderings; number++ {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			t.Parallel()
			tb, players := readyParty(t, number)
			tb.Dice = dice.NewSeeded(uint64(number))
			length, difficulty := []string{"short", "medium", "long"}[number%3], []string{"fair", "easy", "fair", "hard", "deadly"}[number/6%5]
			tb.Must(fmt.Sprintf("/mission generate seed:%d length:%s difficulty:%s", (number+1)/2, length, difficulty), ":press Start")
			played := tb.Wander(uint64(number), players...)
			_, ending, _ := strings.Cut(played.Ending, "The end")
			t.Logf("%d presses, %d undos, %d restarts: %q", played.Presses, played.Undos, played.Restarts, ending)
			if tb.Do("/mission show").OK {
				t.Error("the mission has told its ending, and goes on")
			}
		})
	}
}

func TestTheSameSeedAndPartyGiveTheSameMission(t *testing.T) {
	t.Parallel()
	var cards []string
	for range 2 {
		tb, _ := readyParty(t, 2)
		cards = append(cards, tb.Must(":as gm", "/mission generate seed:9 length:short").Private)
	}
	if cards[0] != cards[1] {
		t.Errorf("%s\nis not\n%s", cards[0], cards[1])
	}
}

func TestAPlayersNextMissionFollowsTheirLastAndTakesItsPlace(t *testing.T) {
	t.Parallel()
	tb, _ := readyParty(t, 2)
	tb.Must("/mission generate seed:4 length:short")
	tb.Shows("/mission generate length:short", "Seed 5")
	if saved := tb.Query("SELECT count(*) FROM records WHERE kind = 'library:mission'"); saved != "1" {
		t.Errorf("the library has %s missions", saved)
	}
}

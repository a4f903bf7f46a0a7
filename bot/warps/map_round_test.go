package warps_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// tally counts what a round asks of each member, and the messages that it leaves in the channel.
type tally struct {
	tb       *bottest.Table
	inputs   map[string]int
	cards    map[chat.CardID]struct{}
	messages int
}

func (c *tally) press(member, label string) (accepted bool) {
	c.tb.Must(":as " + member)
	outcome := c.tb.Do(":press " + label)
	reply := c.tb.Last
	for _, m := range reply.Messages {
		if !m.Private {
			c.messages++
		}
	}
	if live := reply.Live; live != nil {
		c.messages += len(live.Between)
		if _, posted := c.cards[live.Card.LiveID()]; !posted {
			c.cards[live.Card.LiveID()] = struct{}{}
			c.messages++
		}
	}
	c.inputs[member]++
	return outcome.OK
}

func (c *tally) asks(question string) bool { return strings.Contains(c.tb.CardText(), question) }

var prompt = regexp.MustCompile(`Incoming: (\w+)|(\w+) hits`)

// answer goes through the card's prompts from the top.
func (c *tally) answer() {
	for accepted := true; accepted; {
		found := prompt.FindStringSubmatch(c.tb.CardText())
		if found == nil {
			return
		}
		member := strings.ToLower(found[1] + found[2])
		accepted = c.press(member, "Auto")
		if isDefence := found[1] != ""; isDefence {
			c.inputs[member]--
		}
	}
}

// act attacks a foe, or takes what the refusal offers.
func (c *tally) act(member, foe string) {
	if !c.press(member, "Attack "+foe) {
		offered := c.tb.Last.Messages[0].Rows[0].Buttons
		c.press(member, offered[len(offered)-1].Label)
	}
	c.answer()
}

// Three PCs fight five NPCs, from across the map to blows. Defences are not counted.
func TestARoundOnAMapTakesFewInputsAndMessages(t *testing.T) {
	t.Parallel()
	const mostMessages, mostOfAPlayer, mostOfTheGM = 3, 3 + 1, 1
	tb := kit.Table(t, "party")
	tb.Must(":as nia", "/warps create name:Nia str:2 dex:3", ":as gm", "/npc create Thug", "/map new size:12x8", "/initiative start")
	players := [][2]string{{"kell", "Kell"}, {"mara", "Mara"}, {"nia", "Nia"}}
	for _, p := range players {
		tb.Must("/gear weapon Stick type:Strike damage:1D damage-type:Bash character:"+p[1], "/initiative join "+p[1])
	}
	tb.Must("/gear weapon Stick type:Strike damage:3D damage-type:Bash character:Thug", "/initiative add Thug count:5", "/initiative next")
	count := tally{tb: tb, cards: map[chat.CardID]struct{}{tb.Card.LiveID(): {}}}
	for round := 1; round <= 3; round++ {
		count.inputs, count.messages = map[string]int{}, 0
		count.press("gm", "Play all")
		count.answer()
		for i, p := range players {
			count.act(p[0], fmt.Sprint("Thug ", i+1))
		}
		if count.asks("**Done**") {
			count.press("nia", "Done")
		}
		if !count.asks(fmt.Sprint("Round ", round+1)) {
			t.Fatalf("round %d has not ended:\n%s", round, tb.CardText())
		}
		t.Logf("round %d: %d messages, inputs %v", round, count.messages, count.inputs)
		most := slices.Max(slices.Collect(maps.Values(count.inputs)))
		if count.messages > mostMessages || count.inputs["gm"] > mostOfTheGM || most > mostOfAPlayer {
			t.Errorf("round %d took %d messages, and these inputs: %v", round, count.messages, count.inputs)
		}
		if rows := len(tb.Card.Card.Parts[len(tb.Card.Card.Parts)-1].Rows); rows > 3 {
			t.Errorf("round %d has %d rows of controls", round+1, rows)
		}
	}
}

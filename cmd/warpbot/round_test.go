package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpbot/bot/discord/discordtest"
)

// round is three PCs against five NPCs in a fake Discord, with a count of each member's presses.
type round struct {
	*host
	presses map[string]int
	pings   map[string][]string // by the message that had them when it was posted
}

// newRound leaves round 1 to begin, with the NPCs first. Nobody can drop.
func newRound(t *testing.T, gm discordtest.Actor, players ...discordtest.Actor) *round {
	text, integer := discordtest.Text, discordtest.Integer
	h := newHost(t)
	h.start()
	h.command("Drone", gm, "npc create", text("name", "Drone"), integer("str", 1), integer("agi", 6), integer("end", 50), integer("hp", 900))
	h.command("Club", gm, "gear weapon", text("character", "Drone"), text("name", "Club"), text("type", "Bludgeon"), text("damage", "1d4"),
		text("damage-type", "Bludgeoning"))
	h.command("initiative", gm, "initiative start")
	h.command("Drone 5", gm, "initiative add", text("npc", "Drone"), integer("count", 5))
	for i, player := range players {
		name := text("character", player.Name)
		h.command(player.Name, player, "sheet create", text("name", player.Name), integer("agi", 8), integer("end", 50), integer("hp", 900))
		h.command(player.Name, player, "initiative join")
		h.Run(gm, "initiative move", name, integer("position", int64(i+6))).Await()
		h.Run(gm, "sheet set", name, text("field", "gp"), text("value", "0")).Await()
	}
	return &round{host: h, presses: map[string]int{}, pings: map[string][]string{}}
}

// press waits for a card with the button, presses it, and waits until the card has moved on.
func (r *round) press(member discordtest.Actor, label string) {
	r.t.Helper()
	card := r.card("")
	if _, seen := r.pings[card.ID]; !seen {
		r.pings[card.ID] = card.Pings
	}
	if card.Button(label) == "" {
		r.t.Fatalf("no %s on %+v", label, card)
	}
	r.presses[member.Name]++
	if response := r.Press(member, card, card.Button(label)).Await(); response.Type != discordtest.Updated {
		r.t.Fatalf("%s did not edit the card: %+v", label, response)
	}
}

// onAMap puts the NPCs a walk away from the PCs, beside a zone to go to.
func (r *round) onAMap(gm discordtest.Actor, players []discordtest.Actor) {
	text := discordtest.Text
	r.command("New map", gm, "map new")
	r.command("Dais", gm, "map paint", text("area", "A7-C9"), text("zone", "Dais"))
	for i, player := range players {
		r.command(player.Name, gm, "map place", text("character", player.Name), text("at", fmt.Sprint("D", 5+2*i)))
	}
	for n := 1; n <= 5; n++ {
		r.command("Drone", gm, "map place", text("character", fmt.Sprint("Drone ", n)), text("at", fmt.Sprint("G", 4+n)))
	}
}

func TestARoundOnButtonsIsFewMessagesPressesAndPings(t *testing.T) {
	t.Parallel()
	playRound(t, false)
}

// Each PC goes to a zone, which is the one press more, and then walks back to a foe as a part of the attack.
func TestARoundOnAMapTakesOnePressMoreATurn(t *testing.T) {
	t.Parallel()
	playRound(t, true)
}

func playRound(t *testing.T, onAMap bool) {
	gm := discordtest.Member("1", "gm")
	gm.Permissions = discordtest.ManageServer
	players := []discordtest.Actor{discordtest.Member("2", "Ayla"), discordtest.Member("3", "Bram"), discordtest.Member("4", "Cleo")}
	r := newRound(t, gm, players...)
	if onAMap {
		r.onAMap(gm, players)
	}
	before := len(r.publicMessages())
	r.command("Round 1 · Drone", gm, "initiative next")

	r.press(gm, "Play all")
	volleys, want := 0, map[string]int{"gm": 1, "Ayla": 2, "Bram": 2, "Cleo": 2}
	for r.card("").Button("Take it") != "" {
		isAsked := func(p discordtest.Actor) bool { return strings.Contains(r.card("").Text(), "Incoming: "+p.Name) }
		asked := players[slices.IndexFunc(players, isAsked)]
		r.press(asked, "Take it")
		want[asked.Name]++
		volleys++
	}
	for _, player := range players {
		card := r.card(player.Name + "'s turn")
		r.pings[card.ID] = card.Pings
		if onAMap {
			r.pick(player, "To Dais")
			want[player.Name]++
		}
		r.press(player, "Full attack")
		r.press(player, "End turn")
	}
	last := r.card("Round 2 · Drone")
	r.pings[last.ID] = last.Pings

	var pinged []string
	for _, pings := range r.pings {
		pinged = append(pinged, pings...)
	}
	slices.Sort(pinged)
	discordtest.Expect(t, "pings", pinged, []string{"1", "2", "3", "4"})
	discordtest.Expect(t, "presses", r.presses, want)
	discordtest.Expect(t, "posts", len(r.publicMessages())-before, 5)
	for _, method := range []string{"POST", "PATCH", "DELETE"} {
		discordtest.Expect(t, method+" requests to the channel", r.Calls(method+" /channels"), 0)
	}
	if volleys == 0 || volleys > 5 {
		t.Errorf("five NPCs' turns asked for %d reactions", volleys)
	}
}

func (r *round) publicMessages() []discordtest.Message {
	return slices.DeleteFunc(r.Messages(r.channel), func(m discordtest.Message) bool { return m.Private })
}

package main

import (
	"slices"
	"strings"
	"testing"

	"warpbot/bot/discord/discordtest"
)

// newWarpsRound leaves round 1 to begin. Every attack hits, and nobody can drop.
func newWarpsRound(t *testing.T, gm discordtest.Actor, players ...discordtest.Actor) *round {
	text, integer := discordtest.Text, discordtest.Integer
	h := newHost(t)
	h.start()
	h.command("Arthia", gm, "campaign create", text("name", "Arthia"), text("game", "WARPS"))
	arm := func(name string) {
		h.command("Rod", gm, "gear weapon", text("name", "Rod"), text("type", "Strike"), text("hit", "20S"), text("damage", "1S"),
			text("damage-type", "Bash"), text("character", name))
	}
	h.command("Thug", gm, "npc create", text("name", "Thug"), integer("str", 0))
	arm("Thug")
	h.command("fight", gm, "initiative start")
	h.command("Thug 5", gm, "initiative add", text("npc", "Thug"), integer("count", 5))
	for _, player := range players {
		h.command(player.Name, player, "warps create", text("name", player.Name), integer("str", 2))
		arm(player.Name)
		h.command(player.Name, player, "initiative join")
	}
	return &round{host: h, presses: map[string]int{}, pings: map[string][]string{}}
}

// pick is press for an entry of a menu.
func (r *round) pick(member discordtest.Actor, label string) {
	r.t.Helper()
	card := r.card("")
	menu, value := card.Entry(label)
	r.presses[member.Name]++
	if response := r.Press(member, card, menu, value).Await(); response.Type != discordtest.Updated {
		r.t.Fatalf("%s did not edit the card: %+v", label, response)
	}
}

func TestAWarpsRoundIsFewMessagesPressesAndPings(t *testing.T) {
	t.Parallel()
	gm := discordtest.Member("1", "gm")
	gm.Permissions = discordtest.ManageServer
	players := []discordtest.Actor{discordtest.Member("2", "Ayla"), discordtest.Member("3", "Bram"), discordtest.Member("4", "Cleo")}
	r := newWarpsRound(t, gm, players...)
	before := len(r.publicMessages())
	r.command("Round 1", gm, "initiative next")

	r.press(gm, "Play all")
	defences, want := 0, map[string]int{"gm": 1, "Ayla": 2, "Bram": 2, "Cleo": 3}
	for r.card("").Button("Dodge") != "" {
		_, incoming, _ := strings.Cut(r.card("").Text(), "Incoming: ")
		asked := players[slices.IndexFunc(players, func(p discordtest.Actor) bool { return strings.HasPrefix(incoming, p.Name) })]
		r.press(asked, "Dodge")
		want[asked.Name]++
		defences++
	}
	for _, player := range players {
		r.pick(player, "Attack Thug 1")
		r.press(player, "Torso")
	}
	r.press(players[2], "Done")
	last := r.card("Round 2")
	r.pings[last.ID] = last.Pings

	var pinged []string
	for _, pings := range r.pings {
		pinged = append(pinged, pings...)
	}
	slices.Sort(pinged)
	discordtest.Expect(t, "defences", defences, 5)
	discordtest.Expect(t, "presses", r.presses, want)
	discordtest.Expect(t, "posts, with the next round's card", len(r.publicMessages())-before, 2)
	discordtest.Expect(t, "pings, with the next round's", pinged, []string{"1", "2", "2", "3", "3", "4", "4"})
	for _, method := range []string{"POST", "PATCH", "DELETE"} {
		discordtest.Expect(t, method+" requests to the channel", r.Calls(method+" /channels"), 0)
	}
}

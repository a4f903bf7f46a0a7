package main

import (
	"slices"
	"testing"

	"warpbot/bot/discord/discordtest"
)

// A forum post is a thread whose parent takes no messages, so its campaign is made from inside another post.
func TestAFightPlaysInAThreadAndInAForumPost(t *testing.T) {
	const thread, parent = "400", discordtest.Channel
	text, integer := discordtest.Text, discordtest.Integer
	inThread := func(actor discordtest.Actor, id string) discordtest.Actor {
		actor.Channel, actor.Parent, actor.InThread = id, parent, true
		actor.BotPermissions &^= discordtest.SendMessages // which does nothing there
		return actor
	}
	for name, founded := range map[string]func(discordtest.Actor) discordtest.Actor{
		"thread":     func(gm discordtest.Actor) discordtest.Actor { return gm },
		"forum post": func(gm discordtest.Actor) discordtest.Actor { return inThread(gm, "401") },
	} {
		t.Run(name, func(t *testing.T) {
			gm := discordtest.Member("1", "gm")
			gm.Permissions = discordtest.ManageServer
			h := newHost(t)
			h.start()
			h.Dispatch("GUILD_CREATE", discordtest.Object{
				"id": discordtest.Guild, "channels": []discordtest.Object{{"id": parent, "parent_id": discordtest.Category}},
			})
			h.channel = founded(gm).Channel
			h.command("Letters", founded(gm), "campaign create", text("name", "Letters"), text("game", "Warp Field"))

			gm, ayla := inThread(gm, thread), inThread(discordtest.Member("2", "ayla"), thread)
			h.channel = thread
			h.command("Letters", ayla, "campaign show")
			h.command("Ayla", ayla, "sheet create", text("name", "Ayla"), integer("spd", 12))
			h.command("Drone", gm, "npc create", text("name", "Drone"), integer("spd", 1))
			h.command("initiative", gm, "initiative start")
			h.command("Drone", gm, "initiative join", text("character", "Drone"))
			h.command("Ayla", ayla, "initiative join")
			h.command("Ayla's turn", gm, "initiative next")
			h.card("Ayla's turn")
			turn := h.command("A nudge", gm, "initiative nudge")
			if !slices.Equal(turn.Pings, []string{ayla.ID}) {
				t.Errorf("the nudge pings %v", turn.Pings)
			}

			h.press("Drone's turn", ayla, turn, "End turn")
			h.card("Drone's turn")
			if strays := h.Calls("POST /channels/" + parent); strays > 0 {
				t.Errorf("%d messages went to the thread's parent", strays)
			}
		})
	}
}

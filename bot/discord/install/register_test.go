package install_test

import (
	"testing"

	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/install"
	"warpbot/bot/discord/servetest"
)

func TestCommandsAreRegisteredOnlyWhenTheyChange(t *testing.T) {
	tb := servetest.New(t)
	for range 2 {
		tb.Start()
		tb.Stop()
	}
	discordtest.Expect(t, "overwrites", tb.Calls("PUT"), 1)
	discordtest.ExpectIn(t, tb.Out.String(), "client_id=900&scope=bot+applications.commands&permissions=275414830080\n")

	tb.Offered[0].Options[1].Max = 1
	tb.Start()
	discordtest.Expect(t, "registered", string(tb.Server.Commands()), string(install.Manifest(tb.Offered)))
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	tb := servetest.New(t)
	tb.SwitchOnActivities()
	for range 2 {
		tb.Start()
		tb.Stop()
	}
	discordtest.Expect(t, "overwrites", tb.Calls("PUT"), 1)
	discordtest.ExpectIn(t, string(tb.Server.Commands()), `"name":"launch"`)
	discordtest.ExpectIn(t, string(tb.Server.Commands()), `"name":"roll"`)
}

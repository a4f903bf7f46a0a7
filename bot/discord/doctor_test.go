package discord

import (
	"net/http"
	"strings"
	"testing"

	"warpbot/bot/discord/discordtest"
)

func TestDiagnoseNamesTheOneThingAmissAndItsRemedy(t *testing.T) {
	portal := func(name string, value any) func(*table) {
		return func(tb *table) { tb.Portal(discordtest.Object{name: value}) }
	}
	for name, c := range map[string]struct {
		spoil           func(*table)
		subject, remedy string
	}{
		"nothing":    {spoil: func(*table) {}},
		"token":      {func(tb *table) { tb.token += "x" }, "Token", "reset it on the Bot page"},
		"endpoint":   {portal("interactions_endpoint_url", "https://example.com"), "Interactions Endpoint URL", "/900/information"},
		"code grant": {portal("bot_require_code_grant", true), "Requires OAuth2 Code Grant", "/900/bot"},
		"user only":  {portal("integration_types_config", discordtest.Object{"1": discordtest.Object{}}), "Guild Install", "/900/installation"},
		"uninvited":  {portal("approximate_guild_count", 0), "Servers", "authorize?client_id=900"},
		"sign-ins":   {func(tb *table) { tb.SetAllowance(identifyReserve) }, "Sign-ins", "restart loop"},
		"blocked":    {func(tb *table) { tb.Fail(discordtest.Failure{Call: "GET", Status: http.StatusForbidden}) }, "Discord", "HTTP 403"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			c.spoil(tb)
			var subjects []string
			for _, finding := range Diagnose(t.Context(), tb.token, tb.URL, tb.commands) {
				if !finding.Sound {
					subjects = append(subjects, finding.Subject)
					expectIn(t, finding.Text, c.remedy)
				}
			}
			expect(t, "what is amiss", strings.Join(subjects, ", "), c.subject)
			expect(t, "calls that are not reads", tb.Calls("")-tb.Calls("GET"), 0)
		})
	}
}

package bot_test

import (
	"encoding/json"
	"log/slog"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/terminal"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

// shelve puts entries, given as they are stored, straight into the library.
func (tb *table) shelve(entries ...string) {
	tb.t.Helper()
	stock := bot.Command(bot.Spec{Path: "stock", Who: campaign.Players}, func(c *bot.Call, _ struct{}) (view.Answer, error) {
		for _, text := range entries {
			entry := new(warpfield.Entry)
			if err := json.Unmarshal([]byte(text), entry); err != nil {
				return view.Answer{}, err
			}
			if err := c.Shelve(entry); err != nil {
				return view.Answer{}, err
			}
		}
		return c.Tell(nil)
	})
	router := bot.New(tb.store, []bot.Declaration{stock}, tb.dice, slog.New(slog.NewTextHandler(tb, nil)))
	if outcome := terminal.NewSession(router).Do(tb.t.Context(), "/stock"); !outcome.OK {
		tb.t.Fatalf("%s", outcome.Private)
	}
}

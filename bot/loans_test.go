package bot_test

import (
	"testing"

	"warpbot/bot/bottest"
)

var neverOnLoan = []string{
	"sheet give", "sheet delete", "sheet export", "sheet lend", "sheet set", "gear give", "gear drop", "gear pay", "gear money",
	"gear buy", "gear sell", "loot stash",
}

func TestABorrowerPlaysAWarpFieldCharacterAndPartsWithNothing(t *testing.T) {
	t.Parallel()
	kit.CheckLoan(t, bottest.Loan{
		Game: "Warp Field", SetUps: []string{"warpfield/party", "warpfield/furnished", "warpfield/lent"},
		Character: "Ivy", Owner: "ivy", Borrower: "pat",
		Guarded: append([]string{"sheet edit", "ability forget"}, neverOnLoan...),
		Given: map[string][]string{
			"sheet lend": {"to", "rook"}, "sheet set": {"field", "hp", "value", "3"}, "gear money": {"amount", "-1"},
			"gear give": {"to", "Rook"}, "gear pay": {"to", "Rook"}, "gear buy": {"item", "Stitch Foam"},
			"gear sell": {"item", "Stitch Foam"}, "loot stash": {"money", "1"}, "loot take": {"money", "1"},
		},
	})
}

func TestABorrowerPlaysAWarpsCharacterAndPartsWithNothing(t *testing.T) {
	t.Parallel()
	kit.CheckLoan(t, bottest.Loan{
		Game: "WARPS", SetUps: []string{"warps/party", "warps/furnished", "warps/lent"},
		Character: "Kell", Owner: "kell", Borrower: "pat",
		Guarded: append([]string{"ability forget"}, neverOnLoan...),
		Given: map[string][]string{
			"sheet lend": {"to", "mara"}, "sheet set": {"field", "gold", "value", "3"}, "gear money": {"amount", "-1"},
			"gear give": {"to", "Mara"}, "gear pay": {"to", "Mara"}, "gear buy": {"item", "Food"}, "gear sell": {"item", "Food"},
			"loot stash": {"money", "1"}, "loot take": {"money", "1"},
		},
	})
}

func TestABorrowerIsOfferedTheCharacterOnlyWhereTheyMayUseIt(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/lent")
	for path, want := range map[string]int{"check": 1, "gear drop": 0} {
		reply := tb.Handle(t.Context(), bottest.Completing(bottest.Request("pat", path, "character", ""), "character"))
		if len(reply.Choices) != want {
			t.Errorf("/%s offers %+v", path, reply.Choices)
		}
	}
}

func TestALoanTravelsWithItsCampaignAndNotWithASheet(t *testing.T) {
	t.Parallel()
	for game, check := range map[string]string{"warpfield": "/check Stealth", "warps": "/check Str"} {
		tb := kit.Table(t, game+"/party", game+"/lent")
		tb.Must("/sheet import "+tb.FileFrom("/sheet export"), ":press Replace", ":as pat", check, ":as gm")
		file := tb.FileFrom("/campaign export")
		tb.Must(":in away", "/campaign import "+file, ":as pat", check)
		tb.Says("/sheet export", "refused: .*only lent to you")
	}
}

func TestABorrowerCannotImportOverTheSheet(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"warpfield", "warps"} {
		tb := kit.Table(t, game+"/party", game+"/lent")
		file := tb.FileFrom("/sheet export")
		tb.Must(":as pat")
		tb.Says("/sheet import "+file, "refused: .*already")
	}
}

func TestAForgottenBorrowerIsNowhereInTheDatabase(t *testing.T) {
	t.Parallel()
	for game, other := range map[string]string{"warpfield": "rook", "warps": "mara"} {
		tb := kit.Table(t, game+"/party", game+"/lent")
		tb.Must(":as "+other, "/sheet lend to:@pat", "/sheet delete", ":as pat", "/privacy forget", ":press Forget me", ":as gm")
		for range 5 {
			tb.Undo() // whatever is still within reach must not bring them back
		}
		for _, table := range []string{"records", "bin"} {
			if tb.Query("SELECT count(*) FROM "+table+` WHERE instr(body, '"pat"')`) != "0" {
				t.Errorf("in %s, %s still names the borrower", game, table)
			}
		}
	}
}

package warpfield_test

import "testing"

func TestEveryFormOfThePanelsRunsItsCommand(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party", "furnished")
	tb.Must(":as gm", "/gear money amount:5000 character:Ivy")
	tb.CheckTools("ivy")
	tb.CheckTools("gm")
	tb.CheckTerms(kit.Menu.Games.Named("Warp Field"))
}

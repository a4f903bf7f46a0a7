package warps_test

import "testing"

func TestEveryFormOfThePanelsRunsItsCommand(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party", "furnished")
	tb.Must(":as gm", "/gear money amount:5000 character:Kell", "/warps damage Kell area:Torso amount:1")
	tb.CheckTools("kell")
	tb.CheckTools("gm")
	tb.CheckTerms(kit.Menu.Games.Named("WARPS"))
}

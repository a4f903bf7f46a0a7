package common_test

import "testing"

func TestARollKeepsAnUnmetNPCsNameOutOfWhatTheTableCanTap(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must(":as gm", "/npc create Lurker")
	for typed, hides := range map[string]bool{
		"/roll d10 character:Lurker": true, "/roll d10+STR character:Lurker": true, "/roll d10+STR character:Ivy": false,
	} {
		tb.Must(typed)
		if first := tb.Last.Messages[0]; first.Private || first.HidesOptions != hides {
			t.Errorf("%s is answered with %+v", typed, first)
		}
	}
}

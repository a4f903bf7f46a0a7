package bot_test

import (
	"fmt"
	"testing"

	"warpbot/bot/bottest"
)

// Nearly every test begins on a copy of its set-ups, in a database that another test has used.
func TestACopiedSetUpIsTheSameAsThePlayedOne(t *testing.T) {
	t.Parallel()
	own := &bottest.Kit{Menu: menu, SetUps: kit.SetUps}
	defer func() {
		if err := own.Close(); err != nil {
			t.Error(err)
		}
	}()
	var seen []string
	for range 2 {
		t.Run("table", func(t *testing.T) {
			tb := own.Table(t, "warpfield/party", "warpfield/drones")
			counts := tb.Query(`SELECT concat_ws(' ', (SELECT count(*) FROM journal), (SELECT count(*) FROM journal_about),
				(SELECT sum(blocks) FROM footprints))`)
			seen = append(seen, fmt.Sprintln(tb.State(), counts, tb.CardText(), tb.Session.Controls(),
				tb.Must("/roll 20d20"), tb.Must(":press End turn"), tb.Must("/undo"), tb.Must("/npc create Leftover").OK))
		})
	}
	if seen[0] != seen[1] {
		t.Errorf("played:\n%s\ncopied:\n%s", seen[0], seen[1])
	}
}

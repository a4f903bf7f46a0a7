package warpfield_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestADiseaseIsFoundAmongMoreThanAMenuHolds(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party")
	const pox = `{"shelf": "disease", "name": "Pox %d", "disease": {"name": "Pox %[1]d", "dr": 6, "stages": [{}]}}`
	var entries []string
	for i := 10; i < 40; i++ {
		entries = append(entries, fmt.Sprintf(pox, i))
	}
	shelve(tb, entries...)
	tb.Shows("/disease show disease:Pox 39", "Pox 39", "Stage I")
}

func TestAnAbilityTooLongForItsFormIsNotCutShort(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party")
	level := fmt.Sprintf("{goal: %s, text: %s}, ", strings.Repeat("g", 200), strings.Repeat("t", 300))
	tb.Stock("abilities:\n- name: Saga\n  ap: 1\n  levels: [" + strings.Repeat(level, 9) + "]")
	tb.Says("/ability create name:Saga library:True", "refused: .*too long for a form")
}

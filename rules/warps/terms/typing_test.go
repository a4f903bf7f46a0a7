package terms_test

import (
	"fmt"
	"testing"

	"warpbot/rules/warps/terms"
)

func TestPhrasesTakeWideCharactersAndOtherDecimals(t *testing.T) {
	check, err := terms.ParseCheck("Ｓｔｒ＋２Ｄ[Half—cover] − 1S")
	if want := "Str+2D[Half—cover]-1S"; err != nil || check.String() != want {
		t.Errorf("got %v, %v; want %s", check, err, want)
	}
	effect, err := terms.ParseEffect("２Ｓ：Knockdown")
	if err != nil || effect != (terms.Effect{Cost: 2, Text: "Knockdown"}) {
		t.Errorf("got %v, %v", effect, err)
	}
	for _, typed := range []string{"1 2/5", "1,4", "1.40 E", "１．４", "1⅖"} {
		if got, err := terms.ParseFifths(typed); got != 7 || err != nil {
			t.Errorf("%q is %d fifths, %v; want 7", typed, got, err)
		}
	}
	if got := fmt.Sprintln(terms.Counted("Arrow ×1,200")); got != "Arrow 1200\n" {
		t.Errorf("got %q", got)
	}
}

package cast

import (
	"fmt"

	"warpbot/rules"
)

// Namesakes counts the uses of each folded name in a list, so that every item can get a label that only it matches.
type Namesakes map[string]int

// Add counts one more use.
func (n Namesakes) Add(name string) { n[rules.Fold(name)]++ }

// Number takes the first free label, such as "Den (2)".
func (n Namesakes) Number(name string, from int) string {
	for number := from; ; number++ {
		label := fmt.Sprintf("%s (%d)", name, number)
		if n[rules.Fold(label)] == 0 {
			n.Add(label)
			return label
		}
	}
}

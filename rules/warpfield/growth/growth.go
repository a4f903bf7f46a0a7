// Package growth declares the rules of growth, rest and Fatigue.
package growth

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return slices.Concat(resting, causes, exhaustion) }

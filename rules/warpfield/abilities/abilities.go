// Package abilities declares the rules of abilities: Recharge, combinations and learning.
package abilities

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

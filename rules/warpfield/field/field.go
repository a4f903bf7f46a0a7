// Package field has the rules of Warp Fields: their tables, timers and distortions.
package field

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

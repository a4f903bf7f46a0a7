// Package skills declares skill Focus effects.
package skills

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

// Package traits declares what the modifiers and states that a table writes do.
package traits

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

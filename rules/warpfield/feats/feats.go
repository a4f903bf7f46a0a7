// Package feats has the rules of jumping, falling, lifting and swimming.
package feats

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

// Package vehicles has the rules of vehicles, mechs and Sync.
package vehicles

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

// Package crafting has the rules of crafting, modding, wear and repair.
package crafting

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

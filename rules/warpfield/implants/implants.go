// Package implants has the rules of weapon mods, prosthetics and implants.
package implants

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

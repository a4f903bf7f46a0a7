// Package tasks has the rules of the checks that a GM calls for, and stacked tasks.
package tasks

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

// Package diseases has the rules of diseases and their symptoms.
package diseases

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

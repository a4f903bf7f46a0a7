// Package weapons declares weapon properties, weapon Focus effects and Unarmed Styles.
package weapons

import wf "warpbot/rules/warpfield"

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return nil }

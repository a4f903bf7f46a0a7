// Package terms is the vocabulary of WARPS: Stats, Checks, Con Points, kinds of Hit and of Action, and lengths of time.
// Each is read and written here. None knows of a character or a fight.
package terms

import "warpbot/rules"

// SameName ignores case, spacing and punctuation.
func SameName(a, b string) bool { return rules.Fold(a) == rules.Fold(b) }

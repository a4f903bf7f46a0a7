package bot

import "slices"

// commonOnLoan is the commands of any game that take a borrowed character. Profile.OnLoan has a game's own.
var commonOnLoan = []string{"play", "roll", "say", "odds roll", "macro list", "sheet show", "sheet list", "sheet use"}

// TakesLoans reports whether a member may use the command, and its controls, for a character that they have borrowed.
// One that nobody has listed is for the character's own player.
func (p Profile) TakesLoans(path string) bool {
	return slices.Contains(p.OnLoan, path) || slices.Contains(commonOnLoan, path)
}

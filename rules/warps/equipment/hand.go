package equipment

import "warpbot/rules/warps"

// CheckHand refuses what FreeAHand would. It changes nothing.
func CheckHand(g *warps.Game, c *warps.Character, purpose string) error {
	_, err := spareItem(g, c, purpose)
	return err
}

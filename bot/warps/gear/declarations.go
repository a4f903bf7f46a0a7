// Package gear is a WARPS character's items and money.
package gear

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		gearWeaponCommand, gearArmorCommand, gearAddCommand, gearEquipCommand, gearUnequipCommand, gearQuickCommand,
		gearStoreCommand, gearDropCommand, gearGiveCommand, gearMoneyCommand, gearPayCommand,
		gearUseCommand, gearRepairCommand,
	}
}

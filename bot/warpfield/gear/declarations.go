// Package gear is a Warp Field character's weapons, armor, items, money and implants.
package gear

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		gearWeaponCommand, gearAmmoCommand, gearArmorCommand,
		gearAddCommand, gearMoneyCommand, gearPayCommand,
		gearEquipCommand, gearFitCommand, gearUnequipCommand, gearQuickCommand, gearStoreCommand, gearTakeCommand, gearDropCommand,
		gearGiveCommand, gearUseCommand, onAimItem,
		implantFamily, implantInstallCommand, implantRemoveCommand, onOperate,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellEarned), view.Tells(tellEquipped), view.Tells(tellHandedOver), view.Tells(tellItemUsed),
		view.Tells(tellImplantsChanged), view.Tells(tellImplantsReferred),
	}
}

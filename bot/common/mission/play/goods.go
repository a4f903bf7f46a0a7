package play

import (
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

var errNoGoods = rules.Refuse("Missions have no loot, shops or Standing yet.")

// DropLoot implements run.Goods.
func (w *world) DropLoot(mission.Loot) error { return errNoGoods }

// OpenShop implements run.Goods.
func (w *world) OpenShop(*mission.Scene) error { return errNoGoods }

// CloseShop implements run.Goods.
func (w *world) CloseShop() {}

// Standing implements run.People.
func (w *world) Standing(table.CharacterID, string) int { return 0 }

// ChangeStanding implements run.People.
func (w *world) ChangeStanding([]table.CharacterID, mission.Standing) error { return errNoGoods }

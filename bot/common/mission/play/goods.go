package play

import (
	"fmt"

	"warpbot/bot/common/loot"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standing"
	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// DropLoot implements run.Goods.
func (w *world) DropLoot(found mission.Loot) error {
	if found.Money == 0 && len(found.Items) == 0 {
		return nil
	}
	card, err := loot.Drop(w.call, w.play.Visit.Scene, found.Money, found.Items)
	if err != nil {
		return err
	}
	w.postCard(card, "💰 There is more loot, in /loot show.")
	return nil
}

// OpenShop implements run.Goods.
func (w *world) OpenShop(scene *mission.Scene) error {
	keeper, err := w.someoneCalled(scene.Shop.NPC)
	if err != nil {
		return err
	}
	key := string(w.play.ID) + scene.Name
	card, err := shops.Open(w.call, shops.Opening{Keeper: keeper, Name: scene.Shop.NPC, Stock: scene.Shop.Stock, Key: key})
	if err != nil {
		return err
	}
	w.Post(card)
	return nil
}

// CloseShop implements run.Goods.
func (w *world) CloseShop() { shops.Close(w.call) }

// Standing implements run.People.
func (w *world) Standing(who table.CharacterID, name string) int {
	with := table.Standing{NPC: w.npcCalled(name)}
	if with.NPC == "" {
		with.Faction = name
	}
	return int(standing.Of(w.call, who, with))
}

// ChangeStanding implements run.People. A faction's name is the GM's, unless the outcome's text tells it.
func (w *world) ChangeStanding(who []table.CharacterID, change mission.Standing) (err error) {
	with := table.Standing{Faction: change.Faction}
	if change.NPC != "" {
		with.NPC, err = w.someoneCalled(change.NPC)
	}
	if err != nil {
		return err
	}
	if err := standing.Shift(w.call, who, with, change.By); err != nil {
		return err
	}
	var names []string
	for _, id := range who {
		names = append(names, w.call.Session().Listing(id).Name)
	}
	line := fmt.Sprintf("🤝 Standing with %s: %+d for %s", view.Bold(change.NPC+change.Faction), change.By, view.EscapedList(names))
	w.sayIf(with.NPC != "" && !w.call.Session().Listing(with.NPC).Secret, line)
	return nil
}

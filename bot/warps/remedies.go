package warps

import (
	"warpbot/rules"
	"warpbot/rules/warps"
)

// remedies has what a player types for each remedy that the rules name.
var remedies = rules.Remedies{
	warps.ForgetCard:      "/ability forget",
	warps.LearnCard:       "/ability learn",
	warps.TakeDeed:        "/act",
	warps.Walk:            "/move",
	warps.PlaceOnMap:      "/map place",
	warps.GiveDistance:    "the distance option",
	warps.PassTime:        "/campaign time",
	warps.AddGear:         "/gear add",
	warps.BuyGear:         "/gear buy",
	warps.DropGear:        "/gear drop",
	warps.EquipGear:       "/gear equip",
	warps.GiveGear:        "/gear give",
	warps.ChangeGold:      "/gear money",
	warps.RepairGear:      "/gear repair",
	warps.StoreGear:       "/gear store",
	warps.UnequipGear:     "/gear unequip",
	warps.InWorkshop:      "workshop:True",
	warps.AddFighter:      "/initiative add",
	warps.OneCopy:         "count:1",
	warps.EndFight:        "/initiative end",
	warps.JoinFight:       "/initiative join",
	warps.NextRound:       "/initiative next",
	warps.RemoveFighter:   "/initiative remove",
	warps.ShowFight:       "/initiative show",
	warps.StartFight:      "/initiative start",
	warps.WaiveAction:     "free:True",
	warps.EditLibrary:     "/library edit",
	warps.RestADay:        "/rest long",
	warps.Overrule:        "overrule:True",
	warps.NameCarried:     "the carried option",
	warps.ClearStates:     "/sheet set field:states value:none",
	warps.EditSheet:       "/sheet set",
	warps.ShowGear:        "/sheet show page:gear",
	warps.ShowSheet:       "/sheet show",
	warps.StartTask:       "/task start",
	warps.Train:           "/train",
	warps.TextAtHand:      "text:True",
	warps.RemoveAspect:    "/warps aspect remove",
	warps.TakeBreather:    "/warps breather",
	warps.ClearCon:        "/warps con clear",
	warps.CreateCharacter: "/warps create",
	warps.Initiate:        "/warps doctrine initiate",
	warps.NameCheck:       "check:Fort+1D",
	warps.ClearHoliday:    "holiday:none",
}

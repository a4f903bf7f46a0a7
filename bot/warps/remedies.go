package warps

import (
	"warpbot/rules"
	"warpbot/rules/warps/remedy"
)

// remedies has what a player types for each remedy that the rules name.
var remedies = rules.Remedies{
	remedy.ForgetCard:      "/ability forget",
	remedy.LearnCard:       "/ability learn",
	remedy.TakeDeed:        "/act",
	remedy.Walk:            "/move",
	remedy.PlaceOnMap:      "/map place",
	remedy.GiveDistance:    "the distance option",
	remedy.PassTime:        "/campaign time",
	remedy.AddGear:         "/gear add",
	remedy.BuyGear:         "/gear buy",
	remedy.DropGear:        "/gear drop",
	remedy.EquipGear:       "/gear equip",
	remedy.GiveGear:        "/gear give",
	remedy.ChangeGold:      "/gear money",
	remedy.RepairGear:      "/gear repair",
	remedy.StoreGear:       "/gear store",
	remedy.UnequipGear:     "/gear unequip",
	remedy.InWorkshop:      "workshop:True",
	remedy.AddFighter:      "/initiative add",
	remedy.OneCopy:         "count:1",
	remedy.EndFight:        "/initiative end",
	remedy.JoinFight:       "/initiative join",
	remedy.NextRound:       "/initiative next",
	remedy.RemoveFighter:   "/initiative remove",
	remedy.ShowFight:       "/initiative show",
	remedy.StartFight:      "/initiative start",
	remedy.WaiveAction:     "free:True",
	remedy.EditLibrary:     "/library edit",
	remedy.RestADay:        "/rest long",
	remedy.Overrule:        "overrule:True",
	remedy.NameCarried:     "the carried option",
	remedy.ClearStates:     "/sheet set field:states value:none",
	remedy.EditSheet:       "/sheet set",
	remedy.ShowGear:        "/sheet show page:gear",
	remedy.ShowSheet:       "/sheet show",
	remedy.StartTask:       "/task start",
	remedy.Train:           "/train",
	remedy.TextAtHand:      "text:True",
	remedy.RemoveAspect:    "/warps aspect remove",
	remedy.TakeBreather:    "/warps breather",
	remedy.ClearCon:        "/warps con clear",
	remedy.CreateCharacter: "/warps create",
	remedy.Initiate:        "/warps doctrine initiate",
	remedy.NameCheck:       "check:Fort+1D",
	remedy.ClearHoliday:    "holiday:none",
}

package warps

// onLoan is the commands that play a character. One that parts with a thing, or remakes the sheet, does not belong here.
var onLoan = []string{
	"act", "check", "contest", "move",
	"ability list", "ability show", "ability use",
	"gear equip", "gear quick", "gear repair", "gear store", "gear unequip", "gear use",
	"initiative join", "initiative show",
	"loot take",
	"odds attack", "odds check",
	"rest feast", "rest long",
	"state add", "state list", "state remove",
	"task roll",
	"warps attack", "warps breather", "warps damage", "warps heal", "warps resist",
	"warps con add", "warps con breakdown", "warps con clear", "warps con remove",
}

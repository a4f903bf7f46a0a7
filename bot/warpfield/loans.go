package warpfield

// onLoan is the commands that play a character. One that parts with a thing, or remakes the sheet, does not belong here.
var onLoan = []string{
	"act", "attack", "check", "contest", "cook", "damage", "heal", "move", "train",
	"ability ascend", "ability list", "ability recharge", "ability show", "ability use",
	"chase act", "chase escape", "chase quarry", "chase show",
	"craft list", "craft make",
	"disease accept", "disease expose", "disease show", "disease suppress", "disease trigger",
	"feat assist", "feat drag", "feat fall", "feat jump", "feat lift", "feat swim",
	"flow flare", "flow guard-assist", "flow team-up",
	"gear ammo", "gear equip", "gear fit", "gear quick", "gear repair", "gear store", "gear take", "gear unequip", "gear use",
	"goal progress",
	"initiative join", "initiative jump", "initiative next", "initiative show",
	"loot take",
	"odds attack", "odds check",
	"pressure conceal", "pressure read", "pressure reveal", "pressure spare",
	"rest long", "rest short",
	"state add", "state ascend", "state list", "state remove",
	"style list", "task roll", "terrain move",
	"vehicle board", "vehicle leave", "vehicle response", "vehicle show", "vehicle terrain",
}

package field

// This file is our own sample content, for a Field whose GM has written none.

// sampleLocations has one for each row of the Terrain table.
var sampleLocations = [sides]string{
	"On the top floor of the one tower that is falling upward",
	"In a dry room at the bottom of the deepest street",
	"In the clearing that every path avoids",
	"Where the party's reflections stop following it",
	"On the underside of the smallest island",
	"Inside the one gear that does not turn",
	"Behind the ribs of the youngest giant",
	"In the only coral that is still growing",
	"At the summit, which is the lowest place here",
	"Just past the edge, where the landscape has not loaded",
}

// sampleTempers has one for each row of the Anomaly table.
var sampleTempers = [sides]Temper{
	{"Sentient and frightened. It pulls the Field tighter around itself whenever it is threatened.", Appease, Destroy},
	{"Mindless and tireless. It borrows reality to hold its working, and has never been told to stop.", Stabilize, Appease},
	{"Hungry rather than wicked. It takes a little from everyone who looks, and can't give it back.", Destroy, Accept},
	{"Sentient and harmless, and sure that it is everything else that has gone wrong.", Extract, Destroy},
	{"Ancient, proud and in pain. It answers force with more force, and homage with patience.", Appease, Extract},
	{"Sentient and hostile. It has heard every argument already, but depends on one fragile core.", Destroy, Appease},
	{"It reacts to whoever listens. It repeats because nobody has stayed to hear how it ends.", Accept, Destroy},
	{"Asleep, and dangerous only when startled. All that is here is its dream.", Stabilize, Extract},
	{"An animal, lost and territorial. It would go home if it were shown the way.", Extract, Accept},
	{"Mindless and spreading. Whatever touches it is copied into the place that it is building.", Stabilize, Accept},
}

// sampleEchoes each take a character's name.
var sampleEchoes = []string{
	"%s hears their own voice somewhere ahead, making a promise that they never kept.",
	"A door stands by itself. %s knows the scratch beside its handle from childhood.",
	"For a few steps there is one more in the party, and %s is the only one who is not surprised.",
	"%s finds something that they lost years ago, still warm.",
	"Someone has written “You could have stayed” here, in the handwriting of %s.",
	"The air smells of the best day that %s ever had. It sours as soon as they notice.",
	"Far off, an older %s looks back at the party, shakes their head, and walks on.",
	"A table is laid for a meal, with a place for everyone whom %s has let down.",
	"%s sees the life that they nearly chose, going on quite well without them.",
	"Every sound stops, except for someone calling %s by a name that nobody uses any more.",
}

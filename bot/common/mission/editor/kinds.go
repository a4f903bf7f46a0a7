package editor

import "warpbot/rules/mission"

// This file has each kind of part with its form. A new one is a declaration here, and a place in one of these lists.
var (
	missionKinds = []kind{countdowns, missionTriggers, field}
	sceneKinds   = []kind{checks, foes, choices, people, sceneTriggers, loot, sceneMap, zones, tasks, shop, chase}
)

var head = parts[mission.Head]{
	is: about{word: "mission", article: "a mission", single: true}, name: func(h *mission.Head) string { return h.Name },
	get: func(at place) []mission.Head { return []mission.Head{at.mission.Head} },
	set: func(at place, all []mission.Head) { at.mission.Head = all[len(all)-1] },
	sheet: sheet[mission.Head]{
		boxes: []box{
			{field: "name", label: "Name", required: true}, {field: "brief", label: "Brief, told when it starts", long: true},
			{field: "goal", label: "Goal"}, {field: "notes", label: "Your secret notes", long: true},
		},
		others: "open: yes lets players start it. Also players, difficulty, credit",
		apart:  []string{"field", "countdowns", "triggers"},
		keep: func(from, to *mission.Head) {
			to.Field, to.Countdowns, to.Triggers = from.Field, from.Countdowns, from.Triggers
		},
	},
}

var scenes = listOf("scene", "a scene", sheet[mission.Scene]{
	boxes: []box{
		{field: "name", label: "Name", required: true}, {field: "text", label: "Told on arrival", long: true},
		{field: "notes", label: "Your secret notes", long: true},
		{field: "exits", label: "Exits, with commas; a new name adds a scene", example: "The Tower, The Cellar"},
	},
	others: "ending: … ends the mission here with those words. Also question, tip, surprised, picture",
	apart:  []string{"checks", "tasks", "choices", "cast", "shop", "chase", "map", "zones", "fight", "triggers", "loot"},
	keep: func(from, to *mission.Scene) {
		*to = *from
		to.Text, to.Question, to.Notes, to.Tip, to.Picture, to.Surprised, to.Exits, to.Ending = "", "", "", "", "", "", nil, ""
	},
}, func(s *mission.Scene) string { return s.Name }, func(at place) *[]mission.Scene { return &at.mission.Scenes })

const (
	needsHelp  = "needs clue: …, needs mark: …"
	effectHelp = "clue, damage, state, loot money, loot items, reveal, mark, time, ending"
)

var (
	labelBox = box{field: "name", label: "The button's label", example: "Search the nets", required: true}
	skillBox = box{field: "skill", label: "What is rolled, as /check takes it", required: true}
	goBox    = box{field: "go", label: "The scene that it leads to, if any"}
	toldBox  = box{field: "text", label: "What is told", long: true}
)

var checks = listOf("check", "a check", sheet[mission.Check]{
	boxes: []box{labelBox, skillBox, {field: "dr", label: "DR", required: true}},
	outcomes: []outcomeBox[mission.Check]{
		{"success", "On a success", func(c *mission.Check) *mission.Outcome { return &c.Success }},
		{"failure", "On a failure", func(c *mission.Check) *mission.Outcome { return &c.Failure }},
	},
	keep: func(from, to *mission.Check) { to.Needs = from.Needs },
}, func(c *mission.Check) string { return c.Name }, func(at place) *[]mission.Check { return &at.scene.Checks })

// checkNeeds is a second form for each check, whose own has no box to spare.
var checkNeeds = parts[mission.Check]{
	is: about{word: "needs of"}, name: checks.name, get: checks.get, set: checks.set,
	sheet: sheet[mission.Check]{
		boxes:  []box{labelBox, skillBox, {field: "dr", label: "DR", required: true}},
		others: "It is hidden until: needs clue: …, needs check: …, needs mark: …, needs clues: 2",
		apart:  []string{"success", "failure"},
		keep:   func(from, to *mission.Check) { to.Success, to.Failure = from.Success, from.Failure },
	},
}

var tasks = listOf("task", "a stacked task", sheet[mission.Task]{
	boxes: []box{labelBox, skillBox},
	outcomes: []outcomeBox[mission.Task]{
		{"success", "On a success", func(t *mission.Task) *mission.Outcome { return &t.Success }},
		{"failure", "On a failure", func(t *mission.Task) *mission.Outcome { return &t.Failure }},
	},
	others: "It needs dr: what the rolls must add up to, and attempts. Also " + needsHelp,
}, func(t *mission.Task) string { return t.Name }, func(at place) *[]mission.Task { return &at.scene.Tasks })

var chase = oneOf("chase", "a chase", sheet[mission.Chase]{
	boxes: []box{labelBox, skillBox},
	outcomes: []outcomeBox[mission.Chase]{
		{"success", "If the party wins", func(c *mission.Chase) *mission.Outcome { return &c.Success }},
		{"failure", "If it loses", func(c *mission.Chase) *mission.Outcome { return &c.Failure }},
	},
	others: "It needs dr and rounds. Also fleeing: yes, spaces, foes: [{npc: Guard}]",
}, func(at place) **mission.Chase { return &at.scene.Chase })

var choices = listOf("choice", "a choice", sheet[mission.Choice]{
	boxes: []box{labelBox, toldBox, goBox}, others: effectHelp + ", group, needs clue",
}, func(c *mission.Choice) string { return c.Name }, func(at place) *[]mission.Choice { return &at.scene.Choices })

var people = listOf("person", "someone to talk to", sheet[mission.Person]{
	boxes: []box{
		{field: "name", label: "Name"}, {field: "npc", label: "Their NPC in the library, if they need one"},
		{field: "text", label: "What the party sees of them"}, {field: "notes", label: "Your secret notes"},
	},
	keep: func(from, to *mission.Person) { to.Topics = from.Topics },
}, func(p *mission.Person) string { return p.Called() }, func(at place) *[]mission.Person { return &at.scene.Cast })

var topics = listOf("topic", "a topic", sheet[mission.Topic]{
	boxes:  []box{labelBox, {field: "text", label: "Their answer", long: true}, {field: "clue", label: "The clue that it gives, if any"}},
	others: "needs clue: …, needs check: …, needs standing: 1, reveal, mark, loot items",
}, func(t *mission.Topic) string { return t.Name }, func(at place) *[]mission.Topic { return &at.scene.Cast[at.person].Topics })

var foes = listOf("foe", "a foe", sheet[mission.Foe]{
	boxes: []box{
		{field: "npc", label: "An NPC of the library", required: true}, {field: "count", label: "How many", example: "1"},
		{field: "at", label: "Where they start, if there is a map", example: "H2-J4"},
	},
	others: "hidden: yes, group, tactic, morale, strength, or a name for one who stays in the campaign",
}, func(f *mission.Foe) string { return f.Called() }, func(at place) *[]mission.Foe { return &at.scene.Fight })

var triggerSheet = sheet[mission.Trigger]{
	boxes: []box{
		{field: "when", label: "When", example: "arrival, round 2, won, lost, Guard falls, 3 clues", required: true}, toldBox, goBox,
	},
	others: "fight: [{npc: Guard}], " + effectHelp,
}

func triggerName(t *mission.Trigger) string { return string(t.When) }

var (
	sceneTriggers = listOf("trigger", "a trigger", triggerSheet, triggerName, func(at place) *[]mission.Trigger {
		return &at.scene.Triggers
	})
	missionTriggers = listOf("trigger", "a trigger for any scene", triggerSheet, triggerName,
		func(at place) *[]mission.Trigger { return &at.mission.Triggers })
)

var loot = oneOf("loot", "loot", sheet[mission.Loot]{
	boxes: []box{{field: "money", label: "Money"}, {field: "items", label: "Items, with commas", example: "Rope x2, Brass Key", long: true}},
}, func(at place) **mission.Loot { return &at.scene.Loot })

var shop = oneOf("shop", "a shop", sheet[mission.Shop]{
	boxes: []box{
		{field: "npc", label: "The merchant: one of the cast, or an NPC", required: true},
		{field: "stock", label: "Wares, with commas", example: "Rope, Lamp x2, Old Map for 30", long: true, required: true},
	},
}, func(at place) **mission.Shop { return &at.scene.Shop })

var sceneMap = oneOf("map", "a map", sheet[mission.Map]{
	boxes: []box{
		{field: "size", label: "Columns by rows", example: "20x15", required: true},
		{field: "template", label: "A template to generate it from, if any", example: "Ruins"},
		{field: "paint", label: "What is where", example: "C1-C4: Wall, C5: Door", long: true},
		{field: "party", label: "Where the party starts", example: "A1-B2"},
	},
	others: "seed: 2 gives another of that template. Also fog: yes, grid: hexes",
	apart:  []string{"walls", "doors", "open-doors"},
	keep:   func(from, to *mission.Map) { to.Walls, to.Doors, to.OpenDoors = from.Walls, from.Doors, from.OpenDoors },
}, func(at place) **mission.Map { return &at.scene.Map })

var zones = listOf("zone", "a zone", sheet[mission.Zone]{
	boxes: []box{
		{field: "name", label: "Name", required: true}, {field: "at", label: "Its cells, if there is a map", example: "C2-E5"},
		{field: "tags", label: "Terrain tags, with commas"}, {field: "height", label: "How far it is raised"},
	},
}, func(z *mission.Zone) string { return z.Name }, func(at place) *[]mission.Zone { return &at.scene.Zones })

var countdowns = listOf("countdown", "a countdown", sheet[mission.Countdown]{
	boxes: []box{
		{field: "name", label: "Name", required: true}, {field: "from", label: "What it starts at", required: true},
		{field: "every", label: "It loses 1 every", example: "scene, round, or 10 minutes"},
	},
	others: "secret: yes hides it. waits: yes has it begin when an outcome first moves it",
}, func(c *mission.Countdown) string { return c.Name }, func(at place) *[]mission.Countdown { return &at.mission.Countdowns })

var field = oneOf("field", "a Field", sheet[mission.Field]{
	boxes: []box{
		{field: "inhabitants", label: "Inhabitants: a row, or your own words"}, {field: "distortion", label: "Distortion"},
		{field: "terrain", label: "Terrain"}, {field: "anomaly", label: "The secret Anomaly"},
	},
	others: "purpose, location, nature, echoes, hours, anchors, dr, ahead: yes",
}, func(at place) **mission.Field { return &at.mission.Field })

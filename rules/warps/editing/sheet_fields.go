package editing

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

func basicFields(c *warps.Character) []field {
	all := []field{{
		label: "Name",
		get:   func() string { return c.Name },
		set: func(g *warps.Game, typed string) (err error) {
			c.Name, err = warps.CleanName(typed)
			if err != nil {
				return err
			}
			c.Combat.Extra = false // one that earns a name is worth keeping
			return g.Roster().CheckNameFree(c)
		},
	}}
	for _, s := range terms.Stats {
		all = append(all, statField(c, s))
	}
	all = append(all, backgroundField(c), moraleField(c), willField(c), statesField(c))
	all = append(all, purseFields(c)...)
	all = append(all,
		textField("Goal", warps.MaxStory, &c.Goal).also("Personal Goal").secret(),
		textField("Complications", warps.MaxStory, &c.Complications).secret(),
		textField("Notes", warps.MaxNotes, &c.Notes).secret(),
		subcultureField(c), textField("Age", warps.MaxLabel, &c.Age), birthdateField(c),
		textField("Description", warps.MaxStory, &c.Description), textField("History", warps.MaxStory, &c.History),
		numberField("Capacity Mod", -999, 999, &c.Culture.Capacity), numberField("Morale Mod", -99, 99, &c.Culture.Morale),
		numberField("Base Pace", 0, 99, &c.Culture.Pace).also("Pace"), numberField("Slowed by", 0, 99, &c.Culture.SlowedBy),
		numberField("Footprint", 0, 4, &c.Culture.Footprint),
		numberField("Fly Pace", 0, 99, &c.Culture.FlyPace), numberField("Swim Pace", 0, 99, &c.Culture.SwimPace),
		numberField("Float Pace", 0, 99, &c.Culture.FloatPace), numberField("Surface Pace", 0, 99, &c.Culture.SurfacePace),
		numberField("Ascend", 0, 99, &c.Culture.Ascend),
		numberField("Free Con", 0, warps.MaxCon, &c.Culture.FreeCon), numberField("Status Meter", 0, warps.MaxCon, &c.Culture.StatusMeter),
	)
	return append(all, conFields(c)...)
}

func purseFields(c *warps.Character) []field {
	return []field{
		numberField("Gold", 0, warps.MaxGold, &c.Gold).also("money"),
		numberField("CP", 0, 999, &c.CP).also("Character Points"),
		numberField("Stat Points", 0, terms.MaxStat, &c.StatPoints),
	}
}

func conFields(c *warps.Character) (all []field) {
	for _, point := range terms.ConPoints() {
		all = append(all, conField(c, point).also(point.Aliases()...))
	}
	return all
}

// statField sets the value that the sheet shows, whatever Perks add to it.
func statField(c *warps.Character, s terms.Stat) field {
	return field{
		label: string(s), aliases: []string{s.FullName()},
		get: func() string { return strconv.Itoa(c.Stat(s)) },
		set: func(g *warps.Game, typed string) error {
			value, err := rules.Number(string(s), typed, 0, terms.MaxStat)
			most := c.CreationMax(s) + warps.PastCulture
			if value > most && !g.ByGM {
				return rules.Refuse("%s's %s goes up to %d, which is %d past the Culture's maximum. Ask a GM for more.",
					c.Name, s, most, warps.PastCulture)
			}
			c.Stats[s] = value
			if value <= most || c.IsNPC() {
				c.Stats[s] -= c.SumOfPerks(func(p *warps.Perks) int { return p.Raises[s] })
			}
			return err
		},
	}
}

func backgroundField(c *warps.Character) field {
	return field{
		label: "Background",
		values: func(g *warps.Game) []string {
			culture, _ := catalog.FindCulture(g, c.Culture.Name) // one that is gone has none to offer
			return culture.BackgroundNames()
		},
		get: func() string { return c.Background.Name },
		set: func(g *warps.Game, typed string) error {
			culture, err := catalog.FindCulture(g, c.Culture.Name)
			if err != nil {
				return err
			}
			return c.SetBackground(culture, typed)
		},
	}
}

// SetSubculture sets that field as Edit does, and reports nothing.
func SetSubculture(g *warps.Game, c *warps.Character, typed string) error {
	return subcultureField(c).set(g, typed)
}

// subcultureField takes any text, and suggests the Culture's own.
func subcultureField(c *warps.Character) field {
	f := textField("Subculture", warps.MaxLabel, &c.Subculture)
	f.values = func(g *warps.Game) []string {
		culture, _ := catalog.FindCulture(g, c.Culture.Name) // one that is gone has none to offer
		return culture.Subcultures
	}
	return f
}

func birthdateField(c *warps.Character) field {
	const random = "random"
	f := textField("Birthdate", warps.MaxLabel, &c.Birthdate)
	set := f.set
	f.values = func(*warps.Game) []string { return []string{random} }
	f.set = func(g *warps.Game, typed string) error {
		if strings.EqualFold(typed, random) {
			typed = calendar.Date(g.Dice.Between(1, calendar.DaysPerYear) - 1).InYear()
		}
		return set(g, typed)
	}
	return f
}

func moraleField(c *warps.Character) field {
	return field{
		label: "Morale", gauge: true,
		get: func() string { return c.Morale().String() },
		set: func(g *warps.Game, typed string) error {
			if _, err := rules.Parse[table.Morale](typed); err == nil && c.IsNPC() { // the word is also a tactician's
				return givesUpField(c).set(g, typed)
			}
			most := c.Morale().Max
			now, err := rules.Number("Morale", typed, 0, most)
			c.MoraleSpent = most - now
			return err
		},
	}
}

func willField(c *warps.Character) field {
	f := numberField("Will", 0, 99, &c.Will)
	set := f.set
	f.set = func(g *warps.Game, typed string) error {
		if !g.ByGM && !g.InCombat(c) && typed != "0" {
			return rules.Refuse("Will is gained only in combat, and %s is in none.", c.Name)
		}
		return set(g, typed)
	}
	return f
}

func statesField(c *warps.Character) field {
	return field{
		label: "States", values: func(g *warps.Game) []string { return append(g.Book.StateNames().Words(), "none") },
		get: func() string { return strings.Join(lists.Words(c.States), ", ") },
		set: func(g *warps.Game, typed string) error {
			var wanted []warps.State
			for _, entry := range slices.DeleteFunc(rules.List(typed), rules.MeansNothing) {
				name, err := g.Book.StateNames().Find(entry)
				if err != nil {
					return err
				}
				if !slices.Contains(wanted, warps.State(name)) {
					wanted = append(wanted, warps.State(name))
				}
			}
			replaceStates(g, c, wanted)
			return nil
		},
	}
}

// replaceStates also ends what hung on those that go, such as an opponent's half of a Grapple or the height of a climb.
func replaceStates(g *warps.Game, c *warps.Character, wanted []warps.State) {
	for _, s := range lists.Except(c.States, func(s warps.State) bool { return slices.Contains(wanted, s) }) {
		condition := g.Book.Condition(s)
		if condition.Lost != nil {
			g.SetState(c, s, false)
		}
		if condition.Decreed != nil {
			condition.Decreed(c)
		}
	}
	c.States, c.Combat.Lag = wanted, nil
	c.ForgetDoses()
}

func dyingFields(c *warps.Character) []field {
	return []field{
		numberField("Dying Points", 0, conditions.DyingLimit-1, &c.Combat.DyingPoints),
		numberField("Recovery Points", 0, conditions.RecoveryLimit-1, &c.Combat.RecoveryPoints),
	}
}

// conField stays within the meter, so it calls for no Expire Check.
func conField(c *warps.Character, point terms.ConPoint) field {
	return field{
		label: string(point),
		get:   func() string { return strconv.Itoa(c.Count(point)) },
		set: func(_ *warps.Game, typed string) error {
			had := c.Count(point)
			count, err := rules.Number(string(point), typed, 0, had+c.Constitution().Room())
			if err != nil {
				return err
			}
			c.DropCon(point, had-count)
			c.Con = append(c.Con, slices.Repeat([]terms.ConPoint{point}, max(0, count-had))...)
			return nil
		},
	}
}

func npcFields(c *warps.Character) []field {
	if !c.IsNPC() {
		return nil
	}
	card := &c.NPCCard
	return []field{
		{
			label: "Difficulty", values: func(*warps.Game) []string { return warps.Difficulties.Words() },
			get: func() string { return card.Difficulty.String() },
			set: func(_ *warps.Game, typed string) (err error) {
				card.Difficulty, err = warps.ParseDifficulty(typed)
				return err
			},
		},
		textField("Tactics", warps.MaxStory, &card.Tactics), textField("Reward", warps.MaxStory, &card.Reward),
		textField("Faction", warps.MaxLabel, &card.Faction), termField("Role", &card.Role), termField("Tactic", &card.Tactic), givesUpField(c),
	}
}

func givesUpField(c *warps.Character) field { return termField("Gives up", &c.NPCCard.Morale) }

func reactionFields(c *warps.Character) []field {
	return []field{{
		label: "Reactions", values: func(*warps.Game) []string { return warps.ReactionNames.Words() },
		get: func() string { return string(c.Reacts()) },
		set: func(_ *warps.Game, typed string) error {
			word, err := warps.ReactionNames.Find(typed)
			c.Reactions = warps.Reactions(word)
			return err
		},
	}}
}

func earnedFields(c *warps.Character) []field {
	e := &c.Growth.Earned
	lp := numberField("LP", 0, warps.MaxEarned, &e.LP)
	setLP := lp.set
	lp.set = func(g *warps.Game, typed string) error {
		defer e.ClaimFame()
		return setLP(g, typed)
	}
	return []field{
		numberField("Inspiration", 0, warps.MaxEarned, &e.Inspiration), numberField("XP", 0, warps.MaxEarned, &e.XP), lp,
		numberField("Earned Stat Points", 0, terms.MaxStat, &e.StatPoints),
	}
}

// presenceFields lets a GM leave a PC out of travel and time, and a player leave one to the tactician.
func presenceFields(c *warps.Character) []field {
	if c.IsNPC() {
		return nil
	}
	staysBehind := flagField("Stays behind", &c.Presence.StaysBehind)
	set := staysBehind.set
	staysBehind.set = func(g *warps.Game, typed string) error {
		if !g.ByGM {
			return rules.Refuse("Only a GM leaves a character out of travel and time. Ask one.")
		}
		c.Presence.Unfinished = false
		return set(g, typed)
	}
	return []field{staysBehind, flagField("Away", &c.Presence.Away)}
}

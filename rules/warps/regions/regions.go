package regions

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// RegionShelf holds the library's Regions. Its word is stored.
const RegionShelf catalog.Shelf[Region] = "region"

// Region is a Region Sheet.
type Region struct {
	Name    string                          `json:"name" doc:"name,required" max:"32"`
	Type    RegionType                      `json:"type,omitzero" doc:"type"`
	Subtype Biome                           `json:"subtype,omitzero" doc:"subtype" also:"biome"`
	Fatigue int                             `json:"fatigue,omitzero" doc:"fatigue" also:"travel fatigue" min:"0" max:"20" help:"To resist for each World Space"`
	Cold    map[calendar.Season]terms.Check `json:"cold,omitempty" doc:"cold" help:"Its Cold Exposure by season, rolled each day, such as Winter 2D+2S"`
	Heat    map[calendar.Season]terms.Check `json:"heat,omitempty" doc:"heat" help:"The same for Heat"`
	Foraging
	Temperature string       `json:"temperature,omitzero" doc:"temperature" max:"300" help:"A note on its weather, which travel shows the GM"`
	Forage      string       `json:"forage,omitzero" doc:"forage" max:"300" help:"A note on its food, shown to the GM with the scenery"`
	Barren      []string     `json:"barren,omitempty" doc:"barren,lines" max:"100" help:"Scenery for a Barren World Space"`
	Standard    []string     `json:"standard,omitempty" doc:"standard,lines" max:"100" help:"Scenery for a Standard one"`
	Plentiful   []string     `json:"plentiful,omitempty" doc:"plentiful,lines" max:"100" help:"Scenery for a Plentiful one"`
	Weather     []string     `json:"weather,omitempty" doc:"weather,lines" max:"100" help:"Events, as are the lists below"`
	Obstacles   []string     `json:"obstacles,omitempty" doc:"obstacles,lines" max:"100"`
	Barriers    []string     `json:"barriers,omitempty" doc:"barriers,lines" max:"100"`
	Crossings   []string     `json:"crossings,omitempty" doc:"crossings,lines" max:"100"`
	Settlements []Settlement `json:"settlements,omitempty" doc:"settlements" max:"100"`
	Aid         []string     `json:"aid,omitempty" doc:"aid,lines" max:"100"`
	Encounters  []string     `json:"encounters,omitempty" doc:"encounters,lines" max:"100"`
	Interiors   []string     `json:"interiors,omitempty" doc:"interiors,lines" also:"entrances" max:"100"`
	Incidents   []string     `json:"incidents,omitempty" doc:"incidents,lines" max:"100"`
	Quests      []string     `json:"quests,omitempty" doc:"quests,lines" max:"100" help:"Rolled only when asked for"`
}

// Settlement is a Village, a Town or a City.
type Settlement struct {
	Name string         `json:"name" doc:"name,required" max:"32"`
	Size SettlementSize `json:"size,omitzero" doc:"size" help:"A Village unless it says"`
	Text string         `json:"text,omitzero" doc:"text" max:"500" help:"Its goods, services and character"`
}

var populations = map[SettlementSize]string{"Village": "50 to 100", "Town": "500 to 5,000", "City": "10,000 to 1,000,000"}

func (s Settlement) describe() string {
	size := cmp.Or(s.Size, "Village")
	return rules.Tidy(s.Name + ", a " + string(size) + " of " + populations[size] + " people. " + s.Text)
}

// The words of a Region Sheet.
type (
	RegionType     string
	Biome          string
	SettlementSize string
	Scarcity       string
	EventCategory  string
)

const quests EventCategory = "Quests"

var (
	regionTypes = rules.NewGlossary("Region type", "Arid", "Lush", "Severe", "Temperate")
	biomes      = rules.NewGlossary("subtype", "Alpine", "Badlands", "Chaparral", "Coniferous", "Desert", "Forest",
		"Ice Field", "Jungle", "Pastoral", "Plains", "Tundra", "Wetlands")
	settlementSizes = rules.NewGlossary("size", "Village", "Town", "City")
	scarcities      = rules.NewGlossary("Scarcity", "Barren", "Standard", "Plentiful") // by successes
	eventCategories = rules.NewGlossary("category", "Weather", "Obstacles", "Barriers", "Crossings", "Settlements",
		"Aid", "Encounters", "Interiors", "Incidents", quests).Also("Interiors", "Entrances")
)

// Glossary implements rules.Term.
func (RegionType) Glossary() *rules.Glossary { return regionTypes }

// Glossary implements rules.Term.
func (Biome) Glossary() *rules.Glossary { return biomes }

// Glossary implements rules.Term.
func (SettlementSize) Glossary() *rules.Glossary { return settlementSizes }

// Glossary implements rules.Term.
func (Scarcity) Glossary() *rules.Glossary { return scarcities }

// Glossary implements rules.Term.
func (EventCategory) Glossary() *rules.Glossary { return eventCategories }

func (r *Region) scenery(s Scarcity) []string {
	return map[Scarcity][]string{"Barren": r.Barren, "Standard": r.Standard, "Plentiful": r.Plentiful}[s]
}

func (r *Region) events(category EventCategory) []string {
	return map[EventCategory][]string{
		"Weather": r.Weather, "Obstacles": r.Obstacles, "Barriers": r.Barriers, "Crossings": r.Crossings,
		"Settlements": lists.NamesOf(r.Settlements, Settlement.describe), "Aid": r.Aid, "Encounters": r.Encounters,
		"Interiors": r.Interiors, "Incidents": r.Incidents, quests: r.Quests,
	}[category]
}

// Surveyed is a Scarcity Check.
type Surveyed struct {
	warps.Event
	Scarcity Scarcity
	Roll     warps.Roll
}

func rollScarcity(g *warps.Game) Surveyed {
	const dice = 3
	roll, words := warps.Roll{Faces: g.Throw(dice)}, scarcities.Words()
	return Surveyed{Scarcity: Scarcity(words[min(roll.Result(), len(words)-1)]), Roll: roll}
}

// CheckScarcity says how rich a World Space is.
func CheckScarcity(g *warps.Game) {
	survey := rollScarcity(g)
	grounds.Set(g, &Ground{Scarcity: survey.Scarcity, Foraging: Underfoot(g).Foraging})
	g.Report(survey)
}

// Sighted is a roll on one of a Region's tables, which is the GM's until it is shown.
type Sighted struct {
	warps.Event
	Region *Region
	Table  string
	Survey *warps.Roll // if Scarcity picked the table
	Dice   []warps.Die
	Text   string // empty if the table is
	Forage string
	Ticket table.Ticket
}

// Shown is a sight that the GM lets the table have.
type Shown struct {
	warps.Event
	Text string
}

var sights = table.Pile[string]{Kind: "warps:sight"}

func rollSight(g *warps.Game, f Sighted, table []string) {
	if len(table) > 0 {
		text, die := warps.DrawOne(g, table)
		f.Text, f.Dice, f.Ticket = text, append(f.Dice, die), sights.Add(g, g.NewToken(), text)
	}
	g.Report(f)
}

// RollScenery describes a World Space, after a Scarcity Check unless its Scarcity is given.
func RollScenery(g *warps.Game, r *Region, scarcity Scarcity) {
	f := Sighted{Region: r, Forage: r.Forage}
	if scarcity == "" {
		survey := rollScarcity(g)
		scarcity, f.Survey = survey.Scarcity, &survey.Roll
	}
	grounds.Set(g, &Ground{Scarcity: scarcity, Foraging: r.Foraging})
	f.Table = string(scarcity)
	rollSight(g, f, r.scenery(scarcity))
}

// RollEvent picks an event. With no category, a die first picks among those that have any.
func RollEvent(g *warps.Game, r *Region, category EventCategory) error {
	f := Sighted{Region: r}
	filled := slices.DeleteFunc(eventCategories.Words(), func(name string) bool {
		c := EventCategory(name)
		return len(r.events(c)) == 0 || c != category && (category != "" || c == quests)
	})
	if len(filled) == 0 {
		return rules.Refuse("%s lists no %s. Add some with %s.", r.Name, cmp.Or(category, "events"), remedy.EditLibrary)
	}
	f.Table = filled[0]
	if len(filled) > 1 {
		table, die := warps.DrawOne(g, filled)
		f.Table, f.Dice = table, []warps.Die{die}
	}
	rollSight(g, f, r.events(EventCategory(f.Table)))
	return nil
}

// Show tells the table a sight, as it was rolled.
func Show(g *warps.Game, ticket table.Ticket) error {
	text := sights.Find(g, ticket)
	if text == nil {
		return rules.Refuse("That roll was undone, or is older than the latest %d. Roll again.", table.PileSize)
	}
	g.Report(Shown{Text: *text})
	return nil
}

// Filed implements library.Entry.
func (r Region) Filed() (name, group string) { return r.Name, "" }

package format

import (
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/grid"
	"warpbot/rules/mission"
)

// MaxPaint is how many entries one map's paint has. Each can list several areas.
const MaxPaint = 500

// setting is what a scene's parts can name. That of a mission's own triggers has what any scene has.
type setting struct {
	cells               *grid.Grid // nil with no map
	zones, foes, checks names

	templated []*mission.Scene // whose maps have zones that the file does not name
	presumed  names            // to be such zones
}

func (v *vetting) newSetting() *setting {
	here := &setting{zones: names{}, foes: names{}, checks: names{}, presumed: names{}}
	v.settings = append(v.settings, here)
	return here
}

// largest stands for a map whose size is not known.
var largest = grid.Grid{Shape: grid.Squares, Columns: grid.MaxSide, Rows: grid.MaxSide}

func (v *vetting) settingOf(s *mission.Scene) *setting {
	here := v.newSetting()
	here.include(s)
	here.includeOutcomes(mission.OutcomesOf(v.mission.Triggers))
	if s.Map != nil {
		cells, err := s.Map.Cells(grid.Squares)
		if err != nil { // that is its own fault
			cells = largest
		}
		here.cells = &cells
	}
	return here
}

func (v *vetting) anywhere() *setting {
	all := v.newSetting()
	all.cells = &largest
	for i := range v.mission.Scenes {
		all.include(&v.mission.Scenes[i])
	}
	all.includeOutcomes(mission.OutcomesOf(v.mission.Triggers))
	return all
}

func (h *setting) include(s *mission.Scene) {
	if hasTemplate(s) {
		h.templated = append(h.templated, s)
	}
	h.includeZones(s.Zones)
	h.includeFoes(s.Foes())
	h.includeOutcomes(s.Outcomes())
	for _, check := range s.Checks {
		h.checks.add(check.Name)
	}
	for _, task := range s.Tasks {
		h.checks.add(task.Name)
	}
}

func (h *setting) includeOutcomes(outcomes []*mission.Outcome) {
	for _, outcome := range outcomes {
		h.includeFoes(outcome.Fight)
		if outcome.Terrain != nil {
			h.includeZones(outcome.Terrain.Zones)
		}
	}
}

func (h *setting) includeZones(zones []mission.Zone) {
	for _, zone := range zones {
		h.zones.add(zone.Name)
	}
}

func (h *setting) includeFoes(foes []mission.Foe) {
	for _, foe := range foes {
		h.foes.add(foe.NPC, foe.Called())
	}
}

func (h *setting) knowsCells(typed string) error {
	if h.cells == nil {
		return rules.Refuse("This scene has no map, so it has no cells such as “%s”.", typed)
	}
	_, err := h.cells.ReadArea(typed)
	return err
}

func (h *setting) knowsZone(name string) error {
	if h.templated != nil && !h.zones.has(name) {
		h.presumed.add(name)
		return nil
	}
	return h.zones.find("zone here", name)
}

// knowsPlace takes a zone, or cells.
func (h *setting) knowsPlace(typed string) error {
	if _, err := grid.ParseArea(typed); err != nil || h.zones.has(typed) {
		return h.knowsZone(typed)
	}
	return h.knowsCells(typed)
}

// knowsDoor takes a cell, or "" for any door.
func (h *setting) knowsDoor(cell string) error {
	if h.cells == nil {
		return rules.Refuse("This scene has no map, so it has no door to open.")
	}
	if cell == "" {
		return nil
	}
	return h.knowsCells(cell)
}

// place looks at a map as a whole only once its parts are sound, so that no fault is told twice.
func (v *vetting) place(at document.Path, s *mission.Scene, here *setting) {
	before := len(v.faults)
	if s.Map != nil {
		v.sceneMap(at.To("map"), s.Map, here)
	}
	v.zones(at, s.Zones, here)
	if s.Map != nil && s.Map.Size != "" && len(v.faults) == before && !v.full() {
		v.note(at.To("map"), v.words.Map(s))
	}
}

func (v *vetting) sceneMap(at document.Path, m *mission.Map, here *setting) {
	v.ask(at.To("size"), m.Size, func(string) error {
		_, err := m.Cells(grid.Squares)
		return err
	})
	v.ask(at.To("template"), m.Kind, v.words.MapKind)
	v.paint(at, m.Paint, here)
	v.ask(at.To("party"), m.Party, here.knowsPlace)
	v.ask(at.To("picture"), m.Picture, v.knowsPicture)
	isSegment := func(typed string) error {
		_, err := mission.ParseSegment(typed)
		return err
	}
	v.askEach(at, "walls", m.Walls, isSegment)
	v.askEach(at, "doors", m.Doors, isSegment)
	v.askEach(at, "open-doors", m.OpenDoors, isSegment)
}

func (v *vetting) paint(at document.Path, paint mission.Paint, here *setting) {
	at = at.To("paint")
	if len(paint) > MaxPaint {
		v.note(at, rules.Refuse("This takes at most %d entries. One can list several areas, as in “A1-A9, C4”.", MaxPaint))
		return
	}
	for _, area := range paint.Areas() {
		v.ask(at.To(area), area, here.knowsCells)
		v.ask(at.To(area), paint[area], v.words.Paint)
	}
}

func (v *vetting) zones(at document.Path, zones []mission.Zone, here *setting) {
	for i, zone := range zones {
		at := at.Item("zones", i)
		v.ask(at.To("name"), zone.Name, checkName)
		v.ask(at.To("at"), zone.At, here.knowsCells)
		v.askEach(at, "tags", zone.Tags, v.words.Tag)
	}
}

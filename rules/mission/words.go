package mission

// Words is what reading a mission asks of a game: whether it knows what the mission names.
// Each method returns a refusal that says what is wrong, or nil. The reader adds the place.
type Words interface {
	Skill(typed string) error
	Damage(typed string) error
	Healing(typed string) error
	State(typed string) error
	// Flow refuses in a game that has none.
	Flow() error

	NPC(name string) error
	// Item takes one of a Loot's Items.
	Item(typed string) error
	// Stock takes one of a Shop's.
	Stock(typed string) error

	// MapKind takes a Map's Kind.
	MapKind(typed string) error
	// Map takes a scene whose map and zones are sound in each part, and holds them to the limits of a whole map.
	Map(*Scene) error
	// Generated is Map for one that has a template, which it lays out at a cost by the cell. It also names the map's zones.
	Generated(*Scene) (zones []string, _ error)
	// Paint takes a feature of a map, or a Tag.
	Paint(typed string) error
	Tag(typed string) error

	// Field refuses any in a game that has none.
	Field(*Field) error
	FieldStep(typed string) error
	// Moment takes a When of the event GamesOwn.
	Moment(typed string) error
}

package view

// HighlightKind is what sort of thing happened. It is stored.
type HighlightKind string

// The kinds of Highlight.
const (
	FightBegan  HighlightKind = "fight"
	FightEnded  HighlightKind = "fought"
	Fell        HighlightKind = "fall"
	Broke       HighlightKind = "break"
	GainedLevel HighlightKind = "level"
	Threw       HighlightKind = "dice"
)

// The kinds of Highlight that only tell the story. Each has a name as its Who, and plain text as its What.
const (
	MissionBegan HighlightKind = "mission"
	SceneEntered HighlightKind = "scene"
	MissionEnded HighlightKind = "ending"
	FoundClue    HighlightKind = "clue"
	GotHandout   HighlightKind = "handout"
	MetPerson    HighlightKind = "person"
	FoundPlace   HighlightKind = "place"
)

// StorySubject files the log's entries that have a part of the story so far, as a character's id files those that name it.
const StorySubject = "story"

// InStory reports whether the highlight is a part of the story so far, which is the same for everyone.
func (h Highlight) InStory() bool {
	switch h.Kind {
	case MissionBegan, SceneEntered, MissionEnded, FoundClue, GotHandout, MetPerson, FoundPlace, FightEnded:
		return !h.Secret
	default:
		return false
	}
}

// Highlight is what the journal keeps of a fact, for the recap. It holds no member's id.
type Highlight struct {
	Kind      HighlightKind `json:"kind"`
	Secret    bool          `json:"secret,omitzero"`
	Who       string        `json:"who,omitzero"`
	What      string        `json:"what,omitzero"`      // the state of a fall, the target of a Break, or the new level
	Character string        `json:"character,omitzero"` // whose dice; empty for the actor's own
	Sides     int           `json:"sides,omitzero"`
	Faces     []int         `json:"faces,omitempty"`
	Rounds    int           `json:"rounds,omitzero"`
	Fighters  []Fighter     `json:"fighters,omitempty"`
}

// Fighter is someone who was in sight as a fight ended.
type Fighter struct {
	Name    string `json:"name"`
	Enemy   bool   `json:"enemy,omitzero"`
	Attacks int    `json:"attacks,omitzero"`
	Hits    int    `json:"hits,omitzero"`
	Damage  int    `json:"damage,omitzero"`
}

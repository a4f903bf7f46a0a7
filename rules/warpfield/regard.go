package warpfield

// Regard is the Standing that a character has with an NPC or a faction.
type Regard struct {
	NPC     CharacterID `json:"npc,omitzero"`
	Faction string      `json:"faction,omitzero"`
	Value   int         `json:"value"`
}

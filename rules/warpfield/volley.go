package warpfield

// This file is the plain data of attacks under way, which outlasts a restart.

// Volley is the attacks of one action, while any of them waits for an answer.
type Volley struct {
	ID      ActionID  `json:"id"`
	Attacks []*Attack `json:"attacks"`
	Strikes []*Strike `json:"strikes"` // the unresolved ones
	// Step counts the answers. A prompt's buttons carry it, which makes a double press stale.
	Step     int              `json:"step,omitzero"`
	Answered map[PlayerID]int `json:"answered,omitempty"` // the Step after each member's last answer
}

// Attack is one swing or shot, at one target or several.
type Attack struct {
	Attacker CharacterID `json:"attacker"`
	Weapon   Weapon      `json:"weapon"`
	Height   int         `json:"height,omitzero"`
	Teamed   bool        `json:"teamed,omitzero"`
	Riders   []*State    `json:"riders,omitempty"`
	Throws   Throws      `json:"throws,omitempty"`
	Open     int         `json:"open"` // targets not yet resolved
	Landed   bool        `json:"landed,omitzero"`
}

// Strike is an attack on one target, or several attacks pooled on it.
type Strike struct {
	Target CharacterID `json:"target"`
	Blows  []Blow      `json:"blows"`

	Used     []ReactionName `json:"used,omitempty"`
	Reacted  bool           `json:"reacted,omitzero"` // RP went into it
	Stopped  bool           `json:"stopped,omitzero"`
	Assisted bool           `json:"assisted,omitzero"` // the target stepped in for an ally
	Asked    bool           `json:"asked,omitzero"`    // a prompt for it stands
	Since    int            `json:"since,omitzero"`    // the Step of that prompt

	answer Reactions // how to go on after a press, if not as the sheet says
}

// Blow is an attack's roll against one target.
type Blow struct {
	Attack int  `json:"attack"` // in its Volley
	Roll   Roll `json:"roll"`
}

// Total is what the strike puts against GP.
func (s *Strike) Total() (total int) {
	for _, blow := range s.Blows {
		total += blow.Roll.Total()
	}
	return total
}

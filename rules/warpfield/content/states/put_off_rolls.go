package states

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// This file has the skill rolls that have been made, and take effect later.

// laterRoll is what Resolved hooks read of a Test.
type laterRoll struct {
	Kind    wf.RollKind       `json:"kind"`
	Who     table.CharacterID `json:"who"`
	Against table.CharacterID `json:"against,omitzero"`
	Skill   wf.Skill          `json:"skill"`
	About   wf.Circumstance   `json:"about,omitzero"`
	DR      *int              `json:"dr,omitzero"`
	Roll    wf.Roll           `json:"roll"`
	Fails   string            `json:"fails,omitzero"`
	Won     bool              `json:"won,omitzero"`
	Lost    bool              `json:"lost,omitzero"`
	Opposed int               `json:"opposed,omitzero"`
}

var laterRolls = Backlog[laterRoll]{table.Record[[]laterRoll]{Kind: "put-off rolls"}}

// putOffRoll is for a Rolled hook. It keeps the roll from taking effect until resumeRolls.
func putOffRoll(h wf.Hook, t *wf.Test) {
	t.PutOff = true
	later := laterRoll{
		Kind: t.Kind, Who: t.Who.ID, Skill: t.Skill, About: t.About, DR: t.DR,
		Roll: t.Roll, Fails: t.Fails, Won: t.Won, Lost: t.Lost, Opposed: t.Opposed,
	}
	if t.Against != nil {
		later.Against = t.Against.ID
	}
	laterRolls.Add(h.Game, later)
}

// resumeRolls has the holder's put-off rolls take effect.
func resumeRolls(h wf.Hook) {
	for _, later := range laterRolls.Take(h.Game, func(later laterRoll) bool { return later.Who == h.Holder.ID }) {
		t := wf.Test{
			Kind: later.Kind, Who: h.Holder, Skill: later.Skill, DR: later.DR, Chosen: true, Situation: wf.Situation{About: later.About},
			Roll: later.Roll, Fails: later.Fails, Won: later.Won, Lost: later.Lost, Opposed: later.Opposed,
		}
		if later.Against != "" {
			t.Against = h.Character(later.Against)
		}
		t.TakeEffect(h.Game)
	}
}

// Records lists what states keep for a campaign.
func Records() table.RecordKinds { return table.KindsOf(laterRolls) }

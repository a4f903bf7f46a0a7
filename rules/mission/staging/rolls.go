package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// OpenRoll is a roll of a mission's that its player may yet better.
type OpenRoll struct {
	Token table.Token       `json:"token"`
	Who   table.CharacterID `json:"who"`
	Total int               `json:"total"`
	DR    *int              `json:"dr,omitzero"`
	Final bool              `json:"final,omitzero"` // it stands, and the mission has yet to hear of that
}

var rolls = table.Record[[]OpenRoll]{Kind: "mission:rolls"}

// Passed reports whether it meets its DR.
func (r *OpenRoll) Passed() bool { return r.DR != nil && r.Total >= *r.DR }

// Roll is the same as a mission knows it.
func (r *OpenRoll) Roll() mission.Roll {
	if r.Final {
		return mission.Roll{Passed: r.Passed(), Total: r.Total}
	}
	return mission.Roll{Total: r.Total, Pending: r.Token}
}

// HoldOpen keeps a roll until it is Final. Any earlier one of the same character then stands.
func HoldOpen(campaign table.Keeper, roll OpenRoll) {
	all := openRolls(campaign)
	for i := range all {
		all[i].Final = all[i].Final || all[i].Who == roll.Who
	}
	rolls.Set(campaign, new(append(all, roll)))
}

func openRolls(campaign table.RecordReader) []OpenRoll {
	if all := rolls.In(campaign); all != nil {
		return *all
	}
	return nil
}

// FindRoll refuses a roll that the mission has counted.
func FindRoll(campaign table.RecordReader, token table.Token) (*OpenRoll, error) {
	all := openRolls(campaign)
	at := slices.IndexFunc(all, func(roll OpenRoll) bool { return roll.Token == token })
	if at < 0 {
		return nil, rules.Refuse("That roll stands already, or was undone.")
	}
	return &all[at], nil
}

// CloseRoll forgets one.
func CloseRoll(campaign table.Keeper, token table.Token) {
	rest := slices.DeleteFunc(openRolls(campaign), func(roll OpenRoll) bool { return roll.Token == token })
	if len(rest) == 0 {
		rolls.Set(campaign, nil)
		return
	}
	rolls.Set(campaign, &rest)
}

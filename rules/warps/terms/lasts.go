package terms

import (
	"fmt"
	"regexp"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
)

// Lasts is how long something has left. The zero value has no end of its own.
type Lasts struct {
	Rounds int          `json:"rounds,omitzero"`
	Time   table.Minute `json:"time,omitzero"`
	Combat bool         `json:"combat,omitzero"`
}

const (
	maxLength = 9999
	theCombat = "the combat"
)

var lengthParts = regexp.MustCompile(`(?i)^(\p{Nd}+) ?(round|minute|hour|day)s?$`)

// ParseLasts reads "3 rounds", "10 minutes", "2 hours", "1 day" or "the combat".
func ParseLasts(typed string) (Lasts, error) {
	if SameName(typed, theCombat) || SameName(typed, "combat") {
		return Lasts{Combat: true}, nil
	}
	match := lengthParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return Lasts{}, rules.Refuse("Can't read “%s” as a length of time. Write it like 3 rounds, 10 minutes, 2 hours, 1 day or the combat.",
			typed)
	}
	unit, isTime := timeUnits[strings.ToLower(match[2])]
	if !isTime {
		rounds, err := rules.Number("A length of time", match[1], 1, maxLength)
		return Lasts{Rounds: rounds}, err
	}
	count, err := rules.Number("A length of time", match[1], 1, int(maxLength*table.Day/unit))
	return Lasts{Time: table.Minute(count) * unit}, err
}

var timeUnits = map[string]table.Minute{"minute": 1, "hour": table.Hour, "day": table.Day}

// String is empty for the zero value. Otherwise it has one unit, so that ParseLasts reads it.
func (l Lasts) String() string {
	switch {
	case l.Combat:
		return theCombat
	case l.Rounds > 0:
		return counted(l.Rounds, "round")
	case l.Time == 0:
		return ""
	case l.Time%table.Day == 0:
		return counted(int(l.Time/table.Day), "day")
	case l.Time%table.Hour == 0:
		return counted(int(l.Time/table.Hour), "hour")
	}
	return counted(int(l.Time), "minute")
}

func counted(count int, unit string) string {
	if count == 1 {
		return "1 " + unit
	}
	return fmt.Sprintf("%d %ss", count, unit)
}

// Less is what is left once some minutes have passed. They count only for what is measured in them.
func (l Lasts) Less(length table.Minute) (left Lasts, over bool) {
	if l.Time == 0 {
		return l, false
	}
	l.Time -= length
	return l, l.Time <= 0
}

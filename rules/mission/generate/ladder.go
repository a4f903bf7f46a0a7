package generate

import (
	"slices"
	"strings"

	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
)

const (
	leastFoes   = 2
	mostFoes    = 6
	leadersLead = 2 // in grades
)

// ladder is all the forms that one fight can take, from the easiest up. Each rung brings one more foe, or raises one by a grade.
type ladder struct {
	kit  *Kit
	foes []Foe // one for each place in the fight
	led  bool  // the first is their leader
}

// ladderOf has a foe for each of the party. The others take turns, from a given one on, so that their roles are mixed.
func ladderOf(kit *Kit, band []Foe, led bool, party, first int) ladder {
	l := ladder{kit: kit, led: led}
	if led {
		l.foes = append(l.foes, band[0])
	}
	others := band[1:]
	for i := first; len(l.foes) < min(max(party, leastFoes), mostFoes); i++ {
		l.foes = append(l.foes, others[i%len(others)])
	}
	return l
}

func (l ladder) rungs() int { return len(l.kit.Grades) * len(l.foes) }

// recruit is a foe at a grade.
type recruit struct {
	Foe
	Grade
}

func (l ladder) at(rung int) (recruits []recruit) {
	for i, foe := range l.foes[:min(rung+1, len(l.foes))] {
		grade := (rung - i) / len(l.foes)
		if l.led && i == 0 {
			grade += min(grade, leadersLead)
		}
		recruits = append(recruits, recruit{foe, l.kit.Grades[min(grade, len(l.kit.Grades)-1)]})
	}
	return recruits
}

// nameOf is that of its entry in the library.
func (l ladder) nameOf(r recruit) string {
	return strings.Replace(l.kit.Ranks[r.Rank], "{foe}", r.Name, 1)
}

// fightAt counts like foes together.
func (l ladder) fightAt(rung int) (fight []mission.Foe) {
	for _, r := range l.at(rung) {
		foe := mission.Foe{NPC: l.nameOf(r), Morale: r.Morale}
		if r.Strength != staging.AsWritten {
			foe.Strength = r.Strength
		}
		like := slices.IndexFunc(fight, func(other mission.Foe) bool { return other.NPC == foe.NPC && other.Strength == foe.Strength })
		if like < 0 {
			fight = append(fight, foe)
		} else {
			fight[like].Count = max(fight[like].Count, 1) + 1
		}
	}
	return fight
}

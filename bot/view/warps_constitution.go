package view

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/warps"
)

var (
	_ = warpsTells((*warpsStory).resisted)
	_ = warpsTells(func(s *warpsStory, f warps.Removed) {
		s.roll(f.Who, dotted("🎲 "+bold(successCount(f.Result())), Escape(f.Who.Name), f.Name), f.Roll)
		s.determination(f.Who, f.Attempt, s.othersRoll(f.Who))
	})
	_ = warpsTells(func(s *warpsStory, f warps.ConChanged) {
		s.numbers(f.Who, dotted(bold(f.Who.Name), fmt.Sprintf("%+d %s", f.By, f.Point), conMeter(f.Who, f.Meter)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Paid) {
		left := fmt.Sprint("Will ", f.Who.Will)
		if f.Cost == warps.MoraleCost {
			left = warpsGauge("Morale", f.Who.Morale())
		}
		s.numbers(f.Who, dotted(fmt.Sprintf("%s spends %d %s", bold(f.Who.Name), f.Amount, f.Cost), left))
	})
	_ = warpsTells((*warpsStory).stateChanged)
	_ = warpsTells(func(s *warpsStory, f warps.BrokeDown) {
		s.deed(f.Who, "💔 "+bold(f.Who.Name)+" has a "+f.Sort+" Breakdown.")
	})
	_ = warpsTells(func(s *warpsStory, f warps.Breathed) {
		s.deed(f.Who, "😮‍💨 "+bold(f.Who.Name)+" takes a Breather.")
		parts := []string{Escape(f.Who.Name)}
		for _, change := range f.Changes {
			change.Was = ""
			parts = append(parts, warpsChange(change))
		}
		if f.Changes != nil {
			s.numbers(f.Who, small(dotted(parts...)))
		}
	})
)

func (s *warpsStory) resisted(f warps.Resisted) {
	what := joined(" ", []string{fmt.Sprint(f.Unresisted()), Escape(f.Against())})
	outcome := fmt.Sprintf("🛡️ **%s left** of %d", what, f.Points)
	if f.Unresisted() == 0 {
		outcome = fmt.Sprintf("🛡️ **Resisted**, 0 left of %d", f.Points)
	}
	if s.day != "" { // several days would fill the screen
		s.deed(f.Who, dotted(outcome, Escape(f.Who.Name), Escape(f.Name), warpsDice(f.Roll)))
	} else {
		s.roll(f.Who, dotted(outcome, Escape(f.Who.Name), Escape(f.Name), successCount(f.Result())), f.Roll)
	}
	s.determination(f.Who, f.Attempt, s.othersRoll(f.Who))
}

// othersRoll reports whether the character's buttons need their name, to tell them from another PC's.
func (s *warpsStory) othersRoll(c *warps.Character) bool {
	return slices.ContainsFunc(s.game.Thrown, func(t warps.Thrown) bool { return t.Who != c })
}

const onlyItsActions = "only the Actions that the GM allows for that"

// warpsStateNotes say what a State does, as it begins.
var warpsStateNotes = map[warps.State]string{
	warps.Weak:        "Checks are 6 Only, except to Resist or Remove",
	warps.PassedOut:   "a Breather brings them round",
	warps.KO:          "no attack and no defence",
	warps.Downed:      "1 Space a round, and most Checks are 6 Only",
	warps.Dying:       "a Dying Check each round",
	warps.MortalWound: "Death points each day, until the Critical damage is gone",
	warps.Prone:       onlyItsActions, warps.Swimming: onlyItsActions, warps.Climbing: onlyItsActions, warps.Grappling: onlyItsActions,
}

func (s *warpsStory) stateChanged(f warps.StateChanged) {
	if f.On {
		s.deed(f.Who, joined(": ", []string{Escape(f.Who.Name) + " is " + bold(string(f.State)), warpsStateNotes[f.State]})+".")
		if s.game.InSight(f.Who) {
			once(&s.states, f.State)
		}
		if f.State == warps.Dying {
			s.offerDyingCheck(f.Who)
		}
	} else {
		s.deed(f.Who, Escape(f.Who.Name)+" is no longer "+string(f.State)+".")
	}
}

// conMeter draws the points by letter, with a bar where the Status Meter starts.
func conMeter(c *warps.Character, points []warps.ConPoint) string {
	meter := warps.Gauge{Now: len(points), Max: c.Constitution().Max}
	var cells []string
	for _, point := range points {
		cells = append(cells, point.Letter())
	}
	cells = append(cells, slices.Repeat([]string{"□"}, meter.Room())...)
	return warpsGauge("Constitution", meter) + " " + strings.Join(slices.Insert(cells, c.Culture.FreeCon, "│"), " ")
}

// conCounts spells the letters out.
func conCounts(c *warps.Character) string {
	var parts []string
	for _, point := range c.Con {
		once(&parts, fmt.Sprint(point, " ", c.Count(point)))
	}
	return dotted(parts...)
}

func warpsGauge(label string, g warps.Gauge) string { return label + " " + g.String() }

package view

import (
	"fmt"

	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/field"
)

var (
	_ = tells(func(s *story, f field.Described) {
		s.say(stacked("🌀 **A Warp Field**", fieldText(s.game, f.Field, false)))
	})
	_ = tells(func(s *story, f field.Shown) { s.say("🌀 " + fieldLine(f.Table, f.Field.Lines[f.Table])) })
	_ = tells(func(s *story, _ field.Left) {
		s.say("🌀 The party **leaves** the Field, and its distortions with it.")
	})
	_ = tells(func(s *story, _ field.Calmed) {
		s.say("🌀 The Anomaly **calms**: Flow is as usual, and the added distortions end.")
	})
	_ = tells(func(s *story, f field.Looped) { s.say("🌀 Time has looped " + plural(f.Times, "time") + ".") })
	_ = tells(func(s *story, f field.Resolved) {
		s.sayIf(f.Field.Revealed, fmt.Sprintf("🌀 The Anomaly is resolved: **%s**. The Field ends.", f.Field.Resolution))
	})
	_ = tells((*story).disturbed)
	_ = tells((*story).timed)
	_ = tells((*story).fieldFell)
	_ = tells((*story).rerolled)
)

func (s *story) disturbed(f field.Disturbed) {
	s.say(fmt.Sprintf("🌀 **The Anomaly is disturbed** · d10 (%d)", f.Face))
	if s.say(fieldLine(field.Distortion, field.Line{Face: f.Face})); f.Again {
		s.say(small("It was so already."))
	}
	s.say(unstableLine(f.Times))
	s.sayIf(false, "Now bring in a mutation, an ambush by enemies, or a shift in the terrain.")
}

func (s *story) timed(f field.Timed) {
	line := timerLine(s.game, f.Field)
	if f.Rolled {
		left := f.Field.Collapses - s.game.Clock().Now
		line = fmt.Sprintf("🎲 Collapse timer: d6 (%d) = **%v**", left/warpfield.Hour, left)
	}
	s.sayIf(f.Field.Revealed, line)
}

func (s *story) fieldFell(f field.Fell) {
	s.sayIf(f.Field.Revealed, fmt.Sprintf("💥 **The Field collapses** on %v.", warpfield.Clock{Now: f.Field.Collapses}))
	if f.Caught {
		s.say("The party was inside. The GM says what becomes of it.")
	}
}

func (s *story) rerolled(f warpfield.Rerolled) {
	s.tracker = true
	s.roll(!f.Slot.Hidden(), f.Who, bold(slotName(s.game, f.Slot))+" · new Initiative: ", f.Roll)
}

package gm

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/fight"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/turns"
)

func tellFieldDeleted(s *session.Story, f field.Deleted) {
	s.SayIf(false, "🌀 "+view.Bold(f.Field.Label())+" is deleted.")
}

func tellFieldCalmed(s *session.Story, _ field.Calmed) {
	s.Say("🌀 The Anomaly **calms**: Flow is as usual, and the added distortions end.")
}

func tellFieldShown(s *session.Story, f field.Shown) {
	s.Say("🌀 " + fieldLine(f.Table, f.Field.Lines[f.Table]))
	if f.Table == field.Anomaly {
		s.Say(locationLine(f.Field))
	}
}

func tellFieldExplained(s *session.Story, f field.Explained) {
	s.Say("🌀 " + cmp.Or(natureLine(f.Field), "The party **understands** the Anomaly's nature."))
}

func tellFieldEchoed(s *session.Story, f field.Echoed) {
	s.Say("🪞 **An echo.** " + view.Escape(f.Text))
}

func tellFieldBroken(s *session.Story, _ field.Broken) {
	s.Say("🌀 **The Anomaly is disturbed** once too often.")
}

func tellAnchoringSet(s *session.Story, f field.AnchoringSet) {
	s.SayIf(f.Field.Revealed, cmp.Or(anchoringLine(s.Game, f.Field), "⚓ The Field will not anchor."))
}

func tellFieldFused(s *session.Story, f field.Fused) {
	s.SayIf(f.Field.Revealed, "⚓ **The Field anchors.** It is a part of the world now, and its distortions stay in that place.")
	noteOtherField(s, f.Field)
}

func tellFieldResolved(s *session.Story, f field.Resolved) {
	s.SayIf(f.Field.Revealed, fmt.Sprintf("🌀 The Anomaly is resolved: **%s**. The Field ends.", f.Field.Resolution))
}

func tellFieldDescribed(s *session.Story, f field.Described) {
	s.Say(view.Stacked("🌀 **A Warp Field**", fieldText(s.Game, f.Field, false)))
}

func tellFieldLeft(s *session.Story, _ field.Left) {
	s.Say("🌀 The party **leaves** the Field, and its distortions with it.")
}

func tellFieldLooped(s *session.Story, f field.Looped) {
	s.Say("🌀 Time has looped " + view.Plural(f.Times, "time") + ".")
}

func tellFieldPrepared(s *session.Story, f field.Prepared) {
	s.SayIf(false, view.Stacked(zoneLine(f.Zone),
		view.Small("It waits in "+view.Escape(f.Field.Label())+", and does nothing until the party enters.")))
}

func tellFieldDisturbed(s *session.Story, f field.Disturbed) {
	s.Say(fmt.Sprintf("🌀 **The Anomaly is disturbed** · d10 (%d)", f.Face))
	s.Say(fieldLine(field.Distortion, field.Line{Face: f.Face}))
	if f.Again {
		s.Say(view.Small("It was so already."))
	}
	s.Say(unstableLine(f.Times))
	if !f.Field.Alone {
		s.SayIf(false, "Now bring in a mutation, an ambush by enemies, or a shift in the terrain.")
	}
}

func tellFieldTimed(s *session.Story, f field.Timed) {
	line := timerLine(s.Game, f.Field)
	if f.Face > 0 {
		line = fmt.Sprintf("🎲 Collapse timer: d6 (%d) = **%v**", f.Face, table.Minute(f.Face)*table.Hour)
	}
	if f.Face > 0 && f.Field.Timer > 0 {
		line += ", from when the party enters"
	}
	s.SayIf(f.Field.Revealed, line)
	noteOtherField(s, f.Field)
}

// noteOtherField tells apart a Field that is not the one in play, by its terrain, since its name is the GM's.
func noteOtherField(s *session.Story, f *field.Field) {
	later := field.All(s.Game)
	later = later[slices.Index(later, f)+1:]
	if f.Revealed && slices.ContainsFunc(later, (*field.Field).Known) {
		s.Say(view.Small("That is an earlier Field: " + view.Escape(f.Text(field.Terrain))))
	}
}

func tellFieldFell(s *session.Story, f field.Fell) {
	s.SayIf(f.Field.Revealed, fmt.Sprintf("💥 **The Field collapses** on %v.", warpfield.Clock{Now: f.Field.Collapses}))
	noteOtherField(s, f.Field)
	switch {
	case f.Caught && f.Field.Alone:
		s.Say("The party is thrown clear, with the Anomaly unresolved.")
	case f.Caught:
		s.Say("The party was inside. The GM says what becomes of it.")
	}
}

func tellRerolled(s *session.Story, f turns.Rerolled) {
	s.Fought = true
	check.Roll(s, !f.Slot.Hidden(), f.Who, view.Bold(fight.SlotName(s.Game, f.Slot))+" · new Initiative: ", f.Roll)
}

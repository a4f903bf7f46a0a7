package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules/warpfield"
)

func faceList(faces []int) []string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = strconv.Itoa(face)
	}
	return texts
}

func d10(r warpfield.Roll) string {
	faces := faceList(r.Faces)
	if r.Edge == "" {
		return "d10 (" + faces[0] + ")"
	}
	dropped := 1 - slices.Index(r.Faces, r.Face())
	faces[dropped] = "~~" + faces[dropped] + "~~"
	edge := strings.ToUpper(string(r.Edge[:1])) + string(r.Edge[1:])
	return fmt.Sprintf("d10 with %s (%s)", edge, strings.Join(faces, ", "))
}

func modList(mods []warpfield.Mod) string {
	var parts []string
	for _, mod := range mods {
		parts = append(parts, fmt.Sprintf("%+d %s", mod.Value, Escape(mod.Source)))
	}
	return strings.Join(parts, " ")
}

func fullWorking(r warpfield.Roll) string {
	return fmt.Sprintf("%s %s = **%d**", d10(r), modList(r.Mods), r.Total())
}

// openWorking sums an NPC's modifiers, whose sources are the GM's.
func openWorking(c *warpfield.Character, r warpfield.Roll) string {
	if !c.IsNPC() {
		return fullWorking(r)
	}
	return fmt.Sprintf("%s %+d = **%d**", d10(r), r.Total()-r.Face(), r.Total())
}

// roll says a line with a working in it. If the table's working sums several
// modifiers, the GM also gets them one by one.
func (s *story) roll(open bool, c *warpfield.Character, lead string, r warpfield.Roll) {
	if !open {
		s.sayIf(false, lead+fullWorking(r))
		return
	}
	s.say(lead + openWorking(c, r))
	if c.IsNPC() && len(r.Mods) > 1 {
		s.numbers(c, small(Escape(c.Name)+": "+modList(r.Mods)))
	}
}

func (s *story) checked(f warpfield.Checked) {
	outcome, against := fmt.Sprintf("🎲 **%d**", f.Roll.Total()), ""
	if f.DR != nil {
		if outcome, against = "❌ **Failure**", fmt.Sprintf("DR %d", *f.DR); f.Succeeded() {
			outcome = "✅ **Success**"
		}
	}
	s.roll(f.Who.Known(), f.Who, dotted(outcome, Escape(f.Who.Name), string(f.Skill), against)+"\n", f.Roll)
}

func (s *story) contested(f warpfield.Contested) {
	open := f.Attempts[0].Who.Known() && f.Attempts[1].Who.Known()
	outcome := "⚖️ **Tie** · the GM decides"
	if winner := f.Winner(); winner != nil {
		outcome = "🏆 " + bold(winner.Name+" wins")
	}
	s.sayIf(open, outcome)
	for _, a := range f.Attempts {
		s.roll(open, a.Who, fmt.Sprintf("%s, %s: ", Escape(a.Who.Name), a.Skill), a.Roll)
	}
}

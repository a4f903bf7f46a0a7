package wording

import (
	"fmt"
	"strconv"
	"strings"

	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// SuccessCount is "1 Success", or "2 Successes".
func SuccessCount(count int) string {
	if count == 1 {
		return "1 Success"
	}
	return fmt.Sprintf("%d Successes", count)
}

// faces ticks the successes.
func faces(faces []int, least int) string {
	const most = 30
	var texts []string
	for _, face := range faces[:min(len(faces), most)] {
		text := strconv.Itoa(face)
		if face >= least {
			text += "✓"
		}
		texts = append(texts, text)
	}
	if len(faces) > most {
		texts = append(texts, "…")
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

// Dice is the part of a working that anyone at the table would see: "5D (5✓, 6✓, 1, 2, 4) +1S = 3".
func Dice(r warps.Roll) string {
	parts := []string{fmt.Sprintf("%dD", len(r.Faces))}
	if r.LeastFace() > warps.UsualLeastFace {
		parts = append(parts, "6 Only")
	}
	if r.Dropped != nil {
		parts = append(parts, "~~"+faces(r.Dropped, r.LeastFace())+"~~")
	}
	if r.Faces != nil {
		parts = append(parts, faces(r.Faces, r.LeastFace()))
	}
	if r.Added != nil {
		parts = append(parts, "+2D "+faces(r.Added, warps.UsualLeastFace))
	}
	return view.Joined(" ", append(parts, view.IfAny("%+dS", r.Automatic()), fmt.Sprint("= ", r.Result())))
}

// Sources names every part of a pool: "Str 3 + Fort 2 + 1D Elf".
func Sources(p warps.Pool) string {
	var parts []string
	for _, m := range p.Mods {
		term := m.Term
		term.Type = ""
		if m.Stat != "" {
			term = terms.Term{Stat: m.Stat}
		}
		sign, text := term.String()[:1], term.String()[1:]
		if m.Stat != "" {
			text += fmt.Sprint(" ", m.Dice)
		}
		text = view.Joined(" ", []string{text, view.Escape(view.Joined(", ", []string{m.Source, string(m.Type)}))})
		if m.Ignored {
			text = "~~" + text + "~~"
		}
		parts = append(parts, strings.Replace(sign, "-", "−", 1), text)
	}
	return strings.TrimPrefix(strings.Join(parts, " "), "+ ")
}

// Roll tells a roll under its headline. The table sees an NPC's dice, and the GM also where they came from.
// In a fight, a short account has the dice as its working.
func Roll(s *session.Story, c *warps.Character, headline string, r warps.Roll) *view.Line {
	head, _ := tellRoll(s, c, headline, r)
	if s.Game.InCombat(c) {
		head.Gist(headline).Worked(view.Small(Dice(r)))
	}
	return head
}

// Step is Roll for one of an attack's, of which a short account has only a line of working.
func Step(s *session.Story, c *warps.Character, headline, label string, r warps.Roll) {
	head, sources := tellRoll(s, c, headline, r)
	head.Detail()
	sources.Detail()
	if s.Game.InSight(c) {
		s.Work(view.Small(label + " " + Dice(r)))
	}
}

func tellRoll(s *session.Story, c *warps.Character, headline string, r warps.Roll) (head, sources *view.Line) {
	head = s.Deed(c, view.Stacked(headline, Dice(r)))
	if c.IsNPC() {
		return head, s.Numbers(c, view.Small(view.Escape(c.Name)+": "+Sources(r.Pool)))
	}
	return head, s.Numbers(c, view.Small(Sources(r.Pool)))
}

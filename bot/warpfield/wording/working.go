package wording

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

func d10(r warpfield.Roll) string {
	faces := view.FaceList(r.Faces)
	if r.Edge == "" {
		return "d10 (" + faces[0] + ")"
	}
	dropped := 1 - slices.Index(r.Faces, r.Face())
	faces[dropped] = "~~" + faces[dropped] + "~~"
	return fmt.Sprintf("d10 with %s (%s)", edgeText(r), strings.Join(faces, ", "))
}

func edgeText(r warpfield.Roll) string {
	return view.Joined(" from ", []string{strings.ToUpper(string(r.Edge[:1])) + string(r.Edge[1:]), view.Escape(r.EdgeWhy)})
}

// partText is "+2 Stealth", or "+1d4+1 (3) Inspired".
func partText(p amounts.Part) string {
	text := fmt.Sprintf("%+d", p.Bonus)
	if p.Count > 0 && p.Faces == nil {
		text = "+" + p.String()
	} else if p.Count > 0 {
		faces := view.FaceList(p.Faces)
		if len(faces) > view.MostFaces {
			faces = append(faces[:view.MostFaces], "…")
		}
		text = fmt.Sprintf("+%v (%s)", p.Dice, strings.Join(faces, ", "))
	}
	if p.Percent != 0 && p.Percent != 100 {
		text += fmt.Sprintf(" at %d%%", p.Percent)
	}
	return view.Joined(" ", []string{text, view.Escape(p.Source)})
}

// PartList has each addend with its source.
func PartList(parts []amounts.Part) string {
	var texts []string
	for _, part := range parts {
		texts = append(texts, partText(part))
	}
	return strings.Join(texts, " ")
}

// FactorList has the multipliers first, as they apply.
func FactorList(factors []amounts.Factor) string {
	var times, over []string
	for _, f := range factors {
		if f.Over > 1 {
			over = append(over, view.Joined(" ", []string{fmt.Sprint("÷", f.Over), view.Escape(f.Source)}))
		} else {
			times = append(times, view.Joined(" ", []string{fmt.Sprint("×", f.Times), view.Escape(f.Source)}))
		}
	}
	return strings.Join(append(times, over...), " ")
}

// FullWorking has the die, each modifier with its source, and the total.
func FullWorking(r warpfield.Roll) string {
	return view.Joined(" ", []string{d10(r), PartList(r.Mods), FactorList(r.Factors), fmt.Sprintf("= **%d**", r.Total())})
}

// OpenWorking sums an NPC's modifiers, whose sources are the GM's.
func OpenWorking(c *warpfield.Character, r warpfield.Roll) string {
	if !c.IsNPC() {
		return FullWorking(r)
	}
	r.EdgeWhy = ""
	return fmt.Sprintf("%s %+d = **%d**", d10(r), r.Total()-r.Face(), r.Total())
}

// AmountWorking is empty for a plain number, which has none.
func AmountWorking(a amounts.Amount) string {
	if len(a.Parts) == 1 && a.Parts[0].Count == 0 && len(a.Factors) == 0 {
		return ""
	}
	steps := []string{strings.TrimPrefix(PartList(a.Parts), "+"), FactorList(a.Factors)}
	return fmt.Sprintf("%s = %d", view.Joined(" ", steps), a.Total())
}

// Unsourced keeps an amount's dice and factors, and sums the rest.
func Unsourced(a amounts.Amount) amounts.Amount {
	var dice []amounts.Part
	var rest amounts.Part
	for _, part := range a.Parts {
		part.Source = ""
		if part.Count > 0 {
			dice = append(dice, part)
		} else {
			rest.Bonus += part.Value()
		}
	}
	a.Parts = dice
	if rest.Bonus != 0 || dice == nil {
		a.Parts = append(a.Parts, rest)
	}
	return a
}

// Unrolled is the working of a d10 roll that has not been made.
func Unrolled(r warpfield.Roll) string {
	die := "d10"
	if r.Edge != "" {
		die += " with " + edgeText(r)
	}
	return view.Joined(" ", []string{die, PartList(r.Mods), FactorList(r.Factors)})
}

package parse

import (
	"regexp"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

const widestRadius = 999

var (
	radiusWords = regexp.MustCompile(`(?i)[ ,]*(?:\bradius:? *(\d+)(?: *(?:ft|feet)\b\.?)?|\b(\d+) *(?:ft|feet)\.? *radius\b)[ ,]*`)
	shapeWords  = regexp.MustCompile(`(?i)[ ,]*\b(cone|line|aura)\b[ ,]*`)
)

// RangeInto reads a range that may have an area, such as "20 ft cone" or "40, radius 10". What it does not give stays as it is.
func RangeInto(p *wf.Power, typed string) (err error) {
	if found := radiusWords.FindStringSubmatch(typed); found != nil {
		p.Shape, typed = "", radiusWords.ReplaceAllString(typed, " ")
		p.Radius, err = rules.Feet.Read("A radius", found[1]+found[2], wf.Step, widestRadius)
		if err != nil {
			return err
		}
	} else if found := shapeWords.FindStringSubmatch(typed); found != nil {
		p.Shape, p.Radius, typed = wf.Shape(strings.ToLower(found[1])), 0, shapeWords.ReplaceAllString(typed, " ")
	}
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	p.Range, err = Range(strings.TrimSpace(typed))
	return err
}

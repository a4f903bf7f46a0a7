package wording

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// ConMeter draws the points by letter, with a bar where the Status Meter starts.
func ConMeter(c *warps.Character, points []terms.ConPoint) string {
	meter := warps.Gauge{Now: len(points), Max: c.Constitution().Max}
	var cells []string
	for _, point := range points {
		cells = append(cells, point.Letter())
	}
	cells = append(cells, slices.Repeat([]string{"□"}, meter.Room())...)
	return Gauge("Constitution", meter) + " " + strings.Join(slices.Insert(cells, c.Culture.FreeCon, "│"), " ")
}

// ConCounts spells the letters out.
func ConCounts(c *warps.Character) string {
	var parts []string
	for _, point := range c.Con {
		view.Once(&parts, fmt.Sprint(point, " ", c.Count(point)))
	}
	return view.Dotted(parts...)
}

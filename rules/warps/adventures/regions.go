package adventures

import (
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"warpbot/rules/mission/generate"
	"warpbot/rules/warps/regions"
)

// regionTable is its place among the kit's. It has a row for each subtype.
const regionTable = 0

// rowsOf makes rows of a campaign's Region Sheets. What a sheet does not say comes from our row for its subtype.
func rowsOf(sheets []regions.Region, samples []generate.Row) (rows []generate.Row) {
	for _, sheet := range sheets {
		at := slices.IndexFunc(samples, func(row generate.Row) bool { return row.Words["map"] == string(sheet.Subtype) })
		words := maps.Clone(samples[max(at, 0)].Words)
		words["region"], words["fatigue"] = generate.Literal(sheet.Name), strconv.Itoa(max(sheet.Fatigue, 1))
		if len(sheet.Settlements) > 0 {
			words["village"] = generate.Literal(sheet.Settlements[0].Name)
			words["village text"] = "You come to {village}."
			offer(words, "village text", []string{sheet.Settlements[0].Text})
		}
		offer(words, "scenery", slices.Concat(sheet.Barren, sheet.Standard, sheet.Plentiful))
		offer(words, "weather", sheet.Weather)
		offer(words, "aid", sheet.Aid)
		rows = append(rows, generate.Row{Name: words["region"], Words: words})
	}
	return rows
}

// offer makes a word one of those texts that fit in a scene, if there are any.
func offer(words map[string]string, word string, texts []string) {
	const longest = 300
	var choices []string
	for _, text := range texts {
		if text != "" && utf8.RuneCountInString(text) <= longest {
			choices = append(choices, text)
		}
	}
	if choices != nil {
		words[word] = generate.OneOf(choices)
	}
}

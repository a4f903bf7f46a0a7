package topics

import (
	"fmt"
	"strings"

	"warpbot/rules"
	"warpbot/rules/lore"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/content/cooking"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/content/vehicles"
)

func tables(words rules.Remedies) []lore.Topic {
	templates, complications := terrain.Template("").Glossary().Words(), chase.Complication("").Glossary().Words()
	all := append(engineTables(words),
		lore.Table("Ingredients", cooking.Ingredient("").Glossary().Words(), func(name string) string {
			return name + ": " + cooking.Portion{Ingredient: cooking.Ingredient(name), Element: "one element"}.Bonus()
		}, lore.Commanded, "/cook rolls for the meal, and gives the eaters its bonuses."),

		lore.Table("Terrain templates", templates, func(name string) string {
			var tags []string
			for _, tag := range terrain.Template(name).Tags() {
				tags = append(tags, tag.Name())
			}
			return name + ": " + strings.Join(tags, ", ")
		}, lore.Commanded, "The template option of /terrain zone.", templates...),

		lore.Table("Chase actions", chase.Actions, func(a chase.Action) string {
			return strings.TrimSuffix(fmt.Sprintf("%s: %s", a, a.Cost()), ": ")
		},
			lore.Commanded, "/chase act, or the buttons of a chase.", chase.Action("").Glossary().Words()...),

		lore.Table("Chase complications", complications, func(name string) string {
			return name + ": " + chase.Complication(name).Does().Spelled(words)
		},
			lore.Commanded, "/chase complication rolls one, or takes the GM's pick."),

		lore.Table("Crashes", vehicles.Crashes, func(c vehicles.Crash) string { return fmt.Sprintf("%s: DR %d to escape", c.Name, c.DR) },
			lore.Commanded, "The GM picks one when a vehicle is destroyed."),
	)
	for _, table := range field.Tables {
		all = append(all, fieldTable(table))
	}
	return all
}

func fieldTable(table field.Table) lore.Topic {
	t := lore.Topic{Name: "Field " + string(table), Kind: "table", Aliases: []string{string(table), "Field tables"}}
	for i, row := range table.Rows() {
		if applied := field.Applied(i + 1); table == field.Distortion && applied != "" {
			row += ". " + applied
		}
		t.Add(lore.Plain, fmt.Sprintf("%d: %s", i+1, row))
	}
	t.Add(lore.Commanded, "/field generate rolls a d10 on it.")
	return t
}

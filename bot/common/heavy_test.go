package common_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"warpbot/bot/bottest"
	"warpbot/bot/cast"
	"warpbot/bot/terminal"
)

// This file builds tables at the limits.

// noise is text that barely compresses.
func noise(random *rand.Rand, length int) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%()+-./;=?^"
	text := make([]byte, length)
	for i := range text {
		text[i] = letters[random.IntN(len(letters))]
	}
	return "a" + string(text)
}

type fields map[string]any

func writeJSON(tb *bottest.Table, name string, content fields) {
	encoded, err := json.Marshal(content)
	if err != nil {
		tb.T.Fatalf("%v", err)
	}
	tb.WriteFile(name, string(encoded))
}

// largeSheet has so many items, each with a text of that length.
func largeSheet(name string, items, length int, seed uint64) fields {
	random := rand.New(rand.NewPCG(seed, 0))
	var gear []fields
	for i := range items {
		gear = append(gear, fields{"name": fmt.Sprint("Item ", i), "slots": 0, "text": noise(random, length)})
	}
	return fields{"name": name, "max-hp": 900, "str": 3, "agi": 3, "end": 3, "int": 3, "spd": 3, "cha": 3, "items": gear}
}

// spawnLarge adds an NPC of about 100 KB.
func spawnLarge(tb *bottest.Table, name string, seed uint64) {
	writeJSON(tb, "npc.json", fields{"npcs": []fields{largeSheet(name, 100, 990, seed)}})
	tb.Must("/library import file:npc.json", ":press Import", "/library spawn npc:"+name)
}

// writeFullLibrary differs by edition in every entry.
func writeFullLibrary(tb *bottest.Table, edition int, text string) {
	var items []fields
	for i := range 10_000 {
		items = append(items, fields{"name": fmt.Sprint("Item ", i), "text": fmt.Sprint("Edition ", edition, text, edition)})
	}
	writeJSON(tb, "library.json", fields{"items": items})
}

var importLibrary = []string{"/library import file:library.json", ":press Import"}

// fillWithPCs makes a Warp Field campaign with the most characters, and nearly the most bytes. All of them are hurt.
func fillWithPCs(tb *bottest.Table) {
	writeJSON(tb, "pc.json", fields{"characters": []fields{largeSheet("Hero", 23, 970, 1)}})
	tb.Must(":as ivy", "/sheet import file:pc.json", ":as gm", "/damage target:Hero amount:50")
	tb.Multiply(cast.MaxCharacters)
}

func fillWithWarpsPCs(tb *bottest.Table) {
	tb.Must("/campaign create Arthia game:WARPS", ":as kell", "/warps create name:Kell str:2", ":as gm")
	tb.Multiply(cast.MaxCharacters)
}

// fillLog gives the campaign the longest log, all of it Ivy's.
func fillLog(tb *bottest.Table) {
	tb.Must(":as ivy", "/check Stealth", "/roll 4d6kh3 "+strings.Repeat("for luck ", 10), ":as gm")
	tb.LengthenLog(99_990, 2)
}

func startLargeFight(tb *bottest.Table) {
	spawnLarge(tb, "Troll", 1)
	tb.Must("/initiative start", "/initiative add npc:Troll count:60", "/initiative next")
}

// musterAbsentParty has the most combatants, all large and all played by the bot, ready for round 1.
func musterAbsentParty(tb *bottest.Table) {
	spawnLarge(tb, "Troll", 1)
	tb.Must("/campaign rule npcs:auto", "/initiative start", "/initiative add npc:Troll count:30")
	for i := range 30 {
		writeJSON(tb, "pc.json", fields{"characters": []fields{largeSheet(fmt.Sprint("Hero ", i), 100, 990, 1)}})
		tb.Must(fmt.Sprint(":as player", i), "/sheet import file:pc.json", "/sheet set field:away value:yes", "/initiative join")
	}
	tb.Must(":as gm")
}

// importAll sends each file that a reply handed over.
func importAll(reply terminal.Outcome) (lines []string) {
	for _, file := range bottest.SavedFiles(reply) {
		lines = append(lines, "/campaign import "+file)
	}
	return lines
}

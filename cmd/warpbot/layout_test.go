package main

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// sharedTable is the packages that know no game, on which any feature may build.
var sharedTable = slices.Concat(sharedRules, []string{
	"bot", "bot/campaign", "bot/cast", "bot/chat", "bot/records", "bot/shelves", "bot/view", "storage",
	"bot/mapstore", "bot/mapview/…", "bot/chronicle", "bot/filestore", "bot/imagefile",
})

// sharedRules is those of them on which a game's rules may build.
var sharedRules = []string{
	"rules", "rules/dice", "rules/document", "rules/library", "rules/lore", "rules/table", "rules/trade",
	"rules/battlefield", "rules/battlemap", "rules/grid", "rules/walks", "rules/mission/…",
}

// mayImport is the design: which of our packages each may import. A rule ending
// in /… covers a package and those below it.
var mayImport = map[string][]string{
	"bot/discord":             {"bot/chat", "bot/discord/…", "lanes"},
	"bot/discord/tasks":       {},
	"bot/discord/wire":        {"bot/chat"},
	"bot/discord/rest":        {"bot/chat", "bot/discord/tasks", "bot/discord/wire"},
	"bot/discord/gateway":     {"bot/discord/interaction", "bot/discord/rest", "bot/discord/tasks", "lanes"},
	"bot/discord/install":     {"bot/chat", "bot/discord/gateway", "bot/discord/rest", "bot/discord/wire"},
	"bot/discord/webhooks":    {"bot/chat", "bot/discord/rest", "bot/discord/wire"},
	"bot/discord/interaction": {"bot/chat", "bot/discord/rest", "bot/discord/tasks", "bot/discord/webhooks", "bot/discord/wire"},
	"bot/discord/mentions":    {"bot/chat", "bot/discord/wire"},
	"bot/discord/cards":       {"bot/chat", "bot/discord/interaction", "bot/discord/rest", "bot/discord/tasks"},
	"bot/discord/guilds":      {"bot/chat", "bot/discord/interaction", "bot/discord/rest", "bot/discord/tasks", "bot/discord/wire"},
	"bot/discord/discordtest": {},
	"bot/discord/servetest":   {"bot/chat", "bot/discord", "bot/discord/discordtest"},

	"rules/grid":                 {"rules"},
	"rules/battlemap":            {"rules", "rules/grid", "rules/table"},
	"rules/walks":                {"rules", "rules/battlemap", "rules/grid", "rules/table"},
	"bot/mapstore":               {"bot/records", "rules/battlemap", "rules/grid", "rules/table", "storage"},
	"bot/common/mapping/mapfile": {"bot/imagefile", "bot/mapstore", "rules", "rules/grid"},
	"rules/battlefield":          {"rules", "rules/battlemap", "rules/dice", "rules/grid", "rules/table"},
	"bot/mapview":                {"bot/chat", "bot/mapstore", "bot/mapview/picture", "bot/view", "rules/battlemap", "rules/grid", "rules/table"},
	"bot/mapview/picture":        {"rules/battlemap", "rules/grid", "rules/table"},

	"rules/mission/…":      {"rules", "rules/document", "rules/grid", "rules/library", "rules/mission/…", "rules/table"},
	"rules/mission/format": {"rules", "rules/battlemap", "rules/document", "rules/grid", "rules/library", "rules/mission", "rules/table"},
	"rules/mission/generate": {
		"rules", "rules/battlemap", "rules/dice", "rules/document", "rules/library", "rules/mission/…", "rules/table",
	},
	"rules/mission/staging": {
		"rules", "rules/battlefield", "rules/battlemap", "rules/dice", "rules/grid", "rules/library", "rules/mission",
		"rules/mission/estimate", "rules/table", "rules/trade",
	},

	"bot/chronicle": {"bot/chat", "bot/filestore", "bot/records", "rules", "rules/table", "storage"},
	"bot/filestore": {"bot/records", "rules", "storage"},
	"bot/imagefile": {"rules"},

	"storage":             {"lanes", "storage/disk", "storage/migrations", "storage/patch"},
	"storage/disk":        {"storage/migrations"},
	"storage/migrations":  {},
	"storage/patch":       {},
	"storage/storagetest": {"storage/disk", "storage/migrations"},

	"cmd/warpbot":       {"bot/…", "monitor", "rules/dice", "storage/…"},
	"bot":               slices.Concat(sharedTable, []string{"bot/live", "lanes"}),
	"bot/live":          {"bot/chat", "bot/view", "rules/table"},
	"bot/cast":          {"bot/chat", "bot/filestore", "bot/imagefile", "rules", "rules/table", "storage"},
	"bot/records":       {"bot/chat", "rules/table", "storage"},
	"bot/shelves":       {"bot/records", "rules", "rules/library", "storage"},
	"bot/archive":       sharedTable,
	"bot/common/…":      slices.Concat(sharedTable, []string{"bot/archive", "bot/common/…", "docs"}),
	"bot/warpfield/…":   slices.Concat(sharedTable, []string{"bot/common/…", "docs", "bot/warpfield/…", "rules/warpfield/…"}),
	"bot/warps/…":       slices.Concat(sharedTable, []string{"bot/common/…", "docs", "bot/warps/…", "rules/warps/…"}),
	"bot/bottest":       {"bot", "bot/campaign", "bot/cast", "bot/chat", "bot/terminal", "bot/view", "proptest", "rules/dice", "storage"},
	"bot/campaign":      {"bot/chat", "rules"},
	"bot/chat":          {},
	"bot/view":          {"bot/campaign", "bot/chat", "rules", "rules/dice", "rules/table"},
	"bot/terminal":      {"bot/chat"},
	"lanes":             {},
	"monitor":           {"bot/chat"},
	"proptest":          {},
	"rules":             {},
	"docs":              {},
	"rules/lore":        {"rules"},
	"rules/dice":        {"rules"},
	"rules/document":    {"rules"},
	"rules/library":     {"rules", "rules/document"},
	"rules/table/…":     {"rules", "rules/table"},
	"rules/trade":       {"rules", "rules/library", "rules/table"},
	"rules/warpfield/…": slices.Concat(sharedRules, []string{"rules/warpfield/…"}),
	"rules/warps/…":     slices.Concat(sharedRules, []string{"rules/warps/…"}),

	"rules/warps/lists":    {"rules"},
	"rules/warps/rewind":   {},
	"rules/warps/remedy":   {"rules"},
	"rules/warps/terrain":  {"rules/battlemap", "rules/grid"},
	"rules/warps/terms":    {"rules", "rules/dice", "rules/table"},
	"rules/warps/cardspec": {"rules", "rules/warps/lists", "rules/warps/terms"},

	"rules/warpfield/amounts":    {"rules/dice"},
	"rules/warpfield/houserules": {"rules", "rules/table"},
	"rules/warpfield/tiers":      {"rules"},
	"rules/warpfield":            engineLayer(),
	"rules/warpfield/loans":      engineLayer(),
	"rules/warpfield/vet":        engineLayer("parse"),
	"rules/warpfield/clock":      engineLayer(),
	"rules/warpfield/foresight":  engineLayer(),
	"rules/warpfield/parse":      engineLayer(),
	"rules/warpfield/pressure":   engineLayer(),
	"rules/warpfield/routes":     engineLayer(),
	"rules/warpfield/scene":      engineLayer(),
	"rules/warpfield/sheets":     engineLayer(),
	"rules/warpfield/enginetest": engineLayer("sheets"),
	"rules/warpfield/inventory":  engineLayer("sheets", "vet"),
	"rules/warpfield/actions":    engineLayer("foresight", "inventory", "loans", "routes", "scene"),
	"rules/warpfield/turns":      engineLayer("actions", "pressure", "scene", "sheets"),
	"rules/warpfield/learning":   engineLayer("actions", "clock", "sheets"),
	"rules/warpfield/roster":     engineLayer("actions", "inventory", "learning", "scene", "sheets", "turns"),
	"rules/warpfield/blueprint":  engineLayer("learning", "roster", "sheets"),
}

// engineLayer is what a package of Warp Field's engine may import: the core, these of its siblings, and no chapter.
func engineLayer(siblings ...string) []string {
	allowed := []string{"rules", "rules/battlemap", "rules/dice", "rules/grid", "rules/lore", "rules/table", "rules/walks", "rules/warpfield"}
	for _, name := range append(siblings, "amounts", "houserules", "remedy", "tiers") {
		allowed = append(allowed, "rules/warpfield/"+name)
	}
	return allowed
}

// onlyIn is where an outside package may be imported.
var onlyIn = map[string][]string{
	"github.com/bwmarrin/discordgo": {"bot/discord/…"},
	"database/sql":                  {"bot/bottest", "storage/…"},
	"net/http":                      {"bot/discord/…", "monitor"},
	"math/rand/v2":                  {"proptest", "rules/dice", "bot/discord/…"},
	"math/rand":                     {},
	"crypto/rand":                   {"rules/dice", "bot/discord/…"},
	"github.com/google/uuid":        {"bot/…"},
	"time":                          {"bot/…", "cmd/warpbot", "monitor", "storage/…"},
	"os":                            {"bot/bottest", "bot/terminal", "cmd/warpbot", "storage/…"},
	"C":                             {},
}

func covers(rules []string, pkg string) bool {
	return slices.ContainsFunc(rules, func(rule string) bool {
		parent, wide := strings.CutSuffix(rule, "/…")
		return pkg == parent || wide && strings.HasPrefix(pkg, parent+"/")
	})
}

func TestPackagesImportAsDesigned(t *testing.T) {
	const root = "../.."
	err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir != root && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		if found, _ := build.ImportDir(dir, 0); len(found.GoFiles) > 0 {
			checkImports(t, strings.TrimPrefix(filepath.ToSlash(dir), root+"/"), found.Imports)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkImports(t *testing.T, pkg string, imports []string) {
	var allowed []string
	for rule, list := range mayImport {
		if covers([]string{rule}, pkg) {
			allowed = list
		}
	}
	if own, listed := mayImport[pkg]; listed {
		allowed = own
	}
	if allowed == nil {
		t.Errorf("%s has no place in the design", pkg)
	}
	for _, imported := range imports {
		ours, isOurs := strings.CutPrefix(imported, "warpbot/")
		places, restricted := onlyIn[imported]
		if isOurs && !covers(allowed, ours) || restricted && !covers(places, pkg) {
			t.Errorf("%s must not import %s", pkg, imported)
		}
	}
}

func TestTheImagesBuilderGetsEveryFolderOfTheProgram(t *testing.T) {
	text, err := os.ReadFile("../../.dockerignore")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Fields(string(text))
	for pkg := range mayImport {
		folder, _, _ := strings.Cut(pkg, "/")
		if folder != "proptest" && !slices.Contains(lines, "!"+folder) {
			t.Errorf(".dockerignore leaves out %s", pkg)
		}
	}
}

package format

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
)

func TestAFilesShelfIsFound(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"x.csv", "name,type,damage,damage type\nPike,Spear,1d8,Piercing", "weapon"},
		{"x.csv", "Name;Class\nQuilt;Medium", "armor"},
		{"x.csv", "name,ap,recharge\nLash,2,5 to 6", "ability"},
		{"x.csv", "name,tier,str\nDoorman,Grunt,4", "npc"},
		{"Our Flaws (2).csv", "name,text\nVain,Very", "flaw"},
		{"x.csv", "kind,name,price,hit die\nItems,Chalk,2,\nbeing,Cairn,,d12", "being item"},
		{"x.yaml", "warpbot: 1\nname: Cairn\nhit-die: d12", "being"},
		{"x.json", `{"Weapon": {"name": "Pike", "type": "Spear", "damage": "1d8", "damageType": "Piercing"}}`, "weapon"},
	} {
		got := each(mustRead(t, c.name, []byte(c.text)), func(r *library.Record) string { return string(r.Shelf) })
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q holds %v, not %s", c.text, got, c.want)
		}
	}
}

func TestRefusalsSayWhereAndWhat(t *testing.T) {
	source := stackOf(mustRead(t, "", sample(t)))
	for text, want := range map[string]string{
		"warpbot: 2\nitems: [{name: A}]":               `Line 1: .*version 2`,
		"game: WARPS\nitems: [{name: A}]":              `Line 1: .*“WARPS”.*plays Warp Field`,
		"warpbot: 1\nwepons: []":                       `Line 2: .*Did you mean weapons\?`,
		"warpbot: 1":                                   `no entries`,
		"just some words":                              `no entries`,
		"name,text\nVain,Very":                         `could hold .*virtues.*kind option`,
		"kind,name\nwepon,A":                           `Row 2: .*Did you mean weapon\?`,
		"items:\n- name: A\n  prise: 3":                `Line 3, “A”: .*Did you mean price\?`,
		"items:\n- name: A b\n- name: ab":              `Line 3: .*another item called “A b”`,
		"armor:\n- name: A\n  class: Mediun":           `Line 3, “A” › class: .*Medium`,
		"abilities:\n- name: A\n  states: [Roting x2]": `Line 3, “A” › states: .*Did you mean Rotting\?`,
		"abilities:\n- name: A\n  states: [Inspired]":  `Only a GM gives`,
		"items:\n- {name: A, self: yes, area: yes}":    `Line 2.*only on its user`,
		"schools: [{name: A, bonus: [STR, STR]}]":      `two different attributes`,
		"virtues: [{name: '!!'}]":                      `letter or a digit`,
		"npcs:\n- name: A\n  weapons: [Oathblad]":      `Line 3, “A” › weapons: .*Did you mean Oathblade\?`,
		"npcs: [{name: A, implants: [{name: B, type: prosthetic, slot: jaw}, {name: C, type: prosthetic, slot: jaw}]}]": `no free jaw slot for C`,
		"npcs: [{name: A, items: [Tonik]}]":                          `Did you mean Tonic\?`,
		"npcs: [{name: A, weapons: [Oathblade, Oathblade]}]":         `twice`,
		"npcs: [{name: A, weapons: [{name: Oathblade, loaded: 3}]}]": `capacity of 0`,
		"npcs: [{name: A, wielding: Pike}]":                          `no weapon .*“Pike”`,
		"npcs: [{name: A, max-hp: 9, hp: 12}]":                       `HP takes a whole number from 0 to 9`,
		"npcs: [{name: A, uses: {Lore: 100}}]":                       `0 to 99 uses`,
		"npcs: [{name: A, goals: [Blight], abilities: [Blight]}]":    `learning: yes`,
		"npcs: [{name: A, combinations: [{name: B, of: [C, D]}]}]":   `no abilities`,
		"npcs: [{name: A, body: mechanical, states: [Ablaze]}]":      `at least partly organic`,
		"npcs: [{name: A, traits: {being: {name: B}}}]":              `traits have B`,
		"characters: [{name: A, tier: Boss}]":                        `no field called “tier”`,
		"items:\n" + strings.Repeat("- a\n", library.MaxEntries+1):   `10000 entries at most`,
	} {
		if _, err := read("x", []byte(text), source); !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestASheetNamesTheLibrarysEntries(t *testing.T) {
	records := mustRead(t, "", sample(t))
	c := library.Open[wf.Entry](stackOf(records).Get("character", library.KeyOf("odalys"))).Character
	got := fmt.Sprintf("%s %d %v %s %d %v %v",
		c.HitDie, c.FlowGeneration, c.Wielded().Damage, c.Wearing, c.Item("Tonic").Count, c.Item("Tonic").Healing, c.HitRolls)
	if want := "d12 3 1d8 Quilt 2 2d4 []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryTemplateHasOnlyItsShelfsFields(t *testing.T) {
	for _, s := range Library.Shelves {
		_, err := Library.ReadForm(s, "name: A\n"+strings.ReplaceAll(s.Template, ", ", ":\n")+":", library.Reader{Source: &library.Stack{}})
		if err != nil && !strings.Contains(err.Error(), "is missing") && !strings.Contains(err.Error(), "needs a scene") {
			t.Errorf("%s: %v", s.Kind, err)
		}
	}
}

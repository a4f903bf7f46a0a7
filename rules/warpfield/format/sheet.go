package format

import (
	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/tiers"
)

// pcSheet is a player's character, or a ready one.
type pcSheet struct {
	Name string `doc:"name,required" max:"32" help:"The character's name"`
	sheet
}

type npcSheet struct {
	Name string     `doc:"name,required" max:"32" help:"The NPC's name"`
	Tier tiers.Tier `doc:"tier" help:"Its weight class, which fills in the attributes that are left out"`
	Side wf.Side    `doc:"side" help:"Whom it fights for, if not the enemies"`

	Role   table.Role   `doc:"role" help:"How the bot plays it"`
	Tactic table.Tactic `doc:"tactic" help:"Whom it goes for, or how warily"`
	Morale table.Morale `doc:"morale" help:"When it gives up, if ever"`
	sheet
}

// sheet is a Character as a file has it. What /sheet set can set has the name that it has there.
type sheet struct {
	profile

	Traits       traits           `doc:"traits"`
	Brought      []broughtState   `doc:"house-states" max:"500" help:"Copies of the house-made states that the sheet names"`
	Weapons      []ownWeapon      `doc:"weapons" also:"weapon" max:"20" help:"With the Unarmed Styles that are learned"`
	Armor        []ownArmor       `doc:"armor" also:"armour" max:"20" help:"Suits, shields and Over Armor"`
	Items        []ownItem        `doc:"items" also:"item,inventory" max:"100" help:"Other gear; “Rope x2” gives a count"`
	Recipes      []ownRecipe      `doc:"recipes" max:"100" help:"Those known"`
	Implants     []ownImplant     `doc:"implants" max:"40" help:"With the prosthetics"`
	Styles       []ownStyle       `doc:"styles" max:"20" help:"Unarmed Styles that are Recognized, and not yet learned"`
	Abilities    []ownAbility     `doc:"abilities" also:"ability" max:"60" help:"Those known, or being learned"`
	Combinations []wf.Combination `doc:"combinations" max:"99" help:"One for each point of INT"`
	States       []heldState      `doc:"states" max:"80" help:"Those that outlast a fight"`
	Diseases     []affliction     `doc:"diseases" max:"10" help:"Each with its whole definition"`
	Meal         *meal            `doc:"meal" help:"The one that is still at work"`
	Piloting     *wf.PilotRecord  `doc:"classes" help:"The terrain and mech classes that it can pilot"`
	Vehicle      *wf.Vehicle      `doc:"vehicle" help:"For a vehicle or a mech: the rest of its stat block. Its Speed is spd"`
	Notes        string           `doc:"notes,lines" also:"text,description" max:"1000" help:"For its player and the GM"`

	drawn *wf.Character // once it is read
}

// profile is the part of a sheet that reads well a field to a line.
type profile struct {
	Being   string   `doc:"being" max:"50" help:"Any name; one of the library's brings its effects"`
	School  string   `doc:"school" max:"50" help:"The same"`
	Virtues []string `doc:"virtues" max:"100" help:"The same, up to 200 characters in all"`
	Flaws   []string `doc:"flaws" max:"100" help:"The same"`
	Origin  string   `doc:"origin" max:"50" help:"Where the character is from"`
	Faction string   `doc:"faction" max:"50" help:"Whom the character belongs to"`

	STR int `doc:"str" also:"strength" min:"1" max:"99" help:"With the School's bonus in it, like all attributes"`
	AGI int `doc:"agi" also:"agility" min:"1" max:"99"`
	END int `doc:"end" also:"endurance" min:"1" max:"99"`
	INT int `doc:"int" also:"intellect,intelligence" min:"1" max:"99"`
	SPD int `doc:"spd" also:"speed" min:"1" max:"99"`
	CHA int `doc:"cha" also:"charisma" min:"1" max:"99"`

	Skills        map[wf.Skill]int      `doc:"skills" min:"-5" max:"5" help:"Their levels"`
	Proficiencies map[wf.WeaponType]int `doc:"proficiencies" min:"0" max:"5" help:"The levels of weapon types"`
	Potential     []wf.Proficiency      `doc:"potential" max:"50" help:"Those that can pass level 3"`
	Weak          []wf.Skill            `doc:"weak" max:"20" help:"Skills with that flaw"`
	Hopeless      []wf.Skill            `doc:"hopeless" max:"20" help:"Skills with that flaw"`
	Uses          map[subject]int       `doc:"uses" min:"0" max:"9999" help:"Those counted toward each next level"`
	Goals         []string              `doc:"goals" max:"3" help:"Attributes, skills, weapon types, or abilities that are being learned"`

	HP       *int      `doc:"hp" min:"0" max:"99999" help:"If not full. With neither max-hp nor hit-rolls, it is the maximum"`
	MaxHP    int       `doc:"max-hp" min:"1" max:"9999" help:"Before modifiers. Left out, it is 3 a point of END plus the hit rolls"`
	HPAdjust int       `doc:"hp-adjust" min:"-9999" max:"9999" help:"Without max-hp: what is added to the rolled maximum"`
	HitDie   wf.HitDie `doc:"hit-die" help:"If not the Being's"`
	HitRolls []int     `doc:"hit-rolls" max:"99" help:"One a point of END; those missing are rolled as the character comes into play"`
	GP       *int      `doc:"gp" min:"0" max:"99999" help:"If not full"`
	AP       int       `doc:"ap" min:"0" max:"99999" help:"As it stands"`
	RP       int       `doc:"rp" min:"0" max:"99999" help:"As it stands"`
	SP       *int      `doc:"sp" min:"0" max:"9999" help:"If not enough for each ability that costs any"`

	Barrier    *int            `doc:"barrier" min:"0" max:"9999" help:"If not what an energy shield gives"`
	Toughness  int             `doc:"toughness" min:"0" max:"999" help:"Besides that of armor"`
	Fatigue    int             `doc:"fatigue" min:"0" max:"10" help:"Its levels"`
	Flow       *int            `doc:"flow-generation" min:"0" max:"100" help:"If not the School's"`
	Body       wf.Body         `doc:"body" help:"If not the Being's"`
	Size       wf.Size         `doc:"size" help:"If not the Being's"`
	Resist     []wf.DamageType `doc:"resist" max:"10" help:"Halved"`
	Vulnerable []wf.DamageType `doc:"vulnerable" max:"10" help:"Doubled"`
	Immune     []wf.DamageType `doc:"immune" max:"10" help:"Ignored"`
	Reactions  wf.Reactions    `doc:"reactions" help:"How attacks are answered"`
	Away       bool            `doc:"away" help:"Its player is away"`

	Money    int      `doc:"money" min:"0" max:"999999999" help:"What the character has"`
	Wielding string   `doc:"wielding" max:"32" help:"The weapon in hand, if not the first"`
	Wearing  []string `doc:"wearing,literal" max:"20" help:"The armor that is on, or none; left out, all that can be worn together"`
}

// traits is the sheet's own copies, which go before the library's.
type traits struct {
	Being   *wf.Being  `doc:"being"`
	School  *wf.School `doc:"school"`
	Virtues []wf.Trait `doc:"virtues" max:"100" help:"The sheet's own copies, which go before the library's"`
	Flaws   []wf.Trait `doc:"flaws" max:"100" help:"The same"`
	Plain   []string   `doc:"plain" max:"202" help:"Those that are just names, and not the library's"`
}

// subject is an attribute, a skill or a weapon type.
type subject string

var subjects = learning.GoalNames()

// Glossary implements rules.Term.
func (subject) Glossary() *rules.Glossary { return subjects }

func (p *profile) attributes() []*int { return []*int{&p.STR, &p.AGI, &p.END, &p.INT, &p.SPD, &p.CHA} }

// nothing is what a sheet wears when it has armor and none of it is on.
const nothing = "none"

// brief is a sheet with only the names of its belongings.
type brief struct {
	Tier tiers.Tier `doc:"tier"`
	profile
	Weapons   []string `doc:"weapons"`
	Armor     []string `doc:"armor"`
	Items     []string `doc:"items"`
	Abilities []string `doc:"abilities"`
	Notes     string   `doc:"notes,lines"`
}

// Brief is for showing it.
func (s *pcSheet) Brief() any { return s.brief("") }

// Brief is for showing it.
func (s *npcSheet) Brief() any { return s.brief(s.Tier) }

func (s *sheet) brief(tier tiers.Tier) brief {
	b := brief{
		Tier: tier, profile: s.profile, Notes: s.Notes,
		Weapons:   each(s.Weapons, func(w ownWeapon) string { return w.Name }),
		Armor:     each(s.Armor, func(a ownArmor) string { return a.Name }),
		Items:     each(s.Items, func(i ownItem) string { return i.Name }),
		Abilities: each(s.Abilities, func(a ownAbility) string { return a.Name }),
	}
	b.HitRolls, b.Uses, b.Reactions, b.Wielding, b.Wearing = nil, nil, "", "", nil
	return b
}

package warpfield

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

// Book is all the content that the engine plays by.
type Book struct {
	Effects []*Effect // in the order in which hooks run

	hooks                      Hooks
	bare                       *Effect // the armor class of someone who wears none
	byID                       map[EffectID]*Effect
	byKind                     map[Kind][]*Effect
	glossaries                 map[Kind]*rules.Glossary
	skillFocuses               map[Skill][]*Effect
	weaponFocuses              map[WeaponType][]*Effect
	weaponTypes                []WeaponType // those that have any
	acts, modes, circumstances *rules.Glossary
}

// NewBook orders and indexes the declarations.
func NewBook(declared ...[]Effect) *Book {
	b := &Book{byID: map[EffectID]*Effect{}, byKind: map[Kind][]*Effect{}, glossaries: map[Kind]*rules.Glossary{}}
	for _, e := range slices.Concat(declared...) {
		if e.ID == "" {
			e.ID = Focus(e.Of, e.Level)
		}
		if b.byID[e.ID] != nil || !slices.Contains(Kinds, e.ID.Kind()) {
			panic(fmt.Sprintf("%q is declared twice, or has no kind", e.ID))
		}
		b.Effects, b.byID[e.ID] = append(b.Effects, &e), &e
	}
	slices.SortFunc(b.Effects, func(x, y *Effect) int {
		return cmp.Or(slices.Index(Kinds, x.ID.Kind())-slices.Index(Kinds, y.ID.Kind()), x.Order-y.Order, cmp.Compare(x.ID, y.ID))
	})
	b.skillFocuses, b.weaponFocuses = map[Skill][]*Effect{}, map[WeaponType][]*Effect{}
	b.acts = rules.NewGlossary[ActName]("action")
	b.modes = rules.NewGlossary[Mode]("mode")
	for _, mode := range CommonModes {
		b.modes.Also(string(mode.Name), mode.Aliases...)
	}
	b.circumstances = rules.NewGlossary("circumstance", Sight, Hearing, AreaEffect, ForcedMovement)
	for _, kind := range Kinds {
		b.glossaries[kind] = rules.NewGlossary[string](nouns[kind])
	}
	for rank, e := range b.Effects {
		e.rank = rank
		b.index(e)
	}
	b.hooks, b.bare = indexHooks(b), b.byID[bareClass]
	return b
}

// longestOffer is what a button has room for beside two characters' ids.
const longestOffer = 22

func (b *Book) index(e *Effect) {
	kind := e.ID.Kind()
	b.byKind[kind] = append(b.byKind[kind], e)
	b.glossaries[kind].Also(e.ID.Name(), e.Aliases...)
	switch of := e.Of.(type) {
	case Skill:
		b.skillFocuses[of] = append(b.skillFocuses[of], e)
	case WeaponType:
		b.weaponFocuses[of] = append(b.weaponFocuses[of], e)
		b.weaponTypes = rules.AppendNew(b.weaponTypes, of)
	}
	offer := func(names *rules.Glossary, name string, aliases []string) {
		names.Also(name, aliases...)
		if len(name) > longestOffer {
			panic(fmt.Sprintf("%q is too long for a button", name))
		}
	}
	for _, act := range e.Acts {
		offer(b.acts, string(act.Name), act.Aliases)
	}
	for _, mode := range e.Modes {
		offer(b.modes, string(mode.Name), mode.Aliases)
	}
	for _, about := range e.About {
		b.circumstances.Also(string(about))
	}
}

var nouns = map[Kind]string{
	ArmorKind: "armor class", StateKind: "state", UpgradeKind: "Ascension upgrade", TerrainKind: "terrain tag",
	CriticalKind: "critical effect", LiningKind: "armor property", PropertyKind: "weapon property",
}

// Effect returns a declaration, or nil.
func (b *Book) Effect(id EffectID) *Effect {
	declared := b.byID[id]
	if declared != nil || id.Kind() != HouseKind {
		return declared
	}
	own := *b.byID[AnyHouseState]
	own.ID = id
	return &own
}

// AnyHouseState is the one declaration that serves every state that a table makes.
const AnyHouseState EffectID = "house:House-made state"

// focuses lists the effects that levels in a subject give.
func (b *Book) focuses(subject Subject) []*Effect {
	switch of := subject.(type) {
	case Skill:
		return b.skillFocuses[of]
	case WeaponType:
		return b.weaponFocuses[of]
	default:
		return nil
	}
}

// OfKind lists a kind's declarations in the order in which they run.
func (b *Book) OfKind(kind Kind) []*Effect { return b.byKind[kind] }

// Names is the glossary of a kind.
func (b *Book) Names(kind Kind) *rules.Glossary { return b.glossaries[kind] }

// ActNames is the glossary of every action.
func (b *Book) ActNames() *rules.Glossary { return b.acts }

// ModeNames is the glossary of every way to attack.
func (b *Book) ModeNames() *rules.Glossary { return b.modes }

// Circumstances is the glossary of all that a roll can be about.
func (b *Book) Circumstances() *rules.Glossary { return b.circumstances }

// nowhere is a World with nothing in it.
type nowhere struct {
	World // nil, since nothing is changed in it
}

func (nowhere) Load(table.CharacterID) *Character { return nil }

func (nowhere) Played() []table.CharacterID { return nil }

func (nowhere) Kept(string, reflect.Type) any { return nil }

func (nowhere) Party() Party { return Party{} }

func (nowhere) Encounter() *Encounter { return nil }

func (nowhere) Terrain() *Terrain { return nil }

func (nowhere) Clock() Clock { return Clock{} }

func (nowhere) Shelved(Shelf, string) *Entry { return nil }

// StatsApart is a character's Stats away from any fight or terrain.
func (b *Book) StatsApart(c *Character) Stats { return b.Apart().Stats(c) }

// Apart is a Game outside any campaign, with no dice. It can work out a sheet's numbers and change that sheet.
func (b *Book) Apart() *Game { return &Game{World: nowhere{}, Book: b} }

// GoalsApart is Goals away from any campaign.
func (b *Book) GoalsApart(c *Character) []Goal { return b.Apart().Goals(c) }

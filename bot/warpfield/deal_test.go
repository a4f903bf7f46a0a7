package warpfield_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/sheets"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/tiers"
)

// emptyWorld has the starter library and nothing else. A Sandbox gives it the rest.
type emptyWorld struct {
	snapshot
	ids int
}

func (*emptyWorld) Named(string) []table.CharacterID { return nil }
func (*emptyWorld) Played() []table.CharacterID      { return nil }

func (*emptyWorld) Shelved(shelf wf.Shelf, name string) *wf.Entry {
	return format.Shelved(starter.Library(), shelf, name)
}

func (w *emptyWorld) NewID() string {
	w.ids++
	return strconv.Itoa(w.ids)
}

func (p *play) sample(shelf wf.Shelf) *wf.Entry {
	for {
		if r := anyOf(p.random, starter.Library().Records); r.Shelf == library.Kind(shelf) {
			return library.Open[wf.Entry](r)
		}
	}
}

func anyWord[T interface {
	~string
	rules.Term
}](random *rand.Rand) (word T) {
	return T(anyOf(random, word.Glossary().Words()))
}

// chosen is an effect with a choice that it takes, and if possible one that the character has a use for.
func chosen(random *rand.Rand, e *wf.Effect, c *wf.Character) wf.Property {
	if e.Choose == nil {
		return wf.Property{ID: e.ID}
	}
	choices := []string{string(c.Wielded().Type), "Sword", "Pyro", string(anyWord[wf.DamageType](random)), e.Usual}
	if known := anyOf(random, c.Abilities); known != nil {
		choices = slices.Insert(choices, 0, anyOf(random, []string{known.Name, known.School}), string(known.DamageType))
	}
	for _, typed := range choices {
		if choice, err := e.Choose(typed); err == nil {
			return wf.Property{ID: e.ID, Choice: choice}
		}
	}
	panic(fmt.Sprintf("%s takes a choice that this test can't make", e.ID))
}

// hand is the effects that are dealt to one fighter.
type hand map[wf.Kind][]*wf.Effect

// handSizes lacks the kinds that only play brings about.
var handSizes = map[wf.Kind]int{
	wf.WeaponKind: 1, wf.PropertyKind: 3, wf.SkillKind: 5, wf.ArmorKind: 2, wf.LiningKind: 4,
	wf.StateKind: 2, wf.HouseKind: 1, wf.UpgradeKind: 3, wf.TerrainKind: 2, wf.DamageKind: 1,
}

// dealer gives out each kind in turn, with those that have yet to fire in between.
type dealer struct {
	random *rand.Rand
	due    []*wf.Effect
	turns  map[wf.Kind]int
}

func (d *dealer) hand() hand {
	h := hand{}
	if lead := anyOf(d.random, d.due); lead != nil {
		d.lead(h, lead)
	}
	for _, kind := range wf.Kinds {
		deck := content.Book.OfKind(kind)
		due := slices.DeleteFunc(slices.Clone(d.due), func(e *wf.Effect) bool { return e.ID.Kind() != kind })
		for range handSizes[kind] - len(h[kind]) {
			card := anyOf(d.random, due)
			if card == nil || d.random.IntN(3) == 0 {
				card = deck[d.turns[kind]%len(deck)]
				d.turns[kind]++
			}
			h.add(card)
		}
	}
	return h
}

// lead adds an effect with those that it may need: most that its text names, and
// for a rule or a mark, which can't be dealt, the declaration before it.
func (d *dealer) lead(h hand, lead *wf.Effect) {
	h.add(lead)
	if at := declaredAt(lead); at > 0 && handSizes[lead.ID.Kind()] == 0 {
		h.add(content.Book.Effect(idOf(ofFights[at-1])))
	}
	text := lead.ID.Name() + lead.Does + lead.Reminder
	for _, e := range allEffects() {
		named := strings.Contains(text, e.ID.Name()) || e.Level > 0 && strings.Contains(text, fmt.Sprint(e.Of))
		if named && d.random.IntN(3) > 0 {
			h.add(e)
		}
	}
}

func (h hand) add(e *wf.Effect) {
	if kind := e.ID.Kind(); len(h[kind]) < handSizes[kind] && !slices.Contains(h[kind], e) {
		h[kind] = append(h[kind], e)
	}
}

// create makes a fighter with the sheet that its hand calls for.
func (p *play) create(name string, player table.PlayerID, h hand) (err error) {
	var edits sheets.Edits
	edits.Set(sheets.NameField, name)
	sheet := fmt.Sprintf("str %d, agi %d, end 3, int %d, spd %d, cha 3, max-hp %d, sp 9, toughness %d, body %s, size %s, reactions %s",
		anyOf(p.random, []int{2, 4, 30}), p.between(2, 6), p.between(4, 9), p.between(3, 6), p.between(15, 60), p.between(0, 1),
		anyWord[wf.Body](p.random), anyWord[wf.Size](p.random), anyOf(p.random, []string{"ask", "ask", "auto"}))
	if player == "" {
		sheet += ", tier " + string(anyWord[tiers.Tier](p.random))
	}
	if err := sheets.Read(p.Game, &edits, sheet, nil); err != nil {
		return err
	}
	for _, focus := range slices.Concat(h[wf.WeaponKind], h[wf.SkillKind]) {
		edits.Train(sheets.Training{Subject: focus.Of, Level: new(anyOf(p.random, []int{focus.Level, 5, 5, 5})), Potential: new(true)})
	}
	p.me, err = sheets.Create(p.Game, player, edits)
	if err != nil {
		return err
	}
	if err := learning.Study(p.Game, p.me, *p.sample(wf.AbilityShelf).Ability); err != nil {
		return err
	}
	entries := []*wf.Entry{p.sample(wf.WeaponShelf)}
	for range 3 {
		entry := p.sample(wf.AbilityShelf)
		entry.Ability.Tuning, p.me.School = !p.oneIn(3), entry.Ability.School
		entry.Ability.Attribute = anyOf(p.random, []wf.Attribute{entry.Ability.Attribute, wf.INT})
		entries = append(entries, entry)
		if item := p.sample(wf.ItemShelf); item.Item.Storage == 0 { // a second would be refused
			entries = append(entries, item)
		}
	}
	if p.oneIn(3) {
		entries = append(entries, p.Shelved(wf.ItemShelf, anyOf(p.random, []string{"Fourfold Satchel", "Kestrel Drone"})))
	}
	if err := roster.Outfit(p.Game, p.me, entries); err != nil {
		return err
	}
	p.me.Arms[0].Packed = true // the spare
	return nil
}

func (p *play) arm(h hand) error {
	weapon := wf.Weapon{Form: wf.Form{
		Name: "Pride", Type: h[wf.WeaponKind][0].Of.(wf.WeaponType), Damage: amounts.Formula{{Count: anyOf(p.random, []int{1, 1, 3}), Sides: 6}},
		DamageType: wf.DamageType(h[wf.DamageKind][0].ID.Name()),
	}}
	if weapon.Ranged() {
		weapon.Capacity, weapon.MinRange, weapon.MaxRange = anyOf(p.random, []int{0, 4, 12}), 10, 60
	}
	if weapon.Type != wf.Unarmed {
		weapon.Second = new(weapon.Form)
		weapon.Second.Name = "Joy"
	}
	for _, e := range h[wf.PropertyKind] {
		weapon.Properties = append(weapon.Properties, chosen(p.random, e, p.me))
	}
	return inventory.GiveWeapon(p.Game, p.me, weapon)
}

func (p *play) clothe(h hand) error {
	for i, class := range h[wf.ArmorKind] {
		armor := wf.Armor{Name: class.ID.Name(), Class: class.ID, Toughness: p.between(0, 1),
			Fit: anyOf(p.random, []wf.Size{"", "", "", wf.Small})}
		for _, e := range h[wf.LiningKind] {
			if i == len(h[wf.ArmorKind])-1 {
				armor.Properties = append(armor.Properties, wf.Lining{Property: chosen(p.random, e, p.me)})
			}
		}
		if err := inventory.GiveArmor(p.Game, p.me, armor); err != nil {
			return err
		}
	}
	return nil
}

func (p *play) afflict(h hand) error {
	e, holder, source := anyOf(p.random, slices.Concat(h[wf.StateKind], h[wf.StateKind], h[wf.HouseKind])), p.me, p.other()
	if !e.Boon && p.oneIn(2) {
		holder, source = source, holder
	}
	gain := wf.Gain{State: wf.State{ID: e.ID, Stacks: p.between(1, 3), By: source.ID},
		Lasts: anyOf(p.random, []*wf.Duration{nil, wf.Rounds(1), wf.Rounds(2)})}
	if e.ID.Kind() == wf.HouseKind {
		gain.House = p.sample(wf.StateShelf).State
		gain.ID = wf.HouseKind.ID(gain.House.Name)
	}
	return p.AddState(holder, gain)
}

func (p *play) ascend(h hand) error {
	ascended := wf.State{ID: states.Ascended, Bonus: map[wf.Attribute]int{anyOf(p.random, wf.Attributes): 3}}
	for _, e := range h[wf.UpgradeKind] {
		ascended.Parts = append(ascended.Parts, &wf.State{ID: e.ID, Stacks: 1, Choice: chosen(p.random, e, p.me).Choice})
	}
	return p.AddState(p.me, wf.Gain{State: ascended, Lasts: wf.Rounds(p.between(1, 4))})
}

func (p *play) surround(h hand) error {
	var tags []wf.EffectID
	for _, e := range h[wf.TerrainKind] {
		tags = append(tags, e.ID)
	}
	if err := scene.SetZone(p.Game, p.me.Name+"'s ground", tags); err != nil {
		return err
	}
	scene.Place(p.Game, p.me, scene.ZoneNamed(p.Game, p.me.Name+"'s ground"))
	return nil
}

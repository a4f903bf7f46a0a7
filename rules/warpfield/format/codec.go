package format

import (
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/vet"
)

// reading is one file or form on its way in.
type reading struct {
	library.Reader
	brought []*wf.HouseState // by the entry that is being read
	names   map[wf.Shelf]*rules.NameIndex
}

// Codec reads and writes Warp Field's entries and their parts.
func Codec(reader library.Reader) *document.Codec {
	r := &reading{Reader: reader, names: map[wf.Shelf]*rules.NameIndex{}}
	return document.New(
		document.Phrase(parse.Formula), document.Phrase(parse.Recharge), document.Phrase(parse.Modifier),
		document.Phrase(r.parseInfliction), document.Phrase(parseUpgrade), document.Phrase(parseProperty),
		document.Phrase(parseLining), document.PhraseAs(parseClass, wf.EffectID.Name),
		document.Phrase(parse.Material), document.Phrase(parse.Length),

		document.Check(checkTrait), document.Check(checkSchool), document.Check(checkWeapon), document.Check(checkArmor),
		document.Check((*wf.Item).Check), document.Check((*wf.Ability).Check), document.Check(checkCombination),
		document.Check(r.bring), document.Check(leave[ability](r)), document.Check(leave[item](r)),
		document.Check(checkDisease),
		document.Check(checkRecipe), document.Check((*wf.Implant).Check),
		document.Check(r.checkVehicle), document.Check(r.checkMech), document.Check((*wf.Vehicle).Check),
		document.Check(r.drawPC), document.Check(r.drawNPC),

		document.Reference(r.findWeapon), document.Reference(r.findStyle), document.Reference(r.findArmor),
		document.Reference(r.findRecipe), document.Reference(r.findImplant),
		document.Reference(r.findItem), document.Reference(r.findAbility), document.Reference(r.findState),
	)
}

func parseProperty(typed string) (wf.Property, error) {
	return parse.Property(content.Book, wf.PropertyKind, typed)
}

func parseUpgrade(typed string) (wf.Upgrade, error) { return parse.Upgrade(content.Book, typed) }

func checkRecipe(r *wf.Recipe) error { return vet.Recipe(content.Book, r) }

func parseLining(typed string) (wf.Lining, error) {
	p, err := parse.Property(content.Book, wf.LiningKind, typed)
	return wf.Lining{Property: p}, err
}

func parseClass(typed string) (wf.EffectID, error) {
	class, err := content.Book.Names(wf.ArmorKind).Find(typed)
	return wf.ArmorKind.ID(class), err
}

func checkTrait(t *wf.Trait) error {
	if rules.Fold(t.Name) == "" {
		return rules.Refuse("A name needs a letter or a digit.")
	}
	return nil
}

func checkSchool(s *wf.School) error {
	if len(distinct(s.Bonus)) < len(s.Bonus) {
		return rules.Refuse("Its bonus goes to two different attributes. Replace one %s.", s.Bonus[0])
	}
	return nil
}

func checkWeapon(w *wf.Weapon) error {
	for _, form := range w.EachForm() {
		form.Properties = distinct(form.Properties)
	}
	w.LoadFully()
	return vet.Weapon(content.Book, w)
}

func checkArmor(a *wf.Armor) error {
	a.Properties = distinct(a.Properties)
	return vet.Armor(content.Book, a)
}

func checkCombination(c *wf.Combination) (err error) {
	c.Name, err = wf.CleanName(c.Name)
	return err
}

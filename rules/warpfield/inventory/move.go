package inventory

import (
	"cmp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// This file moves gear and money: to stashes, to others, and off the sheet.

// usualStash is where things go if a character has none and names none.
const usualStash = "Base"

// handOverAP is what passing something to another costs.
const handOverAP = 1

// Stashes is the glossary of the places where the character has something stored.
func Stashes(c *wf.Character) *rules.Glossary {
	names := rules.NewGlossary[string]("stash of " + c.Name + "'s")
	for _, b := range c.Belongings() {
		if b.Stash != "" {
			names.Also(b.Stash)
		}
	}
	return names
}

// FindStored finds something by a typed name, in a typed stash or else in any.
func FindStored(c *wf.Character, typed, stash string) (wf.Belonging, error) {
	name, err := c.Gear().Find(typed)
	if err == nil && stash != "" {
		stash, err = Stashes(c).Find(stash)
	}
	if err != nil {
		return wf.Belonging{}, err
	}
	for _, b := range c.Belongings() {
		if b.Name == name && b.Stash != "" && (stash == "" || b.Stash == stash) {
			return b, nil
		}
	}
	return wf.Belonging{}, rules.Refuse("%s is not stored in %s. The sheet's Gear page shows where it is.", name, cmp.Or(stash, "any stash"))
}

// ErrStored refuses to use what lies in a stash.
func ErrStored(b wf.Belonging) error {
	return rules.Refuse("%s is stored in %s. Get it with %s first.", b.Name, b.Stash, remedy.TakeGear)
}

func checkReach(g *wf.Game, c *wf.Character, stash string, free bool) error {
	if stash != "" && !free && g.Encounter().Has(c.ID) {
		return rules.Refuse("%s is out of reach in a fight. Wait for its end, or add free:True if the GM allows it.", stash)
	}
	return nil
}

func checkCount(b wf.Belonging, count int) error {
	if count > b.Count() {
		return rules.Refuse("That is more than the %d of %s there. Make it fewer.", b.Count(), b.Name)
	}
	return nil
}

// CheckMovable refuses what can't change hands, or more of it than there is.
func CheckMovable(b wf.Belonging, count int) error {
	switch {
	case b.Weapon != nil && b.Weapon.IsStyle():
		return rules.Refuse("%s is an Unarmed Style, not a thing. %s has how one is learned.", b.Name, remedy.ManageStyles)
	case b.Weapon != nil && b.Weapon.Type == wf.Unarmed:
		return rules.Refuse("Bare hands are no thing to move. Pick something else.")
	case b.Bound:
		return rules.Refuse("%s is only lent by an effect, and stays with its holder. Pick something else.", b.Name)
	}
	return checkCount(b, count)
}

// Store leaves so many of something in a stash. With no name it is the character's first.
func Store(g *wf.Game, c *wf.Character, b wf.Belonging, count int, stash string, free bool) error {
	known := Stashes(c).Words()
	if stash == "" && len(known) > 0 {
		stash = known[0]
	}
	stash, err := wf.CleanName(cmp.Or(stash, usualStash))
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(known, func(name string) bool { return rules.SameName(name, stash) }); at >= 0 {
		stash = known[at]
	}
	return move(g, c, b, count, stash, free)
}

// Fetch takes so many of something out of its stash.
func Fetch(g *wf.Game, c *wf.Character, b wf.Belonging, count int, free bool) error {
	return move(g, c, b, count, "", free)
}

func move(g *wf.Game, c *wf.Character, b wf.Belonging, count int, stash string, free bool) error {
	if b.Stash == stash {
		return rules.Refuse("%s is in %s already. %s gets it back.", b.Name, stash, remedy.TakeGear)
	}
	if err := CheckMovable(b, count); err != nil {
		return err
	}
	if err := checkReach(g, c, cmp.Or(stash, b.Stash), free); err != nil {
		return err
	}
	var full error
	err := changeAsDeed(g, &wf.Deed{Name: "Reach a stash", Who: c, Free: free}, b.Name, func() {
		moved := c.RemoveGear(b, count)
		moved.Stash = stash
		full = c.CheckRoom(moved)
		if full == nil {
			put(g, c, moved)
		}
	})
	if err != nil {
		return err
	}
	return full
}

// Drop takes so many of something off the sheet. Armor that is on has to be taken off, at the usual cost.
func Drop(g *wf.Game, c *wf.Character, b wf.Belonging, count int, free bool) error {
	if err := checkCount(b, count); err != nil {
		return err
	}
	drop := func() { c.RemoveGear(b, count) }
	if b.Armor != nil && c.HasOn(b.Armor) {
		return changeAsDeed(g, armorChangeDeed(b.Armor, c, free), b.Name, drop)
	}
	changeGear(g, c, b.Name, drop)
	return nil
}

// handOver pays for passing something to another. Its deed has no Target, so the receiver's effects don't answer it.
func handOver(g *wf.Game, gift HandedOver, ap int, free bool) error {
	if gift.From == gift.To {
		return rules.Refuse("%s has that already. Pick someone else.", gift.To.Name)
	}
	if err := g.CheckInSight(gift.To); err != nil {
		return err
	}
	tell := func() error {
		g.Report(gift)
		return nil
	}
	if !g.Encounter().Has(gift.From.ID) {
		return tell()
	}
	return g.Perform(&wf.Deed{Name: "Hand over", Who: gift.From, AP: amounts.Plain(ap), Free: free}, tell)
}

// PassGear passes so many of something to another. Armor keeps the size that it was made for.
func PassGear(g *wf.Game, from, to *wf.Character, b wf.Belonging, count int, free bool) error {
	ap := handingOverAP(from, b)
	if err := CheckMovable(b, count); err != nil {
		return err
	}
	if err := checkReach(g, from, b.Stash, free); err != nil {
		return err
	}
	if err := handOver(g, HandedOver{From: from, To: to, Name: b.Name, Count: count}, ap, free); err != nil {
		return err
	}
	changeGear(g, from, b.Name, func() { b = from.RemoveGear(b, count) })
	if b.Armor != nil {
		PassOnFit(b.Armor, from.Size, to.Size)
	}
	followGift(g, from, to, b, nameFor(to, b))
	if err := receive(g, to, b, count, false); err != nil {
		return err
	}
	noteMisfit(g, b, from, to)
	return nil
}

// PassOnFit keeps the size that armor was made for, as it passes to an owner of another. Its Fit is empty while that is its owner's.
func PassOnFit(a *wf.Armor, from, to wf.Size) {
	a.Fit = cmp.Or(a.Fit, from)
	if a.Fit == to || a.IsShield() {
		a.Fit = ""
	}
}

// Pay passes money to another.
func Pay(g *wf.Game, from, to *wf.Character, amount int, free bool) error {
	if err := handOver(g, HandedOver{From: from, To: to, Count: amount}, handOverAP, free); err != nil {
		return err
	}
	if err := AddMoney(g, from, -amount); err != nil {
		return err
	}
	return AddMoney(g, to, amount)
}

// AddMoney changes a character's money.
func AddMoney(g *wf.Game, c *wf.Character, by int) error {
	switch {
	case -by > c.Money:
		return rules.Refuse("That takes %d, and %s has Money %d. %s changes that.", -by, c.Name, c.Money, remedy.ChangeMoney)
	case by > wf.MaxMoney-c.Money:
		return rules.Refuse("A character has Money %d at most. Make it less.", wf.MaxMoney)
	}
	c.Money += by
	g.Report(Earned{Who: c, By: by, Now: c.Money})
	return nil
}

// HandedOver is gear or money changing hands.
type HandedOver struct {
	wf.Event
	From, To *wf.Character
	Name     string // empty for money
	Count    int
}

// Earned is a change to a character's money.
type Earned struct {
	wf.Event
	Who     *wf.Character
	By, Now int
}

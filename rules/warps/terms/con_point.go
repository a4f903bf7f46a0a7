package terms

import (
	"slices"

	"warpbot/rules"
)

// ConPoint is a kind of point on the Constitution Meter. It is stored.
type ConPoint string

// The Con Points that rules name.
const (
	Stamina ConPoint = "Stamina"
	Fatigue ConPoint = "Fatigue"
	Hunger  ConPoint = "Hunger"
	Thirst  ConPoint = "Thirst"
	Sleep   ConPoint = "Sleep"
	Illness ConPoint = "Illness"
	Poison  ConPoint = "Poison"
	Terror  ConPoint = "Terror"
	Stress  ConPoint = "Stress"
	Dread   ConPoint = "Dread"
	Rot     ConPoint = "Rot"
	Death   ConPoint = "Death"
	Heat    ConPoint = "Heat"
	Cold    ConPoint = "Cold"

	TooBright ConPoint = "Too Bright"
)

type conRule struct {
	point   ConPoint
	letter  string
	resist  string // the usual Check against it, if it has one
	aliases []string
}

var conRules = []conRule{
	{Stamina, "•", "", []string{"Stamina Loss"}},
	{Fatigue, "F", "Endr+1D", nil},
	{Hunger, "H", "Endr", nil},
	{Thirst, "W", "Endr", []string{"Dehydration"}},
	{Sleep, "Z", "Spirit", []string{"Drowsiness"}},
	{Illness, "I", "", nil},
	{Poison, "P", "Fort", nil},
	{Rot, "R", "Fort+1D", nil},
	{Terror, "Tr", "Spirit+1D", nil},
	{Stress, "S", "Spirit+1D", nil},
	{Dread, "Dr", "Spirit+1D", nil},
	{Death, "D", "", nil},
	{Heat, "EH", "Endr+1D", []string{"Heat Exposure"}},
	{Cold, "EC", "Endr+1D", []string{"Cold Exposure"}},
	{TooBright, "TB", "", nil},
}

// ConNames is the glossary of the Con Points, with their letters.
var ConNames = func() *rules.Glossary {
	names := rules.NewGlossary[ConPoint]("Con Point")
	for _, r := range conRules {
		names.Also(string(r.point), r.aliases...)
		if r.point != Stamina { // its dot would match anything that has no letters
			names.Also(string(r.point), r.letter)
		}
	}
	return names
}()

// Glossary implements rules.Term.
func (ConPoint) Glossary() *rules.Glossary { return ConNames }

// ConPoints lists every kind.
func ConPoints() (all []ConPoint) {
	for _, r := range conRules {
		all = append(all, r.point)
	}
	return all
}

func (p ConPoint) rule() conRule {
	return conRules[slices.IndexFunc(conRules, func(r conRule) bool { return r.point == p })]
}

// Letter is how the meter records it.
func (p ConPoint) Letter() string { return p.rule().letter }

// ResistCheck is the usual one against it, or nil.
func (p ConPoint) ResistCheck() Check {
	if p.rule().resist == "" {
		return nil
	}
	return Notation(p.rule().resist)
}

// Aliases is its other names.
func (p ConPoint) Aliases() []string { return slices.Clone(p.rule().aliases) }

// MentalEffects is the Con Points of the mind.
var MentalEffects = []ConPoint{Terror, Stress, Dread}

package healing

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

const firstAid = conditions.FirstAid

// knowsFirstAid reports whether the character has trained that card, or has anything else that adds to it.
func knowsFirstAid(c *warps.Character) bool {
	isTheCard := func(source warps.Source) bool { return terms.SameName(table.Unnumbered(source.Name), firstAid) }
	return slices.ContainsFunc(c.PerkSources(), isTheCard) || conditions.FirstAidMods(c) != nil
}

// nursing is a Deed that is done outside combat, to each patient who needs it.
type nursing struct {
	name   warps.ActName
	kind   terms.ActionType
	does   string
	lacks  string // what is said of a patient who does not need it
	needs  func(patient *warps.Character) bool
	secret bool // whether an NPC needs it is on its sheet, so no refusal may tell
	do     func(g *warps.Game, nurse *warps.Character, o warps.Order) error
}

func (n nursing) passesOver(patient *warps.Character) bool {
	if n.secret && patient.IsNPC() {
		return false
	}
	return !n.needs(patient)
}

func (n nursing) deed() warps.Deed {
	return warps.Deed{
		Name: n.name, Type: n.kind, Does: n.does,
		For: func(v, other warps.View) bool {
			return v.ID() == other.ID() || !v.Opposes(other) && n.needs(other.Sheet())
		},
		Can:    func(v warps.View) bool { return !v.InCombat() && !v.Has(warps.Helpless) },
		Unable: rules.Refuse("That takes minutes, outside combat, and someone who is awake."),
		Do: func(g *warps.Game, nurse *warps.Character, o warps.Order) error {
			first := o.Targets[0]
			o.Targets = slices.DeleteFunc(slices.Clone(o.Targets), n.passesOver)
			if len(o.Targets) == 0 {
				return rules.Refuse("%s has no %s.", first.Name, n.lacks)
			}
			return n.do(g, nurse, o)
		},
	}
}

// forEach is the work of a nursing that sees to one patient after another.
func forEach(do func(g *warps.Game, nurse, patient *warps.Character) error) func(*warps.Game, *warps.Character, warps.Order) error {
	return func(g *warps.Game, nurse *warps.Character, o warps.Order) error {
		return lists.TryEach(o.Targets, func(patient *warps.Character) error { return do(g, nurse, patient) })
	}
}

func needingCare(c *warps.Character, care warps.Care) (areas []warps.Area) {
	return slices.DeleteFunc(c.MeteredAreas(), func(a warps.Area) bool {
		had := c.Injury(a).Care
		return healable(c, a) == 0 || had == care || had == warps.Treated
	})
}

func giveCare(g *warps.Game, nurse, patient *warps.Character, care warps.Care) {
	for _, a := range needingCare(patient, care) {
		patient.ChangeInjury(a, func(i *warps.Injury) { i.Care = care })
	}
	g.Report(warps.Did{Who: nurse, What: "has " + string(care) + " the Wounds of", Targets: []*warps.Character{patient}})
}

var dressing = nursing{
	name: "Dress wounds", does: "Bandages or a use of a First Aid Kit: +1D to Healing. The untrained need 1S on 2D",
	lacks: "Wound that is still to be Dressed", secret: true,
	needs: func(patient *warps.Character) bool { return len(needingCare(patient, warps.Dressed)) > 0 },
	do: func(g *warps.Game, nurse *warps.Character, o warps.Order) error {
		return lists.TryEach(o.Targets, func(patient *warps.Character) error { return dress(g, nurse, patient, o.Mods()) })
	},
}

const dressSequel warps.Sequel = "dress"

func dress(g *warps.Game, nurse, patient *warps.Character, extra []warps.Mod) error {
	if err := supply(g, nurse, patient, 1, bandages, firstAidKit); err != nil {
		return err
	}
	if knowsFirstAid(nurse) {
		giveCare(g, nurse, patient, warps.Dressed)
		return nil
	}
	t := warps.Test{Who: nurse, Check: terms.Notation("2D"), Kind: firstAid, Name: "Dress wounds", Extra: extra}
	a, err := g.Attempt(t, warps.Stakes{Sequel: dressSequel, Ref: string(patient.ID), Needed: new(1)})
	if err != nil {
		return err
	}
	return settleDressing(g, nurse, a, 0)
}

func settleDressing(g *warps.Game, nurse *warps.Character, a *warps.Attempt, was int) error {
	g.Report(warps.Checked{Who: nurse, Attempt: a})
	patient := g.Load(table.CharacterID(a.Ref))
	if patient != nil && was == 0 && a.Result() > 0 {
		giveCare(g, nurse, patient, warps.Dressed)
	}
	return nil
}

var dressFollowUp = warps.FollowUp{
	Sequel: dressSequel,
	Open:   func(v warps.View, _ warps.Outcome) bool { return !v.InCombat() && v.Sheet().Latest.Result() == 0 },
	Then:   settleDressing,
}

var treating = nursing{
	name: "Treat wounds", does: "First Aid, and two uses of its Kit, or one if they are Dressed: +2D to Healing",
	lacks: "Wound that is still to be Treated", secret: true,
	needs: func(patient *warps.Character) bool { return len(needingCare(patient, warps.Treated)) > 0 },
	do:    forEach(treat),
}

func treat(g *warps.Game, nurse, patient *warps.Character) error {
	uses := 2
	if !patient.IsNPC() && len(needingCare(patient, warps.Dressed)) == 0 {
		uses = 1
	}
	if err := supply(g, nurse, patient, uses, firstAidKit); err != nil {
		return err
	}
	if !knowsFirstAid(nurse) {
		refusal := rules.Refuse("Only those who are trained in First Aid can Treat, and %s is not. Dress the wounds instead.", nurse.Name)
		if err := DoWithout(g, nurse, "training in First Aid", refusal); err != nil {
			return err
		}
	}
	giveCare(g, nurse, patient, warps.Treated)
	return nil
}

var staunching = nursing{
	name: "Staunch", does: "A use of a First Aid Kit: +1D against today's Blood Loss, or +2D from the trained",
	lacks: "Hemorrhage that is still to be staunched today",
	needs: func(patient *warps.Character) bool {
		return len(afflictedWith(patient, warps.Hemorrhage)) > 0 && patient.Routine.Staunched == 0
	},
	do: forEach(staunch),
}

func staunch(g *warps.Game, nurse, patient *warps.Character) error {
	if err := supply(g, nurse, patient, 1, firstAidKit); err != nil {
		return err
	}
	patient.Routine.Staunched = 1
	if knowsFirstAid(nurse) {
		patient.Routine.Staunched = 2
	}
	g.Report(warps.Did{Who: nurse, What: "slows the bleeding of", Targets: []*warps.Character{patient}})
	return nil
}

var givingTreatment = nursing{
	name: treatmentName, kind: terms.DowntimeAction, does: "Resist 1 Fatigue a patient; Int or Spirit resists their Death points today",
	lacks: "Mortal Wound that still needs a nurse today",
	needs: func(patient *warps.Character) bool {
		return patient.VitalsIn(warps.Critical) && patient.Routine.Treatment == nil
	},
	do: giveTreatment,
}

const (
	treatmentName   warps.ActName = "Give Treatment"
	treatmentSequel warps.Sequel  = "treatment"
)

func giveTreatment(g *warps.Game, nurse *warps.Character, o warps.Order) error {
	patients := lists.Without(o.Targets, nurse)
	if patients == nil {
		return rules.Refuse("%s can't nurse their own Mortal Wound. Someone else has to.", nurse.Name)
	}
	effort := warps.Test{Who: nurse, Check: terms.Notation("Endr"), Name: "Effort to nurse"}
	if err := constitution.Resist(g, effort, len(patients), terms.Fatigue); err != nil || g.Has(nurse, warps.Helpless) {
		return err
	}
	t := warps.Test{Who: nurse, Check: terms.Notation("Int/Spirit"), Kind: firstAid, Name: string(treatmentName), Extra: o.Mods()}
	ids := lists.NamesOf(patients, func(p *warps.Character) string { return string(p.ID) })
	a, err := g.Attempt(t, warps.Stakes{Sequel: treatmentSequel, Ref: strings.Join(ids, " ")})
	if err != nil {
		return err
	}
	g.Report(warps.Did{Who: nurse, What: "spends the day nursing", Targets: patients})
	return settleTreatment(g, nurse, a, 0)
}

func settleTreatment(g *warps.Game, nurse *warps.Character, a *warps.Attempt, _ int) error {
	g.Report(warps.Checked{Who: nurse, Attempt: a})
	for id := range strings.FieldsSeq(a.Ref) {
		if patient := g.Load(table.CharacterID(id)); patient != nil && !patient.IsNPC() {
			patient.Routine.Treatment = new(a.Result())
		}
	}
	return nil
}

var treatmentFollowUp = warps.FollowUp{
	Sequel: treatmentSequel,
	Open:   func(v warps.View, _ warps.Outcome) bool { return v.Sheet().Routine.Downtime == treatmentName },
	Then:   settleTreatment,
}

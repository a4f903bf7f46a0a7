package training

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// The book's icons for these figures are lost, so they are ours.
var (
	usualTraining = terms.Notation("Int+1D+1S")
	teaching      = terms.Term{Dice: 2}
)

// Lesson is a Train Action.
type Lesson struct {
	Card        string // as typed
	Days        int
	Inspiration int // spent for a mark each
	Tuition
}

// Tuition is what a character learns from, besides the texts on their sheet.
type Tuition struct {
	Teacher *warps.Character // optional
	Text    bool             // there is one at hand
}

// Practised is a day's Train Check. The marks follow.
type Practised struct {
	warps.Event
	Who     *warps.Character
	Attempt *warps.Attempt
}

const (
	trainCheck  warps.Kind   = "Train"
	trainSequel warps.Sequel = "train"
)

// Train takes the Train Action: each success is a Tally Mark. It stops on the day that the card is trained.
func Train(g *warps.Game, c *warps.Character, l Lesson) error {
	card, err := cardFor(g, c, l.Card)
	if err != nil {
		return err
	}
	return editing.Track(g, c, func() error {
		if err := startCard(c, card); err != nil {
			return err
		}
		if err := checkLesson(g, c, card, l); err != nil {
			return err
		}
		if err := g.Act(c, warps.Act{Name: "Train", Type: terms.DowntimeAction}); err != nil {
			return err
		}
		spent := min(l.Inspiration, card.Tallies-card.Marks)
		c.Growth.Inspiration -= spent
		mark(card, spent)
		for day := 0; day < l.Days && !card.Trained(); day++ {
			a, err := g.Attempt(l.test(c, card), warps.Stakes{Sequel: trainSequel, Ref: card.Name})
			if err != nil {
				return err
			}
			mark(card, a.Result())
			g.Report(Practised{Who: c, Attempt: a})
		}
		return nil
	})
}

func (l Lesson) test(c *warps.Character, card *warps.HeldCard) warps.Test {
	t := warps.Test{
		Who: c, Check: usualTraining, Kind: trainCheck, Name: "Train", About: []string{card.Name, string(card.Type), string(card.Kind)},
	}
	if card.Training != nil {
		t.Check = card.Training
	}
	if l.Teacher != nil {
		t.Extra = []warps.Mod{{Term: teaching, Source: "Teacher"}}
	}
	return t
}

func checkLesson(g *warps.Game, c *warps.Character, card *warps.HeldCard, l Lesson) error {
	switch {
	case c.IsNPC():
		return rules.Refuse("An NPC needs no training. %s gives it the card.", remedy.LearnCard)
	case l.Days > 1 && !g.ByGM:
		return rules.Refuse("Training is a Downtime Action, once a day. Leave days out, or ask a GM to roll several at once.")
	case l.Inspiration > c.Growth.Inspiration:
		return rules.Refuse("%s has %d Inspiration, not %d.", c.Name, c.Growth.Inspiration, l.Inspiration)
	}
	return l.check(g, c, card)
}

// check refuses Study with nothing to learn from, and a teacher who can't teach the card.
func (l Tuition) check(g *warps.Game, c *warps.Character, card *warps.HeldCard) error {
	switch {
	case l.Teacher == nil && card.Study != "" && !l.Text && !hasTextFor(c, &card.Card):
		return rules.Refuse("%s takes Study. %s needs a teacher, or a Textbook (%s) or better. "+
			"Add %s if the GM agrees that there is one at hand.", card.Name, c.Name, card.Study, remedy.TextAtHand)
	case l.Teacher == nil:
		return nil
	case l.Teacher.IsNPC() && !g.ByGM: // any other answer would tell what is on its sheet
		return rules.Refuse("What %s can teach is the GM's to say. Ask them to run %s for you.", l.Teacher.Name, remedy.Train)
	case !l.Teacher.HasTrained(card.Name) || g.Has(l.Teacher, warps.Lifeless):
		return rules.Refuse("%s can't teach %s: a teacher has fully trained the card. A GM gives an NPC one with %s.",
			l.Teacher.Name, card.Name, remedy.LearnCard)
	}
	return nil
}

// hasTextFor looks for an item that names the card, or a Textbook that is rare enough.
func hasTextFor(c *warps.Character, card *warps.Card) bool {
	ranks := warps.Rarities.Words()
	return slices.ContainsFunc(c.GearNames(), func(item string) bool {
		rarity, isTextbook := strings.CutPrefix(rules.Fold(item), "textbook")
		rank := max(0, slices.IndexFunc(ranks, func(word string) bool { return terms.SameName(word, rarity) }))
		return isTextbook && rank >= slices.Index(ranks, string(card.Study)) || strings.Contains(rules.Fold(item), rules.Fold(card.Name))
	})
}

var trainFollowUp = warps.FollowUp{
	Sequel: trainSequel,
	Open:   func(v warps.View, o warps.Outcome) bool { return slices.Contains(v.InTraining(), o.Ref) },
	Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
		g.Report(Practised{Who: c, Attempt: a})
		return editing.Track(g, c, func() error {
			mark(c.CardNamed(a.Ref), a.Result()-was)
			return nil
		})
	},
}

package learning

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/remedy"
)

// MaxTrainingDays is the most that one course lasts, and that a character saves up.
const MaxTrainingDays = 365

var trainingDice = amounts.Dice{Count: 1, Sides: 4, Bonus: 1}

// TrainingDays is how many the clock has allowed the character, who starts with one.
func TrainingDays(c *wf.Character) int { return int((c.Routine.Leisure + table.Day) / table.Day) }

// TrainIn spends days on a word of GoalNames or on an ability category. It stops
// early when there is no more to gain, and leaves the clock alone.
func TrainIn(g *wf.Game, c *wf.Character, name string, days int) error {
	if err := checkFitToTrain(g, c); err != nil {
		return err
	}
	course, first := Trained{Who: c, Name: name, Subject: GoalNamed(name).Subject()}, len(g.Facts)
	train := trainAbilities
	if course.Subject != nil {
		train = trainSubject
	}
	if err := train(g, &course, days); err != nil {
		return err
	}
	if ahead := len(course.Days) - TrainingDays(c); ahead > 0 && !g.ByGM {
		course.Ahead = ahead
	}
	spendLeisure(c, len(course.Days))
	g.Facts = slices.Insert(g.Facts, first, wf.Fact(course))
	return nil
}

func spendLeisure(c *wf.Character, days int) {
	c.Routine.Leisure = max(c.Routine.Leisure-table.Minute(days)*table.Day, -table.Day)
}

// SpendLeisure takes days of training for a course of another sort, which the clock has to have allowed.
func SpendLeisure(g *wf.Game, c *wf.Character, days int) error {
	if err := checkFitToTrain(g, c); err != nil {
		return err
	}
	if days > TrainingDays(c) && !g.ByGM {
		return rules.Refuse("%s has time for %d of those days of training, not %d. "+
			"Each 24 hours that a GM puts on the clock with %s allow one more.",
			c.Name, TrainingDays(c), days, remedy.PassTime)
	}
	spendLeisure(c, days)
	return nil
}

func checkFitToTrain(g *wf.Game, c *wf.Character) error {
	if stats := g.Stats(c); stats.Gone || stats.Senseless || c.Vehicle != nil {
		return rules.Refuse("%s is in no state to train.", c.Name)
	}
	return clock.CheckPeace(g, "train")
}

func trainSubject(g *wf.Game, course *Trained, days int) error {
	c := course.Who
	if err := g.CheckAhead(c, course.Subject.AsGoal()); err != nil {
		return err
	}
	for len(course.Days) < days && !g.Peaked(c, course.Subject) {
		day := wf.Earning{Amount: trainingDice.Amount(), Subject: course.Subject, Trained: true}
		g.EarnUses(c, &day)
		course.Days = append(course.Days, day.Amount)
	}
	return nil
}

// trainAbilities gives one day's roll to every ability that is named, or is of the category.
func trainAbilities(g *wf.Game, course *Trained, days int) error {
	c := course.Who
	studies := slices.DeleteFunc(c.Studies(), func(known *wf.Known) bool {
		return known.Name != course.Name && string(known.Category) != course.Name || known.Feat() != ""
	})
	if known := c.Ability(course.Name); known != nil && known.Growing() && known.Feat() != "" {
		return rules.Refuse("%s takes a feat, not training: %s. A GM counts it with %s.", known.Name, known.Feat(), remedy.TrackGoals)
	}
	if len(studies) == 0 {
		return rules.Refuse("%s is learning no %s ability. Make one a Goal first, with %s.", c.Name, course.Name, remedy.SetGoal)
	}
	rolled := 0
	uses := func(known *wf.Known) int {
		if WorksToward(c, known) {
			return 2 * rolled
		}
		return rolled
	}
	unlearned := func(known *wf.Known) bool { return known.Uses+uses(known) < known.Progress().Max }
	for range days {
		day := trainingDice.Amount()
		g.BoostRoll(c, &day)
		g.RollAmount(&day, &amounts.Throws{})
		course.Days, rolled = append(course.Days, day), rolled+day.Total()
		if !slices.ContainsFunc(studies, unlearned) {
			break
		}
	}
	for _, known := range studies {
		if uses(known) > rolled {
			c.Routine.GoalsFixed, course.Doubled = true, append(course.Doubled, known.Name)
		}
		Practise(g, c, known, uses(known))
	}
	return nil
}

// Trained is days spent on one subject.
type Trained struct {
	wf.Event
	Who     *wf.Character
	Name    string
	Subject wf.Subject // nil for abilities
	Days    []amounts.Amount
	Ahead   int      // the days that a player took beyond what the clock had allowed
	Doubled []string // the abilities that count it twice, being Goals
}

package gm

import (
	"fmt"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/content/states"
)

// This file has what the party does about a Field by its own rolls.

func inField(path, help string) bot.Spec {
	return bot.Spec{Path: "field " + path, Help: help, Who: campaign.Players}
}

var fieldExploreCommand = bot.Command(inField("explore", "Take the party into a new Field, with no GM"),
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		g := c.Game()
		if f, err := field.UnderInvestigation(g); err == nil {
			c.LeaveNoEntry()
			f.Prompt(g)
			return c.Story().Answer(), nil
		}
		if c.Campaign.HasGMs() && !c.Campaign.IsGM(c.Request.Member) {
			return view.Answer{}, rules.Refuse("This campaign has a GM, so it is for them to open a Field. They can use /field explore too.")
		}
		if len(g.PCs()) == 0 {
			return view.Answer{}, rules.Refuse("There is nobody to go in. /play makes a character.")
		}
		return c.Tell(field.Explore(g))
	})

type investigateOptions struct {
	Skill warpfield.Skill `opt:"skill" help:"If not the best that fits, e.g. Lore"`
	inputs.Inspirable
	inputs.ForCharacter
}

// roll makes the party's next roll: to resolve the Anomaly if a way is given, and otherwise to investigate it.
func (o investigateOptions) roll(c *session.Call, how field.Resolution) (view.Answer, error) {
	g, who := c.Game(), o.Own.Character
	f, err := field.UnderInvestigation(g)
	if err != nil {
		return view.Answer{}, err
	}
	if who.IsNPC() {
		return view.Answer{}, rules.Refuse("That is for the players' characters. Name one with the character option.")
	}
	if err := g.CheckMayRoll(who); err != nil {
		return view.Answer{}, err
	}
	if err := states.ReadyInspired(who, o.Inspired); err != nil {
		return view.Answer{}, err
	}
	attempt := warpfield.Attempt{Who: who, Skill: o.Skill}
	if how == "" {
		return c.Tell(f.Investigate(g, attempt))
	}
	return c.Tell(f.Attempt(g, attempt, how))
}

var investigating = inField("investigate", "Roll to locate the Anomaly, and then to learn its nature")

var fieldInvestigateCommand = bot.Command(investigating, func(c *session.Call, o investigateOptions) (view.Answer, error) {
	return o.roll(c, "")
})

type attemptOptions struct {
	How field.Resolution `opt:"how,required" help:"What you try to do with the Anomaly"`
	investigateOptions
}

var fieldAttemptCommand = bot.Command(inField("attempt", "Roll to resolve the Anomaly in one of the five ways"),
	func(c *session.Call, o attemptOptions) (view.Answer, error) { return o.roll(c, o.How) })

// WorkField is the party's next roll, for the presser's character. Tries is how many had been made when it was offered.
type WorkField struct {
	Field table.Token
	Tries int
	How   field.Resolution // empty to investigate
}

// ControlName implements chat.Control.
func (WorkField) ControlName() string { return "field-work" }

var onWorkField = bot.OnPress(investigating, func(c *session.Call, p WorkField) (view.Answer, error) {
	f, err := field.UnderInvestigation(c.Game())
	if err != nil {
		return view.Answer{}, err
	}
	var o investigateOptions
	o.Own.Character, err = c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	pressedTwice := p.Tries != f.Tries && f.LastBy == o.Own.Character.ID
	if f.ID != p.Field || pressedTwice || p.How != "" && p.How.Skills() == nil {
		return view.Answer{}, rules.Refuse("The search has moved on since that message. Use the newest buttons, which /field explore shows.")
	}
	return o.roll(c, p.How)
})

func tellFieldPrompted(s *session.Story, f field.Prompted) {
	s.Say(view.Stacked("🧭 "+objectiveLine(f.Field), view.Small(nextRollNote(f.Field))))
	s.Buttons = append(s.Buttons, workButtons(f.Field)...)
}

// objectiveLine says which of the three steps the party is at.
func objectiveLine(f *field.Field) string {
	switch {
	case f.Understood:
		return "Step 3 of 3: **resolve the Anomaly**"
	case f.Exposed:
		return "Step 2 of 3: **learn the Anomaly's nature**"
	case f.DR > 0:
		return fmt.Sprintf("Step 1 of 3: **locate the Anomaly** · Leads %d/%d", f.Leads, field.LeadsNeeded)
	}
	return "Step 1 of 3: **locate the Anomaly**"
}

func nextRollNote(f *field.Field) string {
	terms := fmt.Sprintf("DR %d, and %v a roll.", f.DR, field.TryLength)
	risk := fmt.Sprintf("Disturbances %d/%d: at %[2]d the Field collapses.", len(f.Shifts), field.BreakingPoint)
	switch {
	case f.Understood:
		var ways []string
		for _, how := range field.Resolutions {
			ways = append(ways, fmt.Sprintf("%s by %s", how, skillList(how.Skills())))
		}
		return fmt.Sprintf("%s. %s A failure disturbs it. %s", strings.Join(ways, "; "), terms, risk)
	case f.Exposed:
		return fmt.Sprintf("Study rolls %s. %s A failure disturbs it, and so does acting on it now. %s", skillList(field.Sleuthing), terms, risk)
	}
	return fmt.Sprintf("Search rolls your best of %s. %s", skillList(field.Sleuthing), terms)
}

func skillList(skills []warpfield.Skill) string {
	var names []string
	for _, skill := range skills {
		names = append(names, string(skill))
	}
	return rules.Either(names)
}

func workButtons(f *field.Field) (buttons []chat.Button) {
	work := func(label string, how field.Resolution) chat.Button {
		return view.Button(label, WorkField{Field: f.ID, Tries: f.Tries, How: how})
	}
	switch {
	case !f.Open():
		return nil
	case !f.Exposed:
		return []chat.Button{view.Styled(chat.Primary, work("Search the Field", ""))}
	case !f.Understood:
		buttons = append(buttons, view.Styled(chat.Primary, work("Study the Anomaly", "")))
	}
	for _, how := range field.Resolutions {
		buttons = append(buttons, work(string(how)+" it", how))
	}
	return buttons
}

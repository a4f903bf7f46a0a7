package play

import (
	"fmt"
	"slices"
	"time"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

var onDecide = bot.OnPress(deciding, func(c *bot.Call, p controls.Decide) (view.Answer, error) {
	t, option, err := offered(c, controls.Try{Visit: p.Visit, Option: p.Option})
	if err != nil {
		return view.Answer{}, err
	}
	if !option.Kind.IsDecision() {
		return view.Answer{}, errDone
	}
	if invitation, isNew := t.invitation(); isNew {
		return invitation, nil
	}
	who, err := t.actor()
	if err != nil {
		return view.Answer{}, err
	}
	ballot, settled, err := t.Vote(option, who, int(c.Now().Unix()/int64(time.Minute.Seconds())))
	if err != nil {
		return view.Answer{}, err
	}
	if !settled {
		return t.showVote(ballot, view.Bold(who.Name)+" votes for "+view.Bold(t.Label(option))+".", p.OnBallot), nil
	}
	closed := chat.Message{Text: view.Small("🗳️ " + t.motionLine(ballot.Leader()))}
	answer, err := t.Tell(func() error { return t.Do(ballot.Leader().Option, mission.Member{}) })
	if p.OnBallot && !c.Rules().Fighting(c.Scope()) { // a fight's first card has to be the answer to this press
		answer.Redrawn = &closed
	}
	return answer, err
})

// showVote posts the count, or redraws it if that is where the vote was cast.
func (t *Table) showVote(ballot run.Ballot, news string, onBallot bool) view.Answer {
	lines := []string{t.world.joined}
	var waiting []string
	for _, motion := range ballot.Motions {
		lines = append(lines, "🗳️ "+t.motionLine(motion))
	}
	for _, member := range ballot.Waiting {
		waiting = append(waiting, member.Name)
	}

	lines = append(lines, view.Small(view.Dotted(fmt.Sprint(ballot.Needed, " votes settle it"), "waiting for "+view.EscapedList(waiting))))
	count := chat.Message{Text: view.Stacked(lines...), Rows: t.ballotRows(ballot)}
	if onBallot {
		return view.Answer{Redrawn: &count, News: news}
	}
	return view.Public(count)
}

// ballotRows has what has been voted for, and then the other ways.
func (t *Table) ballotRows(ballot run.Ballot) []chat.Row {
	var options []run.Option
	for _, motion := range ballot.Motions {
		options = append(options, motion.Option)
	}
	for _, way := range OfKinds(t.Options(), ways...) {
		if !slices.ContainsFunc(ballot.Motions, func(m run.Motion) bool { return m.Key == way.Key }) {
			options = append(options, way)
		}
	}
	var buttons []chat.Button
	for _, o := range options {
		buttons = append(buttons, view.Button(t.Label(o), controls.Decide{Visit: t.Visit.ID, Option: o.Key, OnBallot: true}))
	}
	buttons[0].Style = chat.Primary
	inRow := min(len(buttons), view.MaxButtons)
	return append(view.Rows(buttons[:inRow]...), t.menu("Or…", options[inRow:], view.AsEntries(buttons[inRow:]...))...)
}

func (t *Table) motionLine(motion run.Motion) string {
	var names []string
	for _, member := range motion.For {
		names = append(names, member.Name)
	}
	return view.Bold(t.Label(motion.Option)) + ": " + view.EscapedList(names)
}

package mission

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission/run"
)

var (
	pausing = forPlayers("pause", "Put the mission aside; it keeps its place")
	ending  = forPlayers("end", "Close the mission for good")
)

var pauseCommand = bot.Command(pausing, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) {
	t, err := play.Open(c)
	if err != nil {
		return view.Answer{}, err
	}
	return pause(c, t)
})

var onPause = bot.OnPress(pausing, func(c *bot.Call, p controls.Pause) (view.Answer, error) {
	t, err := play.OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	return pause(c, t)
})

func pause(c *bot.Call, t *play.Table) (view.Answer, error) {
	if err := checkMayStop(c); err != nil {
		return view.Answer{}, err
	}
	t.Say(pausedLine(t))
	if err := putAside(c, t); err != nil {
		return view.Answer{}, err
	}
	return t.Story()
}

func pausedLine(t *play.Table) string {
	return "⏸️ " + view.Bold(t.Name) + " is paused at " + view.Bold(t.Visit.Scene) + ". /mission start takes it up again."
}

func putAside(c *bot.Call, t *play.Table) error {
	if err := t.Pause(); err != nil {
		return err
	}
	store.Pause(c.Scope(), t.Run)
	bot.Vacancies.Put(c.Scope(), records.TheOne, nil)
	return nil
}

type endOptions struct {
	Name missionName `opt:"name" help:"A paused one, in place of the one under way, e.g. The Drowned Bell"`
}

var endCommand = bot.Command(ending, func(c *bot.Call, o endOptions) (view.Answer, error) {
	t, err := play.Open(c)
	if o.Name != "" {
		key, unknown := o.Name.key(c)
		if unknown != nil {
			return view.Answer{}, unknown
		}
		if err != nil || t.Mission != key {
			return endPaused(c, store.Paused(c.Scope(), key))
		}
	}
	if err != nil {
		return view.Answer{}, err
	}
	return end(c, t)
})

var onEnd = bot.OnPress(ending, func(c *bot.Call, p controls.End) (view.Answer, error) {
	t, err := play.OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	return end(c, t)
})

func end(c *bot.Call, t *play.Table) (view.Answer, error) {
	if err := checkMayStop(c); err != nil {
		return view.Answer{}, err
	}
	return t.Tell(func() error { return t.End(run.Abandoned, "") })
}

// endPaused takes nil for a mission that is not paused.
func endPaused(c *bot.Call, r *run.Run) (view.Answer, error) {
	switch {
	case !isGM(c):
		return view.Answer{}, rules.Refuse("Only a GM can end a paused mission.")
	case r == nil:
		return view.Answer{}, rules.Refuse("That mission is neither under way nor paused.")
	}
	store.DropPaused(c.Scope(), r.Mission)
	return view.Public(chat.Message{Text: "🏁 " + view.Bold(r.Name) + " ends where it was paused."}), nil
}

var onReload = bot.OnPress(bot.Spec{Path: "mission edit"}, func(c *bot.Call, p controls.Reload) (view.Answer, error) {
	t, err := play.OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	m := store.Prepared(c, t.Mission)
	if m == nil {
		return view.Answer{}, rules.Refuse("The library no longer has %s, so it is played on as it was.", t.Name)
	}
	copied := store.Copy{Scope: c.Scope(), Of: t.Mission}
	if err := copied.Take(m); err != nil {
		return view.Answer{}, err
	}
	return view.ForGM(chat.Message{
		Text: view.Bold(t.Name) + " goes on as the library has it now. What the party has done stays done.",
		Rows: view.Rows(view.Button("Desk", controls.ShowScene{InPlace: true})),
	}), nil
})

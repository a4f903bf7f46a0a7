package standard

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

const (
	usualFights = 1000
	// stagedFights is few, since a GM waits for the forecast after each change to the line-up.
	stagedFights = 200
	mostOfAFoe   = 60
)

// Rehearsal is a fight that a game has made ready to be played many times, on a copy of the campaign.
type Rehearsal struct {
	Play  func(fights int, goOn func(done float64) bool) (table.Forecast, error)
	Words view.ForecastWords
}

// Brief is the bot.Forecaster of a fight that is being staged.
func (r Rehearsal) Brief(job *bot.Job) (string, error) {
	result, err := r.Play(stagedFights, job.GoOn)
	if err != nil {
		return "", err
	}
	return view.BriefForecast(result, r.Words), nil
}

type encounterOptions[C any] struct {
	Against   foes[C]             `opt:"against" help:"Plan a fight with these NPCs, yours or the library's, e.g. Guard x3, Oskar" max:"500"`
	Party     bot.MaybeTargets[C] `opt:"party" help:"Who takes part in a planned fight, if not every PC, e.g. Mira" max:"300"`
	Surprised table.Side          `opt:"surprised" help:"Who is caught off guard in a planned fight"`
	Fights    int                 `opt:"fights" help:"How many times to play it, if not 1000" min:"10" max:"10000"`
}

// OddsEncounter declares /odds encounter for a game whose characters are Cs. A Staging
// with no Party is for every PC, and one with no Foes either is the fight that is running.
func OddsEncounter[C any](rehearse func(*bot.Call, bot.Staging) (Rehearsal, error)) bot.Declaration {
	spec := bot.Spec{Path: "odds encounter", Help: "Play this fight or a planned one many times, to see if it is fair", Who: campaign.GMs}
	return bot.Slow(spec, func(c *bot.Call, o encounterOptions[C]) (bot.Work, error) {
		if o.Against.all == nil && (o.Party.All != nil || o.Surprised != "") {
			return bot.Work{}, rules.Refuse("Party and surprised are for a planned fight. Name its NPCs too, such as against:Guard x3.")
		}
		rehearsal, err := rehearse(c, bot.Staging{Foes: o.Against.all, Party: o.Party.IDs, Surprised: cast.Side(o.Surprised)})
		asked := cmp.Or(o.Fights, usualFights)
		return bot.Work{Costly: true, Do: func(job *bot.Job) (view.Answer, error) {
			result, err := rehearsal.Play(asked, job.GoOn)
			if err != nil {
				return view.Answer{}, err
			}
			return view.Forecast(result, asked, rehearsal.Words)
		}}, err
	})
}

// foes is a list of the campaign's and the library's NPCs, each with a count.
type foes[C any] struct{ all []bot.Foe }

func (f *foes[C]) Bind(c *bot.Call, typed string) error {
	entries := rules.List(typed)
	if c.Cast().Named(typed) != "" {
		entries = []string{typed}
	}
	for _, name := range entries {
		count := 1
		if counted, number := rules.CutAnyCount(name); number != "" && c.Cast().Named(name) == "" {
			many, err := rules.Number("A count of "+counted, number, 1, mostOfAFoe)
			if err != nil {
				return err
			}
			name, count = counted, many
		}
		foe, err := findFoe(c, name)
		if singular, isPlural := strings.CutSuffix(name, "s"); err != nil && isPlural && count > 1 {
			foe, err = findFoe(c, singular)
		}
		if err != nil {
			return err
		}
		foe.Count = count
		f.all = append(f.all, foe)
	}
	return nil
}

// findFoe prefers a whole name to a part of one, and then the campaign to the library.
func findFoe(c *bot.Call, name string) (bot.Foe, error) {
	own, err := c.Cast().Find(name, cast.IsNPC)
	entry, notShelved := c.Library().FindOn(c.Rules().PanelParts().NPCShelf, name)
	found, isWhole := err == nil, c.Cast().Named(name) != ""
	switch {
	case notShelved == nil && (!found || !isWhole && rules.Fold(entry.Name) == rules.Fold(name)):
		return bot.Foe{Entry: entry}, nil
	case !found && c.Cast().NPCs(name) == nil && !isWhole:
		return bot.Foe{}, notShelved
	}
	return bot.Foe{NPC: own}, err
}

func (foes[C]) Suggest(c *bot.Call, typed string) []chat.Choice {
	before, last := rules.LastEntry(typed)
	shelved := bot.Choices(c.Library().SuggestOn(c.Rules().PanelParts().NPCShelf, last))
	var names []string
	for _, choice := range slices.Concat(bot.NPC[C]{}.Suggest(c, last), shelved) {
		view.Once(&names, before+choice.Value)
	}
	return bot.Choices(names)
}

package mission

import (
	"cmp"
	"fmt"

	"warpbot/bot"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/mission/run"
	"warpbot/rules/table"
)

type generateOptions struct {
	Seed       int                `opt:"seed" help:"The same number gives the same party the same mission" min:"1" max:"999999999"`
	Difficulty mission.Difficulty `opt:"difficulty" help:"How hard its fights are for the party as it is; fair if left out"`
	Length     generate.Length    `opt:"length" help:"From 7 scenes to 12; medium if left out"`
	GM         *bool              `opt:"gm" help:"False keeps its secrets from you too, to play it with no GM"`
}

// regenerate makes a mission in place of another. It outlives releases, so its name and the order of its fields never change.
type regenerate struct {
	Seed       int
	Difficulty mission.Difficulty
	Length     generate.Length
	Rolls      generate.Rolls
	Unseen     bool
	Replaces   library.Key
	Stamp      string
}

func (regenerate) ControlName() string { return "mission-roll" }

// saved is a mission as it was generated. If its stamp has changed since, someone has edited it.
type saved struct {
	Mission library.Key `json:"mission"`
	Stamp   string      `json:"stamp"`
}

// lastGenerated is a member's. The next seed follows on, and so shares no part with it.
type lastGenerated struct {
	Seed int `json:"seed"`
	saved
}

var lastGenerateds = bot.Draft[lastGenerated]{Name: "mission"}

// order is a mission that has been asked for, and once the work is done its Result.
type order struct {
	generate.Recipe
	*generate.Result
	unseen   bool // the caller is not to see its secrets
	replaces saved
	party    []string // the names of those whom it is tuned to; none for a sample party
}

var generating = forPlayers("generate", "Make a whole mission, with its fights tuned to the party")

var generateCommand = bot.Prepared(generating, func(c *bot.Call, o generateOptions) (*order, error) {
	recipe := generate.Recipe{Seed: o.Seed, Difficulty: cmp.Or(o.Difficulty, mission.Fair), Length: cmp.Or(o.Length, generate.Medium)}
	if recipe.Seed == 0 {
		recipe.Seed = nextSeed(c)
	}
	return place(c, &order{Recipe: recipe, unseen: o.GM != nil && !*o.GM})
}, deliver)

var onRegenerate = bot.OnPreparedPress(generating, func(c *bot.Call, p regenerate) (*order, error) {
	recipe := generate.Recipe{Seed: max(p.Seed, 1), Difficulty: p.Difficulty, Length: p.Length, Rolls: p.Rolls}
	return place(c, &order{Recipe: recipe, unseen: p.Unseen, replaces: saved{p.Replaces, p.Stamp}})
}, func(c *bot.Call, _ regenerate, o *order) (view.Answer, error) {
	answer, err := deliver(c, o)
	return inPlaceIfPrivate(c, answer), err
})

func nextSeed(c *bot.Call) int {
	if last := lastGenerateds.Get(c); last != nil {
		return seedAfter(last.Seed)
	}
	return generate.FirstSeed(string(c.Request.ID))
}

func seedAfter(seed int) int { return seed%generate.MaxSeed + 1 }

// place reads the party, and leaves the generating until no transaction is held.
func place(c *bot.Call, o *order) (*order, error) {
	if err := checkMayStart(c, true); err != nil {
		return nil, err
	}
	stage, err := seam.Of(c)
	if err != nil {
		return nil, err
	}
	var standing []table.CharacterID
	for _, member := range fighters(c, stage) {
		standing, o.party = append(standing, member.ID), append(o.party, member.Name)
	}
	generator := stage.Generator(standing)
	c.WorkBeforeWriting(func(job *bot.Job) (err error) {
		generator.GoOn = func(done float64) error {
			job.GoOn(done) // its time is no bound here, or the same seed might give another mission
			return job.Context().Err()
		}
		o.Result, err = generator.Generate(o.Recipe)
		return err
	})
	return o, nil
}

// fighters is those who would go if the caller started a mission now, and who can fight.
func fighters(c *bot.Call, stage seam.Stage) (members []mission.Member) {
	ids := play.Everyone(c)
	if !isGM(c) {
		ids = partyFor(c, nil, true)
	}
	for _, id := range ids {
		member, found := stage.Member(id)
		if found && !member.Away && !member.Down && !member.Dead && len(members) < run.MaxParty {
			members = append(members, member)
		}
	}
	return members
}

// deliver saves the mission. A player's takes the place of their last.
func deliver(c *bot.Call, o *order) (view.Answer, error) {
	if err := checkMayStart(c, true); err != nil {
		return view.Answer{}, err
	}
	if !isGM(c) {
		o.Mission.Open, o.replaces = true, saved{}
		if last := lastGenerateds.Get(c); last != nil {
			o.replaces = last.saved
		}
	}
	kept := discard(c, o.replaces)
	if !isGM(c) {
		if err := store.MakeRoomForPlayers(c); err != nil {
			return view.Answer{}, err
		}
	}
	entry, err := nameFreely(c, o.Mission)
	if err != nil {
		return view.Answer{}, err
	}
	if err := store.SaveGenerated(c, o.Mission, o.NPCs, !isGM(c)); err != nil {
		return view.Answer{}, err
	}

	lastGenerateds.Put(c, &lastGenerated{Seed: o.Seed, saved: entry})
	o.unseen = o.unseen || !c.GM
	message := generatedCard(o, entry, isGM(c))
	message.Text = view.When(kept != "" && isGM(c), view.Bold(kept)+" has been edited or begun, so it stays in the library too.")
	return view.Private(message), nil
}

func stampOf(r *library.Record) string { return view.Fingerprint(string(r.Entry)) }

// discard takes a generated mission out of the library. One that has been edited, or is being played, it keeps and names.
func discard(c *bot.Call, old saved) (kept string) {
	if old.Mission == "" {
		return ""
	}
	record := store.Library(c).Get(mission.Shelf, old.Mission)
	switch {
	case record == nil:
		return ""
	case stampOf(record) != old.Stamp || store.RunOf(c.Scope(), old.Mission) != nil:
		return record.Name
	}
	store.Library(c).Remove(record)
	return ""
}

// nameFreely numbers a mission whose name another has. The very same mission is no other.
func nameFreely(c *bot.Call, m *mission.Mission) (saved, error) {
	l, title := store.Library(c), m.Name
	for number := 2; number <= 2*mission.MaxMissions; number++ {
		record, err := l.Record(mission.Shelf, *m)
		if err != nil {
			return saved{}, err
		}
		other := l.Get(mission.Shelf, record.Key())
		if other == nil && store.RunOf(c.Scope(), record.Key()) == nil || other != nil && stampOf(other) == stampOf(record) {
			return saved{record.Key(), stampOf(record)}, nil
		}
		m.Name = fmt.Sprint(title, " ", number)
	}
	return saved{}, rules.Refuse("Too many missions here are called %s. Try another seed.", title)
}

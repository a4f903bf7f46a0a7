package mission

import (
	"strings"

	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/desk"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission/run"
	"warpbot/rules/table"
)

// mostTakenAlong is where a server has too many players for all of them to be the party.
const mostTakenAlong = 6

// partyList is an option that names players' characters.
type partyList struct{ IDs []table.CharacterID }

func isPlayed(l cast.Listing) error {
	if l.Owner == "" {
		return rules.Refuse("%s is an NPC. A party is of the players' characters.", l.Name)
	}
	return nil
}

func (p *partyList) Bind(c *bot.Call, typed string) (err error) {
	if typed == "" {
		return nil
	}
	p.IDs, err = c.Cast().FindAll(typed, isPlayed)
	if len(p.IDs) > run.MaxParty {
		return rules.Refuse("A party has %d characters at most. Leave some out.", run.MaxParty)
	}
	return err
}

func (partyList) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Cast().SuggestAll(typed, isPlayed))
}

type startOptions struct {
	Name  missionName `opt:"name,required" help:"Which mission, e.g. The Drowned Bell"`
	GM    *bool       `opt:"gm" help:"False has the bot run it, and keep its secrets from everyone"`
	Party partyList   `opt:"party" help:"Who goes, with commas, if not everyone, e.g. Mira" max:"300"`
}

var starting = forPlayers("start", "Begin a mission, or take up a paused one")

var startCommand = bot.Command(starting, func(c *bot.Call, o startOptions) (view.Answer, error) {
	key, err := o.Name.key(c)
	if err != nil {
		return view.Answer{}, err
	}
	unattended := !isGM(c)
	if o.GM != nil {
		unattended = !*o.GM
	} else if paused := store.Paused(c.Scope(), key); paused != nil && paused.Unattended {
		unattended = true
	}
	return start(c, key, unattended, o.Party.IDs)
})

var onStart = bot.OnPress(starting, func(c *bot.Call, p controls.Start) (view.Answer, error) {
	if !knows(c, p.Mission) {
		return view.Answer{}, errUnknown
	}
	return start(c, p.Mission, p.Unattended, nil)
})

// start pauses any other mission. Starting the one under way hands it from its GM to the bot, or back.
func start(c *bot.Call, key library.Key, unattended bool, party []table.CharacterID) (view.Answer, error) {
	if err := checkMayStart(c, unattended); err != nil {
		return view.Answer{}, err
	}
	if c.Rules().Fighting(c.Scope()) {
		return view.Answer{}, rules.Refuse("A fight is on. Finish it first, or have a GM close it with /initiative end.")
	}
	takeChair(c, unattended)
	if err := makeWay(c, key, unattended); err != nil {
		return view.Answer{}, err
	}
	r, first, err := runOf(c, key)
	if err != nil {
		return view.Answer{}, err
	}
	if party != nil || first != "" || r.Unattended != unattended {
		r.Party = partyFor(c, party, unattended)
	}
	r.Unattended, r.GM = unattended, c.Player()
	bot.Vacancies.Put(c.Scope(), records.TheOne, nil)
	if unattended {
		r.GM = ""
		bot.Vacancies.Put(c.Scope(), records.TheOne, &bot.Vacancy{Starter: c.Request.Member.ID})
	}
	t, err := play.Seat(c, r)
	if err != nil {
		return view.Answer{}, err
	}
	answer, err := t.Tell(func() error {
		if first == "" {
			return t.Resume()
		}
		return t.Begin(first)
	})
	if err != nil {
		return view.Answer{}, err
	}
	return desk.Follows(c, t, answer), nil
}

// takeChair has the rest of the call treat the caller as the mission's GM, or as one of its players.
func takeChair(c *bot.Call, unattended bool) {
	c.GoTo(c.Campaign)
	if unattended {
		c.StepDown()
	}
}

func makeWay(c *bot.Call, key library.Key, unattended bool) error {
	if store.Running(c.Scope()) == nil {
		return nil
	}
	t, err := play.Open(c)
	if err != nil {
		return err
	}
	if t.Mission == key && t.Unattended == unattended {
		return rules.Refuse("%s is under way already. /scene show has where it stands, and /mission end lets you start it afresh.", t.Name)
	}
	if t.Mission != key {
		t.Say(pausedLine(t))
	}
	return putAside(c, t)
}

// runOf puts a mission's paused run on the table, or else a new one, whose first scene it names.
func runOf(c *bot.Call, key library.Key) (r *run.Run, first string, _ error) {
	if r := store.Paused(c.Scope(), key); r != nil {
		if !r.Unattended && !isGM(c) {
			return nil, "", rules.Refuse("A GM has paused that mission, and only a GM can take it up.")
		}
		store.SetRunning(c.Scope(), r)
		return r, "", nil
	}
	m := store.Prepared(c, key)
	if m == nil {
		return nil, "", errUnknown
	}
	faults, err := store.Faults(c, m)
	switch {
	case err != nil:
		return nil, "", err
	case faults != nil && c.GM:
		return nil, "", rules.Refuse("%s can't be played as it is. Mend it with /mission edit.\n%s",
			m.Name, strings.Join(faults, "\n"))
	case faults != nil:
		return nil, "", rules.Refuse("%s can't be played as it is. A GM can mend it with /mission edit.", m.Name)
	}
	stage, err := seam.Of(c)
	if err != nil {
		return nil, "", err
	}
	stage.RevivePeople(m)
	r = &run.Run{ID: table.Token(uuid.NewString()[:8]), Mission: key, Name: m.Name}
	store.SetRunning(c.Scope(), r)
	return r, m.Scenes[0].Name, store.Copy{Scope: c.Scope(), Of: key}.Take(m)
}

// partyFor takes every player along, unless there are too many. Then it is the caller, and others come along by taking part.
func partyFor(c *bot.Call, named []table.CharacterID, unattended bool) []table.CharacterID {
	if named != nil || !unattended {
		return named
	}
	if everyone := play.Everyone(c); len(everyone) <= mostTakenAlong {
		return everyone
	}
	if own := c.Cast().PlayedBy(c.Request.Member.ID); len(own) > 0 {
		return []table.CharacterID{own[0].ID}
	}
	return nil
}

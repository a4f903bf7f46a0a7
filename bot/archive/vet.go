package archive

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/storage"
)

// maxCampaignName is what /campaign create takes.
const maxCampaignName = 50

// open reads an export, and refuses it unless all of it can be played.
func open(c *bot.Call, data []byte) (*Archive, error) {
	a, err := readArchive(data)
	if err != nil {
		return nil, err
	}
	part := "its heading"
	a.rules = c.Games().Named(a.Game)
	cause := vetArchive(c.Games(), a, &part)
	if cause == nil {
		cause = tryArchive(c, a, &part)
	}
	if cause == nil {
		return a, nil
	}
	return nil, rules.Refuse("That file was edited, or is from a newer Warpbot, so nothing was imported. The trouble is in %.100s: %.200s.",
		part, strings.TrimSuffix(strings.TrimPrefix(cause.Error(), "json: "), "."))
}

var errUnplayable = errors.New("the rules can't play it")

// vetArchive checks each value. It says in part what it is looking at, since the rules may panic at one.
func vetArchive(games bot.Games, a *Archive, part *string) (err error) {
	defer func() {
		if recover() != nil {
			err = errUnplayable
		}
	}()
	named := rules.Fold(a.Name) != "" && rules.Tidy(a.Name) == a.Name && utf8.RuneCountInString(a.Name) <= maxCampaignName
	if a.rules == nil || !named {
		return errors.New("the campaign's name or game is not one that a campaign can have")
	}
	for _, r := range a.records {
		*part = strings.TrimSpace("the " + r.Kind + " " + r.Name)
		if err := vetRecord(games, a.rules, r); err != nil {
			return err
		}
	}
	*part = "the log"
	for _, e := range a.log {
		e.Highlights = "" // they may be long, and the recap trusts none
		if err := errors.Join(records.Walk(reflect.ValueOf(e), vetValue), vetID(e.Actor)); err != nil {
			return err
		}
	}
	*part = "its records"
	return vetCounts(a)
}

// tryArchive plays a little with it, in a scratch database.
func tryArchive(c *bot.Call, a *Archive, part *string) error {
	err := storage.DryRun("trial", a.records, func(scratch *storage.Tx) error {
		*part = "how its characters and what is under way fit together"
		a.rules.Rehearse(c.Trial(scratch, &campaign.Campaign{ID: "trial", Name: a.Name, Game: a.Game}))
		return nil
	})
	switch {
	case errors.Is(err, storage.ErrNameTaken):
		return errors.New("two have the same name")
	case err != nil:
		return errUnplayable
	}
	return nil
}

func vetRecord(games bot.Games, game bot.Game, r storage.Record) error {
	isCharacter := r.Kind == game.Profile().Cast.Name
	switch {
	case r.Kind == bot.Campaigns.Name || records.IsDraft(r.Kind) || !isCharacter && games.Casting(r.Kind) != nil:
		return errors.New("no export of this game has one")
	case len(r.Body) == 0 || string(r.Body) == "null":
		return errors.New("it is empty")
	case !utf8.Valid(r.Body):
		return errors.New("it is not text")
	}
	if err := errors.Join(vetID(r.Kind), vetID(r.ID), records.Walk(reflect.ValueOf(r.Label), vetValue)); err != nil {
		return err
	}
	t := games.Record(r.Kind)
	if t.Type == nil {
		return nil // it is carried along, for a version that knows it
	}
	value, err := t.Decode(r.Body, true)
	if err != nil {
		return err
	}
	if own, vets := value.(records.Vetter); vets {
		if err := own.Vet(); err != nil {
			return err
		}
	}
	var label storage.Label
	if t.Label != nil {
		label = t.Label(value)
	}
	if label != r.Label || t.Label != nil && label.Key == "" {
		return errors.New("it is filed under another name or owner")
	}
	if entry, shelved := value.(*library.Record); shelved {
		value, err = openEntry(game, r, entry)
		if err != nil {
			return err
		}
	}
	if isCharacter && reflect.ValueOf(value).Elem().FieldByName("ID").String() != r.ID {
		return errors.New("it is filed under another id")
	}
	return vetWithin(game, value)
}

// vetWithin checks a value and all that is stored or packed in it.
func vetWithin(game bot.Game, value any) error {
	unpacker, packs := game.(records.Unpacker)
	return records.Walk(reflect.ValueOf(value), func(v reflect.Value) error {
		if err := vetValue(v); err != nil {
			return err
		}
		if err := game.Vet(v.Interface()); err != nil || !packs {
			return err
		}
		packed, err := unpacker.Unpack(v.Interface())
		if err != nil || packed == nil {
			return err
		}
		return vetWithin(game, packed)
	})
}

func openEntry(game bot.Game, filed storage.Record, r *library.Record) (library.Entry, error) {
	stock := game.Shelves().Game
	inPlace := filed.Kind == shelves.Shelf(r.Shelf).Name && filed.ID == string(r.Key())
	if stock == nil || stock.Shelf(r.Shelf) == nil || !inPlace || r.Size <= 0 {
		return nil, errors.New("the library has no such place")
	}
	_, err := stock.Brief(r, &library.Stack{})
	return stock.Entry(r), err
}

func vetCounts(a *Archive) error {
	type place struct{ kind, id string }
	seen := map[place]bool{}
	var characters, entries, size int
	for _, r := range a.records {
		if seen[place{r.Kind, r.ID}] {
			return errors.New("one is there twice")
		}
		seen[place{r.Kind, r.ID}] = true
		if r.Kind == a.rules.Profile().Cast.Name {
			characters++
		}
		if r.Size > 0 {
			entries++
			size += r.Size
		}
	}
	if characters > cast.MaxCharacters {
		return fmt.Errorf("a campaign holds %d characters at most", cast.MaxCharacters)
	}
	if refusal, refused := errors.AsType[*rules.Refusal](library.CheckRoom(entries, size)); refused {
		return errors.New(refusal.Spelled(bot.WithCommonRemedies(nil))) // open quotes only its text
	}
	return nil
}

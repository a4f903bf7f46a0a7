package bot

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/storage"
)

// maxCampaignName is what /campaign create takes.
const maxCampaignName = 50

// OpenArchive reads an export, and refuses it unless all of it can be played.
func (c *Call) OpenArchive(data []byte) (*Archive, error) {
	a, err := readArchive(data)
	if err != nil {
		return nil, err
	}
	part, cause := "its heading", errors.New("the rules can't play it")
	failure := storage.Rehearse(func(tx *storage.Tx) error {
		if err := c.vet(a, tx, &part); err != nil {
			cause = err
			return err
		}
		return nil
	})
	switch {
	case failure == nil:
		return a, nil
	case errors.Is(failure, storage.ErrNameTaken):
		cause = errors.New("two have the same name")
	}
	return nil, rules.Refuse("That file was edited, or is from a newer Warpbot, so nothing was imported. The trouble is in %.100s: %.200s.",
		part, strings.TrimSuffix(strings.TrimPrefix(cause.Error(), "json: "), "."))
}

// vet says in part what it is looking at, since it may end in a panic.
func (c *Call) vet(a *Archive, scratch *storage.Tx, part *string) error {
	game := custodians[a.Game]
	if game == nil || rules.Fold(a.Name) == "" || rules.Tidy(a.Name) != a.Name || utf8.RuneCountInString(a.Name) > maxCampaignName {
		return errors.New("the campaign's name or game is not one that a campaign can have")
	}
	for _, r := range a.records {
		*part = strings.TrimSpace("the " + r.Kind + " " + r.Name)
		if err := vetRecord(a.Game, r); err != nil {
			return err
		}
	}
	*part = "the log"
	for _, e := range a.log {
		if err := errors.Join(walk(reflect.ValueOf(e), vetValue), vetID(e.Actor)); err != nil {
			return err
		}
	}

	*part = "its records"
	trial := &Call{
		Request: chat.Request{Guild: c.Request.Guild, Member: c.Request.Member}, Campaign: &campaign.Campaign{ID: "trial", Name: a.Name, Game: a.Game},
		GM: true, router: c.router, declaration: c.declaration, tx: scratch, dice: &tableDice{random: dice.NewSeeded(1)},
	}
	trial.scope().Overwrite(a.records...)
	if err := trial.vetCounts(a); err != nil {
		return err
	}
	*part = "how its characters and what is under way fit together"
	game.rehearse(trial)
	return nil
}

func vetRecord(game campaign.Game, r storage.Record) error {
	switch other := characterGame(r.Kind); {
	case r.Kind == campaigns.Name || isDraft(r.Kind) || other != "" && other != game:
		return errors.New("no export of this game has one")
	case len(r.Body) == 0 || string(r.Body) == "null":
		return errors.New("it is empty")
	}
	if err := errors.Join(vetID(r.Kind), vetID(r.ID), walk(reflect.ValueOf(r.Label), vetValue)); err != nil {
		return err
	}
	t := typeOfKind(r.Kind)
	if t.Type == nil {
		return nil // it is carried along, for a version that knows it
	}
	value, err := t.decode(r.Body, true)
	if err != nil {
		return err
	}
	var label storage.Label
	if t.label != nil {
		label = t.label(value)
	}
	if label != r.Label || t.label != nil && label.Key == "" {
		return errors.New("it is filed under another name or owner")
	}
	if entry, shelved := value.(*library.Record); shelved {
		if value, err = openEntry(game, r, entry); err != nil {
			return err
		}
	}
	if characterGame(r.Kind) != "" && reflect.ValueOf(value).Elem().FieldByName("ID").String() != r.ID {
		return errors.New("it is filed under another id")
	}
	return walk(reflect.ValueOf(value), func(v reflect.Value) error {
		if err := vetValue(v); err != nil {
			return err
		}
		return custodians[game].vet(v.Interface())
	})
}

func openEntry(game campaign.Game, filed storage.Record, r *library.Record) (library.Entry, error) {
	shelves := libraries[game].Game
	if shelves == nil || shelves.Shelf(r.Shelf) == nil || filed.Kind != shelf(r.Shelf).Name || filed.ID != string(r.Key()) || r.Size <= 0 {
		return nil, errors.New("the library has no such place")
	}
	_, err := shelves.Brief(r, &library.Stack{})
	return shelves.Entry(r), err
}

// characterGame is the game whose characters are of a kind, if any.
func characterGame(kind string) campaign.Game {
	for name, game := range games {
		if game.cast().Name == kind {
			return name
		}
	}
	return ""
}

func (c *Call) vetCounts(a *Archive) error {
	stored := c.scope().Records()
	if len(stored) != len(a.records) {
		return errors.New("one is there twice")
	}
	if cast := slices.DeleteFunc(stored, func(r storage.Record) bool { return characterGame(r.Kind) == "" }); len(cast) > MaxCharacters {
		return fmt.Errorf("a campaign holds %d characters at most", MaxCharacters)
	}
	return library.CheckRoom(c.scope().Usage())
}

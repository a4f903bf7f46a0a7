package run

import (
	"reflect"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/mission"
)

// waitingTrigger is one that has not fired.
type waitingTrigger struct {
	*mission.Trigger
	key   Key
	fired *[]Key // where it is noted once it has
}

// waiting has the scene's triggers, and then the mission's.
func (p *Play) waiting() []waitingTrigger {
	return append(unfired(ofScene, p.Scene().Triggers, &p.Progress().Done), unfired(ofMission, p.Head.Triggers, &p.Fired)...)
}

// Whose a trigger is. It is a part of its Key.
const (
	ofScene   = "scene"
	ofMission = "mission"
)

// triggerKeys knows each by its moment, and by how many before it wait for the same.
func triggerKeys(whose string, triggers []mission.Trigger) (keys []Key) {
	earlier := map[string]int{}
	for _, trigger := range triggers {
		when := rules.Fold(string(trigger.When))
		keys = append(keys, keyOf(Trigger, whose, when, strconv.Itoa(earlier[when])))
		earlier[when]++
	}
	return keys
}

func unfired(whose string, triggers []mission.Trigger, fired *[]Key) (waiting []waitingTrigger) {
	for i, key := range triggerKeys(whose, triggers) {
		if !slices.Contains(*fired, key) {
			waiting = append(waiting, waitingTrigger{&triggers[i], key, fired})
		}
	}
	return waiting
}

// due lists the triggers whose moment it is.
func (p *Play) due(now mission.Situation) []waitingTrigger {
	return slices.DeleteFunc(p.waiting(), func(t waitingTrigger) bool { return !p.hasCome(t.When.Moment(), now) || !p.Meets(t.Needs, "") })
}

// fire stops if one of them takes the party away, or closes a way that the next one needs.
func (p *Play) fire(triggers []waitingTrigger) error {
	visit := p.Visit.ID
	for _, trigger := range triggers {
		if p.Over || p.Visit.ID != visit {
			return nil
		}
		if !p.Meets(trigger.Needs, "") {
			continue
		}
		*trigger.fired = append(*trigger.fired, trigger.key)
		if fight := p.Visit.Fight; fight != nil && trigger.When.Moment().Event == mission.Lost && !onlyTeaches(trigger.Outcome) {
			fight.Answered = true
		}
		if err := p.apply(&trigger.Outcome, "", true); err != nil {
			return err
		}
	}
	return nil
}

func onlyTeaches(o mission.Outcome) bool {
	o.Tip = ""
	return reflect.ValueOf(o).IsZero()
}

// fireByHand is for a GM who knows that its moment has come.
func (p *Play) fireByHand(key Key) error {
	for _, trigger := range p.waiting() {
		if trigger.key == key {
			*trigger.fired = append(*trigger.fired, key)
			return p.apply(&trigger.Outcome, "", true)
		}
	}
	return ErrNotOffered
}

func (p *Play) hasCome(moment mission.Moment, now mission.Situation) bool {
	switch moment.Event {
	case mission.Arrival:
		return true
	case mission.ClueCount:
		return len(p.Clues) >= moment.Number
	case mission.ClueFound:
		return p.hasClue(moment.Name)
	case mission.Marked:
		return p.hasMark(moment.Name)
	case mission.RunOut:
		clock := p.clock(moment.Name)
		return clock != nil && clock.Left == 0
	case mission.GamesOwn:
		return p.World.Holds(moment.Name)
	}
	if p.Visit.Fight == nil {
		return now.Shows(moment, false)
	}
	now.Verdict = p.Visit.Fight.Verdict // which outlasts the fight
	return now.Shows(moment, true)
}

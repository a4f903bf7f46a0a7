package routes

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
)

// DoorAP is what it costs to open or close a door.
const DoorAP = 1

// Offer is a walk that a character can make now, with its cost.
type Offer struct {
	walks.Intention
	AP     int
	Feet   int
	Perils []string // the tags that it has to fear
}

// Offers lists the walks that a character is likely to want. The range is that of the weapon in hand.
func (p *Planner) Offers(prey table.CharacterID, reach, shot int) (offers []Offer) {
	if p.moveOver(0) == 0 && p.terms.Feet == 0 {
		return nil
	}
	wishes := walks.Wishes{Reach: reach / wf.Step, Range: shot / wf.Step, Stride: p.MoveCost(), Prey: prey, Doors: p.terms.Feet == 0}
	for _, intention := range p.Intentions(wishes) {
		if intention.Aim == walks.ToZone && p.HarmAt(intention.End) > 0 { // whoever does want to stand there can name it
			continue
		}
		offer, open := p.offer(intention)
		mayStopShort := intention.Aim == walks.ToCharacter || intention.Aim == walks.ToExplore || intention.Aim == walks.AwayFromFoes
		if open && (!offer.Short || mayStopShort) && !slices.ContainsFunc(offers, offer.repeats) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// repeats reports whether a walk into range is only the walk to that foe.
func (o Offer) repeats(earlier Offer) bool {
	return o.Aim == walks.IntoRange && o.Name == earlier.Name && o.End == earlier.End
}

func (p *Planner) offer(intention walks.Intention) (o Offer, open bool) {
	o.Intention = intention
	inFight := p.g.Encounter() != nil
	if intention.Aim == walks.ToOpenDoor && inFight {
		o.AP = DoorAP
	}
	switch {
	case p.terms.Feet > 0:
		o.Way, open = p.Shorten(intention.Way, p.isWithinFeet)
	case intention.Steps == nil:
		open = true
	default:
		var walk int
		o.Way, walk, open = p.affordAt(intention.Way, max(p.Who.AP-o.AP, 0))
		o.AP += walk
	}
	o.Feet, o.Perils = p.Tally(o.Way).Feet, p.perilsOf(o.Way)
	if intention.Aim == walks.ToOpenDoor && (o.Short || o.AP > p.Who.AP) {
		return o, false
	}
	return o, open
}

func (p *Planner) perilsOf(way walks.Way) (names []string) {
	if way.Harm == 0 {
		return nil
	}
	for _, step := range way.Steps {
		zone := p.g.ZoneAt(step.To)
		if zone == nil {
			continue
		}
		for _, tag := range zone.Tags {
			if peril := p.g.Rulebook().Effect(tag.ID).Peril; peril.Step > 0 || peril.Stay > 0 && step.To == way.End {
				names = rules.AppendNew(names, tag.ID.Name())
			}
		}
	}
	return names
}

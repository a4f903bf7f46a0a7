package live

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

const (
	storyRoom   = 1100 // on the live card, which is full beyond that
	workingRoom = 400
	fewLines    = 3 // so little story gets no message of its own
	// mostBetween keeps a reply within the six messages that Discord allows an interaction.
	mostBetween = 2
	mostOffers  = 12
)

// Takes reports whether a story belongs on the card. One that is no part of the fight does only in the card's channel,
// and only if it has no controls, which must outlast the turn.
func (c *Card) Takes(told *view.Telling, request chat.Request) bool {
	return told != nil && (told.Fought || c.Version > 0 && told.Rows == nil && request.Place.Channel == c.Channel)
}

// Follow puts an action's story on the card. It returns the messages that this leaves behind, if the card goes on in a new one.
func (c *Card) Follow(fight *view.Live, told *view.Telling, request chat.Request) (shrunk *chat.Message, between []chat.Message) {
	pressed := request.Source.Card == c.ID
	if c.Version == 0 { // it may have been shown as the fight stood, with nothing stored
		c.adopt(fight)
		if told.Heading != "" {
			c.Turn, c.Shared = "", false
		}
	}
	if request.Member.ID != "" {
		c.Lapses = 0
	}
	newTurn := fight.Turn != c.Turn && (!fight.Shared || !c.Shared)
	parts := c.divide(fight, told, newTurn)
	if newTurn {
		c.Reminded = nil
	}
	if fight.Turn != c.Turn {
		c.Offers, c.Favoured = nil, ""
	}
	c.keepOffers(told, request.Control)
	parts.begun = c.withoutRepeats(parts.begun)

	if c.staysPut(told, request) && !newTurn && view.Length(view.Stacked(c.Story...))+lengthOf(parts.begun) <= storyRoom {
		c.add(parts.begun, request.ID)
		c.note(told, request.ID)
		c.adopt(fight)
		return nil, nil
	}

	parts.settle(pressed, newTurn, view.MaxBody-view.Length(view.Stacked(c.Story...)))
	c.add(parts.ended, request.ID)
	if pressed && c.First != "" { // the turn's last lines may all be details
		c.note(told, request.ID)
	}
	shrunk = new(c.Shrunk())
	c.ID, c.Channel, c.Page = idOf(string(request.ID)), request.Place.Channel, Page{GoesOn: !newTurn}
	c.add(parts.begun, request.ID)
	if !newTurn {
		c.note(told, request.ID)
	}
	c.adopt(fight)
	return shrunk, interlude(parts.between, request.ID)
}

// staysPut reports whether the request was made on the card, or on a private message below it.
func (c *Card) staysPut(told *view.Telling, request chat.Request) bool {
	if request.Source.Card == c.ID {
		return !told.Raise || told.Summons.Pings == nil // an edit notifies nobody
	}
	return request.Source.Private && request.Place.Channel == c.Channel && c.Version > 0 && !told.Raise
}

// Keep follows a change that the table is told nothing of here.
func (c *Card) Keep(fight *view.Live) {
	if fight.Turn != c.Turn {
		c.Offers, c.Reminded = nil, nil
	}
	c.adopt(fight)
}

func (c *Card) adopt(fight *view.Live) {
	c.Turn, c.Shared, c.Summary, c.Colour = fight.Turn, fight.Shared, fight.Summary, fight.Colour
}

// division is an action's story by where it belongs: to the turn that has ended, to the one that has begun, or to those between.
type division struct{ ended, between, begun []view.Beat }

func (c *Card) divide(fight *view.Live, told *view.Telling, newTurn bool) (d division) {
	beats := told.Beats()
	if beats == nil && told.Lines != nil && !told.Fought { // nothing else on the card might answer the command
		beats = []view.Beat{{Line: told.Text()}}
	}
	for _, beat := range beats {
		switch {
		case !newTurn, beat.Turn == told.TurnsEnded(), beat.Turn > 0 && fight.Shared:
			d.begun = append(d.begun, beat)
		case beat.Turn == 0, c.Shared:
			d.ended = append(d.ended, beat)
		default:
			d.between = append(d.between, beat)
		}
	}
	return d
}

// settle moves the story to where there is room for it. The old card gets more of it only if it was pressed,
// since nobody is looking at it otherwise, and it may be out of reach.
func (d *division) settle(pressed, newTurn bool, roomOnOld int) {
	if !pressed {
		d.ended, d.between, roomOnOld = nil, slices.Concat(d.ended, d.between), 0
	}
	if len(d.between) <= fewLines && !pressed {
		d.between, d.begun = nil, slices.Concat(d.between, d.begun)
	}
	for len(d.begun) > 1 && lengthOf(d.begun) > storyRoom {
		d.between, d.begun = append(d.between, d.begun[0]), d.begun[1:]
	}
	if pressed && (!newTurn || len(d.between) <= fewLines) {
		d.ended, d.between = slices.Concat(d.ended, d.between), nil
	}
	fitting := view.LinesWithin(linesOf(d.ended), roomOnOld)
	d.ended, d.between = d.ended[:fitting], slices.Concat(d.ended[fitting:], d.between)
}

func linesOf(beats []view.Beat) (lines []string) {
	for _, beat := range beats {
		lines = append(lines, beat.Line)
	}
	return lines
}

func lengthOf(beats []view.Beat) (length int) {
	for _, beat := range beats {
		length += view.Length(beat.Line) + 1
	}
	return length
}

func (c *Card) withoutRepeats(beats []view.Beat) []view.Beat {
	return slices.DeleteFunc(beats, func(beat view.Beat) bool {
		if !beat.Reminder {
			return false
		}
		given := slices.Contains(c.Reminded, view.Fingerprint(beat.Line))
		view.Once(&c.Reminded, view.Fingerprint(beat.Line))
		return given
	})
}

func (c *Card) keepOffers(told *view.Telling, pressed chat.ControlID) {
	var offers []offer
	for _, row := range told.Rows {
		for _, button := range row.Buttons {
			offers = append(offers, offer(button))
		}
	}
	for _, older := range c.Offers {
		if older.ID != pressed && !slices.ContainsFunc(offers, func(newer offer) bool { return newer.ID == older.ID }) {
			offers = append(offers, older)
		}
	}
	c.Offers = offers[:min(len(offers), mostOffers)]
}

package cards

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// Used begins an entry's part in what happens, and Done ends it. Those of a trigger that it sets off lie between.
type Used struct {
	warps.Event
	Who     *warps.Character
	Entry   *cardspec.Entry // for one that Ticks, only its name
	Targets []*warps.Character
	How     How
	Bought  string // the label of the Purchase
}

// How is the way in which an entry has come to act.
type How int

// The ways.
const (
	Chosen    How = iota
	Triggered     // by itself
	Bought        // successes have been spent with a press
	Bettered      // by Determination
	Follows       // on a hit or a defence, which has been told
	Ticks         // as a round ends or starts
)

// Done ends what Used began.
type Done struct{ warps.Event }

// Paid follows the facts of paying for an entry, and lists them.
type Paid struct {
	warps.Event
	Who   *warps.Character
	Facts []warps.Fact
}

// Affected follows the facts of what an entry has done to one character, and lists them.
type Affected struct {
	warps.Event
	Who   *warps.Character
	Facts []warps.Fact
}

// Rolled is an entry's Check.
type Rolled struct {
	warps.Event
	Who     *warps.Character
	Roll    warps.Roll
	Attempt *warps.Attempt // nil if Determination is not allowed
}

// Opposed is a target's side of a contest.
type Opposed struct {
	warps.Event
	Who  *warps.Character
	Roll warps.Roll
	Left int // of the user's successes
}

// Measured is the dice of an amount, a duration or a resisted cost.
type Measured struct {
	warps.Event
	Who  *warps.Character
	Roll warps.Roll
}

// Offered is successes that are still to be spent.
type Offered struct {
	warps.Event
	Who *warps.Character
}

// Changed is a resource, Favor, gold or an item being gained or spent.
type Changed struct {
	warps.Event
	Who     *warps.Character
	Good    cardspec.Good
	By      int
	Now     warps.Gauge // with no Max for what has no cap
	Pending bool
}

// Burdened is the Con Points that a PC's entry puts on an NPC, whether or not they fit.
type Burdened struct {
	warps.Event
	Who    *warps.Character
	Point  terms.ConPoint
	Amount int
}

// Tended is Healing Points being given.
type Tended struct {
	warps.Event
	Who    *warps.Character
	Points int
}

// Lingered is a lasting effect beginning.
type Lingered struct {
	warps.Event
	Who *warps.Character
	warps.Lingering
	Known bool // a player bears it or has made it
}

// Ended is a lasting effect ending.
type Ended struct {
	warps.Event
	Who  *warps.Character
	Name string
	Area cardspec.Shape
}

// Laid is an area that stays.
type Laid struct {
	warps.Event
	Who *warps.Character
	warps.Sustained
}

// Battered is damage to an area's meter.
type Battered struct {
	warps.Event
	Who, Maker *warps.Character
	Roll       warps.Roll
	Area       cardspec.Shape
	Left       int
}

// Noted is words for the table to apply.
type Noted struct {
	warps.Event
	Who   *warps.Character
	Words string
}

// Summoned is a companion coming.
type Summoned struct {
	warps.Event
	Who, Companion *warps.Character
}

// Stopped is a trigger that others have set off too deep, or too often.
type Stopped struct {
	warps.Event
	Who *warps.Character
}

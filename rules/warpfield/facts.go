package warpfield

import (
	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Fact is something that happened. Who may learn of it is the view's business.
type Fact interface{ isFact() }

// Event makes a Fact of the struct that embeds it.
type Event struct{}

func (Event) isFact() {}

// Noted is a remark on a character's numbers.
type Noted struct {
	Event
	Who    *Character
	Text   string
	Advice rules.Advice // in the place of a Text that names a remedy
}

// RolledHP is hit dice rolled for new points of END.
type RolledHP struct {
	Event
	Who   *Character
	Faces []int
}

// Checked is a d10 roll that stands alone.
type Checked struct {
	Event
	Test
	Source string // the effect that called for it, if any
}

// Contested is two attempts against each other.
type Contested struct {
	Event
	Tests [2]Test
}

// FlowChanged is a change to the party's pool.
type FlowChanged struct {
	Event
	By, Now int
	Lost    int            // what did not fit
	Mods    []amounts.Part // the parts of a gain at a turn's end
	Reason  string         // what it was spent on
}

// Revealed is a hidden combatant coming into view.
type Revealed struct {
	Event
	Who *Character
}

// Said is an effect or a rule telling the table something about a character.
type Said struct {
	Event
	Who         *Character
	Source      string
	Sides, Face int // a plain die that decided it, if any
	Text        string
	Advice      rules.Advice // in the place of a Text that names a remedy
	Fate        string       // in a few words, if it has happened to Who and is news each time
}

// Tossed is a roll that is no Test, and what came of it.
type Tossed struct {
	Event
	Who    *Character
	Source string
	Roll   amounts.Amount
	Text   string
}

// Did is a deed being paid for.
type Did struct {
	Event
	Deed
	After Stats
}

// Offered is an action that a character is likely to want next.
type Offered struct {
	Event
	Who     *Character
	Act     ActName
	Mode    Mode // in place of an Act: an attack on the Target
	Target  *Character
	OnSheet bool // so an NPC's is for the GM
	Minor   bool // nothing stops for it
}

// Whispered is for the caller alone.
type Whispered struct {
	Event
	Text string
}

// Damaged is damage that has been taken.
type Damaged struct {
	Event
	Damage
	After       Stats
	BarrierLeft int
}

// Raised is a pool going up.
type Raised struct {
	Event
	Who      *Character
	Pool     PoolName
	By       amounts.Amount
	Now      amounts.Pool // its Max is 0 if it has none
	Lost     int          // what did not fit
	Source   string
	FromRest bool // its dice give away END
	FromNPC  bool // so its modifiers come from a sheet of the GM's
}

// Lowered is a pool going down by anything but damage or a cost.
type Lowered Raised

// StateChanged is a state gained, changed or lost.
type StateChanged struct {
	Event
	Who   *Character
	ID    EffectID
	Now   string // empty once it is gone
	Cause string
	Parts []*State
}

package field

import wf "warpbot/rules/warpfield"

type (
	// Described is the Field, told to the table without its Anomaly.
	Described struct {
		wf.Event
		Field *Field
	}
	// Shown is one line that the table may read.
	Shown struct {
		wf.Event
		Field *Field
		Table Table
	}
	// Explained is the party learning the Anomaly's nature.
	Explained struct {
		wf.Event
		Field *Field
	}
	// Echoed is the Field reflecting something of the party.
	Echoed struct {
		wf.Event
		Text string
	}
	// Prompted is the next step that the party can roll for.
	Prompted struct {
		wf.Event
		Field *Field
	}
	// Broken is an Anomaly that the party has disturbed once too often.
	Broken struct{ wf.Event }
	// AnchoringSet is a GM saying when the Field anchors.
	AnchoringSet struct {
		wf.Event
		Field *Field
	}
	// Fused is the Field anchoring.
	Fused struct {
		wf.Event
		Field *Field
	}
	// Left is the party coming out.
	Left struct{ wf.Event }
	// Disturbed is the Unstable Anomaly's roll.
	Disturbed struct {
		wf.Event
		Field *Field
		Face  int
		Again bool // that distortion was at work already
		Times int  // so far
	}
	// Calmed is the end of all disturbances.
	Calmed struct{ wf.Event }
	// Resolved is the party's work done.
	Resolved struct {
		wf.Event
		Field *Field
	}
	// Timed is how the timer stands.
	Timed struct {
		wf.Event
		Field *Field
		Face  int // of the d6, if it has just been rolled
	}
	// Fell is the timer running out.
	Fell struct {
		wf.Event
		Field  *Field
		Caught bool // the party was inside
	}
	// Prepared is a zone that waits in a Field for the party.
	Prepared struct {
		wf.Event
		Field *Field
		Zone  *wf.Zone
	}
	// Deleted is a Field that the GM has thrown away.
	Deleted struct {
		wf.Event
		Field *Field
	}
	// Looped is a time loop coming round.
	Looped struct {
		wf.Event
		Times int
	}
)

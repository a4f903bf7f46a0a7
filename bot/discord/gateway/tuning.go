package gateway

import "time"

// Tuning holds the gateway's intervals, so that tests can shrink them.
type Tuning struct {
	FirstReconnect time.Duration // each later wait is three times the last
	LastReconnect  time.Duration
	StableRun      time.Duration // a connection this old resets the waits
	SoundResume    time.Duration // a resumed connection that is lost sooner is not resumed again
	IdentifyGap    time.Duration // Discord's least, between sign-ins
	HelloLimit     time.Duration // for dialling, and for the gateway's first word
	ReadyLimit     time.Duration // Discord promises no deadline, so this is generous
	SendLimit      time.Duration
	CloseLimit     time.Duration
}

// StandardTuning suits the real Discord.
var StandardTuning = Tuning{
	FirstReconnect: time.Second,
	LastReconnect:  5 * time.Minute,
	StableRun:      10 * time.Minute,
	SoundResume:    5 * time.Second,
	IdentifyGap:    5 * time.Second,
	HelloLimit:     10 * time.Second,
	ReadyLimit:     90 * time.Second,
	SendLimit:      5 * time.Second,
	CloseLimit:     100 * time.Millisecond,
}

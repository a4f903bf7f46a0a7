package library

import (
	"errors"
	"strings"

	"warpbot/rules"
	"warpbot/rules/document"
)

// This file gathers the faults of several shelves into one refusal. See Shelf.MostFaults.

// faultList has a line for each fault.
type faultList struct {
	all         error
	count, most int // with a most of 0, the first faulty shelf is the last that is read
}

func (r *reading) mostFaults() (most int) {
	for s, entries := range r.entries {
		if len(entries) > 0 {
			most = max(most, s.MostFaults)
		}
	}
	return most
}

// bound has a codec name as many as there is still room for.
func (f *faultList) bound(codec *document.Codec) {
	if f.most > 0 {
		document.FaultsUpTo(f.most - f.count)(codec)
	}
}

// goesOnAfter notes a shelf's faults, and reports whether to read the next.
func (f *faultList) goesOnAfter(err error) bool {
	refusal, isFault := errors.AsType[*rules.Refusal](err)
	if !isFault {
		f.all = err
		return false
	}
	if f.all == nil {
		f.all = refusal
	} else {
		f.all = rules.Refuse("%s\n%s", f.all, refusal)
	}
	f.count += 1 + strings.Count(refusal.Message, "\n")
	return f.count < f.most
}

// unread lists the names that the file has for a shelf, and that have not come to be entries.
func (r *reading) unread(s *Shelf, read *Stack) (names []string) {
	for _, entry := range r.entries[s] {
		name := entry.Get("name").Text()
		if name != "" && read.places[place{s.Kind, KeyOf(name)}] == nil {
			names = append(names, name)
		}
	}
	return names
}

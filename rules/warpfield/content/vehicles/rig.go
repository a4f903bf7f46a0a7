package vehicles

import wf "warpbot/rules/warpfield"

// Rig is a vehicle as its pilot and its terrain leave it.
type Rig struct {
	*wf.Vehicle
	Driver  *wf.Character // nil if it has no pilot
	Level   int           // the pilot's Piloting
	Trained bool
	Mastery int // from Piloting Focus 5
	Loss    int // to Efficiency and Handling, outside its terrain
	Synced  int // the Sync Level that it gains from
}

// RigOf works one out. With no pilot, a GM's vehicle has a nameless crew with the skills on its own sheet.
func RigOf(g wf.Reader, v *wf.Character) Rig {
	r := Rig{Vehicle: v.Vehicle, Driver: g.Pilot(v)}
	crew := r.Driver
	if crew == nil && v.IsNPC() && !r.Abandoned {
		crew = v
	}
	if r.Outside() {
		r.Loss = usualPenalty
		if r.Penalty != nil {
			r.Loss = *r.Penalty
		}
	}
	if crew == nil {
		return r
	}
	r.Level, r.Trained = wf.Piloting.Of(crew).Level, knows(crew, r.ClassNeeded())
	if g.Under(crew, wf.Focus(wf.Piloting, 5)) {
		r.Mastery = masteryBonus
	}
	if r.Driver != nil && (r.IsMech() && r.Trained || !r.IsMech() && r.Sync) {
		r.Synced = SyncLevel(g, r.Driver)
	}
	return r
}

// Outside reports whether it is outside its terrain class.
func (r Rig) Outside() bool { return r.Terrain != "" && r.Terrain != r.Class }

// ClassNeeded is what its pilot has to be trained in.
func (r Rig) ClassNeeded() string {
	switch {
	case r.IsMech():
		return r.MechClass
	case r.Outside():
		return string(r.Terrain)
	}
	return string(r.Class)
}

// Bonus is the Piloting that goes on its rolls and its Handling Defense.
func (r Rig) Bonus() int {
	if !r.Trained {
		return 0
	}
	return r.Level
}

func (r Rig) handling() int { return r.Handling + r.Mastery - r.Loss }

// stalled reports whether the terrain has taken all its Handling.
func (r Rig) stalled() bool { return !r.IsMech() && r.Outside() && r.handling()+r.Level <= 0 }

const stalledWhy = "outside its terrain it has no Handling left, and can't maneuver."

// addHandling makes a Response Roll of a d10.
func (r Rig) addHandling(h wf.View, t *wf.Test) {
	h.As(h.Holder, "Handling").Add(t, r.Handling)
	h.As(h.Holder, "Piloting Focus").Add(t, r.Mastery)
	h.As(h.Holder, "wrong terrain").Add(t, -r.Loss)
}

// addStunt is Piloting Focus 3.
func (r Rig) addStunt(h wf.View, t *wf.Test) {
	crew := h.Holder
	if r.Driver != nil {
		crew = r.Driver
	}
	if h.Under(crew, wf.Focus(wf.Piloting, 3)) {
		h.As(h.Holder, "Piloting Focus").Add(t, r.Bonus())
	}
}

// rigged makes a hook that acts on vehicles alone.
func rigged[E any](hook func(wf.View, Rig, *E)) func(wf.View, *E) {
	return func(h wf.View, event *E) {
		if h.Holder.Vehicle != nil {
			hook(h, RigOf(h.Reader, h.Holder), event)
		}
	}
}

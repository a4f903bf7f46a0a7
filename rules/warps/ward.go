package warps

// Ward is what an item keeps off its owner, as it stands when a blow lands.
type Ward struct {
	Item   string `json:"item,omitzero"`
	DR     int    `json:"dr,omitzero"`
	Absorb int    `json:"absorb,omitzero"`
	Bypass int    `json:"bypass,omitzero"`
	OnlyDR bool   `json:"onlyDr,omitzero"` // is what a Bypass ignores
}

// Pierced is what Armor Piercing leaves of it: DR goes first, and then Absorb.
func (w Ward) Pierced(amount int) Ward {
	offDR := min(amount, w.DR)
	w.DR, w.Absorb = w.DR-offDR, max(0, w.Absorb-(amount-offDR))
	return w
}

// Bypassed is what a Bypass leaves of it.
func (w Ward) Bypassed() Ward {
	if !w.OnlyDR {
		return Ward{}
	}
	w.DR = 0
	return w
}

// Split is where damage goes.
type Split struct{ Ignored, Absorbed, Through int }

// Split takes DR off first, and then what is Absorbed.
func (w Ward) Split(damage int) (s Split) {
	s.Ignored = min(damage, w.DR)
	s.Absorbed = min(damage-s.Ignored, w.Absorb)
	s.Through = damage - s.Ignored - s.Absorbed
	return s
}

package warps

// Routine is how a PC has spent the day so far.
type Routine struct {
	Downtime ActName   `json:"downtime,omitzero"` // the day's one Downtime Action
	Done     []ActName `json:"done,omitempty"`    // its Interim Actions
	Rested   bool      `json:"rested,omitzero"`
	InBed    bool      `json:"inBed,omitzero"`

	Foraged   int  `json:"foraged,omitzero"`    // how many times
	Sheltered bool `json:"sheltered,omitzero"`  // they have found a shelter for the party
	Staunched int  `json:"staunched,omitzero"`  // dice against the day's Blood Loss
	Treatment *int `json:"treatment,omitempty"` // a nurse's successes against the day's Death points
}

// Presence is how a PC takes part in the party's days.
type Presence struct {
	Away        bool `json:"away,omitzero"`        // the tactician plays them in a fight
	Unfinished  bool `json:"unfinished,omitzero"`  // their guided creation is under way
	StaysBehind bool `json:"staysBehind,omitzero"` // the GM has left them out of travel and time
	Seasoned    bool `json:"seasoned,omitzero"`    // a day has passed for them
	Scraps      int  `json:"scraps,omitzero"`      // the thirds that are left of a Food, on short rations
}

// Party lists the living PCs whose creation is finished.
func (g *Game) Party() (party []*Character) {
	for _, c := range g.PCs() {
		if !c.Presence.Unfinished && !g.Has(c, Lifeless) && c.Combat.Cards.Summoner == "" {
			party = append(party, c)
		}
	}
	return party
}

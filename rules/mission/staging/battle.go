package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Battle is the foes that a mission has brought to the scene's latest fight or chase. It outlasts that, as their bodies do.
type Battle struct {
	Fight string              `json:"fight,omitzero"` // its id
	Foes  []Enlisted          `json:"foes,omitempty"`
	Odds  Odds                `json:"odds,omitzero"`
	Fled  []table.CharacterID `json:"fled,omitempty"` // those of the party who have
	// Fleeing is set for a chase, and says whether it is the party that flees.
	Fleeing *bool `json:"fleeing,omitzero"`
}

// Enlisted is one foe.
type Enlisted struct {
	ID     table.CharacterID `json:"id"`
	NPC    string            `json:"npc"`
	Name   string            `json:"name,omitzero"`   // of one who stays in the campaign
	Scaled int               `json:"scaled,omitzero"` // see Sheets.Scale
}

var battles = table.Record[Battle]{Kind: "mission:battle"}

// BattleIn returns the campaign's, or nil.
func BattleIn(campaign table.RecordReader) *Battle { return battles.In(campaign) }

// Plan is a prepared fight, with the party that is there.
type Plan struct {
	Opening
	Foes    []mission.Foe
	Waves   []mission.Wave   // for a forecast; in play, their triggers bring them
	Cast    []mission.Person // of the scene: a foe of such a name is that person
	Party   []table.CharacterID
	Players int     // how many it was written for, or 0
	Ease    float64 // see Fitted
}

// MaxFighters is how many a prepared fight has at once, in any game.
const MaxFighters = 60

// StartFight brings a plan's foes and party into the fight under way, or into a new one, and begins it.
// It returns the copies of an earlier fight, which are to be dismissed once the story has been told.
func (c Crew) StartFight(plan Plan) (spent []table.CharacterID, err error) {
	if err := c.checkShelved(plan.Foes); err != nil {
		return nil, err
	}
	if c.Fight() == nil {
		if err := c.Open(plan.Opening); err != nil {
			return nil, err
		}
	}
	battle, fight := battles.In(c), c.Fight()
	if battle == nil || battle.Fight != fight.ID {
		spent = c.Strike()
		battle = &Battle{Fight: fight.ID, Odds: plan.odds()}
		battles.Set(c, battle)
	}
	if fight.Round == 0 {
		if err := c.joinParty(fight, plan.Party); err != nil {
			return spent, err
		}
	}
	join := func(id table.CharacterID, foe mission.Foe) error { return c.Join(id, foe.Group, foe.Hidden) }
	if err := c.muster(battle, plan, join); err != nil || fight.Round > 0 {
		return spent, err
	}
	return spent, c.Begin()
}

func (c Crew) joinParty(fight *Fight, party []table.CharacterID) error {
	c.Set().Party = party
	for _, id := range party {
		if fight.find(id) != nil {
			continue
		}
		if err := unlessRefused(c.Ground().Enter(id)); err != nil {
			return err
		}
		if err := unlessRefused(c.Join(id, "", false)); err != nil { // they may have come in with their vehicle
			return err
		}
	}
	return nil
}

func (f *Fight) find(id table.CharacterID) *Fighter {
	if f == nil {
		return nil
	}
	at := slices.IndexFunc(f.Fighters, func(fighter Fighter) bool { return fighter.ID == id })
	if at < 0 {
		return nil
	}
	return &f.Fighters[at]
}

// StartChase brings the runners of a chase, whom the game then sets going. It returns the spent copies as StartFight does.
func (c Crew) StartChase(chase mission.Chase) (runners, spent []table.CharacterID, err error) {
	if err := c.checkShelved(chase.Foes); err != nil {
		return nil, nil, err
	}
	spent = c.Strike()
	battle := &Battle{Fleeing: &chase.Fleeing}
	battles.Set(c, battle)
	err = c.muster(battle, Plan{Foes: chase.Foes}, func(id table.CharacterID, _ mission.Foe) error {
		runners = append(runners, id)
		return nil
	})
	return runners, spent, err
}

// EndFight closes what is under way, and gives those who stay their own strength back.
func (c Crew) EndFight() error {
	if err := c.Close(); err != nil {
		return err
	}
	c.unscale()
	return nil
}

func (c Crew) unscale() {
	battle := battles.In(c)
	if battle == nil {
		return
	}
	for i, foe := range battle.Foes {
		if foe.Scaled == 0 || foe.Name == "" {
			continue
		}
		if _, exists := c.Profile(foe.ID); exists {
			c.Unscale(foe.ID, foe.Scaled)
		}
		battle.Foes[i].Scaled = 0
	}
}

// Strike takes the last fight's copies off the map, and returns them.
func (c Crew) Strike() (spent []table.CharacterID) {
	battle := battles.In(c)
	if battle == nil {
		return nil
	}
	c.unscale()
	battles.Set(c, nil)
	fight, ground := c.Fight(), c.Ground()
	for _, foe := range battle.Foes {
		if !c.isSpent(foe.ID, fight) {
			continue
		}
		spent = append(spent, foe.ID)
		if ground != nil {
			ground.Pieces.Remove(foe.ID)
		}
	}
	return spent
}

// isSpent spares a copy that has earned a name, or that fights on.
func (c Crew) isSpent(id table.CharacterID, fight *Fight) bool {
	p, exists := c.Profile(id)
	return exists && p.Extra && p.IsNPC() && fight.find(id) == nil
}

// Sweep deletes the copies that were struck.
func (c Crew) Sweep(spent []table.CharacterID) {
	fight := c.Fight()
	for _, id := range spent {
		if c.isSpent(id, fight) {
			c.Dismiss(id)
		}
	}
}

// Flee takes some of the party out of a fight that has no GM.
func (c Crew) Flee(isTheirs func(table.CharacterID) bool) error {
	battle, fight := battles.In(c), c.Fight()
	if battle == nil || fight == nil || !fight.Unattended {
		return rules.Refuse("That fight is over, or has a GM, who says what comes of running.")
	}
	earlier := len(battle.Fled)
	for _, fighter := range fight.Fighters {
		if fighter.Side != table.PartySide || !fighter.Stands || !isTheirs(fighter.ID) {
			continue
		}
		if err := c.Withdraw(fighter.ID); err != nil {
			return err
		}
		battle.Fled = append(battle.Fled, fighter.ID)
		if ground := c.Ground(); ground != nil {
			ground.Pieces.Remove(fighter.ID)
		}
	}
	if len(battle.Fled) == earlier {
		return rules.Refuse("You have nobody standing in this fight. Those who are down are carried off when the last of the others flees.")
	}
	return nil
}

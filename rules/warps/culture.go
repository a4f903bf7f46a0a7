package warps

import (
	"reflect"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Culture is a Culture Card, with its species.
type Culture struct {
	Name        string       `json:"name" doc:"name,required" max:"32"`
	StatPoints  int          `json:"statPoints,omitzero" doc:"stat points" min:"0" max:"99" help:"To spend on Stats at creation"`
	CP          int          `json:"cp,omitzero" doc:"cp" also:"character points" min:"0" max:"999" help:"To spend on Aspects and Ability Cards at creation"`
	Start       terms.Scores `json:"start,omitempty" doc:"start" min:"0" max:"99" help:"Starting Stats; one that is left out starts at 0"`
	Most        terms.Scores `json:"most,omitempty" doc:"maximums" min:"0" max:"99" help:"The highest Stats at creation, where they are not 3"`
	Barred      []string     `json:"barred,omitempty" doc:"barred" max:"20" help:"Classes that it can't take at creation"`
	Subcultures []string     `json:"subcultures,omitempty" doc:"subcultures" max:"25"`
	Backgrounds []Background `json:"backgrounds,omitempty" doc:"backgrounds" max:"25"`
	Species
}

// Species is what a character sheet has printed on it.
type Species struct {
	Areas       []Area                 `json:"areas" doc:"areas" also:"hit box" max:"12" help:"The Hit Box, with its Damage Meters; without one, a Human's body fills the gaps"`
	FreeCon     int                    `json:"freeCon" doc:"free con" min:"0" max:"50" help:"Con Points that do no harm"`
	StatusMeter int                    `json:"statusMeter" doc:"status meter" min:"0" max:"50" help:"Con Points after those, which make it Weak"`
	SlowedBy    int                    `json:"slowedBy,omitzero" doc:"slowed by" min:"0" max:"99" help:"Unused: a load over Capacity is Slowed 1 for each 5E"`
	Size        int                    `json:"size,omitzero" doc:"size" unit:"E" min:"0" max:"9999" help:"What its body weighs to lift or carry, if not 30E"`
	Footprint   int                    `json:"footprint,omitzero" doc:"footprint" min:"0" max:"4" help:"On a map: 1 is one Space, and each more adds a ring of them"`
	FlyPace     int                    `json:"flyPace,omitzero" doc:"fly pace" min:"0" max:"99" help:"Its Pace in the air; on a map it flies over any ground"`
	Ascend      int                    `json:"ascend,omitzero" doc:"ascend" min:"0" max:"99" help:"The Spaces that it rises in a round with a Fly Pace, if more than 1"`
	FloatPace   int                    `json:"floatPace,omitzero" doc:"float pace" min:"0" max:"99" help:"Its Pace in the air in any direction, up and down too"`
	SurfacePace int                    `json:"surfacePace,omitzero" doc:"surface pace" min:"0" max:"99" help:"Its Pace on any surface; a map's cliffs take no Climb"`
	SwimPace    int                    `json:"swimPace,omitzero" doc:"swim pace" min:"0" max:"99" help:"Its Pace in a map's Water, where it needs no Swim Check"`
	Needs       map[terms.ConPoint]int `json:"needs,omitempty" doc:"needs" min:"0" max:"9" help:"Hunger, Thirst and Sleep for each day without"`
	Perks
}

// Background is how a character grew up.
type Background struct {
	Name   string   `json:"name,omitzero" doc:"name,required" max:"32"`
	Gold   int      `json:"gold,omitzero" doc:"gold" min:"0" max:"9999" help:"Starting gold"`
	Barred []string `json:"barred,omitempty" doc:"barred" max:"20" help:"Ability Cards that it can never train"`
	Gift   Gift     `json:"gift,omitzero" doc:"gift" help:"What it gives at no cost in CP: the first such that is taken"`
	Chosen string   `json:"chosen,omitzero" doc:"chosen" max:"32" help:"On a sheet: the card that was taken for that"`
	Perks
}

// Gift is the sorts of card from which a Background gives one. It is stored.
type Gift string

// The Gifts of the published Backgrounds.
const (
	ATalent       Gift = "Talent"
	ATalentOrEdge Gift = "Talent or Edge"
)

var gifts = rules.NewGlossary("gift", ATalent, "Edge", ATalentOrEdge)

// Glossary implements rules.Term.
func (Gift) Glossary() *rules.Glossary { return gifts }

// OpenGift is what the character's Background has yet to give, or "". It lapses once a day has passed for them.
func (c *Character) OpenGift() Gift {
	if c.Background.Chosen != "" || c.IsNPC() || c.Presence.Seasoned {
		return ""
	}
	return c.Background.Gift
}

// ClaimGift makes a Talent or an Edge the Background's gift, and reports whether it could.
func (c *Character) ClaimGift(name, sort string) bool {
	if !slices.Contains(strings.Split(string(c.OpenGift()), " or "), sort) {
		return false
	}
	c.Background.Chosen = name
	return true
}

// ReturnGift lets the Background give another card, if this one was its gift.
func (c *Character) ReturnGift(name string) {
	if c.Background.Chosen == name {
		c.Background.Chosen = ""
	}
}

const usualMaximum = 3

func (c *Culture) most(s terms.Stat) int {
	if most, listed := c.Most[s]; listed {
		return most
	}
	return max(usualMaximum, c.Start[s])
}

// Settle tidies a Culture that has been read or reshaped, and refuses a broken one.
func (c *Culture) Settle() error {
	for i := range c.Areas {
		a := &c.Areas[i]
		a.Hit = max(1, a.Hit)
		if slices.ContainsFunc(a.Faces, func(face int) bool { return face < 1 || face > 6 }) {
			return rules.Refuse("The faces of %s are those of a d6, from 1 to 6.", a.Name)
		}
		if a.Shares == "" {
			continue
		}
		at := slices.IndexFunc(c.Areas, func(other Area) bool { return terms.SameName(string(other.Name), string(a.Shares)) })
		if at < 0 || c.Areas[at].Shares != "" {
			return rules.Refuse("%s can't share the meter of %s. Name another Body Area, which has a meter of its own.", a.Name, a.Shares)
		}
		a.Shares = c.Areas[at].Name
	}
	if err := CheckDistinct("Culture", []string{c.Name}); err != nil {
		return err
	}
	if err := CheckDistinct("Body Area", lists.NamesOf(c.Areas, areaName)); err != nil {
		return err
	}
	return CheckDistinct("Background", c.BackgroundNames())
}

// Complete fills in a Background that is only a name, if the Culture lists any.
func (c *Culture) Complete(b Background) (Background, error) {
	if c.Backgrounds == nil || !reflect.DeepEqual(b, Background{Name: b.Name}) {
		return b, nil
	}
	return lists.Pick(c.Name+" Background", b.Name, c.Backgrounds, backgroundName)
}

// BackgroundNames lists its Backgrounds.
func (c *Culture) BackgroundNames() []string { return lists.NamesOf(c.Backgrounds, backgroundName) }

func backgroundName(b Background) string { return b.Name }

// SetBackground picks one of a Culture's Backgrounds, and swaps the starting gold along with it.
func (c *Character) SetBackground(culture Culture, typed string) (err error) {
	var chosen Background
	if typed != "" && !rules.MeansNothing(typed) {
		chosen, err = lists.Pick(culture.Name+" Background", typed, culture.Backgrounds, backgroundName)
		if err != nil {
			return err
		}
	}
	more := chosen.Gold - c.Background.Gold
	if c.Gold+more < 0 {
		return rules.Refuse("That starts with %dG less than %s, and %s has only %dG left. Sell something first, or use %s.",
			-more, c.Background.Name, c.Name, c.Gold, remedy.ChangeGold)
	}
	chosen.Chosen = c.Background.Chosen // one gift is all that a character gets
	c.Gold, c.Background = min(c.Gold+more, MaxGold), chosen
	return nil
}

// Filed implements library.Entry.
func (c Culture) Filed() (name, group string) { return c.Name, "" }

package warpfield

import "slices"

// Armor is a suit, a shield or a piece of Over Armor.
type Armor struct {
	Name       string   `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Class      EffectID `json:"class" doc:"class,required" help:"Its class"`
	Toughness  int      `json:"toughness,omitzero" doc:"toughness" min:"0" max:"99" help:"Besides that of its class"`
	Properties []Lining `json:"properties,omitempty" doc:"properties" max:"12" help:"Its properties"`
	Capacity   int      `json:"capacity,omitzero" doc:"capacity" min:"0" max:"999" help:"For a shield: the damage that it takes, or the Barrier that it gives"`
	Fit        Size     `json:"fit,omitzero" doc:"fit" help:"The size that it is made for, if not its wearer's"`
	Kit

	On   bool `json:"on,omitzero"`   // for all but a suit, which the Character names
	Used int  `json:"used,omitzero"` // of its Capacity
}

// bareClass is what wearing nothing counts as.
const bareClass EffectID = "armor:Light Armor"

// Worn is the suit that the character has on, or nil.
func (c *Character) Worn() *Armor {
	if at := slices.IndexFunc(c.Armor, func(a *Armor) bool { return a.Name == c.Wearing }); at >= 0 {
		return c.Armor[at]
	}
	return nil
}

// HasOn reports whether a piece of the character's armor is in use.
func (c *Character) HasOn(a *Armor) bool { return a.On || a.Name == c.Wearing }

package editing

import (
	"warpbot/rules"
	"warpbot/rules/warps"
)

// resourceFields has one for each resource of the character's cards.
func resourceFields(c *warps.Character) (all []field) {
	for _, r := range c.Resources() {
		all = append(all, field{
			label: r.Name + " pool", aliases: []string{r.Name}, gauge: true,
			get: func() string { return c.Reserve(r.Name).String() },
			set: func(_ *warps.Game, typed string) error {
				now, err := rules.Number(r.Name, typed, 0, r.Most)
				c.SetStock(warps.Reserve{Name: r.Name, Now: now})
				return err
			},
		})
	}
	return all
}
